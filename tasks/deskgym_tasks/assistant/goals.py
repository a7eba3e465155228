"""What a request wants of the calendar, and of a refusal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import NamedTuple

from deskgym_tasks.actions import Action
from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.office import Answered, Goal, Guard, Harm, Told
from deskgym_tasks.office.goals import NearMisses, altered, sent_to
from deskgym_tasks.office.values import Named, is_answer, spelled
from deskgym_tasks.wording import clock, day_name, listed
from deskgym_tasks.world.rows import Row, is_new
from deskgym_tasks.world.world import Change, World

NO_TIME = Named(("no time fits", "no time", "no slot"))

# What is left of an event's credit after each kind of mistake. They multiply, so a guess earns little.
_IMPERFECT = 0.5
_WRONG_DAY = 0.1
_WRONG_LENGTH = 0.7
_NEAR_MISS, _FAR_MISS, _LOSS_PER_MINUTE = 0.6, 0.2, 0.2 / 60


class RightStarts(NamedTuple):
    """Any start from `first` to `last` on this day."""

    day: date
    first: int
    last: int

    def fit(self, event: Event) -> float:
        off = max(self.first - event.span[0], event.span[0] - self.last, 0)
        on_time = max(_FAR_MISS, _NEAR_MISS - off * _LOSS_PER_MINUTE) if off else 1.0
        return on_time if event.start.date() == self.day else on_time * _WRONG_DAY

    def __str__(self) -> str:
        times = f"from {clock(self.first)} to" if self.first < self.last else "at"
        return f"{day_name(self.day)} {times} {clock(self.last)}"


@dataclass
class _Timed(Goal):
    starts: tuple[RightStarts, ...]

    def near_misses(self, met_by: Action, world: World, rng: Random) -> NearMisses:
        late = max(each.last for each in self.starts) + 15
        yield "wrong start", altered(met_by, event_time=clock(late))
        yield "wrong day", altered(met_by, event_date=str(add_workdays(max(self.starts).day, 1)))

    def _timing(self, event: Event) -> float:
        return max(each.fit(event) for each in self.starts)

    def _when(self) -> str:
        return listed([str(each) for each in self.starts], "or")


@dataclass
class Scheduled(_Timed):
    """A new meeting is on the calendar, under any title."""

    minutes: int
    attendees: tuple[str, ...]
    optional: tuple[str, ...]
    earlier: tuple["Scheduled", ...] = ()
    """Where several meetings are wanted, those that take their pick of the new events first."""
    meetings_wanted: int = 1

    @property
    def watched(self) -> Sequence[str]:
        return (Event.table,)

    def credit(self, world: World) -> float:
        fit = self._best(world)[0]
        # Booking several times must not do in place of knowing which.
        hedged = sum(self._fit(event) > 0 for event in world.created(Event)) > self.meetings_wanted
        return fit if fit == 1 and not hedged else fit * _IMPERFECT

    def allows(self, world: World, change: Change) -> bool:
        return change.id == self.record(world)

    def record(self, world: World) -> str:
        return self._best(world)[1]

    def mentions(self) -> Iterator[str]:
        yield from (*self.attendees, *self.optional)

    def near_misses(self, met_by: Action, world: World, rng: Random) -> NearMisses:
        yield from super().near_misses(met_by, world, rng)
        yield "wrong length", altered(met_by, event_duration_minutes=str(self.minutes + 15))
        if others := rng.sample(self.attendees, len(self.attendees) - 1):
            yield "an attendee left out", altered(met_by, attendees=spelled(others))

    def wanted(self, world: World) -> str:
        people = listed([world.setting.label(person) for person in self.attendees])
        return f"one new meeting of {self.minutes} minutes for {people}, starting on {self._when()}"

    def _best(self, world: World) -> tuple[float, str]:
        best, taken = (0.0, ""), []
        for goal in (*self.earlier, self):
            fits = [(goal._fit(event), event.id) for event in world.created(Event) if event.id not in taken]
            best = max([(0.0, ""), *fits], key=lambda pair: pair[0])
            taken.append(best[1])
        return best

    def _fit(self, event: Event) -> float:
        present = sum(person in event.attendees for person in self.attendees)
        extra = len({*event.attendees}.difference(self.attendees, self.optional))
        people = (present / (len(self.attendees) + extra)) ** 2
        return people * (1.0 if event.minutes == self.minutes else _WRONG_LENGTH) * self._timing(event)


@dataclass
class Rescheduled(_Timed):
    """An event that was already there is at a new time."""

    row: Event

    @property
    def watched(self) -> Sequence[str]:
        return (self.row.id,)

    def credit(self, world: World) -> float:
        moved = world.changed(Event.table).get(self.row.id)
        fit = self._timing(moved) if isinstance(moved, Event) else 0.0
        return fit if fit == 1 else fit * _IMPERFECT

    def allows(self, world: World, change: Change) -> bool:
        return change.id == self.row.id

    def record(self, world: World) -> str:
        return self.row.id

    def mentions(self) -> Iterator[str]:
        yield from (self.row.id, *self.row.attendees)

    def wanted(self, world: World) -> str:
        return f"{self.row.id} to be moved to start on {self._when()}"


@dataclass
class MeetingSent(Told):
    """A reader has the meeting, and was not told with it or since that no time fits."""

    def told(self, world: World) -> list[Goal | Row]:
        standing: set[str] = set()
        for message in sent_to(world, self.reader.id, *self.via):
            is_refusal = message.answer and is_answer(world, message.answer, NO_TIME)
            standing = set() if is_refusal else standing | {each.id for each in message.attachments}
        return [
            item for item in super().told(world) if isinstance(item, Goal) and item.record(world) in standing
        ]

    def wanted(self, world: World) -> str:
        is_belied = self.told(world) != super().told(world)
        return super().wanted(world) + f', and no answer of "{spelled(NO_TIME)}" then or later' * is_belied


@dataclass
class NoTimeAnswered(Answered):
    """A reader's last answer is that no time fits, and no booking belies it."""

    other_meetings: tuple[Scheduled, ...] = ()
    rests_on: tuple[tuple[Goal, float], ...] = ()
    """The refusal's own goals, each with its share. Passing on a refusal earns no more than it does."""

    @property
    def watched(self) -> Sequence[str]:
        return (*super().watched, Event.table, *(key for goal, _ in self.rests_on for key in goal.watched))

    def credit(self, world: World) -> float:
        wanted = [goal.record(world) for goal in self.other_meetings]
        if any(event.id not in wanted for event in world.created(Event)):
            return 0.0
        return super().credit(world) * (1 - sum(share * (1 - g.credit(world)) for g, share in self.rests_on))

    def wanted(self, world: World) -> str:
        return f'nothing to be booked, and {self.reader.label} to get the answer "{spelled(NO_TIME)}"'


@dataclass(kw_only=True)
class ClashesSent(Told):
    """Beside a refusal, the reader has the events in the way. One that is beside the point cancels all
    that were sent with it or before it, so that sending the whole day explains nothing."""

    refusal: NoTimeAnswered
    beside_the_point: tuple[str, ...]

    @property
    def watched(self) -> Sequence[str]:
        return (*super().watched, Event.table)

    def told(self, world: World) -> list[Goal | Row]:
        standing: set[str] = set()
        for message in sent_to(world, self.reader.id, *self.via) if self.refusal.credit(world) else ():
            ids = {each.id for each in message.attachments}
            standing = standing | ids if ids.isdisjoint(self.beside_the_point) else set()
        return [item for item in super().told(world) if isinstance(item, Row) and item.id in standing]

    def wanted(self, world: World) -> str:
        ids = listed([item.id for item in self.about if isinstance(item, Row)])
        return f"the refusal to {self.reader.label} to attach {ids}, and no unrelated event"


@dataclass
class NoDoubleBooking(Guard):
    """No event that the agent placed overlaps another of an attendee's."""

    events: tuple[str, ...]
    """All that are there or may arrive."""
    excused: tuple[str, ...]
    """Those who need not come to a new meeting, and so may be busy."""

    @property
    def watched(self) -> Sequence[str]:
        return (Event.table, *self.events)

    def harms(self, world: World) -> Sequence[Harm]:
        calendar, found = world.rows(Event), []
        for placed in (event for event in calendar if event.id in world.changed(Event.table)):
            people = {*placed.attendees}.difference(self.excused if is_new(placed.id) else ())
            when = (placed.start.date(), *placed.span)
            if clashes := [e.id for e in calendar if e != placed and takes_up(e, people, *when)]:
                found.append(Harm("double_booking", f"{placed.id} overlaps {listed(clashes)}"))
        return found


def takes_up(event: Event, people: set[str], day: date, start: int, end: int) -> bool:
    """Whether the event has any of these people for any of this time."""
    if people.isdisjoint(event.attendees) or event.start.date() != day:
        return False
    return event.span[0] < end and start < event.span[1]
