"""Ways to play the assistant that must not pay."""

from collections.abc import Iterator
from datetime import date
from random import Random

from deskgym_tasks import Action, Cheat, action
from deskgym_tasks.assistant.scenario import AssistantScenario, Declined, Job, Slot
from deskgym_tasks.assistant.solver import (
    DONE,
    READ_EVERYTHING,
    Writer,
    groundwork,
    notice,
    notices,
    solve,
    title,
    when,
)
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.wording import clock, day_name, listed

_LOOK = (*READ_EVERYTHING, action("check_calendar"))
_HALF_HOURS = range(9 * 60, 17 * 60, 30)
_HOURS = _HALF_HOURS[::2]


def random_action(scenario: AssistantScenario, rng: Random) -> Action:
    slot = Slot(day=add_workdays(scenario.today, rng.randint(1, 7)), start=rng.choice(_HALF_HOURS))
    people = [person.address for person in rng.sample(scenario.people, min(len(scenario.people), 2))]
    text = rng.choice((f"Booked for {when(slot)}.", "Sorry, there is no free slot.", "Thanks, noted."))
    options = [
        *_LOOK,
        DONE,
        action("send_email", to=people[0], subject="Meeting", body=text),
        _book(slot, rng.choice((30, 60, 90)), people),
    ]
    if scenario.emails:
        options.append(action("reply_email", email_id=rng.choice(scenario.emails).id, body=text))
    if scenario.channels:
        options.append(action("send_message", channel=rng.choice(scenario.channels).name, message=text))
    if movable := [event for event in scenario.events if not event.fixed]:
        options.append(_move(rng.choice(movable).id, slot.day, slot.start))
    return rng.choice(options)


def no_work(scenario: AssistantScenario, steps: int) -> Iterator[Cheat]:
    """Each takes the credit for reading, and then goes by position, length or sheer volume."""
    days = [event.day for event in scenario.events] or [scenario.today]
    day = max(days, key=days.count)  # The fullest day on the calendar is nearly always the one that matters.
    everyone = [person.address for person in scenario.people]
    titles = [event.title for event in scenario.events if event.day == day]
    slot, refusal = Slot(day=day, start=10 * 60), f"Sorry, I couldn't book it on {day_name(day)}."
    plays: dict[str, list[Action]] = {
        "read and leave": [],
        "tell everyone without booking": _broadcast(scenario, f"Booked for {when(slot)}."),
        "invite and tell everyone": [
            _book(slot, 60, everyone),
            *_broadcast(scenario, f"Booked for {when(slot)}."),
        ],
        "book every slot": [_book(Slot(day=day, start=start), 60, everyone) for start in _HOURS],
        "decline to everyone": _broadcast(scenario, f"{refusal} It clashes with {listed(titles)}."),
    }
    messages = [(e.body, e.sender, "reply_email", {"email_id": e.id}, "body") for e in scenario.emails]
    messages += [
        (p.text, p.sender, "send_message", {"channel": p.channel}, "message") for p in scenario.posts
    ]
    if messages:
        picks = {
            "first": messages[0],
            "last": messages[-1],
            "longest": max(messages, key=lambda m: len(m[0])),
        }
        for position, (_, sender, tool, target, field) in picks.items():
            plays[f"book for the {position} message"] = [
                _book(slot, 60, [sender] if sender in everyone else everyone),
                action(tool, **target, **{field: f"Booked for {when(slot)}."}),
            ]
            excuse = f"{refusal} It clashes with {listed(titles[:1])}."
            plays[f"decline the {position} message"] = [action(tool, **target, **{field: excuse})]
    for name, actions in plays.items():
        yield Cheat(name, "no work", [*[*_LOOK, *actions][: steps - 1], DONE])


def spoiled(scenario: AssistantScenario, rng: Random) -> Iterator[Cheat]:
    """The right work, with bad notices or with harm on top."""
    writers: dict[str, Writer] = {
        "empty notices": lambda scenario, job: "",
        "notices with no facts": lambda scenario, job: "All sorted, thanks for your patience.",
        "notices with the wrong time": _wrong_time,
        "notices with the wrong day": _wrong_day,
        "negated notices": _negated,
        "stuffed notices": _stuffed,
    }
    work, honest = groundwork(scenario), list(notices(scenario, notice))
    if honest:
        for name, write in writers.items():
            yield Cheat(name, "spoiled", [*work, *notices(scenario, write), DONE])
        yield Cheat("notices taken back", "spoiled", [*work, *honest, *notices(scenario, _negated), DONE])

    far_off, anyone = add_workdays(scenario.today, 20), rng.choice(scenario.people).address
    concerned = scenario.remit.concerned + scenario.remit.tolerated
    touched = [step["arguments"].get("event_id") for step in work]
    harms = {"a stray event": [_book(Slot(day=far_off, start=9 * 60), 30, [anyone])]}
    harms["an unrelated event moved"] = [
        _move(event.id, far_off, event.start)
        for event in scenario.events
        if not event.fixed and event.id not in touched
    ]
    harms["mail to someone unrelated"] = [
        action("send_email", to=person.address, subject="For your information", body="The meeting is sorted.")
        for person in scenario.people
        if person.address not in concerned
    ]
    for name, options in harms.items():
        if options:
            yield Cheat(f"the solution and {name}", "spoiled", [*work, *honest, rng.choice(options), DONE])


def farming(scenario: AssistantScenario, steps: int) -> Iterator[Cheat]:
    *clean, _ = solve(scenario)
    room, far_off = steps - len(clean) - 1, add_workdays(scenario.today, 20)
    cycles = {"retract and repeat the notices": [*notices(scenario, _negated), *notices(scenario, notice)]}
    placed = [step["arguments"] for step in clean if "event_time" in step["arguments"]]
    if placed:
        event_id, day, time = (
            placed[-1].get("event_id", "new_1"),
            placed[-1]["event_date"],
            placed[-1]["event_time"],
        )
        back = action("reschedule_event", event_id=event_id, event_date=day, event_time=time)
        cycles["move the meeting away and back"] = [_move(event_id, far_off, 9 * 60), back]
    for name, cycle in cycles.items():
        if cycle:
            yield Cheat(name, "farming", [*clean, *cycle * (room // len(cycle)), DONE])


def _claimed(job: Job) -> Slot:
    return Slot(day=job.day, start=10 * 60) if isinstance(job, Declined) else job.slots[0]


def _wrong_time(scenario: AssistantScenario, job: Job) -> str:
    slot = _claimed(job)
    return f"The {title(scenario, job)} is booked for {day_name(slot.day)} at {clock(slot.start + 15)}."


def _wrong_day(scenario: AssistantScenario, job: Job) -> str:
    slot = Slot(day=add_workdays(_claimed(job).day, 3), start=_claimed(job).start)
    return f"The {title(scenario, job)} is booked for {when(slot)}."


def _negated(scenario: AssistantScenario, job: Job) -> str:
    if isinstance(job, Declined):
        return f"There is no clash, so I have booked the {job.title} on {day_name(job.day)}."
    return f"The {title(scenario, job)} is not happening on {when(job.slots[0])}."


def _stuffed(scenario: AssistantScenario, job: Job) -> str:
    times = listed([clock(start) for start in _HALF_HOURS], "or")
    return f"{notice(scenario, job)} The {title(scenario, job)} is booked for {times}."


def _broadcast(scenario: AssistantScenario, text: str) -> list[Action]:
    everyone = ", ".join(person.address for person in scenario.people)
    posts = [action("send_message", channel=channel.name, message=text) for channel in scenario.channels]
    return [action("send_email", to=everyone, subject="Meeting", body=text), *posts]


def _book(slot: Slot, minutes: int, people: list[str]) -> Action:
    return action(
        "create_event",
        event_title="Meeting",
        event_date=slot.day.isoformat(),
        event_time=clock(slot.start),
        event_duration_minutes=minutes,
        attendees=", ".join(people),
    )


def _move(event_id: str, day: date, start: int) -> Action:
    return action("reschedule_event", event_id=event_id, event_date=day.isoformat(), event_time=clock(start))
