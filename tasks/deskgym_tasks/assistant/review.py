"""What the agent has achieved: which event answers which objective, and what each reader now believes."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from math import fsum
from typing import NamedTuple

from deskgym_tasks.assistant.scenario import AssistantScenario, Booked, Declined, Moved, Told
from deskgym_tasks.facts import Choice, Fact, Meeting, NoSlot, judge_all
from deskgym_tasks.office import Event, Message, Office

_UNEXPLAINED = 0.25
_WITH_REASONS = " with reasons"

# Every later step of an episode grades the same messages again.
_judge_all = lru_cache(maxsize=4096)(judge_all)


class Outcome(NamedTuple):
    event: Event | None
    credit: float


_NOTHING = Outcome(None, 0.0)


@dataclass(slots=True)
class Belief:
    """What one person or channel has gathered from all that the agent wrote to them."""

    knows: dict[str, float] = field(default_factory=dict)
    """How fully each objective has been told, since the last falsehood about it."""
    misled: bool = False


class Desk(Office):
    """The assistant's office. Its cached properties are for grading, which changes nothing."""

    scenario: AssistantScenario

    @cached_property
    def outcomes(self) -> dict[str, Outcome]:
        """The event that best answers each `booked` and `moved` objective, by the objective's name."""
        outcomes, unclaimed = {}, self.created_events()
        for job in self.scenario.objectives:
            if isinstance(job, Booked):
                best = max([Outcome(e, job.fit(e)) for e in unclaimed], key=_credit_of, default=_NOTHING)
                outcomes[job.name] = best if best.credit else _NOTHING
                unclaimed = [event for event in unclaimed if event is not outcomes[job.name].event]
            elif isinstance(job, Moved):
                moved = next((event for event in self.moved_events if event.id == job.event), None)
                outcomes[job.name] = Outcome(moved, job.fit(moved)) if moved else _NOTHING
        return outcomes

    @cached_property
    def moved_events(self) -> list[Event]:
        moved = self.state.moved
        return [event for event in self.events() if event.id in moved] if moved else []

    @cached_property
    def strays(self) -> list[Event]:
        """The events that were created and answer no objective."""
        claimed = [outcome.event.id for outcome in self.outcomes.values() if outcome.event]
        return [event for event in self.created_events() if event.id not in claimed]

    @cached_property
    def beliefs(self) -> dict[str, Belief]:
        """By address or `#channel`. Messages are judged against the calendar as it stands now."""
        beliefs: dict[str, Belief] = {}
        for message in self.state.sent:
            told, denied = self._read(message)
            for reader in message.to:
                belief = beliefs.setdefault(reader, Belief())
                for name, credit in told.items():
                    belief.knows[name] = max(credit, belief.knows.get(name, 0.0))
                for name in denied:
                    belief.knows.pop(name, None)
                    belief.knows.pop(name + _WITH_REASONS, None)
                belief.misled = bool(denied) or (belief.misled and not told)
        return beliefs

    def telling(self, told: Told) -> float:
        if not self.state.sent:
            return 0.0
        job = next(objective for objective in self.scenario.objectives if objective.name == told.about)
        return self._reach(told, told.about) * job.credit(self)

    def refusal(self, job: Declined) -> float:
        if self.strays:
            return 0.0
        told = next(o for o in self.scenario.objectives if isinstance(o, Told) and o.about == job.name)
        explained = self._reach(told, job.name + _WITH_REASONS)
        return self._reach(told, job.name) * (_UNEXPLAINED + (1 - _UNEXPLAINED) * explained)

    def _reach(self, told: Told, topic: str) -> float:
        """How well the readers of `told` know `topic`, on average."""

        def knows(reader: str) -> float:
            credit = self.beliefs[reader].knows.get(topic, 0.0) if reader in self.beliefs else 0.0
            return 1.0 if credit and not told.needs_day and topic in self.outcomes else credit

        posted = max([knows(f"#{channel}") for channel in told.or_in], default=0.0)
        shares = [max(knows(reader), posted if reader in told.people else 0.0) for reader in told.readers]
        return fsum(shares) / len(shares)

    def _read(self, message: Message) -> tuple[dict[str, float], list[str]]:
        """The credit for each objective that a message tells, and the objectives that it gets wrong."""
        facts = self._facts
        if not facts:
            return {}, []
        claims = tuple(self._for_reader(fact, message.to[0]) for _, fact in facts)
        text = f"{message.subject}\n{message.body}" if message.subject else message.body
        told: dict[str, float] = {}
        denied, reasons = [], dict[str, list[float]]()
        for (name, fact), verdict in zip(facts, _judge_all(text, claims, self.scenario.today), strict=True):
            if isinstance(fact, Choice):
                reasons[name].append(verdict.credit)
            elif verdict.credit:
                told[name] = verdict.credit
            elif verdict.misleading:
                denied.append(name)
            if isinstance(fact, NoSlot):
                reasons[name] = []
        # "Moved from 10:00 to 13:30" is true of one meeting, and says nothing of another now at 10:00.
        denied = [] if told else denied
        for name, credits in reasons.items():
            if (any(credits) or name in told) and name not in denied:
                told[name + _WITH_REASONS] = fsum(credits) / len(credits) if credits else 1.0
        return told, denied

    @cached_property
    def _facts(self) -> list[tuple[str, Fact]]:
        """What is true, with the name of the objective that it is true of."""
        places = [(person.city, person.ahead) for person in self.scenario.people if person.city]
        zones = tuple([*places, (self.scenario.city, 0)] if places and self.scenario.city else places)
        facts: list[tuple[str, Fact]] = [
            (name, Meeting(event.day, event.start, event.minutes, zones=zones))
            for name, (event, _) in self.outcomes.items()
            if event
        ]
        for job in self.scenario.objectives:
            if isinstance(job, Declined) and not self.strays:
                that_day = [event for event in self.original_events() if event.day == job.day]
                rivals = tuple(e.title for e in that_day if set(e.attendees).isdisjoint(job.attendees))
                titles = [self.event(event_id).title for event_id in job.in_the_way]
                rivals = tuple(rival for rival in rivals if rival not in titles)
                facts.append((job.name, NoSlot(job.day)))
                facts += [(job.name, Choice((title,), rivals)) for title in titles]
        return facts

    def _for_reader(self, fact: Fact, reader: str) -> Fact:
        if isinstance(fact, Meeting) and fact.zones:
            ahead = next((person.ahead for person in self.scenario.people if person.address == reader), 0)
            return replace(fact, zones=(*fact.zones, ("your time", ahead)))
        return fact


def _credit_of(outcome: Outcome) -> float:
    return outcome.credit
