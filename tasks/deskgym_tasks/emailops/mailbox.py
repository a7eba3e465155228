"""The mail client: which folder and email are open, and how they look."""

from typing import Any

from deskgym_tasks.emailops.scenario import MailScenario
from deskgym_tasks.format_1.story import INBOX
from deskgym_tasks.old_office import Email, Office, State
from deskgym_tasks.wording import stamp
from deskgym_tasks.world.lookup import find_name


class MailState(State, dict=True):
    folder: str = INBOX
    opened: str = ""
    told: dict[str, list[tuple[float, bool]]] = {}  # noqa: RUF012
    """By `replied` objective, each reply's credit and whether it misled. It is judged once, when sent."""

    # Not a field, so never stored. The engine shows a refused action the stored state, which then
    # has this default in place of the status of the step before.
    status = "error"


class Mailbox(Office):
    scenario: MailScenario
    state: MailState

    def folders(self) -> list[str]:
        return self.scenario.every_folder

    def folder(self, text: str) -> str:
        return find_name(self.folders(), text, "folder")

    def email(self, text: str) -> Email:
        return self.scenario.by_id.get(text) or super().email(text)

    def emails(self) -> list[Email]:
        """All mail that has arrived: the latest arrival first, then in the scenario's order."""
        arrivals, emails = self.scenario.arrivals, list(self.scenario.emails)
        for index in self.state.arrived:
            emails[:0] = arrivals[index].emails
        return emails

    def received(self, email: Email) -> str:
        return stamp(email.day or self.scenario.today, email.time)

    def line(self, email: Email) -> str:
        """An email as a listing shows it."""
        unread = " | unread" if self.is_unread(email) else ""
        flagged = " | flagged" if email.id in self.state.flagged else ""
        sender = self.scenario.senders[email.id]
        return f"[{email.id}] {self.received(email)} | {sender} | {email.subject}{unread}{flagged}"

    def show_folder(self) -> str:
        filed, current = self.state.filed, self.state.folder
        places, lines = [], []
        for email in self.emails():
            places.append(place := filed.get(email.id, email.folder))
            if place == current:
                lines.append(self.line(email))
        folders = ", ".join([f"{name} ({places.count(name)})" for name in self.folders()])
        return "\n".join([f"Folders: {folders}", f"{current}:", *(lines or ["(empty)"])])

    def view(self) -> dict[str, Any]:
        state, senders = self.state, self.scenario.senders
        read, filed, current = set(state.read), state.filed, state.folder
        summary = [
            {"id": key, "sender": senders[key], "subject": e.subject, "unread": e.unread and key not in read}
            for e in self.emails()
            if (filed[key] if (key := e.id) in filed else e.folder) == current
        ]
        return {
            "inbox_summary": summary,
            "current_folder": current,
            "opened_email": self._opened(self.email(state.opened)) if state.opened else None,
            "last_action_status": state.status,
        }

    def _opened(self, email: Email) -> dict[str, Any]:
        return {
            "id": email.id,
            "sender": self.scenario.senders[email.id],
            "cc": list(email.cc),
            "subject": email.subject,
            "received": self.received(email),
            "attachments": list(email.attachments),
            "body": email.body.strip(),
        }
