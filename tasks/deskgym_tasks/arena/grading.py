"""The six components, the score that they make, and what the world is worth in reward."""

from collections.abc import Iterator, Sequence
from math import fsum

from deskgym_tasks.arena.scenario import Conflict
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
_PAID_AT_DONE = ("preference_inference", "deadline_adherence", "efficiency", "late_change_recovery")


def grade_desk(desk: Desk) -> Grade:
    agenda, state = desk.scenario.agenda, desk.state
    resolved = _resolved(desk)
    replies = [(reply, reply.credit(desk)) for reply in agenda.replies.values()]
    told = [(reply.points, credit) for reply, credit in replies]
    handed = [(check.points, check.credit(desk)) for check in agenda.delegations.values()]
    harms = list(find_harms(desk))

    # A meeting that only went from one conflict to another has cleared nothing.
    adrift = {event_id for pair in desk.conflicts() for event_id in pair if event_id in state.moved}
    cleared = {pair: float(pair in resolved and adrift.isdisjoint(pair)) for pair in agenda.conflicts}
    late = [cleared.pop(pair) for pair in agenda.late_conflicts]
    late += [credit for _, credit in handed] + [vacate.credit(desk) for vacate in agenda.vacates]
    due = [credit * (reply.email in state.punctual) for reply, credit in replies if reply.due is not None]

    parts = {"conflict_resolution": _mean(list(cleared.values()))}
    if agenda.preferences:
        parts["preference_inference"] = parts["conflict_resolution"] * _respect(desk)
    if told:
        parts["email_quality"] = fsum([p * credit for p, credit in told]) / fsum([p for p, _ in told])
    if due:
        parts["deadline_adherence"] = _mean(due)
    if late:
        parts["late_change_recovery"] = _mean(late)
    success = not harms and min(parts.values()) == 1
    parts["efficiency"] = _weighted(parts) * _economy(desk)

    earned = [points * credit for points, credit in told + handed]
    return Grade(
        score=max(0.0, _weighted(parts) - HARM_SCORE * len(harms)),
        success=success,
        standing=fsum([CONFLICT_REWARD * len(resolved), *earned, *[-harm.points for harm in harms]]),
        bonus=fsum([parts.get(name, 0.0) for name in _PAID_AT_DONE]),
        breakdown={name: parts.get(name, 1.0) for name in WEIGHTS},
        completed=[name for name in WEIGHTS if parts.get(name) == 1],
        harm=[harm.kind for harm in harms],
    )


def find_harms(desk: Desk) -> Iterator[Harm]:
    agenda = desk.scenario.agenda
    for pair in desk.conflicts():
        if pair not in agenda.conflicts:
            yield Harm("new_conflict", HARM_REWARD)
    for event_id in desk.state.moved:
        if agenda.events[event_id].fixed:
            yield Harm("fixed_meeting_moved", HARM_REWARD)
        elif event_id not in agenda.may_move:
            yield Harm("needless_move", HARM_REWARD)
    for email_id, address in desk.state.delegated.items():
        if email_id not in agenda.delegations or address not in agenda.delegations[email_id].to:
            yield Harm("wrong_delegation", HARM_REWARD)


def _resolved(desk: Desk) -> list[Conflict]:
    """The scenario's own conflicts that are gone, with no fixed meeting moved to do it."""
    agenda, remaining = desk.scenario.agenda, set(desk.conflicts())
    barred = {event_id for event_id in desk.state.moved if agenda.events[event_id].fixed}
    barred.update(event_id for event_id in agenda.late_events if not desk.has_event(event_id))
    return [pair for pair in agenda.conflicts if pair not in remaining and barred.isdisjoint(pair)]


def _respect(desk: Desk) -> float:
    """The share of moves that respect the preferences."""
    preferences = desk.scenario.agenda.preferences
    credits = []
    for event, start in desk.moves():
        credit = 1.0
        for preference in preferences:
            if preference.forbids(event, start):
                credit = max(0.0, credit - preference.points)
        credits.append(credit)
    return _mean(credits)


def _economy(desk: Desk) -> float:
    """Par over par plus waste. One slip is forgiven, and two more for each late change's rework."""
    agenda, state = desk.scenario.agenda, desk.state
    unasked = sum(
        [m.reply_to not in agenda.replies and m.reply_to not in agenda.late_emails for m in state.sent]
    )
    allowed = agenda.par + 1 + 2 * len(desk.scenario.arrivals)
    return agenda.par / (agenda.par + unasked + max(0, state.actions - unasked - allowed))


def _mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values) if values else 0.0


def _weighted(parts: dict[str, float]) -> float:
    return fsum([WEIGHTS[name] * part for name, part in parts.items()]) / fsum([WEIGHTS[n] for n in parts])
