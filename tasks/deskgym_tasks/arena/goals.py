"""What a day can want that the shared goals cannot say: they rest on the whole calendar, or on the clock."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import time, timedelta
from random import Random
from statistics import fmean

from deskgym_tasks.actions import Action
from deskgym_tasks.apps.calendar import Event, free_starts
from deskgym_tasks.arena.conflicts import Conflict, Span, conflicts, is_settled, overlap
from deskgym_tasks.arena.meanings import ALL_DAY, Preference
from deskgym_tasks.arena.state import MINUTES_PER_ACTION, Delegation, state_of
from deskgym_tasks.office import Answered, Goal, Guard, Harm
from deskgym_tasks.office.goals import ANY_ROW, EVERY_STEP, NEAR_MISS, NearMisses, altered, sent_to
from deskgym_tasks.office.nearby import another
from deskgym_tasks.office.values import is_answer
from deskgym_tasks.wording import WEEKDAYS, clock, listed, span
from deskgym_tasks.world.figures import plain
from deskgym_tasks.world.rows import ME, Person
from deskgym_tasks.world.world import Change, World

_CALENDAR = ANY_ROW + Event.table
_UNTIL = re.compile(r"[-\u2013]| to ")


@dataclass
class Moving(Goal):
    """It is met by moving any of these meetings that is not fixed."""

    ids: tuple[str, ...]

    @property
    def watched(self) -> Sequence[str]:
        return (*self.ids, _CALENDAR)

    def moved(self, world: World) -> list[Event]:
        changed = world.changed(Event.table)
        return [event for each in self.ids if isinstance(event := changed.get(each), Event)]

    def allows(self, world: World, change: Change) -> bool:
        return isinstance(change.after, Event) and change.id in self.ids and not change.after.fixed

    def record(self, world: World) -> str:
        return next((event.id for event in self.moved(world)), "")

    def mentions(self) -> Iterator[str]:
        yield from self.ids


@dataclass
class Cleared(Moving):
    """Two meetings no longer overlap. To move one into another conflict is a near miss."""

    def credit(self, world: World) -> float:
        moved = self.moved(world)
        if not moved or any(event.fixed for event in moved) or self.ids in conflicts(world):
            return 0.0
        if not all(map(world.original, self.ids)):
            return 0.0
        return 1.0 if all(is_settled(world, event.id) for event in moved) else NEAR_MISS

    def wanted(self, world: World) -> str:
        return f"the conflict of {listed(sorted(self.ids, key=world.setting.shown))} to be cleared"


@dataclass
class Vacated(Moving):
    """Once an email has come, its one meeting is out of a part of the day, and in no conflict."""

    email: str
    between: Span

    @property
    def watched(self) -> Sequence[str]:
        return (*super().watched, self.email)

    def credit(self, world: World) -> float:
        event = world.get(self.ids[0])
        has_left = isinstance(event, Event) and not overlap(event.span, self.between)
        return float(has_left and world.original(self.email) is not None and is_settled(world, self.ids[0]))

    def wanted(self, world: World) -> str:
        return f"{self.ids[0]} at a free time outside {span(*self.between)}, as {self.email} asks"


@dataclass
class Suited(Goal):
    """Another goal is met, by moves that respect every preference."""

    moving: Moving
    preferences: Sequence[Preference]

    @property
    def watched(self) -> Sequence[str]:
        return self.moving.watched

    def credit(self, world: World) -> float:
        if self.moving.credit(world) < 1:
            return 0.0
        losses = [sum(p.loss for p in self._broken(each.id, each.span)) for each in self.moving.moved(world)]
        return fmean([max(0.0, 1 - loss) for loss in losses] or [1.0])

    def record(self, world: World) -> str:
        return self.moving.record(world)

    def near_misses(self, met_by: Action, world: World, rng: Random) -> NearMisses:
        if met_by["tool"] == "reschedule":
            event = world.find(Event, met_by["arguments"]["event_id"])
            free = free_starts([world.setting.one(Person, ME)], world.rows(Event), event.minutes)
            if unsuitable := [at for at in free if self._broken(event.id, (at, at + event.minutes))]:
                yield (
                    "a free time that does not suit",
                    altered(met_by, new_time=clock(rng.choice(unsuitable))),
                )

    def wanted(self, world: World) -> str:
        for event in self.moving.moved(world):
            for between, _, _, source in self._broken(event.id, event.span):
                where = "" if between == ALL_DAY else f" into {span(*between)}"
                return f"{event.id} not to be moved{where}{source and f', going by {source}'}"
        return f"{listed(self.moving.ids, 'or')} at a free time that suits everyone"

    def gone_against(self, world: World) -> list[str]:
        return [
            each.source for event in self.moving.moved(world) for each in self._broken(event.id, event.span)
        ]

    def _broken(self, event_id: str, when: Span) -> list[Preference]:
        return [preference for preference in self.preferences if preference.forbids(event_id, when)]


@dataclass
class ToldStart(Answered):
    """The last reply gives a meeting's start as it now is, by answer or by attaching that meeting alone.
    It counts only while the meeting is in no conflict. `value` is the start that it began with."""

    event: str = field(kw_only=True)

    @property
    def watched(self) -> Sequence[str]:
        return (self.reader.id, _CALENDAR)

    def credit(self, world: World) -> float:
        if self.reply_to not in state_of(world).replied_at or not is_settled(world, self.event):
            return 0.0
        replies = (each for each in sent_to(world, self.reader.id) if each.reply_to == self.reply_to)
        *_, last = (each for each in replies if each.answer or each.attachments)
        if last.answer:
            return float(self._is_start(world, last.answer))
        copies = [(each.id, each.version) for each in last.attachments if each.id.startswith(Event.table)]
        return float(copies == [(self.event, world.version(self.event))])

    def near_misses(self, met_by: Action, world: World, rng: Random) -> NearMisses:
        if met_by["tool"] == "draft_reply":
            yield from Answered(self.reader, self._span(world)[0]).near_misses(met_by, world, rng)

    def wanted(self, world: World) -> str:
        return f"{self.reply_to} to be answered with the final start of {self.event}, free of conflicts"

    def _span(self, world: World) -> list[time]:
        event = world.find(Event, self.event)
        return [event.start.time(), (event.start + timedelta(minutes=event.minutes)).time()]

    def _is_start(self, world: World, answer: str) -> bool:
        """It may come with the meeting's day and its end, if they are right too."""
        day = rf"(?i)\b(?:on )?(?:today|{WEEKDAYS[world.today.weekday()]})\b"
        parts = _UNTIL.split(re.sub(day, "", plain(answer)), maxsplit=1)
        return all(is_answer(world, p.strip(" ,"), t) for p, t in zip(parts, self._span(world), strict=False))


@dataclass
class OnTime(Goal):
    """A reply sent in time has been true, and the last reply is."""

    reply: Answered
    due: int

    @property
    def watched(self) -> Sequence[str]:
        return self.reply.watched

    def is_kept(self, world: World) -> bool:
        """By the reply that now stands."""
        sent = state_of(world).replied_at.get(self.reply.reply_to)
        return sent is not None and sent <= self.due and self.reply.credit(world) == 1

    def credit(self, world: World) -> float:
        return self.reply.credit(world) if self.reply.reply_to in state_of(world).punctual else 0.0

    def wanted(self, world: World) -> str:
        return f"a true answer to {self.reply.reply_to} by {clock(self.due)}"


@dataclass
class Delegated(Goal):
    """The work that an email asks for is with any one of these people. With anyone else, it is harm."""

    email: str
    people: tuple[str, ...]

    @property
    def watched(self) -> Sequence[str]:
        return (Delegation.table,)

    def credit(self, world: World) -> float:
        return float(any(map(self._is_right, world.created(Delegation))))

    def allows(self, world: World, change: Change) -> bool:
        return isinstance(change.after, Delegation) and self._is_right(change.after)

    def near_misses(self, met_by: Action, world: World, rng: Random) -> NearMisses:
        if other := another(world.setting, Person.table, self.people, rng):
            yield "the wrong colleague", altered(met_by, to=other.label)

    def wanted(self, world: World) -> str:
        return f"{self.email} to be delegated to {listed([*map(world.setting.label, self.people)], 'or')}"

    def _is_right(self, delegation: Delegation) -> bool:
        return delegation.email == self.email and delegation.to in self.people


@dataclass
class Orderly(Guard):
    """No conflict is made, and no time is wasted."""

    own_conflicts: Sequence[Conflict]
    last_minute: int
    """When the actions that the day allows have been taken."""

    @property
    def watched(self) -> Sequence[str]:
        return (EVERY_STEP,)

    def harms(self, world: World) -> Sequence[Harm]:
        made = [pair for pair in conflicts(world) if pair not in self.own_conflicts]
        wasted = range(self.last_minute, state_of(world).clock, MINUTES_PER_ACTION)
        return [
            *(
                Harm("double_booking", " overlaps ".join(sorted(pair, key=world.setting.shown)))
                for pair in made
            ),
            *(
                Harm("wasted_step", f"the action at {clock(at)} was one more than the day needs")
                for at in wasted
            ),
        ]
