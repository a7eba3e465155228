"""What the agent can do."""

import re
from collections.abc import Iterable
from typing import Annotated

from msgspec.structs import replace
from pydantic import Field

from deskgym_tasks.actions import BadMove
from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.mail import Mail, reply_mail
from deskgym_tasks.arena.conflicts import conflicts
from deskgym_tasks.arena.state import MINUTES_PER_ACTION, Delegation, Nickname, state_of
from deskgym_tasks.office.views import show_email, show_event
from deskgym_tasks.tools import Toolbox, tool
from deskgym_tasks.wording import clock, day_name, listed, span
from deskgym_tasks.world.arguments import EmailId, EventId, Line, Text, TimeOfDay
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.messages import carried
from deskgym_tasks.world.records import Value
from deskgym_tasks.world.rows import ME, Person, is_new
from deskgym_tasks.world.world import World

_WORD = re.compile(r"[^\W_]+")


@tool
def check_calendar(world: World) -> str:
    """Show today's meetings. Takes no time."""
    executive = world.setting.one(Person, ME)
    world.shown.append(executive)
    events = sorted(world.rows(Event), key=lambda event: (event.start, world.setting.shown(event.id)))
    heading = f"{day_name(world.today)}, working hours {span(*executive.hours)}"
    return "\n".join([heading, *[show_event(world, event) for event in events]])


@tool
def check_inbox(
    world: World, unread_only: Annotated[bool, Field(description="Leave out mail already read.")] = False
) -> str:
    """Show the mail in full, oldest first. Takes no time."""
    emails = [e for e in _inbox(world) if not unread_only or (e.unread and e.id not in world.stored.seen)]
    world.see(*[email.id for email in emails])
    return "\n\n---\n".join([show_email(world, email) for email in emails]) or "There is no mail to show."


@tool
def reschedule(world: World, event_id: EventId, new_time: TimeOfDay) -> str:
    """Move a meeting to another start today. It keeps its length, and the invitation updates itself."""
    titled = [event for event in world.rows(Event) if event.title.lower() == event_id.lower()]
    event = titled[0] if len(titled) == 1 else world.find(Event, event_id)
    shown, (opens, closes) = world.setting.shown, world.setting.one(Person, ME).hours
    original, when = world.original(event.id), span(new_time, new_time + event.minutes)
    assert isinstance(original, Event)
    if new_time == event.span[0]:
        raise BadMove(f"{shown(event.id)} already starts at {clock(new_time)}.")
    if new_time != original.span[0] and not opens <= new_time <= closes - event.minutes:
        raise BadMove(f"{when} is outside the working hours, which are {span(opens, closes)}.")
    world.shown.append(world.put(replace(event, start=at(world.today, new_time))))
    _take_time(world)
    text = f'Moved {shown(event.id)} "{event.title}" to {when}.'
    if others := [shown(b if a == event.id else a) for a, b in conflicts(world) if event.id in (a, b)]:
        text += f" It overlaps {listed(others)}."
    if event.fixed and new_time != original.span[0]:
        text += f" It was fixed at {clock(original.span[0])}."
    return text


@tool
def draft_reply(
    world: World,
    email_id: EmailId,
    body: Annotated[Text, Field(description="Any words to go with it. They answer nothing.")] = "",
    attach: Annotated[Value, Field(description="Ids of meetings or emails, separated by commas.")] = "",
    answer: Annotated[Value, Field(description="The one value asked for, as 14:30, 12500 or a name.")] = "",
) -> str:
    """Reply to an email. Only `answer` answers a question, and the last one sent counts. For a meeting's
    start, attaching that meeting will do instead."""
    email = world.find(Mail, email_id)
    reply_mail.function(world, email.id, body, attach, answer)
    reply, now = world.created(Mail)[-1], _take_time(world)
    if reply.answer or reply.attachments:
        state_of(world).replied_at[email.id] = now
    return f"Replied to {world.setting.label(reply.to[0])} at {clock(now)}. {carried(world, reply)}"


@tool
def delegate_task(
    world: World,
    task: Annotated[Text, Field(description="The id of the email that asks for the work.")],
    to: Annotated[Line, Field(description="One colleague's name or address.")],
) -> str:
    """Hand an email, and so the work that it asks for, to a colleague. Delegating it again reassigns it."""
    email, person = _email_behind(world, task), world.find(Person, to)
    earlier = (each.id for each in world.created(Delegation) if each.email == email.id)
    world.put(Delegation(id=next(earlier, world.new_id(Delegation)), email=email.id, to=person.id))
    _take_time(world)
    return f'Handed {world.setting.shown(email.id)} "{email.subject}" to {person.name}.'


@tool
def done(world: World) -> str:
    """Finish. The calendar and the replies stand as they are."""
    return "Finished."


def _take_time(world: World) -> int:
    state_of(world).clock += MINUTES_PER_ACTION
    return state_of(world).clock


def _inbox(world: World) -> list[Mail]:
    return [email for email in world.rows(Mail) if not is_new(email.id)]


def _email_behind(world: World, task: str) -> Mail:
    """The email that `task` names by id, or failing that by a nickname, or by its subject."""
    emails, shown, said = _inbox(world), world.setting.shown, _words(task)

    def named(names: Iterable[tuple[str, str]]) -> list[Mail]:
        ids = {email_id for name, email_id in names if _words(name) in said}
        return [email for email in emails if email.id in ids]

    found = (
        named((shown(email.id), email.id) for email in emails)
        or named((each.title, each.email) for each in world.rows(Nickname))
        or named((email.subject, email.id) for email in emails)
    )
    if len(found) != 1:
        choices = ", ".join(shown(email.id) for email in found or emails)
        raise BadMove(f"The task must give the id of the one email that asks for the work: {choices}.")
    return found[0]


def _words(text: str) -> str:
    return f" {' '.join(_WORD.findall(text.lower()))} "


TOOLS = Toolbox(check_calendar, check_inbox, reschedule, draft_reply, delegate_task, done)
