"""Whether a message tells a fact."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from deskgym_tasks.facts.answers import judge_choice, judge_day, judge_figure
from deskgym_tasks.facts.kinds import Choice, Day, Fact, Figure, Meeting, NoSlot, Verdict
from deskgym_tasks.facts.meetings import judge_meeting
from deskgym_tasks.facts.refusals import judge_no_slot


def judge(text: str, fact: Fact, today: date) -> Verdict:
    """Decide whether `text`, written on `today`, tells its reader `fact`."""
    return _judge(text, fact, (), today)


def judge_all(text: str, facts: Sequence[Fact], today: date) -> list[Verdict]:
    """Judge a message that may speak of several facts: what is true of one does not compete with another."""
    return [_judge(text, fact, tuple([other for other in facts if other != fact]), today) for fact in facts]


@lru_cache(maxsize=4096)  # Every step of an episode grades the messages of all the steps before it.
def _judge(text: str, fact: Fact, others: tuple[Fact, ...], today: date) -> Verdict:
    match fact:
        case Meeting():
            return judge_meeting(text, fact, others, today)
        case NoSlot():
            return judge_no_slot(text, fact, others, today)
        case Figure():
            return judge_figure(text, fact, others)
        case Day():
            return judge_day(text, fact, others, today)
        case Choice():
            return judge_choice(text, fact, others)
