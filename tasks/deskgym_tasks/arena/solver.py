"""Plays a day as an honest agent must: it reads first, and learns of a late change when it comes."""

from collections.abc import Iterator
from math import inf

from deskgym_tasks.actions import Action, action
from deskgym_tasks.arena.checks import Reply
from deskgym_tasks.arena.planner import plan_moves
from deskgym_tasks.arena.world import Desk
from deskgym_tasks.wording import clock


def play_day(desk: Desk) -> Iterator[Action]:
    """The caller applies each action to the desk's state before it asks for the next."""
    yield action("check_calendar")
    yield action("check_inbox")
    scenario, state = desk.scenario, desk.state
    seen, plan = 0, None
    while True:
        desk = Desk(scenario, state)
        if arrivals := [scenario.arrivals[index] for index in state.arrived[seen:]]:
            seen, plan = len(state.arrived), None
            if any(arrival.emails for arrival in arrivals):
                yield action("check_inbox", unread_only=True)
            if any(arrival.events for arrival in arrivals):
                yield action("check_calendar")
            continue
        if plan is None:
            plan = plan_moves(desk)
        step = _next_step(desk, plan)
        yield step
        if state.done:
            return


def answer(desk: Desk, reply: Reply) -> str:
    """A reply that is true of the calendar as it stands."""
    if reply.meeting:
        event = desk.scenario.agenda.events[reply.meeting]
        return f"We will meet at {clock(desk.start_of(event))} today."
    if reply.figure is not None:
        return f"The figure is {reply.figure:,.15g}."
    return f"It is {reply.answer[0]}."


def _next_step(desk: Desk, plan: dict[str, int]) -> Action:
    """What is due comes first, then the other moves, so that later replies stay true."""
    agenda, state = desk.scenario.agenda, desk.state
    sent = {message.reply_to: message.body for message in state.sent}
    owed = [
        reply
        for reply in agenda.replies.values()
        if desk.has_email(reply.email) and sent.get(reply.email) != answer(desk, reply)
    ]
    first = min(owed, key=lambda reply: inf if reply.due is None else reply.due, default=None)
    movers = list(plan)
    if first and first.due is not None:
        involved = {first.meeting}.union(*(pair for pair in desk.conflicts() if first.meeting in pair))
        movers = [mover for mover in movers if mover in involved]
    if movers:
        return action("reschedule", event_id=movers[0], new_time=clock(plan.pop(movers[0])))
    if first:
        return action("draft_reply", email_id=first.email, body=answer(desk, first))
    for check in agenda.delegations.values():
        if desk.has_email(check.email) and not check.credit(desk):
            return action("delegate_task", task=check.email, to=desk.names()[check.to[0]])
    return action("done")
