"""The agent's mailbox, which also gets the company's mailing lists."""

from typing import Annotated

from deskgym_tasks.tools import tool
from deskgym_tasks.world.display import line
from deskgym_tasks.world.messages import heading, readers, send
from deskgym_tasks.world.records import App, Text, Value, open_record, read_fields, search_tool, update
from deskgym_tasks.world.rows import ME, Message, OneOf, Person, PersonIds, table_of
from deskgym_tasks.world.world import World


class Mail(Message, frozen=True, kw_only=True):
    table, plural, labelled_by, edited_by = "mail", "mail", "subject", "file_mail"

    subject: str
    folder: Annotated[str, OneOf(("inbox", "archive", "receipts", "customers", "sent", "trash"))] = "inbox"
    cc: PersonIds = ()
    files: tuple[str, ...] = ()
    """The names of the files that came with it."""
    unread: bool = False
    """As it came. Reading it does not change the row, but is in `Changes.seen`."""
    flagged: bool = False

    @classmethod
    def noun(cls) -> str:
        return "email"


@line.register
def _line(mail: Mail, world: World) -> str:
    setting, domain = world.setting, world.setting.backdrop.domain
    to = ", ".join(setting.label(i) + (f"@{domain}" if table_of(i) == "channel" else "") for i in mail.to)
    sender = setting.one(Person, mail.sender)
    outside = "" if sender.team else f" | from outside: {sender.email}"
    folder = "" if mail.folder == "inbox" else f" | {mail.folder}"
    return f"{heading(mail, world, to)} | {mail.subject}{outside}{folder}"


search_mail = search_tool(Mail, "Newest first.", "from", "to", "subject", "folder", "date")


@tool
def send_mail(
    world: World, to: Value, subject: Value, text: Text = "", attach: Value = "", answer: Value = ""
) -> str:
    """Send mail. `attach` takes record ids, and `answer` one value."""
    fields = read_fields(world, Mail, {"subject": subject or "(no subject)"})
    return send(world, Mail, readers(world, to), text, attach, answer, **fields, folder="sent")


@tool
def reply_mail(world: World, id: Value, text: Text = "", attach: Value = "", answer: Value = "") -> str:
    """Reply to a mail's sender, as with send_mail."""
    mail = world.find(Mail, id)
    to, subject = mail.to if mail.sender == ME else (mail.sender,), f"Re: {mail.subject.removeprefix('Re: ')}"
    place = {"folder": "sent", "thread": mail.thread or mail.id, "reply_to": mail.id}
    return send(world, Mail, to, text, attach, answer, subject=subject, **place)


@tool
def forward_mail(world: World, id: Value, to: Value, text: Text = "", attach: Value = "") -> str:
    """Forward a mail."""
    mail = world.find(Mail, id)
    subject = f"Fwd: {mail.subject.removeprefix('Fwd: ')}"
    return send(
        world, Mail, readers(world, to), text, f"{mail.id},{attach}", "", subject=subject, folder="sent"
    )


@tool
def file_mail(world: World, id: Value, folder: Value) -> str:
    """Move a mail to inbox, archive, receipts or customers."""
    return update(world, Mail, id, folder=folder)


@tool
def delete_mail(world: World, id: Value) -> str:
    """Move a mail to trash."""
    return update(world, Mail, id, folder="trash")


MAIL = App(
    "mail", (Mail,), (search_mail, open_record, send_mail, reply_mail, forward_mail, file_mail, delete_mail)
)
