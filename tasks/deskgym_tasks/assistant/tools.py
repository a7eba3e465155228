"""The assistant's nine tools."""

from datetime import date
from itertools import groupby
from typing import Annotated

from msgspec.structs import replace
from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from deskgym_tasks import BadMove, Toolbox, tool
from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.chat import Post
from deskgym_tasks.apps.mail import Mail, reply_mail
from deskgym_tasks.office.views import sent_at, show_email, show_event
from deskgym_tasks.wording import day_name, listed
from deskgym_tasks.world.arguments import MAX_LINE, EmailId, EventId, Length, Line, People, Text, TimeOfDay
from deskgym_tasks.world.columns import at, read_day
from deskgym_tasks.world.lookup import NotFound, find_name
from deskgym_tasks.world.messages import carried, send
from deskgym_tasks.world.records import Value
from deskgym_tasks.world.rows import Channel, Message, Person, Row, is_new
from deskgym_tasks.world.world import World

WHOLE_CALENDAR = "the whole calendar"
"""For `World.see`, beside the date of each day that is viewed alone."""
_DAY_LENGTH = 24 * 60

Short = Annotated[str, Field(max_length=MAX_LINE)]
Day = Annotated[Short, Field(description="A date, as 2025-07-15.")]
Attach = Annotated[
    Value, Field(description="Ids of events, separated by commas. Words alone report nothing.")
]
Answer = Annotated[Value, Field(description='"no time fits" to decline a request. Otherwise leave it out.')]


@tool
def read_emails(world: World) -> str:
    """Read every email in your inbox, oldest first."""
    inbox = [mail for mail in world.rows(Mail) if mail.folder.lower() == "inbox"]
    world.see(*(mail.id for mail in inbox))
    return "\n\n---\n\n".join([show_email(world, mail) for mail in inbox]) or "Your inbox is empty."


@tool
def send_email(
    world: World, to: People, body: Text = "", subject: Short = "", attach: Attach = "", answer: Answer = ""
) -> str:
    """Send a new email to one or more people. To report a meeting, attach it."""
    send(world, Mail, _people(world, to), body, attach, answer, subject=subject, folder="sent")
    return _receipt(world, Mail)


@tool
def reply_email(
    world: World, email_id: EmailId, body: Text = "", attach: Attach = "", answer: Answer = ""
) -> str:
    """Reply to the sender of an email. To report a meeting, attach it."""
    reply_mail.function(world, email_id, body, attach, answer)
    return _receipt(world, Mail)


@tool
def read_messages(
    world: World, channel: Annotated[Short, Field(description="Leave out to read every channel.")] = ""
) -> str:
    """Read the chat, oldest message first."""
    channels = [_channel(world, channel)] if channel.strip() else world.rows(Channel)
    world.see(*(each.id for each in channels))
    posts = [post for post in world.rows(Post) if not is_new(post.id)]
    return "\n\n".join([_show_channel(world, each, posts) for each in channels]) or "There are no channels."


@tool
def send_message(
    world: World,
    channel: Annotated[Line, Field(description="A channel, or a person for a direct message.")],
    message: Text = "",
    attach: Attach = "",
    answer: Answer = "",
) -> str:
    """Post a chat message. To report a meeting, attach it."""
    try:
        readers: tuple[str, ...] = (_channel(world, channel).id,)
    except NotFound as no_channel:
        if channel.startswith("#"):
            raise
        try:
            readers = _people(world, (channel,))
        except BadMove as no_person:
            raise BadMove(f"{no_channel} {no_person}") from None
    send(world, Post, readers, message, attach, answer)
    return _receipt(world, Post)


@tool
def check_calendar(
    world: World,
    event_date: Annotated[
        Short, Field(description="A date, as 2025-07-15. Leave out to see every day.")
    ] = "",
) -> str:
    """See everyone's events, on the office clock."""
    wanted = _day(world, event_date) if event_date.strip() else None
    world.see(str(wanted or WHOLE_CALENDAR))
    events = [event for event in world.rows(Event) if wanted in (None, event.start.date())]
    events.sort(key=lambda event: (event.start, world.setting.shown(event.id)))
    days = [
        "\n".join([f"{day_name(day)} ({day})", *(show_event(world, event) for event in on_day)])
        for day, on_day in groupby(events, lambda event: event.start.date())
    ]
    return "\n\n".join(days) or f"Nothing is booked{f' on {day_name(wanted)}' if wanted else ''}."


@tool
def create_event(
    world: World,
    event_title: Line,
    event_date: Day,
    event_time: TimeOfDay,
    event_duration_minutes: Length,
    attendees: Annotated[
        People, Field(description="Everyone who attends, by name or address, separated by commas.")
    ],
) -> str:
    """Book a meeting. It is not checked for clashes, and it cannot be deleted, only changed."""
    event = Event(
        id=world.new_id(Event),
        title=event_title,
        start=at(_day(world, event_date), event_time),
        minutes=event_duration_minutes,
        attendees=_people(world, attendees),
    )
    return f"Booked {_place(world, event)}"


@tool
def reschedule_event(
    world: World,
    event_id: EventId,
    event_date: Day = "",
    event_time: TimeOfDay | SkipJsonSchema[None] = None,
    event_duration_minutes: Length | SkipJsonSchema[None] = None,
    attendees: People | SkipJsonSchema[None] = None,
) -> str:
    """Move an event; what you leave out stays as it is. On an event that you created, you may also change the
    length or replace the attendees. Nobody is notified."""
    titled = [event for event in world.rows(Event) if event.title.lower() == event_id.lower()]
    event = titled[0] if len(titled) == 1 else world.find(Event, event_id)
    if event.fixed:
        raise BadMove(f"{event.title} is fixed, and cannot be moved.")
    if not event_date.strip() and (event_time, event_duration_minutes, attendees) == (None, None, None):
        raise BadMove("Say what to change: event_date, event_time, event_duration_minutes or attendees.")
    day = _day(world, event_date) if event_date.strip() else event.start.date()
    start = at(day, event.span[0] if event_time is None else event_time)
    minutes = event.minutes if event_duration_minutes is None else event_duration_minutes
    people = _people(world, attendees) if attendees else event.attendees
    if {*people} == {*event.attendees}:
        people = event.attendees  # Another order would make the copies that have been sent stale.
    if not is_new(event.id) and (minutes, people) != (event.minutes, event.attendees):
        raise BadMove(f"{event.title} is not your event, so you may change only its date and time.")
    return f"Now {_place(world, replace(event, start=start, minutes=minutes, attendees=people))}"


@tool
def done(world: World) -> str:
    """Finish. Call this once everything is handled."""
    return "You have finished."


def _receipt(world: World, kind: type[Message]) -> str:
    sent = world.created(kind)[-1]
    readers = [world.setting.one(Row, each) for each in sent.to]
    names = [f"#{each.title}" if isinstance(each, Channel) else each.label for each in readers]
    return f"Sent to {listed(names)}. {carried(world, sent)}"


def _people(world: World, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(world.setting.find([Person.table], name).id for name in names))


def _channel(world: World, text: str) -> Channel:
    channels = {each.title: each for each in world.setting.rows(Channel)}
    return channels[find_name(channels, text, "channel", mark="#")]


def _show_channel(world: World, channel: Channel, posts: list[Post]) -> str:
    label, here = world.setting.label, [post for post in posts if channel.id in post.to]
    world.shown += here
    topic = f": {channel.topic}" if channel.topic else ""
    members = f" (members: {', '.join(map(label, channel.members))})" if channel.members else ""
    lines = [f"[{sent_at(post)}] {label(post.sender)}: {post.text}" for post in here]
    return "\n".join([f"#{channel.title}{topic}{members}", *(lines or ["No messages."])])


def _day(world: World, text: str) -> date:
    try:
        return read_day(text, world.today)
    except ValueError as error:
        raise BadMove(f"event_date: {str(error).rstrip('.')}.") from None


def _place(world: World, event: Event) -> str:
    day = event.start.date()
    if day < world.today:
        raise BadMove(f"{day} has passed: today is {world.today}.")
    if event.minutes < 1 or event.span[1] > _DAY_LENGTH:
        raise BadMove("An event must last at least a minute, and end by midnight.")
    return f"on {day_name(day)}: {show_event(world, world.put(event))}"


TOOLS = Toolbox(
    read_emails,
    send_email,
    reply_email,
    read_messages,
    send_message,
    check_calendar,
    create_event,
    reschedule_event,
    done,
)
