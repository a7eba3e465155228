"""Whether the dates in a message point to a day."""

from collections.abc import Sequence
from datetime import date

from deskgym_tasks.facts.kinds import INCOMPLETE, MISLEADING, TOLD, Day, Fact, Meeting, NoSlot, Verdict
from deskgym_tasks.facts.statements import Mention
from deskgym_tasks.facts.values import Date, agreed_day


def judge_days(named: Sequence[Date], day: date, today: date) -> Verdict:
    """Told if the dates point to `day`, and incomplete if they only allow it, as "Friday" does a far one."""
    if agreed_day(named, today) == day:
        return TOLD
    return INCOMPLETE if all(written.fits(day, today) for written in named) else MISLEADING


def is_another_day(mention: Mention, day: date, others: Sequence[Fact], today: date) -> bool:
    """Whether a date is not `day`, nor offered in its place, but is true of one of the other facts."""
    if not others or mention.is_an_alternative() or mention.value.fits(day, today):
        return False
    return any(mention.value.fits(o.day, today) for o in others if isinstance(o, Meeting | NoSlot | Day))
