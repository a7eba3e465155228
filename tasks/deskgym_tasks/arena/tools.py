"""What the agent can do."""

import re
from functools import lru_cache
from operator import attrgetter
from typing import Annotated

from pydantic import Field

from deskgym_tasks.actions import BadMove
from deskgym_tasks.arena.world import Desk
from deskgym_tasks.old_office import Email, Message
from deskgym_tasks.old_office.display import show_email, show_event
from deskgym_tasks.tools import Toolbox, tool
from deskgym_tasks.wording import clock, day_name, listed, span
from deskgym_tasks.world.arguments import EmailId, EventId, Line, Text, TimeOfDay
from deskgym_tasks.world.lookup import find_event

_BY_TIME = attrgetter("start", "id")
_WORD = re.compile(r"[^\W_]+")


@tool
def check_calendar(desk: Desk) -> str:
    """Show today's meetings. Takes no time."""
    names, events = desk.names(), sorted(desk.events(), key=_BY_TIME)
    heading = f"{day_name(desk.scenario.today)}, working hours {span(*desk.scenario.agenda.hours)}"
    return "\n".join([heading, *[show_event(event, names) for event in events]])


@tool
def check_inbox(
    desk: Desk, unread_only: Annotated[bool, Field(description="Leave out mail already read.")] = False
) -> str:
    """Show the mail in full, oldest first. Takes no time."""
    emails = [email for email in desk.emails() if not unread_only or desk.is_unread(email)]
    desk.mark_read(*[email.id for email in emails])
    return "\n\n---\n".join([show_email(desk, email) for email in emails]) or "There is no mail to show."


@tool
def reschedule(desk: Desk, event_id: EventId, new_time: TimeOfDay) -> str:
    """Move a meeting to another start today. It keeps its length, and the invitation updates itself."""
    event = find_event(desk.original_events(), event_id)
    opens, closes = desk.scenario.agenda.hours
    when = span(new_time, new_time + event.minutes)
    if new_time == desk.start_of(event):
        raise BadMove(f"{event.id} already starts at {clock(new_time)}.")
    if new_time != event.start and not opens <= new_time <= closes - event.minutes:
        raise BadMove(f"{when} is outside the working hours, which are {span(opens, closes)}.")
    desk.reschedule(event, new_time)
    desk.state.actions += 1
    text = f'Moved {event.id} "{event.title}" to {when}.'
    if others := [b if a == event.id else a for a, b in desk.conflicts() if event.id in (a, b)]:
        text += f" It overlaps {listed(others)}."
    if event.fixed and new_time != event.start:
        text += f" It was fixed at {clock(event.start)}."
    return text


@tool
def draft_reply(desk: Desk, email_id: EmailId, body: Text) -> str:
    """Reply to an email. A later reply to the same email replaces the earlier one."""
    email, state = desk.email(email_id), desk.state
    state.sent = [message for message in state.sent if message.reply_to != email.id]
    state.sent.append(Message((email.sender,), body, reply_to=email.id))
    state.actions += 1
    asked = desk.scenario.agenda.replies.get(email.id)
    is_early = asked is not None and asked.due is not None and desk.now() <= asked.due
    if asked and is_early and email.id not in state.punctual and asked.credit(desk):
        state.punctual.append(email.id)
    return f"Replied to {desk.sender_name(email)} at {clock(desk.now())}."


@tool
def delegate_task(
    desk: Desk,
    task: Annotated[Text, Field(description="The work, with the id of the email that asks for it.")],
    to: Annotated[Line, Field(description="One colleague's name or address.")],
) -> str:
    """Hand the work that an email asks for to a colleague. Delegating it again reassigns it."""
    email, person = _email_behind(desk, task), desk.person(to)
    desk.state.delegated[email.id] = person.address
    desk.state.actions += 1
    return f'Handed {email.id} "{email.subject}" to {person.name}.'


@tool
def done(desk: Desk) -> str:
    """Finish. The calendar and the replies stand as they are."""
    desk.state.done = True
    return "Finished."


def _email_behind(desk: Desk, task: str) -> Email:
    """The email that `task` names by id, or failing that by what it is about, or by its subject."""
    emails, delegations, words = desk.emails(), desk.scenario.agenda.delegations, _words(task)

    def named(phrases: tuple[str, ...]) -> bool:
        return any(_words(phrase) in words for phrase in phrases)

    found = [email for email in emails if _words(email.id) in words]
    # "email_9, as email_2 says" cites its grounds: the work is in the one that asks for work.
    found = [email for email in found if email.id in delegations] or found
    found = found or [e for e in emails if e.id in delegations and named(delegations[e.id].about)]
    found = found or [email for email in emails if named((email.subject,))]
    if len(found) != 1:
        choices = ", ".join(email.id for email in emails)
        raise BadMove(f"The task must give the id of the one email that asks for the work: {choices}.")
    return found[0]


@lru_cache(maxsize=256)
def _words(text: str) -> str:
    return f" {' '.join(_WORD.findall(text.lower()))} "


TOOLS = Toolbox(check_calendar, check_inbox, reschedule, draft_reply, delegate_task, done)
