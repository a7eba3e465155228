"""A scenario before it has names, dates or words: who must meet, and what stands in their way.

People are indexes, days count workdays from today, and times count half hours from midnight. A stretch of a
day is a bit mask, with one bit to a half hour.
"""

from collections import defaultdict
from copy import copy
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from msgspec import Struct

from deskgym_tasks.assistant.statements import Timing

OPENS, NOON, CLOSES, MIDNIGHT = 18, 24, 34, 48
REQUESTER, LEAD, ONLOOKER, EXTRA = range(4)
"""Only the first ever attends the meeting. The others keep attendees company in calendar entries."""

Masks = defaultdict[int, list[int]]
"""By day, and then by person."""


class DeadEnd(Exception):
    """The puzzle has left no room for its meeting, and must be started again."""


def stretch(start: int, length: int) -> int:
    return ((1 << length) - 1) << start


_OFFICE_HOURS = stretch(OPENS, CLOSES - OPENS)


class Start(NamedTuple):
    day: int
    time: int


@dataclass(slots=True)
class Search:
    """What a meeting needs. It must lie wholly between `opens` and `closes` on one of `days`."""

    timing: Timing
    people: list[int]
    length: int
    days: list[int]
    opens: int = 0
    closes: int = MIDNIGHT

    def copy(self) -> "Search":
        return Search(self.timing, [*self.people], self.length, [*self.days], self.opens, self.closes)


class DiaryEntry(Struct, frozen=True, order=True):
    """Something on the calendar."""

    day: int
    start: int
    length: int
    people: tuple[int, ...]
    fixed: bool = False


class Memo(Struct, frozen=True):
    """A message that bears on the job. `kind` is the key of its phrases."""

    kind: str
    sender: int
    day: int = 0
    start: int = 0
    length: int = 0
    people: tuple[int, ...] = ()


@dataclass(slots=True)
class Puzzle:
    rng: Random
    size: int
    """How many people there are. The last two may share a first name."""
    offsets: list[int]
    """The time differences that the office's other cities offer."""
    meeting: Search
    """The meeting as it is finally wanted."""
    asked: Search
    """The meeting as the request first puts it."""
    search: Search
    """The one whose time has to be found: the meeting, or an entry that must make way for it."""
    spare: list[int]
    """People with no part yet."""
    traits: list[str]
    memos: list[Memo] = field(default_factory=list)
    """The requester's and the lead's, about the meeting."""
    obstacles: list[Memo] = field(default_factory=list)
    """Attendees', about their own time."""
    idle_memos: list[Memo] = field(default_factory=list)
    """Messages like `obstacles` that have no bearing."""
    entries: list[DiaryEntry] = field(default_factory=list)
    hours: dict[int, tuple[int, int]] = field(default_factory=dict)
    """On the office clock, for people who keep other hours than the office."""
    odd_hours: dict[str, int] = field(default_factory=dict)
    """Whose hours the twists `zone` and `hours` have changed."""
    ahead: dict[int, int] = field(default_factory=dict)
    buffered: list[int] = field(default_factory=list)
    """People who need half an hour between meetings."""
    busy: Masks = field(init=False)
    away: Masks = field(init=False)
    held: Masks = field(init=False)
    """Time that everyday entries must leave alone."""
    in_the_way: list[DiaryEntry] = field(default_factory=list)
    """If there are any, the meeting cannot be held."""
    displaced: DiaryEntry | None = None
    choices: tuple[int, ...] = ()
    """The first and second choice of start, where the request gives two."""
    late_memo: Memo | None = None
    late_matters: bool = False
    late_entry: DiaryEntry | None = None

    def __post_init__(self) -> None:
        self.busy, self.away, self.held = self._blank(), self._blank(), self._blank()

    def _blank(self) -> Masks:
        return defaultdict(([0] * self.size).copy)

    @property
    def days(self) -> set[int]:
        """All that the request has ever named."""
        return {*self.asked.days, *self.meeting.days, *self.search.days}

    def working(self, person: int) -> int:
        if person not in self.hours:
            return _OFFICE_HOURS
        opens, closes = self.hours[person]
        return stretch(opens, closes - opens)

    def starts(self, day: int) -> int:
        """Every time on `day` at which the searched-for meeting could start."""
        search, busy, away = self.search, self.busy[day], self.away[day]
        free = stretch(search.opens, search.closes - search.opens)
        for person in search.people:
            taken = busy[person]
            if person in self.buffered:
                taken |= taken << 1 | taken >> 1
            free &= self.working(person) & ~(taken | away[person])
        starts = free
        for later in range(1, search.length):
            starts &= free >> later
        return starts

    def best(self) -> Start:
        """The start that the request prefers."""
        latest = self.search.timing == "latest"
        for day in reversed(self.search.days) if latest else self.search.days:
            if starts := self.starts(day):
                return Start(day, (starts if latest else starts & -starts).bit_length() - 1)
        raise DeadEnd

    def hold_best(self) -> Start:
        """Keep everyday entries off the best start, so that only what is done next can rule it out."""
        return self.hold(self.best())

    def hold(self, start: Start) -> Start:
        for person in self.search.people:
            margin = person in self.buffered
            self.held[start.day][person] |= stretch(start.time - margin, self.search.length + 2 * margin)
        return start

    def best_but_for(self, obstacle: Memo | int) -> Start:
        """The start that one would take who overlooked a memo, or this person's hours."""
        careless = copy(self)
        if isinstance(obstacle, int):
            careless.hours = {person: span for person, span in self.hours.items() if person != obstacle}
        elif obstacle.kind == "buffer":
            careless.buffered = []
        else:
            careless.away = self.away.copy()
            masks = careless.away[obstacle.day] = [*self.away[obstacle.day]]
            masks[obstacle.sender] &= ~stretch(obstacle.start, obstacle.length)
        return careless.best()

    def first_clash(self) -> DiaryEntry | None:
        """An entry that lies over the start that one would take who overlooked the calendar."""
        careless, search = copy(self), self.search
        careless.busy = self._blank()
        day, time = careless.best()
        for entry in self.entries:
            if entry.day == day and entry not in (self.displaced, self.late_entry):
                overlaps = stretch(entry.start, entry.length) & stretch(time, search.length)
                if overlaps and not {*entry.people}.isdisjoint(search.people):
                    return entry
        return None

    def has_room(self, person: int, day: int, mask: int) -> bool:
        return not mask & (self.busy[day][person] | self.away[day][person] | ~self.working(person))

    def add(self, entry: DiaryEntry) -> DiaryEntry:
        self.entries.append(entry)
        mask, busy = stretch(entry.start, entry.length), self.busy[entry.day]
        for person in entry.people:
            busy[person] |= mask
        return entry

    def recruit(self) -> int:
        if not self.spare:
            raise DeadEnd
        return self.spare.pop()
