"""One executive's day, and what follows from it before any move."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from math import fsum
from typing import Annotated, Literal, Self

from pydantic import model_validator

from deskgym_tasks.arena.checks import Check, Delegate, Preference, Reply, Vacate
from deskgym_tasks.format_1.fields import Time
from deskgym_tasks.format_1.story import DISTINCT_OBJECTIVES
from deskgym_tasks.old_office import Scenario, record

MINUTES_PER_ACTION = 5
MAX_EVENTS = 50  # Conflicts are pairs, so they can grow with the square of this.

Conflict = tuple[str, str]
"""The ids of two meetings that overlap, in the order of the alphabet."""


def find_conflicts(spans: Iterable[tuple[int, int, str]]) -> list[Conflict]:
    """The overlapping pairs among (start, end, id), earliest first."""
    ordered = sorted(spans)
    conflicts, count = [], len(ordered)
    for place, (_, end, one) in enumerate(ordered, 1):
        while place < count and ordered[place][0] < end:
            other = ordered[place][2]
            conflicts.append((one, other) if one < other else (other, one))
            place += 1
    return conflicts


class Agenda:
    """What every step needs to know of a scenario, late changes included."""

    def __init__(self, scenario: "ArenaScenario") -> None:
        arrivals, objectives = scenario.arrivals, scenario.objectives
        self.hours = next(person.hours for person in scenario.people if person.address == scenario.me)
        self.events = {e.id: e for e in chain(scenario.events, *(arrival.events for arrival in arrivals))}
        self.late_events = {e.id: n for n, arrival in enumerate(arrivals) for e in arrival.events}
        self.late_emails = {e.id: n for n, arrival in enumerate(arrivals) for e in arrival.emails}
        self.spans = {e.id: (e.start, e.start + e.minutes, e.id) for e in self.events.values()}
        self.conflicts = dict.fromkeys(find_conflicts(self.spans.values()))
        self.late_conflicts = [c for c in self.conflicts if not self.late_events.keys().isdisjoint(c)]
        self.preferences = [o for o in objectives if isinstance(o, Preference)]
        self.replies = {o.email: o for o in objectives if isinstance(o, Reply)}
        self.reply_points = fsum([reply.points for reply in self.replies.values()])
        self.deadlines = len([reply for reply in self.replies.values() if reply.due is not None])
        self.delegations = {o.email: o for o in objectives if isinstance(o, Delegate)}
        self.vacates = [o for o in objectives if isinstance(o, Vacate)]
        vacating = {vacate.event for vacate in self.vacates}
        self.may_move = vacating.union(*self.conflicts)
        movers = vacating.union(b if self.events[a].fixed else a for a, b in self.conflicts)
        self.forgiven = 1 + 2 * len(arrivals)
        """Actions beyond par that cost nothing: one slip, and two more for each late change's rework."""
        self.par = len(movers) + len(self.replies) + len(self.delegations)
        """The timed actions that the day takes."""


@record
class ArenaScenario(Scenario):
    family: Literal["arena"] = "arena"
    objectives: Annotated[tuple[Check, ...], DISTINCT_OBJECTIVES] = ()
    now: Time = 7 * 60 + 30
    """The time at the start. Each move, reply and delegation takes five minutes."""

    @cached_property
    def agenda(self) -> Agenda:
        return Agenda(self)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if all(person.address != self.me for person in self.people):
            raise ValueError("me must be one of people, whose hours are the working day")
        if len(self.events) + sum(len(arrival.events) for arrival in self.arrivals) > MAX_EVENTS:
            raise ValueError(f"a day can hold at most {MAX_EVENTS} events")
        agenda = self.agenda
        if len(agenda.conflicts) == len(agenda.late_conflicts):
            raise ValueError("no two events overlap, so there is nothing to rescue")
        for event in agenda.events.values():
            if event.day != self.today:
                raise ValueError(f"the event {event.id} is not today, and the calendar shows only today")
        for one, other in agenda.conflicts:
            if agenda.events[one].fixed and agenda.events[other].fixed:
                raise ValueError(f"the events {one} and {other} overlap, and both are fixed")
        asked = sum(isinstance(objective, Reply | Delegate) for objective in self.objectives)
        if asked > len(agenda.replies) + len(agenda.delegations):
            raise ValueError("an email can have only one reply check and one delegate check")
        return self
