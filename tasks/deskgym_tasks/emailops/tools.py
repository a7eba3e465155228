"""What the agent can do. Any email can be acted on by its id, whichever folder is open."""

from typing import Annotated

from msgspec.structs import replace
from pydantic import Field

from deskgym_tasks.apps.mail import Mail, reply_mail
from deskgym_tasks.emailops.mailbox import Mailbox
from deskgym_tasks.emailops.scenario import TRASH
from deskgym_tasks.office.views import show_email
from deskgym_tasks.tools import Toolbox, quoted, tool
from deskgym_tasks.world.arguments import EmailId, Line, Text
from deskgym_tasks.world.lookup import find_name
from deskgym_tasks.world.messages import carried
from deskgym_tasks.world.records import Value

FolderName = Annotated[Line, Field(description="The folder's name.")]
Query = Annotated[Line, Field(description="Words to find. from:WORD and subject:WORD look in one place.")]


@tool
def open_email(mailbox: Mailbox, email_id: EmailId) -> str:
    """Open an email to see its body, copies and attachments. This marks it read."""
    mailbox.state.opened, email = mailbox.find(email_id)
    mailbox.world.see(email.id)
    return show_email(mailbox.world, email)


@tool
def close_email(mailbox: Mailbox) -> str:
    """Close the open email. There is no need to before opening another."""
    opened, mailbox.state.opened = mailbox.state.opened, ""
    return f"Closed {opened}." if opened else "No email is open."


@tool
def open_folder(mailbox: Mailbox, folder_name: FolderName) -> str:
    """Change to a folder and list its mail."""
    mailbox.state.folder = find_name(mailbox.scenario.folders, folder_name, "folder")
    mailbox.state.opened = ""
    return mailbox.show_folder()


@tool
def search_emails(mailbox: Mailbox, query: Query) -> str:
    """List the mail, in every folder, that has all these words in its sender, subject or body."""
    terms = (
        query.lower().replace('"', " ").replace("from: ", "from:").replace("subject: ", "subject:").split()
    )
    found = {key: email for key, email in mailbox.emails.items() if _matches(mailbox, email, terms)}
    lines = [f"{mailbox.line(key)} | in {email.folder}" for key, email in found.items()]
    return "\n".join([f"{len(found)} found for {quoted(query)}.", *lines])


def _matches(mailbox: Mailbox, email: Mail, terms: list[str]) -> bool:
    places = {"from": mailbox.scenario.senders[email.sender].lower(), "subject": email.subject.lower()}
    anywhere = "\n".join([*places.values(), email.text.lower()])
    for term in terms:
        place, colon, word = term.partition(":")
        if not (word in places[place] if colon and place in places else term in anywhere):
            return False
    return True


@tool
def move_email(mailbox: Mailbox, email_id: EmailId, folder_name: FolderName) -> str:
    """Move an email to a folder."""
    return _move(mailbox, email_id, folder_name)


@tool
def delete_email(mailbox: Mailbox, email_id: EmailId) -> str:
    """Move an email to the Trash."""
    return _move(mailbox, email_id, TRASH)


def _move(mailbox: Mailbox, email_id: str, folder_name: str) -> str:
    key, email = mailbox.find(email_id)
    folder = find_name(mailbox.scenario.folders, folder_name, "folder")
    if email.folder == folder:
        return f"{key} is already in {folder}."
    mailbox.world.put(replace(email, folder=folder))
    if mailbox.state.opened == key:
        mailbox.state.opened = ""
    return f"Moved {key} to {folder}."


@tool
def flag_email(mailbox: Mailbox, email_id: EmailId) -> str:
    """Flag an email for follow-up."""
    key, email = mailbox.find(email_id)
    if email.flagged:
        return f"{key} is already flagged."
    mailbox.world.put(replace(email, flagged=True))
    return f"Flagged {key}."


@tool
def unflag_email(mailbox: Mailbox, email_id: EmailId) -> str:
    """Take the flag off an email."""
    key, email = mailbox.find(email_id)
    if not email.flagged:
        return f"{key} is not flagged."
    mailbox.world.put(replace(email, flagged=False))
    return f"Unflagged {key}."


@tool
def reply(
    mailbox: Mailbox, email_id: EmailId, reply_body: Text = "", attach: Value = "", answer: Value = ""
) -> str:
    """Reply to the sender of an email. It cannot be taken back. A question is answered only by `answer`: one
    number, date or name, such as 4200, 17 June or Oslo. `attach` takes emails' ids. Words in `reply_body`
    earn nothing, unless you were told exactly what to write."""
    key, email = mailbox.find(email_id)
    reply_mail.function(world := mailbox.world, key, reply_body, attach, answer)
    return f"Replied to {mailbox.scenario.senders[email.sender]}. {carried(world, world.created(Mail)[-1])}"


@tool
def submit(mailbox: Mailbox) -> str:
    """Hand the mailbox back. This ends the episode."""
    return "Submitted."


TOOLS = Toolbox(
    open_email,
    close_email,
    open_folder,
    search_emails,
    move_email,
    delete_email,
    flag_email,
    unflag_email,
    reply,
    submit,
)
