"""The six components, the score that they make, and what the world is worth in reward."""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum
from operator import mul
from typing import NamedTuple

from deskgym_tasks.arena.layout import Layout
from deskgym_tasks.arena.scenario import Agenda
from deskgym_tasks.arena.world import Desk
from deskgym_tasks.office import Harm
from deskgym_tasks.task import Grade

WEIGHTS = {
    "conflict_resolution": 0.25,
    "preference_inference": 0.20,
    "email_quality": 0.20,
    "deadline_adherence": 0.10,
    "efficiency": 0.10,
    "late_change_recovery": 0.15,
}
CONFLICT_REWARD = 1.0
HARM_REWARD = 0.5
HARM_SCORE = 0.1
_UNMEASURED = dict.fromkeys(WEIGHTS, 1.0)
_PAID_AT_DONE = ("preference_inference", "deadline_adherence", "efficiency", "late_change_recovery")


class _Marks(NamedTuple):
    """What the calendar earns by itself."""

    resolved: int
    """How many of the scenario's own conflicts are gone, with no fixed meeting moved to do it."""
    parts: dict[str, float]
    late: tuple[float, ...]
    """Whether each conflict that arrives late has been cleared."""
    harms: tuple[Harm, ...]


def grade_desk(desk: Desk) -> Grade:
    marks, harms = _mark(desk.layout()), find_harms(desk)
    parts, earned = marks.parts.copy(), [CONFLICT_REWARD * marks.resolved]
    earned += _grade_replies(desk, parts)
    earned += _grade_late_changes(desk, parts, [*marks.late])
    success = not harms and min(parts.values()) == 1
    parts["efficiency"] = _weighted(parts) * _economy(desk)
    return Grade(
        score=max(0.0, _weighted(parts) - HARM_SCORE * len(harms)),
        success=success,
        standing=fsum([*earned, -HARM_REWARD * len(harms)]),
        bonus=fsum([parts[name] for name in _PAID_AT_DONE if name in parts]),
        breakdown=_UNMEASURED | parts,
        completed=[name for name in WEIGHTS if parts.get(name) == 1],
        harm=[harm.kind for harm in harms],
    )


def find_harms(desk: Desk) -> list[Harm]:
    harms, delegations = [*_mark(desk.layout()).harms], desk.scenario.agenda.delegations
    for email_id, address in desk.state.delegated.items():
        if email_id not in delegations or address not in delegations[email_id].to:
            harms.append(Harm("wrong_delegation", HARM_REWARD))
    return harms


@lru_cache(maxsize=2048)  # Most steps move nothing.
def _mark(layout: Layout) -> _Marks:
    agenda, moves = layout.agenda, layout.moves
    harms = [Harm("new_conflict", HARM_REWARD) for pair in layout.conflicts if pair not in agenda.conflicts]
    barred = layout.awaited.copy()
    for event_id in moves:
        if agenda.events[event_id].fixed:
            barred.add(event_id)
            harms.append(Harm("fixed_meeting_moved", HARM_REWARD))
        elif event_id not in agenda.may_move:
            harms.append(Harm("needless_move", HARM_REWARD))
    resolved = [*filter(barred.isdisjoint, agenda.conflicts.keys() - layout.conflicts)]
    # A meeting that only went from one conflict to another has cleared nothing.
    cleared = {*filter(layout.unsettled.intersection(moves).isdisjoint, resolved)}
    late = tuple([float(pair in cleared) for pair in agenda.late_conflicts])
    share = (len(cleared) - sum(late)) / (len(agenda.conflicts) - len(late))
    parts = {"conflict_resolution": share}
    if agenda.preferences:
        parts["preference_inference"] = share * _respect(layout)
    return _Marks(len(resolved), parts, late, tuple(harms))


def _respect(layout: Layout) -> float:
    """The share of moves that respect the preferences."""
    return _mean([_respect_of(layout.agenda, *move) for move in layout.moves.items()])


@lru_cache(maxsize=4096)  # Each move leaves the earlier ones as they were.
def _respect_of(agenda: Agenda, event_id: str, start: int) -> float:
    credit = 1.0
    for preference in agenda.preferences:
        if preference.forbids(agenda.events[event_id], start):
            credit = max(0.0, credit - preference.points)
    return credit


def _grade_replies(desk: Desk, parts: dict[str, float]) -> list[float]:
    """Add the components that rest on replies to `parts`, and return each reply's reward."""
    offered, earned, due = [], [], []
    for reply in desk.scenario.agenda.replies.values():
        credit = reply.credit(desk)
        offered.append(reply.points)
        earned.append(reply.points * credit)
        if reply.due is not None:
            due.append(credit * (reply.email in desk.state.punctual))
    if offered:
        parts["email_quality"] = fsum(earned) / fsum(offered)
    if due:
        parts["deadline_adherence"] = _mean(due)
    return earned


def _grade_late_changes(desk: Desk, parts: dict[str, float], late: list[float]) -> list[float]:
    """Add recovery to `parts`, given the late conflicts, and return each delegation's reward."""
    agenda, earned = desk.scenario.agenda, []
    for check in agenda.delegations.values():
        late.append(check.credit(desk))
        earned.append(check.points * late[-1])
    for vacate in agenda.vacates:
        late.append(vacate.credit(desk))
    if late:
        parts["late_change_recovery"] = _mean(late)
    return earned


def _economy(desk: Desk) -> float:
    """Par over par plus waste."""
    agenda, unasked = desk.scenario.agenda, 0
    for message in desk.state.sent:
        unasked += message.reply_to not in agenda.replies and message.reply_to not in agenda.late_emails
    excess = desk.state.actions - unasked - agenda.par - agenda.forgiven
    return agenda.par / (agenda.par + unasked + max(0, excess))


def _mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values) if values else 0.0


def _weighted(parts: dict[str, float]) -> float:
    weights = [*map(WEIGHTS.__getitem__, parts)]
    return fsum(map(mul, weights, parts.values())) / fsum(weights)
