"""Which meetings overlap."""

from collections.abc import Iterable
from functools import lru_cache

from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.world.world import World

Conflict = tuple[str, str]
"""The ids of two meetings that overlap, in the order of the alphabet."""
Span = tuple[int, int]


def overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def find_conflicts(spans: Iterable[tuple[int, int, str]]) -> list[Conflict]:
    """The overlapping pairs among (start, end, id), earliest first."""
    ordered = sorted(spans)
    found, count = [], len(ordered)
    for place, (_, end, one) in enumerate(ordered, 1):
        while place < count and ordered[place][0] < end:
            other = ordered[place][2]
            found.append((one, other) if one < other else (other, one))
            place += 1
    return found


def conflicts_among(events: Iterable[Event]) -> list[Conflict]:
    return find_conflicts((*event.span, event.id) for event in events)


def conflicts(world: World) -> list[Conflict]:
    return _conflicts(world, *world.stored.rows.get(Event.table, {}).items(), len(world.stored.arrived))


def is_settled(world: World, event_id: str) -> bool:
    """Whether the meeting is on the calendar and overlaps nothing."""
    return world.original(event_id) is not None and not any(event_id in pair for pair in conflicts(world))


@lru_cache(2)  # Most of a step's goals ask.
def _conflicts(world: World, *version: object) -> list[Conflict]:
    return conflicts_among(world.rows(Event))
