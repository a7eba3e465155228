"""The mail client: which folder and email are open, and how they look."""

from collections.abc import Iterable
from typing import Any

from deskgym_tasks.emailops.folders import all_folders
from deskgym_tasks.emailops.scenario import MailScenario
from deskgym_tasks.office import Email, Office, State
from deskgym_tasks.office.lookup import find_name
from deskgym_tasks.office.scenario import INBOX
from deskgym_tasks.office.wording import stamp


class MailState(State, dict=True):
    folder: str = INBOX
    opened: str = ""

    # Not a field, so never stored. The engine shows a refused action the stored state, which then
    # has this default in place of the status of the step before.
    status = "error"


class Mailbox(Office):
    scenario: MailScenario
    state: MailState

    def folders(self) -> list[str]:
        return all_folders(self.scenario.folders)

    def folder(self, text: str) -> str:
        return find_name(self.folders(), text, "folder")

    def emails(self) -> list[Email]:
        """All mail that has arrived: the latest arrival first, then in the scenario's order."""
        arrivals, emails = self.scenario.arrivals, list(self.scenario.emails)
        for index in self.state.arrived:
            emails[:0] = arrivals[index].emails
        return emails

    def contents(self, folder: str) -> list[Email]:
        filed = self.state.filed
        return [email for email in self.emails() if filed.get(email.id, email.folder) == folder]

    def sender(self, email: Email) -> str:
        return f"{email.sender_name or self.sender_name(email)} <{email.sender}>"

    def received(self, email: Email) -> str:
        return stamp(email.day or self.scenario.today, email.time)

    def listing(self, emails: Iterable[Email], *, with_folders: bool = False) -> list[str]:
        lines = []
        for email in emails:
            parts = [f"[{email.id}] {self.received(email)}", self.sender(email), email.subject]
            parts += ["unread"] * self.is_unread(email) + ["flagged"] * (email.id in self.state.flagged)
            lines.append(" | ".join([*parts, f"in {self.folder_of(email)}"] if with_folders else parts))
        return lines

    def show_folder(self) -> str:
        folders = ", ".join(f"{name} ({len(self.contents(name))})" for name in self.folders())
        lines = self.listing(self.contents(self.state.folder)) or ["(empty)"]
        return "\n".join([f"Folders: {folders}", f"{self.state.folder}:", *lines])

    def view(self) -> dict[str, Any]:
        state, read = self.state, self.state.read
        summary = [
            {
                "id": e.id,
                "sender": self.sender(e),
                "subject": e.subject,
                "unread": e.unread and e.id not in read,
            }
            for e in self.contents(state.folder)
        ]
        return {
            "inbox_summary": summary,
            "current_folder": state.folder,
            "opened_email": self._opened(self.email(state.opened)) if state.opened else None,
            "last_action_status": state.status,
        }

    def _opened(self, email: Email) -> dict[str, Any]:
        return {
            "id": email.id,
            "sender": self.sender(email),
            "cc": list(email.cc),
            "subject": email.subject,
            "received": self.received(email),
            "attachments": list(email.attachments),
            "body": email.body.strip(),
        }
