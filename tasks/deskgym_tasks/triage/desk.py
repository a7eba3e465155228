"""The queue of emails, and the decisions made so far."""

from msgspec import Struct

from deskgym_tasks.actions import BadMove
from deskgym_tasks.facts import judge
from deskgym_tasks.office import Email, Office, State
from deskgym_tasks.office.display import show_email
from deskgym_tasks.office.lookup import NotFound, find_id, find_name
from deskgym_tasks.tools import quoted
from deskgym_tasks.triage.scenario import TriageScenario


class Decision(Struct, array_like=True, frozen=True):
    action: str
    priority: str = ""
    category: str = ""
    to: tuple[str, ...] = ()
    told: float = 0.0
    """How fully a reply gave its answer. A decision is final, so its text is read once and not kept."""
    misled: bool = False


class TriageState(State, array_like=True):
    decisions: list[Decision] = []  # noqa: RUF012
    """One for each of the scenario's objectives, in order, as far as the agent has got."""


class Desk(Office):
    scenario: TriageScenario
    state: TriageState

    def queued(self, place: int) -> Email:
        email_id = self.scenario.objectives[place].email
        for email in self.scenario.emails:
            if email.id == email_id:
                return email
        raise LookupError(email_id)

    def current(self) -> Email:
        return self.queued(len(self.state.decisions))

    def shown(self, text: str) -> Email:
        """The current email or one already decided. Those still to come stay out of sight."""
        current = self.current()
        if text == current.id:
            return current
        try:
            return find_id([*map(self.queued, range(len(self.state.decisions))), current], text, "email")
        except NotFound:
            raise BadMove(
                f"{quoted(text)} is not in front of you. The email to decide now is {current.id}."
            ) from None

    def earlier(self, email: Email) -> list[Email]:
        """The messages of its thread that the scenario lists before it."""
        if not email.thread:
            return []
        thread = [other for other in self.scenario.emails if other.thread == email.thread]
        return thread[: [other.id for other in thread].index(email.id)]

    def present(self) -> str:
        """The current email, as the agent sees it."""
        place, total = len(self.state.decisions), len(self.scenario.objectives)
        if place == total:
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
        email, current, decisions = self.shown(email_id), self.current(), self.state.decisions
        if email is not current:
            raise BadMove(
                f"{email.id} is decided, and that is final. The email to decide now is {current.id}."
            )
        category = category.strip() and find_name(self.scenario.categories, category, "category")
        told, misled = 0.0, False
        if action == "reply" and (answer := self.scenario.objectives[len(decisions)].answer):
            verdict = judge(body, answer.fact(), self.scenario.today)
            told, misled = verdict.credit, verdict.misleading
        decisions.append(Decision(action, priority, category, to, told, misled))
        self.state.done = len(decisions) == len(self.scenario.objectives)
        return f"Decided {describe(email.id, decisions[-1])}.\n\n{self.present()}"


def describe(email_id: str, decision: Decision) -> str:
    """email_3: forward to ana@x.example, high, Finance"""
    text = f"{email_id}: {decision.action}"
    if decision.to:
        text += f" to {' and '.join(decision.to)}"
    if decision.priority:
        text += f", {decision.priority}"
    return f"{text}, {decision.category}" if decision.category else text
