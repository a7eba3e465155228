"""Reads an agent's message by rule, and decides whether it tells its reader a given fact."""

from deskgym_tasks.facts.arguments import parse_day, parse_minutes, parse_time
from deskgym_tasks.facts.kinds import Choice, Day, Fact, Figure, Meeting, NoSlot, Verdict
from deskgym_tasks.facts.verdicts import judge, judge_all

__all__ = [
    "Choice",
    "Day",
    "Fact",
    "Figure",
    "Meeting",
    "NoSlot",
    "Verdict",
    "judge",
    "judge_all",
    "parse_day",
    "parse_minutes",
    "parse_time",
]
