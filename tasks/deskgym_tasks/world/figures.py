"""Refuses a message whose figures contradict its own attachments or answer. It never sees a goal."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from decimal import Decimal

from deskgym_tasks.actions import BadMove
from deskgym_tasks.facts.spellings import find_values, normalise
from deskgym_tasks.facts.values import Clock, Date, Number
from deskgym_tasks.tools import quoted
from deskgym_tasks.world.columns import MoneyColumn, columns, parse_number, read_day, read_time
from deskgym_tasks.world.rows import Row
from deskgym_tasks.world.world import World

DENIAL = re.compile(r"\b(?:not|no|nor|never|or)\b")
_ANOTHER_CLOCK = re.compile(r"\b(?:(?:[Yy]our|[Tt]heir|[Ll]ocal|[A-Z][a-z]+) time\b|(?:UTC|GMT) ?[+-])")
_RATE = re.compile(r"\b(?:(?:an|per) hour|hourly|rates?)\b|/h(?:ou)?r\b")
_DIGIT = re.compile(r"\d")
_ROUNDING = 0.05
"""The share by which "about $12k" may miss."""

Figure = date | datetime | time | Decimal


def check_figures(world: World, text: str, attached: Sequence[Row], answer: str) -> None:
    """Only what the agent itself set or answers is compared: a reason may well give other dates and sums."""
    figures = [figure for row in attached for figure in _set(world, row)]
    # Beside records that hold money, a sum in the text may be any of the parts of the answer.
    if not any(isinstance(c, MoneyColumn) for row in attached for c in columns(type(row)).values()):
        figures += _answered(world, answer)
    if not figures or not _DIGIT.search(text):
        return
    if amounts := [figure for figure in figures if isinstance(figure, Decimal)]:
        figures.append(sum(amounts, Decimal()))
    written = [value for _, _, value in find_values(normalise(text))]
    if _ANOTHER_CLOCK.search(text):
        written = [value for value in written if not isinstance(value, Clock)]
    if _RATE.search(text):  # A price for an hour is no sum, so it contradicts none.
        written = [value for value in written if not isinstance(value, Number)]
    verdicts = {_agrees(value, figure, world.today) for value in written for figure in figures}
    if False in verdicts and True not in verdicts:
        raise BadMove(
            "Not sent: every time, date or amount in the text disagrees with the attachments or the answer. "
            "Correct whichever is wrong, or give the figure that you are reporting too."
        )


def plain(answer: str) -> str:
    """An answer without a remark in brackets after it, or a full stop."""
    return (answer.partition(" (")[0] or answer).strip().removesuffix(".")


def read_figure(answer: str) -> Decimal:
    """The one number in "445", "₹1,20,000" or "445 licences (was 425)". Raises ValueError."""
    with suppress(ValueError):
        return parse_number(plain(answer))
    text = normalise(plain(answer))
    match [value for _, _, value in find_values(text)]:
        case [Number(value=number)] | [int() as number] if not DENIAL.search(text):
            return Decimal(str(number))
    raise ValueError(f"{quoted(answer)} is not one number")


def _answered(world: World, answer: str) -> Iterator[Figure]:
    if answer:
        with suppress(ValueError):
            yield read_figure(answer)
        with suppress(ValueError):
            yield read_day(plain(answer), world.today)
        with suppress(ValueError):
            yield time(*divmod(read_time(plain(answer)), 60))


def _set(world: World, row: Row) -> Iterator[Figure]:
    before = world.original(row.id)
    for name, column in columns(type(row)).items():
        value = getattr(row, name)
        if before is None or value != getattr(before, name):
            if isinstance(column, MoneyColumn) and (value or before):  # A refusal is an entry with no sum.
                yield Decimal(value) / 100
            elif isinstance(value, date) and value != world.today:  # Apps stamp today on their own.
                yield value
                if isinstance(value, datetime) and (minutes := getattr(row, "minutes", 0)):
                    yield value + timedelta(minutes=minutes)  # In "2-3pm", only the end reads as a time.


def _agrees(written: object, figure: Figure, today: date) -> bool | None:
    """None if the two are not of a kind, or the words are too loose to contradict anything."""
    match written, figure:
        case Number(value=value, unit=unit), Decimal() as amount:
            near = abs(value - float(amount)) <= _ROUNDING * abs(float(amount))
            return near or (False if unit == "money" else None)
        case Clock(start=start), datetime() | time() as moment:
            return start == moment.hour * 60 + moment.minute
        case Date() as day, date() as known:
            fits = day.fits(known.date() if isinstance(known, datetime) else known, today)
            return fits or (False if day.month else None)
    return None
