"""How mail and events look in the families that show them whole, under their own tools."""

from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.wording import span, stamp
from deskgym_tasks.world.columns import minute_of
from deskgym_tasks.world.rows import ME, Message, Person, Row
from deskgym_tasks.world.world import World


def show_email(world: World, mail: Mail) -> str:
    setting = world.setting
    world.shown.append(mail)
    lines = {
        "From": from_line(world, mail),
        "To": "" if mail.to == (ME,) and not mail.cc else ", ".join(map(setting.label, mail.to)),
        "Cc": ", ".join(map(setting.label, mail.cc)),
        "Subject": mail.subject,
        "Attachments": ", ".join(mail.files),
    }
    headers = "".join(f"{name}: {value}\n" for name, value in lines.items() if value or name == "Subject")
    return f"[{setting.shown(mail.id)}] {sent_at(mail)}\n{headers}\n{mail.text.strip()}"


def from_line(world: World, message: Message) -> str:
    sender = world.setting.one(Person, message.sender)
    return f"{sender.name} <{sender.email}>"


def sent_at(message: Message) -> str:
    return stamp(message.date.date(), minute_of(message.date))


def show_event(world: World, event: Event) -> str:
    """One line, without the day."""
    setting = world.setting
    world.shown.append(event)
    heading = f"[{setting.shown(event.id)}] {span(*event.span)} {event.title}{' (fixed)' * event.fixed}"
    return " | ".join(filter(None, [heading, ", ".join(map(setting.label, event.attendees)), event.note]))


def notice(world: World, row: Row) -> str:
    """What follows a step's result when a row has arrived. It must still be read."""
    setting = world.setting
    world.shown.append(row)
    if isinstance(row, Mail):
        return f'New email from {setting.label(row.sender)}: "{row.subject}" [{setting.shown(row.id)}]'
    if isinstance(row, Message):
        return f"New message in #{setting.label(row.to[0])}."
    return f'New on the calendar: "{row.label}" [{setting.shown(row.id)}]'
