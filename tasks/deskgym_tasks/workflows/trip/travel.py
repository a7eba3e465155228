"""Journeys and reservations, the itineraries that they make, and the goal of reserving a cheapest one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import product
from random import Random
from typing import Annotated, Literal, NamedTuple

from deskgym_tasks.actions import Action
from deskgym_tasks.apps.registers import Register
from deskgym_tasks.office.goals import NEAR_MISS, Goal, NearMisses, altered
from deskgym_tasks.office.nearby import another
from deskgym_tasks.wording import listed
from deskgym_tasks.world.columns import minute_of
from deskgym_tasks.world.rows import LinkTo, Money, Person, PersonId
from deskgym_tasks.world.world import Change, World


class Journey(Register, frozen=True, kw_only=True):
    table, plural, sorted_by = "journey", "journeys", "departs"

    title: str
    """Its carrier and number."""
    mode: Literal["rail", "air", "coach"]
    origin: str
    destination: str
    departs: datetime
    arrives: datetime
    fare: Money
    seat: Literal["standard", "first"] = "standard"
    status: Literal["available", "full", "cancelled"] = "available"

    @property
    def carrier(self) -> str:
        return self.title.split()[0]


class Reservation(Register, frozen=True, kw_only=True):
    table, plural, labelled_by, sorted_by = "reservation", "reservations", "status", "traveller"
    editable, creatable, removed_by = ("status",), ("traveller", "journey"), "delete_record"

    traveller: PersonId
    journey: Annotated[str, LinkTo(("journey",))]
    status: Literal["booked", "cancelled"] = "booked"
    credit: Money = 0
    credit_until: date | None = None


Itinerary = tuple[Journey, ...]


class TripNeeds(NamedTuple):
    """All that an itinerary must meet. Times are minutes of the day."""

    origin: str
    destination: str
    earliest: int = 0
    latest: int = 24 * 60
    change: int = 0
    barred: tuple[str, ...] = ()
    """Modes, carriers and places."""

    def allow(self, journey: Journey) -> bool:
        return (
            (journey.status, journey.seat) == ("available", "standard")
            and self.earliest <= minute_of(journey.departs)
            and minute_of(journey.arrives) <= self.latest
            and not any(each in self.barred for each in (journey.mode, journey.carrier, journey.origin))
        )


def itineraries(journeys: Sequence[Journey], needs: TripNeeds) -> Iterator[Itinerary]:
    usable = list(filter(needs.allow, journeys))
    outward = [each for each in usable if each.origin == needs.origin]
    yield from ((each,) for each in outward if each.destination == needs.destination)
    for first, second in product(outward, usable):
        joins = (second.origin, second.destination) == (first.destination, needs.destination)
        if joins and second.departs - first.arrives >= timedelta(minutes=needs.change):
            yield first, second


def cheapest(journeys: Sequence[Journey], needs: TripNeeds, credits: Mapping[str, int]) -> list[Itinerary]:
    """Every itinerary of the least cost, with `credits` by carrier."""
    costs = {
        legs: sum(max(0, leg.fare - credits.get(leg.carrier, 0)) for leg in legs)
        for legs in itineraries(journeys, needs)
    }
    least = min(costs.values())
    return [legs for legs, cost in costs.items() if cost == least]


@dataclass
class Rebooked(Goal):
    """The first or the last leg of any of these itineraries is reserved, and nothing off that itinerary. A
    request wants both ends, which a direct journey meets at once."""

    traveller: Person
    choices: Sequence[Itinerary]
    end: Literal[0, -1]

    @property
    def watched(self) -> Sequence[str]:
        return (Reservation.table,)

    def credit(self, world: World) -> float:
        return self._best(world)[0]

    def record(self, world: World) -> str:
        return self._best(world)[1]

    def allows(self, world: World, change: Change) -> bool:
        row = change.after
        if change.before or not isinstance(row, Reservation) or row.traveller != self.traveller.id:
            return False
        return row.status == "cancelled" or row.id in list(self._reserved(world).values())[:2]

    def mentions(self) -> Iterator[str]:
        yield self.traveller.id

    def near_misses(self, met_by: Action, world: World, rng: Random) -> NearMisses:
        right = [leg.id for legs in self.choices for leg in legs]
        if other := another(world.setting, Journey.table, right, rng):
            yield "another journey", altered(met_by, journey=other.id)

    def wanted(self, world: World) -> str:
        choices = listed([" then ".join(leg.id for leg in legs) for legs in self.choices], "or")
        return f"{self.traveller.name} to {'arrive' if self.end else 'set out'} by {choices}, and by no other"

    def _reserved(self, world: World) -> dict[str, str]:
        """By journey, the first new reservation on it."""
        reserved: dict[str, str] = {}
        for row in world.created(Reservation):
            if (row.traveller, row.status) == (self.traveller.id, "booked"):
                reserved.setdefault(row.journey, row.id)
        return reserved

    def _best(self, world: World) -> tuple[float, str]:
        reserved = self._reserved(world)
        for legs in self.choices:
            if legs[self.end].id in reserved and reserved.keys() <= {leg.id for leg in legs}:
                return 1.0, reserved[legs[self.end].id]
        return (NEAR_MISS, list(reserved.values())[self.end]) if reserved else (0.0, "")
