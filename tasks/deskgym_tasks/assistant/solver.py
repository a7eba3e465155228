"""Does the job from a scenario's objectives, in the order that an honest worker would."""

from collections.abc import Callable, Iterator
from datetime import date

from deskgym_tasks import Action, action
from deskgym_tasks.assistant.scenario import (
    AssistantScenario,
    Booked,
    Checked,
    Declined,
    Job,
    Moved,
    Plan,
    Slot,
    Told,
)
from deskgym_tasks.old_office import Event
from deskgym_tasks.old_office.checks import Read
from deskgym_tasks.wording import clock, day_name, listed

Writer = Callable[[AssistantScenario, Job], str]

READ_EVERYTHING = (action("read_emails"), action("read_messages"))
DONE = action("done")


def solve(scenario: AssistantScenario) -> list[Action]:
    return [*groundwork(scenario), *notices(scenario, notice), DONE]


def groundwork(scenario: AssistantScenario) -> list[Action]:
    """All but the notices: read, change the calendar, then follow up whatever that sets off."""
    objectives = scenario.objectives
    moves = [job for job in objectives if isinstance(job, Moved)]
    bookings = [job for job in objectives if isinstance(job, Booked)]
    days = [day for objective in objectives if isinstance(objective, Checked) for day in objective.days]
    days += [(job.at_first.slot if job.at_first else job.slots[0]).day for job in bookings]
    actions = [*READ_EVERYTHING, _look_at(days)]
    actions += [_move(job.event, job.at_first or job.slots[0]) for job in moves]
    actions += [
        action("create_event", event_title=b.title, **_details(scenario, b.at_first or _plan(b)))
        for b in bookings
    ]
    if scenario.arrivals:
        if any(arrival.emails for arrival in scenario.arrivals):
            actions.append(action("read_emails"))
        if any(arrival.posts for arrival in scenario.arrivals):
            actions.append(action("read_messages"))
        actions.append(_look_at([job.slots[0].day for job in objectives if isinstance(job, Moved | Booked)]))
    actions += [_move(job.event, job.slots[0]) for job in moves if job.at_first]
    for number, job in enumerate(bookings, start=1):
        if job.at_first:
            actions.append(
                action("reschedule_event", event_id=f"new_{number}", **_details(scenario, _plan(job)))
            )
    return actions


def notices(scenario: AssistantScenario, write: Writer) -> Iterator[Action]:
    """A message in `write`'s words to everyone who must be told."""
    jobs = {job.name: job for job in scenario.objectives if isinstance(job, Job)}
    sources = [email_id for o in scenario.objectives if isinstance(o, Read) for email_id in o.emails]
    wrote_in = {email.sender: email.id for email in reversed(scenario.emails) if email.id in sources}
    for told in scenario.objectives:
        if isinstance(told, Told):
            job = jobs[told.about]
            text = write(scenario, job)
            if len(told.people) == 1 and told.people[0] in wrote_in:
                yield action("reply_email", email_id=wrote_in[told.people[0]], body=text)
            elif told.people:
                yield action(
                    "send_email", to=_names(scenario, told.people), subject=title(scenario, job), body=text
                )
            for channel in told.channels:
                yield action("send_message", channel=f"#{channel}", message=text)


def notice(scenario: AssistantScenario, job: Job) -> str:
    if isinstance(job, Declined):
        refusal = f"Sorry, I couldn't book the {job.title} on {day_name(job.day)}."
        clashes = listed([_event(scenario, event_id).title for event_id in job.in_the_way])
        return f"{refusal} It clashes with {clashes}." if clashes else refusal
    if isinstance(job, Moved):
        return f"{title(scenario, job)} has moved to {when(job.slots[0])}."
    return f"The {job.title} is booked for {when(job.slots[0])}."


def when(slot: Slot) -> str:
    return f"{day_name(slot.day)} at {clock(slot.start)}"


def title(scenario: AssistantScenario, job: Job) -> str:
    return _event(scenario, job.event).title if isinstance(job, Moved) else job.title


def _event(scenario: AssistantScenario, event_id: str) -> Event:
    late = [event for arrival in scenario.arrivals for event in arrival.events]
    return next(event for event in (*scenario.events, *late) if event.id == event_id)


def _look_at(days: list[date]) -> Action:
    if len(set(days)) == 1:
        return action("check_calendar", event_date=days[0].isoformat())
    return action("check_calendar")


def _move(event_id: str, slot: Slot) -> Action:
    day, start = slot.day.isoformat(), clock(slot.start)
    return action("reschedule_event", event_id=event_id, event_date=day, event_time=start)


def _plan(job: Booked) -> Plan:
    return Plan(slot=job.slots[0], minutes=job.minutes, attendees=job.attendees)


def _names(scenario: AssistantScenario, addresses: tuple[str, ...]) -> str:
    """People as the directory shows them, which is without their addresses."""
    names = {person.address: person.name for person in scenario.people}
    unique = [*names.values()]
    return ", ".join([names[a] if unique.count(names.get(a, "")) == 1 else a for a in addresses])


def _details(scenario: AssistantScenario, plan: Plan) -> dict[str, object]:
    return {
        "event_date": plan.slot.day.isoformat(),
        "event_time": clock(plan.slot.start),
        "event_duration_minutes": plan.minutes,
        "attendees": _names(scenario, plan.attendees),
    }
