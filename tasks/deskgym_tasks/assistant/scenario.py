"""The assistant's objectives, and the scenario that holds them."""

from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import AfterValidator, Field

from deskgym_tasks.format_1.fields import ChannelRef, Date, EventRef, Minutes, Time, Who
from deskgym_tasks.format_1.story import DISTINCT_OBJECTIVES
from deskgym_tasks.old_office import Event, Objective, Office, Scenario, record
from deskgym_tasks.old_office.checks import Read
from deskgym_tasks.tools import quoted

if TYPE_CHECKING:
    from deskgym_tasks.assistant.review import Desk
else:
    Desk = Any

WHOLE_CALENDAR = "calendar"

# What is left of an event's credit after each kind of mistake. They multiply, so a guess earns little.
_IMPERFECT = 0.7
_WRONG_DAY = 0.3
_WRONG_LENGTH = 0.7
_NEAR_MISS, _FAR_MISS, _LOSS_PER_MINUTE = 0.6, 0.3, 0.1 / 60


@record
class Slot:
    """When a meeting may start."""

    day: Date
    start: Time
    latest: Time | None = None
    """If given, any start from `start` to this one is right."""

    def fit(self, day: date, start: int) -> float:
        off = max(self.start - start, start - (self.latest or self.start), 0)
        on_time = max(_FAR_MISS, _NEAR_MISS - off * _LOSS_PER_MINUTE) if off else 1.0
        return on_time if day == self.day else on_time * _WRONG_DAY


def _discounted(fit: float) -> float:
    return fit if fit == 1 else fit * _IMPERFECT


@record
class Plan:
    """The booking that is right until an arrival changes the request."""

    slot: Slot
    minutes: Minutes
    attendees: tuple[Who, ...]


@record
class Checked(Objective):
    """The calendar has been looked at, for at least one of these days."""

    check: Literal["checked"] = "checked"
    days: Annotated[tuple[Date, ...], Field(min_length=1)]

    def credit(self, office: Office) -> float:
        read = office.state.read
        for day in self.days:
            if day.isoformat() in read:
                return 1.0
        return float(WHOLE_CALENDAR in read)


@record
class _Deed(Objective):
    def credit(self, office: Desk) -> float:
        return office.review().credits.get(self.name, 0.0)


@record
class Booked(_Deed):
    """A new meeting is on the calendar."""

    check: Literal["booked"] = "booked"
    title: str
    """What the solver calls it. Any title is accepted."""
    attendees: Annotated[tuple[Who, ...], Field(min_length=1)]
    optional: tuple[Who, ...] = ()
    """People who may be invited or left out."""
    minutes: Minutes
    slots: Annotated[tuple[Slot, ...], Field(min_length=1)]
    """Every right time."""
    at_first: Plan | None = None
    """What the solver books before the arrivals come."""

    def fit(self, event: Event) -> float:
        present = sum(map(event.attendees.__contains__, self.attendees))
        extra = len({*event.attendees}.difference(self.attendees, self.optional))
        people = present / (len(self.attendees) + extra)
        length = 1.0 if event.minutes == self.minutes else _WRONG_LENGTH
        return _discounted(people * length * max([slot.fit(event.day, event.start) for slot in self.slots]))


@record
class Moved(_Deed):
    """One of the scenario's events is at a new time."""

    check: Literal["moved"] = "moved"
    event: EventRef
    slots: Annotated[tuple[Slot, ...], Field(min_length=1)]
    """Every right time."""
    at_first: Slot | None = None
    """Where the solver moves it before the arrivals come."""

    def fit(self, event: Event) -> float:
        return _discounted(max([slot.fit(event.day, event.start) for slot in self.slots]))


@record
class Declined(_Deed):
    """A meeting that cannot be held is not booked, and the first `told` about it has heard so, and why."""

    check: Literal["declined"] = "declined"
    title: str
    """What the solver calls it."""
    day: Date
    attendees: tuple[Who, ...] = ()
    """The people it was for."""
    in_the_way: tuple[EventRef, ...] = ()
    """The events that the message must name. It may name none that involves no attendee."""


@record
class Told(Objective):
    """Each of these readers last heard what is now true of a booking, a move or a refusal."""

    check: Literal["told"] = "told"
    about: str
    """The name of a `booked`, `moved` or `declined` objective. This earns no greater a share than that."""
    people: tuple[Who, ...] = ()
    """Reached by email or by direct message."""
    channels: tuple[ChannelRef, ...] = ()
    or_in: tuple[ChannelRef, ...] = ()
    """Channels in which one post reaches all of `people`."""
    needs_day: bool = True
    """False where the day goes without saying."""

    def credit(self, office: Desk) -> float:
        return office.review().telling(self)


Job = Booked | Moved | Declined
Check = Annotated[Read | Checked | Booked | Moved | Declined | Told, Field(discriminator="check")]


def _coherent(objectives: tuple[Objective, ...]) -> tuple[Objective, ...]:
    jobs = [objective.name for objective in objectives if isinstance(objective, Job)]
    notices = [objective for objective in objectives if isinstance(objective, Told)]
    for told in notices:
        if told.about not in jobs:
            raise ValueError(f"{quoted(told.about)} is not the name of a booked, moved or declined objective")
        if not told.people and not told.channels:
            raise ValueError(f"{quoted(told.name)} needs people or channels")
    for objective in objectives:
        if isinstance(objective, Declined) and not any(told.about == objective.name for told in notices):
            raise ValueError(f"{quoted(objective.name)} needs a told objective that is about it")
    return objectives


class Remit:
    """What grading needs to know of a scenario, worked out once."""

    def __init__(self, scenario: "AssistantScenario") -> None:
        self.today, self.events, self.arrivals = scenario.today, scenario.events, scenario.arrivals
        self.jobs = [objective for objective in scenario.objectives if isinstance(objective, Job)]
        places = [(person.city, person.ahead) for person in scenario.people if person.city]
        self.zones = tuple([*places, (scenario.city, 0)] if places and scenario.city else places)
        self.ahead = {person.address: person.ahead for person in scenario.people if person.ahead}
        self.concerned = _concerned_readers(scenario)
        """The addresses and `#channels` that have a part in the job."""
        self.tolerated = (scenario.me, *scenario.may_write_to, *[f"#{name}" for name in scenario.may_post_in])
        """Those who may be written to on other business, so that what they are told is not judged."""


def _concerned_readers(scenario: "AssistantScenario") -> tuple[str, ...]:
    people: list[str] = []
    channels: list[str] = []
    events = [*scenario.events]
    for arrival in scenario.arrivals:
        people += [email.sender for email in arrival.emails] + [post.sender for post in arrival.posts]
        channels += [post.channel for post in arrival.posts]
        events += arrival.events
    for objective in scenario.objectives:
        if isinstance(objective, Told):
            people += objective.people
            channels += objective.channels + objective.or_in
        elif isinstance(objective, Read):
            people += [email.sender for email in scenario.emails if email.id in objective.emails]
            channels += objective.channels
        elif isinstance(objective, Booked):
            people += objective.attendees + objective.optional
        elif isinstance(objective, Declined):
            people += objective.attendees
        elif isinstance(objective, Moved):
            people += [p for e in events if e.id == objective.event for p in e.attendees]
    return tuple(
        dict.fromkeys(people + [f"#{channel}" for channel in channels])
    )  # A set is five times the size.


@record
class AssistantScenario(Scenario):
    family: Literal["assistant"] = "assistant"
    objectives: Annotated[
        tuple[Check, ...], DISTINCT_OBJECTIVES, AfterValidator(_coherent), Field(min_length=1)
    ]
    city: str = ""
    """Where the office is."""
    may_write_to: tuple[Who, ...] = ()
    """People whom it is no harm to write to, beyond those in the objectives."""
    may_post_in: tuple[ChannelRef, ...] = ()
    """Channels in which it is no harm to post, beyond those in the objectives."""

    @cached_property
    def remit(self) -> Remit:
        return Remit(self)
