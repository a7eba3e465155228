"""The queue of emails, and the decisions made so far."""

from msgspec import Struct

from deskgym_tasks.actions import BadMove
from deskgym_tasks.facts import judge
from deskgym_tasks.office import Email, Office, State
from deskgym_tasks.office.display import show_email
from deskgym_tasks.office.lookup import find_id, find_name
from deskgym_tasks.triage.scenario import TriageScenario


class Decision(Struct, array_like=True, frozen=True):
    place: int
    """The email's place in the queue, which is also its objective's."""
    action: str
    priority: str = ""
    category: str = ""
    to: tuple[str, ...] = ()
    told: float = 0.0
    """How fully a reply gave its answer. A decision is final, so its text is read once and not kept."""
    misled: bool = False


class TriageState(State, array_like=True):
    decisions: list[Decision] = []  # noqa: RUF012
    """In the order that they were made."""


class Desk(Office):
    scenario: TriageScenario
    state: TriageState

    def queued(self, place: int) -> Email:
        email_id = self.scenario.objectives[place].email
        return next(email for email in self.scenario.emails if email.id == email_id)

    def queue(self) -> list[Email]:
        by_id = {email.id: email for email in self.scenario.emails}
        return [by_id[objective.email] for objective in self.scenario.objectives]

    def place_of(self, text: str) -> int:
        ids = [objective.email for objective in self.scenario.objectives]
        return ids.index(text if text in ids else find_id(self.queue(), text, "email to decide").id)

    def next_place(self) -> int | None:
        """The first email that has no decision."""
        decided = {decision.place for decision in self.state.decisions}
        for place in range(len(self.scenario.objectives)):
            if place not in decided:
                return place
        return None

    def earlier(self, email: Email) -> list[Email]:
        """The messages of its thread that the scenario lists before it."""
        if not email.thread:
            return []
        thread = [other for other in self.scenario.emails if other.thread == email.thread]
        return thread[: [other.id for other in thread].index(email.id)]

    def present(self, place: int | None) -> str:
        """An email as the agent sees it, or word that none is left."""
        total = len(self.scenario.objectives)
        if place is None:
            return f"All {total} emails are decided."
        email = self.queued(place)
        text = f"Email {place + 1} of {total}:\n{show_email(self, email)}"
        if self.earlier(email):
            text += "\n\n(This email has earlier messages: view_thread shows them.)"
        return text

    def decide(
        self,
        email_id: str,
        action: str,
        priority: str = "",
        category: str = "",
        to: tuple[str, ...] = (),
        body: str = "",
    ) -> str:
        place, decisions = self.place_of(email_id), self.state.decisions
        wanted = self.scenario.objectives[place]
        if place in [decision.place for decision in decisions]:
            waiting = self.queued(self.next_place() or 0).id
            raise BadMove(f"{wanted.email} is decided, and that is final. The next to decide is {waiting}.")
        category = category.strip() and find_name(self.scenario.categories, category, "category")
        told, misled = 0.0, False
        if action == "reply" and wanted.answer:
            verdict = judge(body, wanted.answer.fact(), self.scenario.today)
            told, misled = verdict.credit, verdict.misleading
        decisions.append(Decision(place, action, priority, category, to, told, misled))
        self.state.done = len(decisions) == len(self.scenario.objectives)
        return f"Decided {describe(wanted.email, decisions[-1])}.\n\n{self.present(self.next_place())}"


def describe(email_id: str, decision: Decision) -> str:
    """email_3: forward to ana@x.example, high, Finance"""
    text = f"{email_id}: {decision.action}"
    if decision.to:
        text += f" to {' and '.join(decision.to)}"
    if decision.priority:
        text += f", {decision.priority}"
    return f"{text}, {decision.category}" if decision.category else text
