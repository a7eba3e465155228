"""What a scenario file of this family may hold, beside the fields of every story."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from deskgym_tasks.format_1.fields import ChannelRef, Date, EventRef, Minutes, Time, Who, record
from deskgym_tasks.format_1.story import DISTINCT_OBJECTIVES, Objective, Read, Story
from deskgym_tasks.tools import quoted


@record
class Slot:
    """When a meeting may start."""

    day: Date
    start: Time
    latest: Time | None = None
    """If given, any start from `start` to this one is right."""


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


@record
class Booked(Objective):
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


@record
class Moved(Objective):
    """One of the scenario's events is at a new time."""

    check: Literal["moved"] = "moved"
    event: EventRef
    slots: Annotated[tuple[Slot, ...], Field(min_length=1)]
    """Every right time."""
    at_first: Slot | None = None
    """Where the solver moves it before the arrivals come."""


@record
class Declined(Objective):
    """A meeting that cannot be held is not booked, and the first `told` about it has heard so, and why."""

    check: Literal["declined"] = "declined"
    title: str
    """What the solver calls it."""
    day: Date
    attendees: tuple[Who, ...] = ()
    """The people it was for."""
    in_the_way: tuple[EventRef, ...] = ()
    """The events that the refusal must attach. It may attach none that involves no attendee."""


@record
class Told(Objective):
    """Each of these readers has the event as it now stands, or the answer that no time fits."""

    check: Literal["told"] = "told"
    about: str
    """The name of a `booked`, `moved` or `declined` objective. This earns no greater a share than that."""
    people: tuple[Who, ...] = ()
    """Reached by email or by direct message."""
    channels: tuple[ChannelRef, ...] = ()
    or_in: tuple[ChannelRef, ...] = ()
    """Channels in which one post reaches all of `people`."""
    needs_day: bool = True
    """Makes no difference: an attached event always gives its day."""


Outcome = Booked | Moved | Declined
Check = Annotated[Read | Checked | Booked | Moved | Declined | Told, Field(discriminator="check")]


def _coherent(objectives: tuple[Objective, ...]) -> tuple[Objective, ...]:
    jobs = [objective.name for objective in objectives if isinstance(objective, Outcome)]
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


@record
class AssistantScenario(Story):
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
