"""Draws the layout of a day, in half-hour slots and without words.

A solved day is laid out first, and its movers are then dropped on top of other meetings. So a solution
exists, and since each mover lies within the meetings that it overlaps, every solution leaves the same
number of slots open. One of them is kept for each late change that displaces a meeting.
"""

from dataclasses import dataclass, field
from itertools import cycle
from random import Random

from deskgym_tasks.arena.tiers import Tier
from deskgym_tasks.task import Split

SLOT = 30

_MARGINS = ("overrun", "run_up")
_HABITS = ("late_start", "early_finish", "time_out", *_MARGINS)
_HELD_OUT = ({"late_start", "overrun"}, {"early_finish", "run_up"})
_CONFLICTS_IN = {"fixed": 1, "either": 1, "protected": 1, "nested": 2, "straddle": 2}


@dataclass(slots=True, eq=False)
class Block:
    """A meeting. A mover has a `target`, which is one place where it fits."""

    start: int
    length: int
    fixed: bool = False
    target: int | None = None


@dataclass(slots=True)
class Habit:
    kind: str
    start: int
    end: int
    beside: Block | None = None


@dataclass(slots=True)
class Layout:
    opens: int
    closes: int
    clusters: list[str]
    late_changes: list[str]
    blocks: list[Block] = field(default_factory=list)
    habits: list[Habit] = field(default_factory=list)
    decoy: Habit = field(init=False)
    """A habit of another day."""
    protected: list[tuple[Block, Block]] = field(default_factory=list)
    """Meetings that a promise keeps in place, each with the one that must move instead."""
    displaced: Block | None = None
    """The meeting that a late change forces out."""
    usable: list[int] = field(default_factory=list)
    """The slots that are open to a moved meeting."""

    def add(self, start: int, length: int, *, fixed: bool = False) -> Block:
        self.blocks.append(Block(start, length, fixed))
        return self.blocks[-1]

    def movers(self) -> list[Block]:
        return [block for block in self.blocks if block.target is not None]

    def limit_on(self, mover: Block) -> tuple[str, int, tuple[int, int]]:
        """A guest's limit, its edge, and what it rules out: the side of the target with more open slots."""
        assert mover.target is not None
        start, end = mover.target, mover.target + mover.length
        if 2 * sum(slot < start for slot in self.usable) + mover.length > len(self.usable):
            return "not_before", start, (self.opens, start)
        return "not_after", end, (end, self.closes)


def draw_layout(rng: Random, tier: Tier, split: Split) -> Layout:
    late_changes = [rng.choice(kinds) for kinds in tier.late_changes]
    rng.shuffle(late_changes)
    while True:
        habits = rng.sample(_HABITS, tier.habits)
        if split == "train" and any(pair.issubset(habits) for pair in _HELD_OUT):
            continue
        opens, closes = (int(hour * 60) // SLOT for hour in rng.choice(tier.hours))
        day = Layout(opens, closes, _draw_clusters(rng, tier), late_changes)
        movers, morning_ends = _lay_morning(rng, day, habits)
        left = [kind for kind in habits if all(kind != habit.kind for habit in day.habits)]
        day.habits += [_draw_habit(rng, day, kind, tier, morning_ends) for kind in left]
        day.blocks += [habit.beside for habit in day.habits if habit.beside and habit.kind in left]
        fits = all(_fits(habit, day) for habit in day.habits if habit.kind in left)
        if fits and _lay_rest(rng, day, movers, tier) and not _can_be_guessed(day):
            day.decoy = _draw_habit(rng, day, rng.choice(_HABITS), tier, opens)
            return day


def _draw_clusters(rng: Random, tier: Tier) -> list[str]:
    kinds = ["fixed", "fixed", "either", *(["nested", "straddle", "protected"] if tier.twists else [])]
    clusters, left = [], tier.conflicts
    while left:
        kind = rng.choice(kinds)
        if _CONFLICTS_IN[kind] <= left:
            clusters.append(kind)
            left -= _CONFLICTS_IN[kind]
            if kind == "protected":
                kinds.remove(kind)
    return clusters


def _lay_morning(rng: Random, day: Layout, habits: list[str]) -> tuple[list[Block], int]:
    """Lay the conflicts out from the start of the day. Returns their movers, and where they end."""
    anchored = [n for n, kind in enumerate(day.clusters) if kind not in ("either", "protected")]
    margins = [kind for kind in habits if kind in _MARGINS and rng.random() < 0.4]
    margin_of = dict(zip(rng.sample(anchored, min(len(anchored), len(margins))), margins, strict=False))
    movers: list[Block] = []
    at = day.opens + ("late_start" in habits or rng.random() < 0.3)
    for place, kind in enumerate(day.clusters):
        margin = margin_of.get(place)
        at += margin == "run_up"
        length = 2 if _CONFLICTS_IN[kind] == 2 or rng.random() < 0.45 else 1
        if kind == "straddle":
            first, last = day.add(at, 1, fixed=True), day.add(at + 1, 1, fixed=True)
        else:
            first = last = day.add(at, length, fixed=place in anchored)
        if kind == "nested":
            movers += [day.add(at, 1), day.add(at + 1, 1)]
        else:
            inner = rng.randint(1, length) if kind == "fixed" else length
            movers.append(day.add(at + rng.randint(0, length - inner), inner))
        if kind == "protected":
            day.protected.append((first, movers[-1]))
        if margin == "run_up":
            day.habits.append(Habit(margin, at - 1, at, first))
        at += length
        if margin == "overrun":
            day.habits.append(Habit(margin, at, at + 1, last))
        at += margin == "overrun" or rng.random() < 0.25
    return movers, at


def _draw_habit(rng: Random, day: Layout, kind: str, tier: Tier, morning_ends: int) -> Habit:
    """It covers empty slots, which will look inviting."""
    length = rng.randint(2, tier.longest_habit)
    if kind == "late_start":
        return Habit(kind, day.opens, rng.choice((20, 21, 22, 24)))
    if kind == "early_finish":
        return Habit(kind, day.closes - length, day.closes)
    start = max(morning_ends, rng.randint(23, 30))
    if kind == "time_out":
        return Habit(kind, start, start + length)
    return Habit(kind, start + 1, start + 2, Block(start if kind == "overrun" else start + 2, 1, fixed=True))


def _fits(habit: Habit, day: Layout) -> bool:
    """Whether it is within the day, and a meeting that it brings is clear of all other habits."""
    if not habit.beside:
        return habit.end <= day.closes
    start, others = habit.beside.start, [each for each in day.habits if each is not habit]
    is_taken = any(o.start <= start < o.end or (o.beside and o.beside.start == start) for o in others)
    return max(start + 1, habit.end) <= day.closes and not is_taken


def _lay_rest(rng: Random, day: Layout, movers: list[Block], tier: Tier) -> bool:
    """Find each mover a target, and fill most of what is left. False if the day is too short."""
    closed = {slot for block in day.blocks for slot in range(block.start, block.start + block.length)}
    closed.update(slot for habit in day.habits for slot in range(habit.start, habit.end))
    free = [slot for slot in range(day.opens, day.closes) if slot not in closed]
    for mover in sorted(movers, key=lambda block: -block.length):
        mover.target = _take(rng, free, mover.length)
        if mover.target is None:
            return False
        day.usable += range(mover.target, mover.target + mover.length)
    spare = tier.spare_slots
    if set(day.late_changes) - {"handover"}:
        if len(free) < 2:
            return False
        day.displaced = day.add(free.pop(rng.randrange(len(free))), 1)
        spare += 1
    while len(free) > spare:
        for length in range(min(len(free) - spare, rng.randint(2, 3)), 0, -1):
            if (start := _take(rng, free, length)) is not None:
                day.add(start, length, fixed=rng.random() < 0.25)
                break
    day.usable += free
    return True


def _can_be_guessed(day: Layout) -> bool:
    """Whether taking the empty slots nearest some hour, or the day's two ends, would respect every habit."""
    taken = {slot for block in day.blocks for slot in range(block.start, block.start + block.length)}
    empty, lengths = set(range(day.opens, day.closes)) - taken, [mover.length for mover in day.movers()]

    def suits(hours: tuple[int, ...], lengths: list[int]) -> bool:
        left = set(empty)
        for length, near in zip(lengths, cycle(hours)):
            runs = (range(start, start + length) for start in sorted(left, key=lambda s: (abs(s - near), s)))
            run = next(filter(left.issuperset, runs), None)
            if run is None or not set(run).issubset(day.usable):
                return False
            left.difference_update(run)
        return True

    orders = (sorted(lengths), sorted(lengths, reverse=True))
    rules = [(day.opens, day.closes), *((near,) for near in range(day.opens, day.closes))]
    return any(suits(hours, order) for hours in rules for order in orders)


def _take(rng: Random, free: list[int], length: int) -> int | None:
    """Remove a run of slots from the sorted `free`, and return its first."""
    places = [n for n in range(len(free) - length + 1) if free[n + length - 1] - free[n] == length - 1]
    if not places:
        return None
    place = rng.choice(places)
    start = free[place]
    del free[place : place + length]
    return start
