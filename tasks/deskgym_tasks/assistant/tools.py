"""The assistant's nine tools."""

import re
from datetime import date
from operator import attrgetter
from typing import Annotated

from msgspec.structs import replace
from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from deskgym_tasks import BadMove, Toolbox, tool
from deskgym_tasks.assistant.scenario import WHOLE_CALENDAR
from deskgym_tasks.facts import parse_day
from deskgym_tasks.format_1.story import INBOX
from deskgym_tasks.old_office import Booking, Message, Office
from deskgym_tasks.old_office.display import show_email, show_event
from deskgym_tasks.wording import day_name, listed, stamp
from deskgym_tasks.world.arguments import MAX_LINE, EmailId, EventId, Length, Line, People, Text, TimeOfDay
from deskgym_tasks.world.lookup import NotFound

_DAY_LENGTH = 24 * 60
_ISO_DAY = re.compile(r"20[0-9]{2}-[0-9]{2}-[0-9]{2}")
_BY_TIME = attrgetter("day", "start", "id")

Short = Annotated[str, Field(max_length=MAX_LINE)]
Day = Annotated[Short, Field(description="A date, as 2025-07-15.")]


@tool
def read_emails(office: Office) -> str:
    """Read every email in your inbox, oldest first."""
    emails = [email for email in office.emails() if email.folder == INBOX]
    office.mark_read(*[email.id for email in emails])
    return "\n\n---\n\n".join([show_email(office, email) for email in emails]) or "Your inbox is empty."


@tool
def send_email(office: Office, to: People, body: Text, subject: Short = "") -> str:
    """Send a new email to one or more people."""
    return _send(office, Message(office.addresses(to), body, subject))


@tool
def reply_email(office: Office, email_id: EmailId, body: Text) -> str:
    """Reply to the sender of an email."""
    email = office.email(email_id)
    return _send(office, Message((email.sender,), body, reply_to=email.id))


@tool
def read_messages(
    office: Office, channel: Annotated[Short, Field(description="Leave out to read every channel.")] = ""
) -> str:
    """Read the chat, oldest message first."""
    wanted = office.channel(channel) if channel.strip() else None
    names, posts, today = office.names(), office.posts(), office.scenario.today
    sections = []
    for room in office.scenario.channels:
        if wanted in (None, room.name):
            office.mark_read(f"#{room.name}")
            members = (
                f" (members: {', '.join([names.get(m, m) for m in room.members])})" if room.members else ""
            )
            lines = [
                f"[{stamp(post.day or today, post.time)}] {names.get(post.sender, post.sender)}: {post.text}"
                for post in posts
                if post.channel == room.name
            ]
            heading = f"#{room.name}{': ' if room.topic else ''}{room.topic}{members}"
            sections.append("\n".join([heading, *(lines or ["No messages."])]))
    return "\n\n".join(sections) or "There are no channels."


@tool
def send_message(
    office: Office,
    channel: Annotated[Line, Field(description="A channel, or a person for a direct message.")],
    message: Text,
) -> str:
    """Post a chat message."""
    try:
        reader = f"#{office.channel(channel)}"
    except NotFound as no_channel:
        if channel.startswith("#"):
            raise
        try:
            reader = office.person(channel).address
        except NotFound as no_person:
            raise BadMove(f"{no_channel} {no_person}") from None
    return _send(office, Message((reader,), message, chat=True))


@tool
def check_calendar(
    office: Office,
    event_date: Annotated[
        Short, Field(description="A date, as 2025-07-15. Leave out to see every day.")
    ] = "",
) -> str:
    """See everyone's events, on the office clock."""
    wanted = _day(office, event_date) if event_date.strip() else None
    office.mark_read(wanted.isoformat() if wanted else WHOLE_CALENDAR)
    names, lines, shown = office.names(), [], None
    for event in sorted([e for e in office.events() if wanted in (None, e.day)], key=_BY_TIME):
        if event.day != shown:
            shown = event.day
            lines.append(f"\n{day_name(shown)} ({shown.isoformat()})")
        lines.append(show_event(event, names))
    return "\n".join(lines).lstrip() or f"Nothing is booked{f' on {day_name(wanted)}' if wanted else ''}."


@tool
def create_event(
    office: Office,
    event_title: Line,
    event_date: Day,
    event_time: TimeOfDay,
    event_duration_minutes: Length,
    attendees: Annotated[
        People, Field(description="Everyone who attends, by name or address, separated by commas.")
    ],
) -> str:
    """Book a meeting. It is not checked for clashes, and it cannot be deleted, only changed."""
    taken = {event.id for event in office.original_events()} | {b.id for b in office.state.created}
    event_id = next(f"new_{n}" for n in range(1, len(taken) + 2) if f"new_{n}" not in taken)
    day = _day(office, event_date)
    _check_time(office, day, event_time, event_duration_minutes)
    people = office.addresses(attendees)
    office.state.created.append(
        Booking(event_id, event_title, day, event_time, event_duration_minutes, people)
    )
    return f"Booked on {day_name(day)}: {show_event(office.state.created[-1].as_event(), office.names())}"


@tool
def reschedule_event(
    office: Office,
    event_id: EventId,
    event_date: Day = "",
    event_time: TimeOfDay | SkipJsonSchema[None] = None,
    event_duration_minutes: Length | SkipJsonSchema[None] = None,
    attendees: People | SkipJsonSchema[None] = None,
) -> str:
    """Move an event; what you leave out stays as it is. On an event that you created, you may also change the
    length or replace the attendees. Nobody is notified."""
    event, created = office.event(event_id), office.state.created
    if event.fixed:
        raise BadMove(f"{event.title} is fixed, and cannot be moved.")
    if not event_date.strip() and (event_time, event_duration_minutes, attendees) == (None, None, None):
        raise BadMove("Say what to change: event_date, event_time, event_duration_minutes or attendees.")
    day = _day(office, event_date) if event_date.strip() else event.day
    start = event.start if event_time is None else event_time
    minutes = event.minutes if event_duration_minutes is None else event_duration_minutes
    people = office.addresses(attendees) if attendees else event.attendees
    _check_time(office, day, start, minutes)
    own = next((index for index, booking in enumerate(created) if booking.id == event.id), None)
    if own is not None:
        created[own] = replace(created[own], day=day, start=start, minutes=minutes, attendees=people)
    elif minutes != event.minutes or set(people) != set(event.attendees):
        raise BadMove(f"{event.title} is not your event, so you may change only its date and time.")
    else:
        office.move(event.id, day, start)
    return f"Now on {day_name(day)}: {show_event(office.event(event.id), office.names())}"


@tool
def done(office: Office) -> str:
    """Finish. Call this once everything is handled."""
    office.state.done = True
    return "You have finished."


def _send(office: Office, message: Message) -> str:
    office.state.sent.append(message)
    names = office.names()
    return f"Sent to {listed([names.get(reader, reader) for reader in message.to])}."


def _day(office: Office, text: str) -> date:
    if day := _iso_day(text):
        return day
    try:
        return parse_day(text, office.scenario.today)
    except ValueError as error:
        raise BadMove(f"event_date: {str(error).rstrip('.')}.") from None


def _iso_day(text: str) -> date | None:
    """The form that the tools ask for needs no general reader."""
    try:
        return date.fromisoformat(text) if _ISO_DAY.fullmatch(text) else None
    except ValueError:
        return None


def _check_time(office: Office, day: date, start: int, minutes: int) -> None:
    if day < office.scenario.today:
        raise BadMove(f"{day.isoformat()} has passed: today is {office.scenario.today.isoformat()}.")
    if minutes < 1 or start + minutes > _DAY_LENGTH:
        raise BadMove("An event must last at least a minute, and end by midnight.")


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
