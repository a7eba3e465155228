"""How mail and events look to the agent."""

from collections.abc import Mapping

from deskgym_tasks.office.scenario import Email, Event
from deskgym_tasks.office.wording import span, stamp
from deskgym_tasks.office.world import Office


def show_email(office: Office, email: Email) -> str:
    names = office.names()
    lines = [
        f"[{email.id}] {stamp(email.day or office.scenario.today, email.time)}",
        f"From: {email.sender_name or names.get(email.sender, email.sender)} <{email.sender}>",
    ]
    for label, addresses in (("To", email.to), ("Cc", email.cc)):
        if addresses:
            lines.append(f"{label}: {', '.join(names.get(address, address) for address in addresses)}")
    lines.append(f"Subject: {email.subject}")
    if email.attachments:
        lines.append(f"Attachments: {', '.join(email.attachments)}")
    return "\n".join([*lines, "", email.body.strip()])


def show_event(event: Event, names: Mapping[str, str]) -> str:
    """One line, without the day. `names` is `Office.names()`."""
    line = f"[{event.id}] {span(event.start, event.end)} {event.title}{' (fixed)' if event.fixed else ''}"
    if event.attendees:
        line += f" | {', '.join([names.get(address, address) for address in event.attendees])}"
    return f"{line} | {event.note}" if event.note else line
