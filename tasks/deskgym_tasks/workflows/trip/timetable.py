"""Plants the day's journeys, so that each rule has an itinerary that breaks it alone and would be cheaper."""

from datetime import date
from typing import Any

from deskgym_tasks.work import CompanyBuilder
from deskgym_tasks.workflows.trip.travel import Journey, TripNeeds
from deskgym_tasks.world.columns import at

EARLIER_BY = 60
"""The minutes by which a meeting may have been brought forward. Only a "tight" itinerary then misses it."""
_FAULTS = ("early", "late", "full", "first", "rushed")
"""Those that the records themselves show."""
_DOLLAR = 100
_NUMBERS = [str(number) for number in range(101, 1000, 7)]


class Timetable:
    """Each itinerary with a change has a town to itself, so that no two make a third."""

    def __init__(self, office: CompanyBuilder, words: Any) -> None:
        self.office, self.make, rng = office, office.make, office.rng
        self.day = office.make.day(5, 8)
        self.origin, self.destination, hub, *self._hubs = rng.sample(words["towns"], len(words["towns"]))
        mode, *self._modes = rng.sample(("rail", "air", "coach"), 3)
        carrier, self._creditor, *self._carriers = rng.sample(words["carriers"], 4)
        self.reserved = {"mode": mode, "hub": hub, "carrier": carrier}
        """What only the itinerary with that trait has."""
        self.needs = TripNeeds(self.origin, self.destination, 9 * 60, 17 * 60)
        self._valid: list[str] = [""]
        self._invalid: list[str] = []
        self._least = self._after_credit = 0

    def fit(self, earliest: int, latest: int, change: int) -> TripNeeds:
        self.needs = TripNeeds(self.origin, self.destination, earliest, latest, change)
        return self.needs

    def offer(self, valid: bool, trait: str) -> None:
        """Have `plant` add an itinerary with this trait: "tight", or one of `reserved`."""
        (self._valid if valid else self._invalid).append(trait)

    def plant(self) -> list[Journey]:
        rng, level = self.office.rng, self.office.level
        dear, *faults = rng.sample(_FAULTS, 2 + self.make.number(level // 5, 1 + level // 5))
        invalid = rng.sample(self._invalid + faults, len(self._invalid + faults))
        best, *others = rng.sample([*self._valid, ""], len(self._valid) + 1)
        traits = [*invalid, best, *rng.sample([*others, dear], len(others) + 1)]
        costs = sorted(rng.sample(range(90, 400, 2), len(traits) + 1))
        self._after_credit, self._least = costs.pop(len(invalid)), costs[len(invalid)]
        if rng.random() < 0.25:
            costs[len(invalid) + 1] = self._least
        return [leg for trait, cost in zip(traits, costs, strict=True) for leg in self._legs(trait, cost)]

    def plant_direct(self) -> list[Journey]:
        return [self._direct("", cost) for cost in self.office.rng.sample(range(40, 200), 2)]

    def plant_cancelled(self) -> Journey:
        return self._direct("", self.make.number(90, 300), status="cancelled")

    def plant_for_credit(self) -> tuple[Journey, Journey, int]:
        """After `plant`: a past journey, one of the same carrier's that is cheapest only with credit, and how
        much credit, in cents."""
        fare = self._least + self.make.number(20, 60)
        credit = fare - self._after_credit
        past = self._direct("", credit, carrier=self._creditor, day=self.make.day(-60, -45))
        return past, self._direct("", fare, carrier=self._creditor), credit * _DOLLAR

    def _legs(self, trait: str, cost: int) -> list[Journey]:
        make = self.make
        if trait not in ("hub", "rushed") and (self.office.level < 3 or self.office.rng.random() < 0.6):
            return [self._direct(trait, cost)]
        hub = self.reserved["hub"] if trait == "hub" else self._hubs.pop()
        wait = self.needs.change + 5 * (-make.number(1, 3) if trait == "rushed" else make.number(1, 3))
        first, second, share = (
            5 * make.number(8, 13),
            5 * make.number(8, 13),
            cost * make.number(35, 65) // 100,
        )
        start, odd = self._start(trait, first + wait + second), make.number(0, 1)
        return [
            self._journey(trait * odd, self.origin, hub, start, first, share),
            self._journey(
                trait * (1 - odd), hub, self.destination, start + first + wait, second, cost - share
            ),
        ]

    def _direct(self, trait: str, cost: int, **fields: Any) -> Journey:
        minutes = 5 * self.make.number(20, 34)
        start = self._start(trait, minutes)
        return self._journey(trait, self.origin, self.destination, start, minutes, cost, **fields)

    def _start(self, trait: str, minutes: int) -> int:
        """Nothing is exactly on a limit."""
        earliest, last, off = self.needs.earliest, self.needs.latest - minutes, 5 * self.make.number(1, 5)
        usual = earliest + 5 * self.make.number(1, (last - EARLIER_BY - earliest) // 5 - 1)
        return {"early": earliest - off, "late": last + off, "tight": last - off}.get(trait, usual)

    def _journey(
        self,
        trait: str,
        origin: str,
        destination: str,
        start: int,
        minutes: int,
        cost: int,
        carrier: str = "",
        day: date | None = None,
        status: str = "available",
    ) -> Journey:
        make, day = self.make, day or self.day
        carrier = self.reserved["carrier"] if trait == "carrier" else carrier or make.pick(self._carriers)
        return self.office.add(
            Journey,
            title=make.title("{a} {b}", a=[carrier], b=_NUMBERS),
            mode=self.reserved["mode"] if trait == "mode" else make.pick(self._modes),
            origin=origin,
            destination=destination,
            departs=at(day, start),
            arrives=at(day, start + minutes),
            fare=cost * _DOLLAR,
            seat="first" if trait == "first" else "standard",
            status="full" if trait == "full" else status,
        )
