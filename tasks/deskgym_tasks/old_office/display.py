"""How mail and events look to the agent."""

from collections.abc import Mapping

from deskgym_tasks.format_1.story import Email, Event
from deskgym_tasks.old_office.world import Office
from deskgym_tasks.wording import span, stamp


def show_email(office: Office, email: Email) -> str:
    scenario = office.scenario
    names = scenario.names
    text = (
        f"[{email.id}] {stamp(email.day or scenario.today, email.time)}\n"
        f"From: {email.sender_name or names.get(email.sender, email.sender)} <{email.sender}>\n"
    )
    if email.to:
        text += f"To: {_named(email.to, names)}\n"
    if email.cc:
        text += f"Cc: {_named(email.cc, names)}\n"
    attachments = f"Attachments: {', '.join(email.attachments)}\n" if email.attachments else ""
    return f"{text}Subject: {email.subject}\n{attachments}\n{email.body.strip()}"


def show_event(event: Event, names: Mapping[str, str]) -> str:
    """One line, without the day. `names` is `Office.names()`."""
    when = span(event.start, event.start + event.minutes)
    line = f"[{event.id}] {when} {event.title}{' (fixed)' if event.fixed else ''}"
    if event.attendees:
        line += f" | {_named(event.attendees, names)}"
    return f"{line} | {event.note}" if event.note else line


def _named(addresses: tuple[str, ...], names: Mapping[str, str]) -> str:
    if len(addresses) == 1:  # The usual case, at a third of the cost.
        return names.get(addresses[0], addresses[0])
    return ", ".join(map(names.get, addresses, addresses))
