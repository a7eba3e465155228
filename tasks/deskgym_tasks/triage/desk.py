"""The queue of emails, and the decisions made so far."""

from deskgym_tasks.actions import BadMove
from deskgym_tasks.office import Email, Office, State
from deskgym_tasks.office.display import show_email
from deskgym_tasks.office.lookup import find_id, find_name
from deskgym_tasks.triage.marking import Decision, Marked, mark
from deskgym_tasks.triage.scenario import TriageScenario


class TriageState(State, array_like=True):
    decisions: list[Marked] = []  # noqa: RUF012
    """In the order that they were made."""


class Desk(Office):
    scenario: TriageScenario
    state: TriageState

    def names(self) -> dict[str, str]:
        return self.scenario.names

    def queue(self) -> list[Email]:
        return self.scenario.queue

    def place_of(self, text: str) -> int:
        places = self.scenario.places
        return places[text if text in places else find_id(self.queue(), text, "email to decide").id]

    def next_place(self) -> int | None:
        """The first email that has no decision."""
        decided = {decision.place for decision in self.state.decisions}
        for place in range(len(self.scenario.objectives)):
            if place not in decided:
                return place
        return None

    def earlier(self, email: Email) -> list[Email]:
        """The messages of its thread that the scenario lists before it."""
        return self.scenario.earlier.get(email.id, [])

    def present(self, place: int | None) -> str:
        """An email as the agent sees it, or word that none is left."""
        total = len(self.scenario.objectives)
        if place is None:
            return f"All {total} emails are decided."
        email = self.scenario.queue[place]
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
            waiting = self.scenario.queue[self.next_place() or 0].id
            raise BadMove(f"{wanted.email} is decided, and that is final. The next to decide is {waiting}.")
        category = category.strip() and find_name(self.scenario.categories, category, "category")
        decisions.append(mark(self.scenario, place, Decision(action, priority, category, to, body)))
        self.state.done = len(decisions) == len(self.scenario.objectives)
        return f"Decided {decisions[-1].description}.\n\n{self.present(self.next_place())}"
