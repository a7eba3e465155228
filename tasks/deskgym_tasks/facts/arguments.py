"""One time, day or length on its own, as a tool argument or a YAML field gives it."""

import re
from datetime import date

from deskgym_tasks.facts.spellings import Value, bare_clock, find_values, normalise
from deskgym_tasks.facts.values import Clock, Date, Number, agreed_day
from deskgym_tasks.tools import quoted

_LONGEST = 80
_PADDING = re.compile(r"\b(?:at|on|the|for|a|sharp)\b|[ ,.()\"']")
_OFFSET = re.compile(r":\d\d(?:\.\d+)?(?:z|\+\d)|:\d\d:\d\d(?:\.\d+)?-\d")
_HOURS_AND_MINUTES = re.compile(r"(?:pt)?(?=\d)(?:(\d\d?)[h:])?(?:(\d{1,4})m?)?(?::00)?")


def parse_time(text: str) -> int:
    """Minutes after midnight, from "14:00", "2pm", "noon" and the like. Raises ValueError.

    With no am or pm, 1:00 to 6:59 are in the afternoon, unless written with a leading zero.
    """
    match _values(text):
        case [Clock() as time] | [Date(year=int()), Clock() as time]:
            _refuse_offset(text)
            return time.start
        case [Number(spelling=spelling)] if hour := bare_clock(spelling):
            return hour.start
    raise ValueError(f"{quoted(text)} is not one time of day; write it as 14:00 or 2pm")


def parse_day(text: str, today: date | None) -> date:
    """A date, from "2026-07-15", "15 July", "tomorrow", "Friday" and the like. Raises ValueError.

    Without `today`, the year must be given.
    """
    values = _values(text)
    dates = [value for value in values if isinstance(value, Date)]
    problem = "is not a date"
    if dates and all(isinstance(value, Date | Clock) for value in values):
        anchor = today or next((date(d.year, 1, 1) for d in dates if d.year), None)
        if any(written.reversible for written in dates):
            problem = "could have its day or its month first"
        elif anchor is None or (today is None and any(d.offset is not None for d in dates)):
            problem = "needs a day, a month and a year"
        elif day := agreed_day(dates, anchor):
            _refuse_offset(text)
            return day
        else:
            problem = "is not on the calendar" if len(dates) == 1 else "does not name one day"
    raise ValueError(f"{quoted(text)} {problem}; write it as 2026-07-15 or 15 July 2026")


def parse_minutes(text: str) -> int:
    """A length in minutes, from "30", "1h30", "1.5 hours" and the like. Raises ValueError."""
    minutes = 0
    if compact := _HOURS_AND_MINUTES.fullmatch(text.strip().lower()):
        minutes = int(compact[1] or 0) * 60 + int(compact[2] or 0)
    else:
        match _values(text):
            case [int() as length]:
                minutes = length
            case [Number(value=value, unit="")] if value == int(value):
                minutes = int(value)
    if minutes <= 0:
        raise ValueError(f"{quoted(text)} is not a length of time; write it in minutes, as 30, or as 1h30")
    return minutes


def _refuse_offset(text: str) -> None:
    """An office names its zone at most, and not its distance from UTC, so no offset can be converted."""
    if _OFFSET.search(normalise(text)):
        raise ValueError(f"{quoted(text)} has a time zone; give the office's own time, with no Z or offset")


def _values(text: str) -> list[Value]:
    """The values in `text`, or none if it holds anything else."""
    if len(text) > _LONGEST:
        return []
    text = normalise(text).strip()
    values, rest, done = [], "", 0
    for start, end, value in find_values(text):
        values.append(value)
        rest, done = f"{rest} {text[done:start]}", end
    return [] if _PADDING.sub("", f"{rest} {text[done:]}") else values
