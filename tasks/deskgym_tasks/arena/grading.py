"""The six components, the score that they make, and what the world is worth in reward."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import fsum
from operator import mul

from msgspec import Struct

from deskgym_tasks.arena.layout import Layout
from deskgym_tasks.arena.scenario import Agenda
from deskgym_tasks.arena.world import Desk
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


class _Marks(Struct, frozen=True):
    """What the calendar earns by itself."""

    resolved: int
    """How many of the scenario's own conflicts are gone, with no fixed meeting moved to do it."""
    parts: dict[str, float]
    late: tuple[float, ...]
    """Whether each conflict that arrives late has been cleared."""
    harms: tuple[str, ...]


def grade_desk(desk: Desk) -> Grade:
    marks = _mark(desk.layout())
    harms = _harms(desk, marks)
    parts, earned = marks.parts.copy(), [CONFLICT_REWARD * marks.resolved, -HARM_REWARD * len(harms)]
    _grade_replies(desk, parts, earned)
    _grade_late_changes(desk, parts, earned, [*marks.late])
    success = not harms and min(parts.values()) == 1

    weights, all_but_efficiency, total = _weights_of(*parts)
    weighted = [*map(mul, weights, parts.values())]
    parts["efficiency"] = fsum(weighted) / all_but_efficiency * _economy(desk)
    weighted.append(WEIGHTS["efficiency"] * parts["efficiency"])
    score = fsum(weighted) / total - HARM_SCORE * len(harms)

    completed, bonus = [], []
    for name in WEIGHTS:
        if name in parts:
            if parts[name] == 1:
                completed.append(name)
            if name in _PAID_AT_DONE:
                bonus.append(parts[name])
    return Grade(max(0.0, score), success, fsum(earned), fsum(bonus), _UNMEASURED | parts, completed, harms)


def _harms(desk: Desk, marks: _Marks) -> list[str]:
    harms, delegations = [*marks.harms], desk.scenario.agenda.delegations
    for email_id, address in desk.state.delegated.items():
        if email_id not in delegations or address not in delegations[email_id].to:
            harms.append("wrong_delegation")
    return harms


@lru_cache(maxsize=2048)  # Most steps move nothing.
def _mark(layout: Layout) -> _Marks:
    agenda, moves = layout.agenda, layout.moves
    harms = ["new_conflict" for pair in layout.conflicts if pair not in agenda.conflicts]
    barred = layout.awaited.copy()
    for event_id in moves:
        if agenda.events[event_id].fixed:
            barred.add(event_id)
            harms.append("fixed_meeting_moved")
        elif event_id not in agenda.may_move:
            harms.append("needless_move")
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


def _grade_replies(desk: Desk, parts: dict[str, float], earned: list[float]) -> None:
    """Add the components that rest on replies to `parts`, and each reply's reward to `earned`."""
    agenda, rewards, due = desk.scenario.agenda, [], []
    for message in desk.state.sent:
        if reply := agenda.replies.get(message.reply_to):
            credit = reply.judge(message.body, desk)
            rewards.append(reply.points * credit)
            if reply.email in desk.state.punctual:
                due.append(credit)
    if agenda.replies:
        parts["email_quality"] = fsum(rewards) / agenda.reply_points
    if agenda.deadlines:
        parts["deadline_adherence"] = fsum(due) / agenda.deadlines
    earned += rewards


def _grade_late_changes(desk: Desk, parts: dict[str, float], earned: list[float], late: list[float]) -> None:
    """Add recovery to `parts`, given the late conflicts, and each delegation's reward to `earned`."""
    agenda = desk.scenario.agenda
    for check in agenda.delegations.values():
        late.append(check.credit(desk))
        earned.append(check.points * late[-1])
    for vacate in agenda.vacates:
        late.append(vacate.credit(desk))
    if late:
        parts["late_change_recovery"] = _mean(late)


def _economy(desk: Desk) -> float:
    """Par over par plus waste."""
    agenda, unasked = desk.scenario.agenda, 0
    for message in desk.state.sent:
        unasked += message.reply_to not in agenda.replies and message.reply_to not in agenda.late_emails
    excess = desk.state.actions - unasked - agenda.par - agenda.forgiven
    return agenda.par / (agenda.par + unasked + (excess if excess > 0 else 0))


def _mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values) if values else 0.0


@cache
def _weights_of(*names: str) -> tuple[list[float], float, float]:
    """The weights of these components, their sum, and their sum with that of efficiency."""
    weights = [WEIGHTS[name] for name in names]
    return weights, fsum(weights), fsum([*weights, WEIGHTS["efficiency"]])
