"""The queue of emails, and the decisions made so far."""

from deskgym_tasks.actions import BadMove
from deskgym_tasks.old_office import Email, Office, State
from deskgym_tasks.old_office.display import show_email
from deskgym_tasks.triage.marking import Decision, Marked, mark
from deskgym_tasks.triage.scenario import TriageScenario
from deskgym_tasks.world.lookup import find_id, find_name


class TriageState(State, array_like=True):
    decisions: list[Marked] = []  # noqa: RUF012
    """In the order that they were made."""


class Desk(Office):
    scenario: TriageScenario
    state: TriageState

    def queue(self) -> list[Email]:
        return self.scenario.queue

    def place_of(self, text: str) -> int:
        places = self.scenario.places
        return places[text if text in places else find_id(self.queue(), text, "email to decide").id]

    def next_place(self) -> int | None:
        """The first email that has no decision."""
        waiting = -1  # One bit to a place.
        for decision in self.state.decisions:
            waiting ^= 1 << decision.place
        first = (waiting & -waiting).bit_length() - 1
        return first if first < len(self.scenario.objectives) else None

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
        if email.thread and self.earlier(email):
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
        scenario, state, place = self.scenario, self.state, self.place_of(email_id)
        for decision in state.decisions:
            if decision.place == place:
                decided, waiting = (
                    scenario.queue[place].id,
                    scenario.queue[self.next_place() or 0].id,
                )
                raise BadMove(f"{decided} is decided, and that is final. The next to decide is {waiting}.")
        category = category.strip() and find_name(scenario.categories, category, "category")
        marked = mark(scenario, place, Decision(action, priority, category, to, body))
        state.decisions.append(marked)
        state.done = len(state.decisions) == len(scenario.objectives)
        return f"Decided {marked.description}.\n\n{self.present(self.next_place())}"
