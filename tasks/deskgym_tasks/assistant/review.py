"""What the agent has achieved: what the calendar now shows, and who has been told of it."""

from math import fsum

from deskgym_tasks.assistant.beliefs import Belief, beliefs, why
from deskgym_tasks.assistant.diary import open_diary
from deskgym_tasks.assistant.scenario import AssistantScenario, Declined, Told
from deskgym_tasks.old_office import Office

_UNEXPLAINED = 0.25


class Desk(Office):
    """The assistant's office."""

    scenario: AssistantScenario
    _review: "Review | None" = None

    def review(self) -> "Review":
        """Made once, and so only for grading, which changes nothing."""
        if self._review is None:
            self._review = Review(self)
        return self._review


class Review:
    def __init__(self, desk: Desk) -> None:
        scenario, state = desk.scenario, desk.state
        self.objectives = scenario.objectives
        self.diary = open_diary(
            scenario.remit, tuple(state.created), tuple(state.moved.items()), tuple(state.arrived)
        )
        self.credits = self.diary.credits
        """Of each `booked`, `moved` and `declined` objective that has any, by name."""
        self.beliefs: dict[str, Belief] = beliefs(state.sent, self.diary) if state.sent else {}
        if state.sent and self.diary.refusals:
            self.credits = self.credits | {job.name: self._refusal(job) for job in self.diary.refusals}

    def telling(self, told: Told) -> float:
        deed = self.credits.get(told.about, 0.0)
        return deed * self._reach(told, told.about) if deed and self.beliefs else 0.0

    def _refusal(self, job: Declined) -> float:
        told = next(o for o in self.objectives if isinstance(o, Told) and o.about == job.name)
        explained = self._reach(told, why(job.name)) if job.in_the_way else 1.0
        return self._reach(told, job.name) * (_UNEXPLAINED + (1 - _UNEXPLAINED) * explained)

    def _reach(self, told: Told, topic: str) -> float:
        """How well the readers of `told` know `topic`, on average."""
        posted = max([self._knows(f"#{name}", topic) for name in told.or_in]) if told.or_in else 0.0
        shares = []
        for person in told.people:
            shares.append(max(self._knows(person, topic), posted))
        for channel in told.channels:
            shares.append(self._knows(f"#{channel}", topic))
        if not told.needs_day and topic in self.diary.answers:
            return sum(map(bool, shares)) / len(shares)
        return fsum(shares) / len(shares)

    def _knows(self, reader: str, topic: str) -> float:
        return self.beliefs[reader].knows.get(topic, 0.0) if reader in self.beliefs else 0.0
