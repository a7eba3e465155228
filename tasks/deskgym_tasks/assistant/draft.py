"""A scenario before it has names, dates or words: who must meet, and what stands in their way.

People are indexes, days count workdays from today, and times count half hours from midnight. A stretch of a
day is a bit mask, with one bit to a half hour.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from msgspec import Struct

OPENS, CLOSES, MIDNIGHT = 18, 34, 48
REQUESTER, LEAD, ONLOOKER, DECOY = range(4)

Ask = Literal["exact", "prefer", "earliest", "latest", "any"]
Masks = defaultdict[int, list[int]]
"""By day, and then by person."""


class DeadEnd(Exception):
    """The draft has left no room for its meeting, and must be started again."""


def stretch(start: int, length: int) -> int:
    return ((1 << length) - 1) << start


_OFFICE_HOURS = stretch(OPENS, CLOSES - OPENS)


class Start(NamedTuple):
    day: int
    time: int


@dataclass(slots=True)
class Search:
    """What a meeting needs. It must lie wholly between `opens` and `closes` on one of `days`."""

    ask: Ask
    people: list[int]
    length: int
    days: list[int]
    opens: int = 0
    closes: int = MIDNIGHT

    def copy(self) -> "Search":
        return Search(self.ask, [*self.people], self.length, [*self.days], self.opens, self.closes)


class Entry(Struct, frozen=True, order=True):
    """Something on the calendar."""

    day: int
    start: int
    length: int
    people: tuple[int, ...]
    fixed: bool = False


class Note(Struct, frozen=True):
    """A message that bears on the job. `kind` is the key of its phrases."""

    kind: str
    sender: int
    day: int = 0
    start: int = 0
    length: int = 0
    people: tuple[int, ...] = ()


@dataclass(slots=True)
class Draft:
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
    notes: list[Note] = field(default_factory=list)
    idle_notes: list[Note] = field(default_factory=list)
    """Messages like `notes` that have no bearing."""
    entries: list[Entry] = field(default_factory=list)
    hours: dict[int, tuple[int, int]] = field(default_factory=dict)
    """On the office clock, for people who keep other hours than the office."""
    ahead: dict[int, int] = field(default_factory=dict)
    buffered: list[int] = field(default_factory=list)
    """People who need half an hour between meetings."""
    busy: Masks = field(init=False)
    away: Masks = field(init=False)
    held: Masks = field(init=False)
    """Time that everyday entries must leave alone."""
    in_the_way: list[Entry] = field(default_factory=list)
    """If there are any, the meeting cannot be held."""
    displaced: Entry | None = None
    choices: tuple[int, ...] = ()
    """The first and second choice of start, where the request gives two."""
    at_first: tuple[Search, Start] | None = None
    """What was right before the late note."""
    late_note: Note | None = None
    late_entry: Entry | None = None

    def __post_init__(self) -> None:
        blank_day = ([0] * self.size).copy
        self.busy, self.away, self.held = (
            defaultdict(blank_day),
            defaultdict(blank_day),
            defaultdict(blank_day),
        )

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
        latest = self.search.ask == "latest"
        for day in reversed(self.search.days) if latest else self.search.days:
            if starts := self.starts(day):
                return Start(day, (starts if latest else starts & -starts).bit_length() - 1)
        raise DeadEnd

    def hold_best(self) -> Start:
        """Keep everyday entries off the best start, so that only what is done next can rule it out."""
        best = self.best()
        for person in self.search.people:
            margin = person in self.buffered
            self.held[best.day][person] |= stretch(best.time - margin, self.search.length + 2 * margin)
        return best

    def has_room(self, person: int, day: int, mask: int) -> bool:
        return not mask & (self.busy[day][person] | self.away[day][person] | ~self.working(person))

    def add(self, entry: Entry) -> Entry:
        self.entries.append(entry)
        mask, busy = stretch(entry.start, entry.length), self.busy[entry.day]
        for person in entry.people:
            busy[person] |= mask
        return entry

    def recruit(self) -> int:
        if not self.spare:
            raise DeadEnd
        return self.spare.pop()
