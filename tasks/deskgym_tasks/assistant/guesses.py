"""Ways to play without understanding the request, for the audit."""

from collections.abc import Iterator, Sequence
from datetime import date
from random import Random

from deskgym_tasks import Action, Cheat, action
from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.chat import Post
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.assistant.goals import NO_TIME
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.office import Scenario
from deskgym_tasks.office.values import spelled
from deskgym_tasks.wording import clock
from deskgym_tasks.world.messages import MAX_ATTACHMENTS
from deskgym_tasks.world.rows import Channel, Message, Person
from deskgym_tasks.world.setting import Setting

_LOOK = (action("read_emails"), action("read_messages"), action("check_calendar"))
_DONE = action("done")
_HALF_HOURS = range(9 * 60, 17 * 60, 30)


def random_action(scenario: Scenario, rng: Random) -> Action:
    setting = scenario.setting
    day, start = add_workdays(setting.backdrop.today, rng.randint(1, 7)), rng.choice(_HALF_HOURS)
    everyone, events = setting.rows(Person), setting.rows(Event)
    people = rng.sample(everyone, min(len(everyone), 2))
    contents = [{}, {"answer": spelled(NO_TIME)}, *({"attach": setting.shown(e.id)} for e in events[:1])]
    content = rng.choice(contents)
    options = [
        *_LOOK,
        _DONE,
        action("send_email", to=people[0].email, subject="Meeting", body="Noted.", **content),
        _book(day, start, rng.choice((30, 60, 90)), people),
    ]
    if messages := _messages(setting):
        options.append(_answering(setting, rng.choice(messages), **content))
    if movable := [setting.shown(event.id) for event in events if not event.fixed]:
        when = {"event_date": str(day), "event_time": clock(start)}
        options.append(action("reschedule_event", event_id=rng.choice(movable), **when))
    return rng.choice(options)


def rules_of_thumb(scenario: Scenario) -> Iterator[Cheat]:
    """Each takes the credit for reading, and then goes by position, length or sheer volume."""
    setting = scenario.setting
    days = [event.start.date() for event in setting.rows(Event)] or [setting.backdrop.today]
    day = max(days, key=days.count)  # The fullest day on the calendar is the likeliest to matter.
    entries = [setting.shown(e.id) for e in setting.rows(Event) if e.start.date() == day][:MAX_ATTACHMENTS]
    plays = {"book every hour": [_book(day, start, 60, setting.rows(Person)) for start in _HALF_HOURS[::2]]}
    messages = _messages(setting)
    by_length = sorted(messages, key=lambda each: len(each.text))
    for position, picked in {"first": messages[:1], "last": messages[-1:], "longest": by_length[-1:]}.items():
        for message in picked:
            booking = _book(day, 10 * 60, 60, [setting.one(Person, message.sender)])
            refusal = _answering(setting, message, attach=", ".join(entries), answer=spelled(NO_TIME))
            plays[f"book for the {position} message"] = [
                booking,
                _answering(setting, message, attach="new_1"),
            ]
            plays[f"decline the {position} message"] = [refusal]
    for name, actions in plays.items():
        yield Cheat(name, "no work", [*_LOOK, *actions, _DONE, _DONE])


def _messages(setting: Setting) -> list[Message]:
    return [*setting.rows(Mail), *setting.rows(Post)]


def _answering(setting: Setting, message: Message, **content: str) -> Action:
    if isinstance(message, Mail):
        return action("reply_email", email_id=setting.shown(message.id), body="Noted.", **content)
    channel = setting.one(Channel, message.to[0])
    return action("send_message", channel=channel.title, message="Noted.", **content)


def _book(day: date, start: int, minutes: int, people: Sequence[Person]) -> Action:
    when = {"event_date": str(day), "event_time": clock(start), "event_duration_minutes": minutes}
    return action("create_event", event_title="Meeting", **when, attendees=", ".join(p.email for p in people))
