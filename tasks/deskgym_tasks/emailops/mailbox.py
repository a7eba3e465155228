"""The mail client: which folder and email are open, and how they look."""

from functools import cached_property
from typing import Any

from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.emailops.scenario import MailScenario
from deskgym_tasks.format_1.story import INBOX
from deskgym_tasks.office import State
from deskgym_tasks.office.views import sent_at
from deskgym_tasks.world.lookup import match_id
from deskgym_tasks.world.rows import Person
from deskgym_tasks.world.world import World


class MailState(State, dict=True):
    folder: str = INBOX
    opened: str = ""

    # Not a field, so never stored. The engine shows a refused action the stored state, which then
    # has this default in place of the status of the step before.
    status = "error"


class Mailbox:
    """What a tool gets: the world, seen as its owner's folders. It lasts for one step."""

    def __init__(self, scenario: MailScenario, state: MailState, world: World) -> None:
        self.scenario, self.state, self.world = scenario, state, world

    @cached_property
    def emails(self) -> dict[str, Mail]:
        """The mail received, by the ids that the agent sees: the latest arrival first."""
        world, setting = self.world, self.world.setting
        come = [row.id for n in reversed(self.state.arrived) for row in setting.arrivals[n].rows]
        late = [row for row in map(world.get, come) if isinstance(row, Mail)]
        changed: dict[str, Any] = world.changed(Mail.table)
        return {setting.shown(e.id): changed.get(e.id, e) for e in (*late, *self.scenario.emails)}

    def find(self, text: str) -> tuple[str, Mail]:
        """The email that the agent means, and its id as shown."""
        key = text if text in self.emails else match_id(self.emails, text, "email")
        return key, self.emails[key]

    def is_unread(self, email: Mail) -> bool:
        return email.unread and email.id not in self.state.seen

    def line(self, key: str) -> str:
        """An email as a listing shows it."""
        self.world.shown.append(email := self.emails[key])
        marks = " | unread" * self.is_unread(email) + " | flagged" * email.flagged
        return f"[{key}] {sent_at(email)} | {self.scenario.senders[email.sender]} | {email.subject}{marks}"

    def show_folder(self) -> str:
        places, current = [email.folder for email in self.emails.values()], self.state.folder
        lines = [self.line(key) for key, email in self.emails.items() if email.folder == current]
        folders = ", ".join([f"{name} ({places.count(name)})" for name in self.scenario.folders])
        return "\n".join([f"Folders: {folders}", f"{current}:", *(lines or ["(empty)"])])

    def view(self) -> dict[str, Any]:
        state, senders = self.state, self.scenario.senders
        summary = [
            {"id": key, "sender": senders[e.sender], "subject": e.subject, "unread": self.is_unread(e)}
            for key, e in self.emails.items()
            if e.folder == state.folder
        ]
        return {
            "inbox_summary": summary,
            "current_folder": state.folder,
            "opened_email": self._opened(self.emails[state.opened]) if state.opened else None,
            "last_action_status": state.status,
        }

    def _opened(self, email: Mail) -> dict[str, Any]:
        return {
            "id": self.state.opened,
            "sender": self.scenario.senders[email.sender],
            "cc": [self.world.setting.one(Person, each).email for each in email.cc],
            "subject": email.subject,
            "received": sent_at(email),
            "attachments": list(email.files),
            "body": email.text.strip(),
        }
