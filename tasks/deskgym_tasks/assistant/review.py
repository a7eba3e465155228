"""What the agent has achieved: which event answers which objective, and who has been told."""

from math import fsum

from deskgym_tasks.assistant.beliefs import Belief, beliefs, true_of_events, true_of_refusal, why
from deskgym_tasks.assistant.scenario import AssistantScenario, Booked, Declined, Moved, Told
from deskgym_tasks.office import Event, Office

_UNEXPLAINED = 0.25


class Desk(Office):
    """The assistant's office."""

    scenario: AssistantScenario
    _review: "Review | None" = None

    @property
    def review(self) -> "Review":
        """Made once, and so only for grading, which changes nothing."""
        if self._review is None:
            self._review = Review(self)
        return self._review


class Review:
    def __init__(self, desk: Desk) -> None:
        scenario, state = desk.scenario, desk.state
        self.objectives = scenario.objectives
        self.calendar = desk.events() if state.created or state.moved or state.sent else []
        created = self.calendar[len(self.calendar) - len(state.created) :]
        self.moved = [event for event in self.calendar if event.id in state.moved] if state.moved else []
        self.placed = [*self.moved, *created]
        self.strays = created
        """The events that were created and answer no objective."""
        self.credits: dict[str, float] = {}
        """Of each `booked`, `moved` and `declined` objective that has any, by name."""
        self.answers = self._match() if self.placed else {}
        self.beliefs: dict[str, Belief] = {}
        if state.sent:
            refusals = [] if self.strays else [job for job in self.objectives if isinstance(job, Declined)]
            truths = true_of_events(scenario, self.answers)
            for job in refusals:
                truths += true_of_refusal(job, self.calendar)
            self.beliefs = beliefs(scenario, state.sent, truths)
            self.credits.update({job.name: self._refusal(job) for job in refusals})

    def telling(self, told: Told) -> float:
        deed = self.credits.get(told.about, 0.0)
        return deed * self._reach(told, told.about) if deed and self.beliefs else 0.0

    def _match(self) -> dict[str, Event]:
        """The event that best answers each objective, by the objective's name."""
        answers = {}
        for job in self.objectives:
            if isinstance(job, Booked):
                candidates = self.strays
            elif isinstance(job, Moved):
                candidates = [event for event in self.moved if event.id == job.event]
            else:
                continue
            for event in candidates:
                if (fit := job.fit(event)) > self.credits.get(job.name, 0.0):
                    answers[job.name], self.credits[job.name] = event, fit
            self.strays = [event for event in self.strays if event is not answers.get(job.name)]
        return answers

    def _refusal(self, job: Declined) -> float:
        told = next(o for o in self.objectives if isinstance(o, Told) and o.about == job.name)
        explained = self._reach(told, why(job.name)) if job.in_the_way else 1.0
        return self._reach(told, job.name) * (_UNEXPLAINED + (1 - _UNEXPLAINED) * explained)

    def _reach(self, told: Told, topic: str) -> float:
        """How well the readers of `told` know `topic`, on average."""
        known = {reader: belief.knows.get(topic, 0.0) for reader, belief in self.beliefs.items()}
        if not told.needs_day and topic in self.answers:
            known = {reader: float(credit > 0) for reader, credit in known.items()}
        posted = max([known.get(f"#{channel}", 0.0) for channel in told.or_in]) if told.or_in else 0.0
        shares = [max(known.get(person, 0.0), posted) for person in told.people]
        shares += [known.get(f"#{channel}", 0.0) for channel in told.channels]
        return fsum(shares) / len(shares)
