"""What the agent can do. Any email can be acted on by its id, whichever folder is open."""

from typing import Annotated

from pydantic import Field

from deskgym_tasks.actions import BadMove
from deskgym_tasks.emailops.folders import TRASH
from deskgym_tasks.emailops.mailbox import Mailbox
from deskgym_tasks.old_office import Email, Message
from deskgym_tasks.old_office.display import show_email
from deskgym_tasks.tools import Toolbox, quoted, tool
from deskgym_tasks.world.arguments import EmailId, Line, Text

FolderName = Annotated[Line, Field(description="The folder's name.")]
Query = Annotated[Line, Field(description="Words to find. from:WORD and subject:WORD look in one place.")]


@tool
def open_email(mailbox: Mailbox, email_id: EmailId) -> str:
    """Open an email to see its body, copies and attachments. This marks it read."""
    email = mailbox.email(email_id)
    mailbox.mark_read(email.id)
    mailbox.state.opened = email.id
    return show_email(mailbox, email)


@tool
def close_email(mailbox: Mailbox) -> str:
    """Close the open email. There is no need to before opening another."""
    opened, mailbox.state.opened = mailbox.state.opened, ""
    return f"Closed {opened}." if opened else "No email is open."


@tool
def open_folder(mailbox: Mailbox, folder_name: FolderName) -> str:
    """Change to a folder and list its mail."""
    mailbox.state.folder, mailbox.state.opened = mailbox.folder(folder_name), ""
    return mailbox.show_folder()


@tool
def search_emails(mailbox: Mailbox, query: Query) -> str:
    """List the mail, in every folder, that has all these words in its sender, subject or body."""
    terms = (
        query.lower().replace('"', " ").replace("from: ", "from:").replace("subject: ", "subject:").split()
    )
    found = [email for email in mailbox.emails() if _matches(mailbox, email, terms)]
    lines = [f"{mailbox.line(email)} | in {mailbox.folder_of(email)}" for email in found]
    return "\n".join([f"{len(found)} found for {quoted(query)}.", *lines])


def _matches(mailbox: Mailbox, email: Email, terms: list[str]) -> bool:
    places = {"from": mailbox.scenario.senders[email.id].lower(), "subject": email.subject.lower()}
    anywhere = "\n".join([*places.values(), email.body.lower()])
    for term in terms:
        place, colon, word = term.partition(":")
        if not (word in places[place] if colon and place in places else term in anywhere):
            return False
    return True


@tool
def move_email(mailbox: Mailbox, email_id: EmailId, folder_name: FolderName) -> str:
    """Move an email to a folder."""
    return _move(mailbox, mailbox.email(email_id), mailbox.folder(folder_name))


@tool
def delete_email(mailbox: Mailbox, email_id: EmailId) -> str:
    """Move an email to the Trash."""
    return _move(mailbox, mailbox.email(email_id), TRASH)


def _move(mailbox: Mailbox, email: Email, folder: str) -> str:
    if mailbox.folder_of(email) == folder:
        return f"{email.id} is already in {folder}."
    mailbox.file(email, folder)
    if mailbox.state.opened == email.id:
        mailbox.state.opened = ""
    return f"Moved {email.id} to {folder}."


@tool
def flag_email(mailbox: Mailbox, email_id: EmailId) -> str:
    """Flag an email for follow-up."""
    email = mailbox.email(email_id)
    if email.id in mailbox.state.flagged:
        return f"{email.id} is already flagged."
    mailbox.state.flagged.append(email.id)
    return f"Flagged {email.id}."


@tool
def unflag_email(mailbox: Mailbox, email_id: EmailId) -> str:
    """Take the flag off an email."""
    email = mailbox.email(email_id)
    if email.id not in mailbox.state.flagged:
        return f"{email.id} is not flagged."
    mailbox.state.flagged.remove(email.id)
    return f"Unflagged {email.id}."


@tool
def reply(mailbox: Mailbox, email_id: EmailId, reply_body: Text) -> str:
    """Send a reply to the sender of an email. It cannot be taken back."""
    email = mailbox.email(email_id)
    if not reply_body.strip():
        raise BadMove("reply_body is blank, so nothing was sent.")
    mailbox.state.sent.append(Message((email.sender,), reply_body, reply_to=email.id))
    for check in mailbox.scenario.wanted.replies:
        if check.email == email.id:
            verdict = check.judge(reply_body, mailbox.scenario.today)
            mailbox.state.told.setdefault(check.name, []).append((verdict.credit, verdict.misleading))
    return f"Replied to {mailbox.scenario.senders[email.id]}."


@tool
def submit(mailbox: Mailbox) -> str:
    """Hand the mailbox back. This ends the episode."""
    mailbox.state.done = True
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
