"""A loop's constraints. Times are minutes of one day, on the office's clock."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import NamedTuple

from deskgym_tasks.actions import Action
from deskgym_tasks.apps.calendar import Event, working_hours
from deskgym_tasks.office.goals import NEAR_MISS, Goal, NearMisses, altered
from deskgym_tasks.office.values import is_near, matches, spelled
from deskgym_tasks.wording import clock
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.rows import ME, Person
from deskgym_tasks.world.world import Change, World

DAY = 24 * 60


class Round(NamedTuple):
    name: str
    minutes: int
    qualified: tuple[str, ...]


class Panel(NamedTuple):
    rounds: tuple[Round, ...]
    rest: int
    """The fewest minutes between one round and the next."""

    @property
    def interviewers(self) -> list[str]:
        return sorted({person for each in self.rounds for person in each.qualified})


class Busy(NamedTuple):
    person: str
    start: int = -DAY
    end: int = 2 * DAY


class Sitting(NamedTuple):
    interviewer: str
    start: int
    end: int


def off_hours(person: Person) -> list[Busy]:
    opens, closes = working_hours(person)
    return [Busy(person.id, end=opens), Busy(person.id, start=closes)]


def clashes(busy: Busy, slot: Sitting, candidate: str) -> bool:
    return busy.person in (slot.interviewer, candidate) and busy.start < slot.end and slot.start < busy.end


def earliest(panel: Panel, candidate: str, busy: Sequence[Busy]) -> list[Sitting]:
    """A loop that no other ends before, or no slots if there is none."""
    spans = {
        person: sorted((start, end) for who, start, end in busy if who in (person, candidate))
        for person in panel.interviewers
    }
    best: list[Sitting] = []

    def extend(slots: list[Sitting], soonest: int) -> None:
        if len(slots) == len(panel.rounds):
            best[:] = slots
            return
        _, minutes, qualified = panel.rounds[len(slots)]
        for person in qualified:
            if all(person != slot.interviewer for slot in slots):
                # Once the interviewer is chosen, starting later can never help the rounds that follow.
                start = _first_fit(spans[person], soonest, minutes)
                if start + minutes < (best[-1].end if best else DAY):
                    extend([*slots, Sitting(person, start, start + minutes)], start + minutes + panel.rest)

    extend([], 0)
    return best


def _first_fit(spans: Sequence[tuple[int, int]], start: int, minutes: int) -> int:
    for begins, ends in spans:
        if start + minutes <= begins:
            break
        start = max(start, ends)
    return start


def title_of(each: Round, candidate: str) -> str:
    return f"{each.name}: {candidate}"


class Loop(NamedTuple):
    panel: Panel
    candidate: Person
    day: date
    busy: tuple[Busy, ...]
    ends: int
    """The earliest that the last round can."""


@dataclass
class RoundBooked(Goal):
    """One round keeps every rule, given the rounds booked before it, and is over by the time the loop must
    be. So all of a loop's goals are met by exactly the valid loops that end earliest."""

    loop: Loop
    place: int

    @property
    def watched(self) -> Sequence[str]:
        return (Event.table,)

    def credit(self, world: World) -> float:
        events = self._events(world, self.place)
        return 0.0 if not events else 1.0 if len(events) == 1 and self._fits(world, events[0]) else NEAR_MISS

    def allows(self, world: World, change: Change) -> bool:
        return change.before is None and change.id == self.record(world)

    def record(self, world: World) -> str:
        return next((event.id for event in self._events(world, self.place)), "")

    def mentions(self) -> Iterator[str]:
        yield from (self.loop.candidate.id, *self.loop.panel.rounds[self.place].qualified)

    def near_misses(self, met_by: Action, world: World, rng: Random) -> NearMisses:
        loop, (_, minutes, qualified) = self.loop, self.loop.panel.rounds[self.place]
        yield "wrong minutes", altered(met_by, minutes=str(minutes - 15))
        yield (
            "a round that ends too late",
            altered(met_by, start=spelled(at(loop.day, loop.ends - minutes + 15))),
        )
        yield "the candidate left out", altered(met_by, attendees=rng.choice(qualified))
        if others := [person for person in loop.panel.interviewers if person not in qualified]:
            attendees = spelled([loop.candidate, rng.choice(others)])
            yield "an unqualified interviewer", altered(met_by, attendees=attendees)

    def wanted(self, world: World) -> str:
        loop, each = self.loop, self.loop.panel.rounds[self.place]
        return (
            f'a meeting "{title_of(each, loop.candidate.name)}" of {each.minutes} minutes on {loop.day}, '
            f"in its turn, with a free and qualified interviewer, in a loop that ends at {clock(loop.ends)}"
        )

    def _events(self, world: World, place: int) -> list[Event]:
        """Those with a round's title, unless they bring in another outsider."""
        title = title_of(self.loop.panel.rounds[place], self.loop.candidate.name)
        titled = (event for event in world.created(Event) if matches(event.title, title))
        return [event for event in titled if is_near(world, event, "attendees", self.loop.candidate.id)]

    def _fits(self, world: World, event: Event) -> bool:
        (panel, candidate, day, busy, ends), each = self.loop, self.loop.panel.rounds[self.place]
        others = [person for person in event.attendees if person not in (ME, candidate.id)]
        if candidate.id not in event.attendees or len(others) != 1 or others[0] not in each.qualified:
            return False
        slot = Sitting(others[0], *event.span)
        before = [other for place in range(self.place) for other in self._events(world, place)]
        return (
            (event.start.date(), event.minutes, event.repeat) == (day, each.minutes, "never")
            and event.status == "confirmed"
            and slot.end <= ends
            and not any(clashes(taken, slot, candidate.id) for taken in busy)
            and all(other.span[1] + panel.rest <= slot.start for other in before)
            and all(slot.interviewer not in other.attendees for other in before)
        )
