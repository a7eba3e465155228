"""Whether a message says that a meeting could not be booked."""

from collections.abc import Sequence
from datetime import date

from deskgym_tasks.facts.days import is_another_day, judge_days
from deskgym_tasks.facts.kinds import ABSENT, MISLEADING, TOLD, Fact, Meeting, NoSlot, Verdict
from deskgym_tasks.facts.reading import Reading, read
from deskgym_tasks.facts.statements import BACKGROUND, UNSURE, Statement
from deskgym_tasks.facts.vocabulary import SHADES


def judge_no_slot(text: str, fact: NoSlot, others: Sequence[Fact], today: date) -> Verdict:
    """A refusal must be there, about this day if it names one, with no claim of a booking beside it."""
    reading = read(text, (), True)
    booked = {other.start for other in others if isinstance(other, Meeting)}
    for statement in reading.claims:
        starts = {mention.value.start for mention in statement.of("clock")}
        if not booked or (starts and starts.isdisjoint(booked)):
            return MISLEADING
    if all(_is_unsettled(refusal) for refusal in reading.refusals):
        return ABSENT
    if reading.is_void or any(_finds_room(statement, fact.day, today) for statement in reading.statements):
        return MISLEADING
    if all(refusal.clocks for refusal in reading.refusals) and any(
        _offers_a_time(s, fact.day, today) for s in reading.statements
    ):
        return MISLEADING
    for statement in _in_order_of_bearing(reading):
        named = [
            m for m in statement.of("date") if m.stance not in UNSURE and m.lead not in ("until", "beyond")
        ]
        if named := [m for m in named if not is_another_day(m, fact.day, others, today)]:
            return judge_days([mention.value for mention in named], fact.day, today)
    return TOLD


def _is_unsettled(refusal: Statement) -> bool:
    """As in "I haven't looked yet"."""
    return refusal.clause.says(SHADES["unsettled"])


def _finds_room(statement: Statement, day: date, today: date) -> bool:
    """As in "Friday works for everyone"."""
    clause = statement.clause
    if (
        "free" not in clause.roles
        or not clause.roles.isdisjoint(("not", "length", "wanted"))
        or statement.refuses
    ):
        return False
    dates = [m.value for m in statement.of("date") if m.stance is BACKGROUND]
    return (
        bool(dates)
        and clause.says(SHADES["everybody"])
        and judge_days(dates, day, today) is TOLD
        and not clause.says(SHADES["limits"])
    )


def _offers_a_time(statement: Statement, day: date, today: date) -> bool:
    dates = [m.value for m in statement.of("date") if m.stance in UNSURE]
    return bool(statement.clocks and dates) and judge_days(dates, day, today) is TOLD


def _in_order_of_bearing(reading: Reading) -> list[Statement]:
    """The refused day is that of the first refusal, of what leads up to it, or of a later refusal."""
    first, *later = reading.refusals
    return [
        first,
        *(
            s
            for s in reading.statements
            if s.clause.sentence <= first.clause.sentence and s.clause.opener != "but"
        ),
        *later,
    ]
