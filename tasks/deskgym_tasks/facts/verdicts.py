"""Whether a message tells a fact."""

import re
from collections.abc import Sequence
from datetime import date

from deskgym_tasks.facts.arguments import parse_time
from deskgym_tasks.facts.kinds import *  # noqa: F403


def judge(text: str, fact: Fact, today: date) -> Verdict:
    """Decide whether `text`, written on `today`, tells its reader `fact`."""
    text = text.lower()
    match fact:
        case Meeting():
            times = [parse_time(t) for t in re.findall(r"\b(?:[01]?\d|2[0-3]):[0-5]\d(?: ?[ap]m)?", text)]
            if not times:
                return ABSENT
            if fact.start not in times:
                return MISLEADING
            return TOLD if not fact.needs_day or str(fact.day.day) in text else INCOMPLETE
        case NoSlot():
            return TOLD if re.search(r"\bno\b|n't|\bnot\b", text) else ABSENT
        case Figure():
            return TOLD if f"{fact.value:.12g}" in text.replace(",", "") else ABSENT
        case Day():
            return TOLD if str(fact.day.day) in text else ABSENT
        case Choice():
            if any(rival.lower() in text for rival in fact.rivals):
                return MISLEADING
            return TOLD if any(right.lower() in text for right in fact.right) else ABSENT


def judge_all(text: str, facts: Sequence[Fact], today: date) -> list[Verdict]:
    """Judge a message that may speak of several facts: what is true of one does not compete with another."""
    return [judge(text, fact, today) for fact in facts]
