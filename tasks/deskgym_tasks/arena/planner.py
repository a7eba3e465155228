"""Finds moves that clear a calendar."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice, product

from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.arena.conflicts import Span, conflicts_among, overlap
from deskgym_tasks.arena.meanings import Absence, Preference

_GRIDS = (30, 15, 5)  # Rounder times first.
_MOST_CHOICES = 64
_MOST_PLACEMENTS = 5000

_Options = dict[str, list[Span]]


def plan_moves(
    events: Mapping[str, Event],
    hours: Span,
    wishes: Sequence[Preference | Absence],
    moved: Collection[str],
    near: int,
) -> dict[str, int]:
    """New starts, as close to `near` as may be, that leave no conflict and go against no wish. Empty if the
    search finds none."""
    absences = [each for each in wishes if isinstance(each, Absence) and each.event in events]
    rules = [
        Preference(each.between, (each.event,)) if isinstance(each, Absence) else each for each in wishes
    ]
    evicted = [each.event for each in absences if overlap(events[each.event].span, each.between)]
    sides = [[side for side in pair if not events[side].fixed] for pair in conflicts_among(events.values())]
    choices = sorted(islice(product(*sides), _MOST_CHOICES), key=lambda choice: len(set(choice)))
    # Times that are free now come first, so that no move waits on another. Failing that, reshuffle.
    for reshuffle, grid in product((False, True), _GRIDS):
        starts = sorted(range(hours[0] + -hours[0] % grid, hours[1], grid), key=lambda at: abs(at - near))
        budget = iter(range(_MOST_PLACEMENTS))
        for choice in choices:
            options: _Options = {key: [] for key in (*choice, *evicted, *(moved if reshuffle else ()))}
            busy = [event.span for event in events.values() if not (reshuffle and event.id in options)]
            for key, start in product(options, starts):
                when = (start, start + events[key].minutes)
                is_free = when[1] <= hours[1] and not any(overlap(when, other) for other in busy)
                if is_free and not any(rule.forbids(key, when) for rule in rules):
                    options[key].append(when)
            if (plan := _place(options, budget)) is not None:
                return {key: start for key, start in plan.items() if start != events[key].span[0]}
    return {}


def _place(options: _Options, budget: Iterator[int]) -> dict[str, int] | None:
    """Backtrack, taking the meeting with the fewest places first."""
    if not options:
        return {}
    mover = min(options, key=lambda key: len(options[key]))
    for taken, _ in zip(options[mover], budget, strict=False):
        left = {
            key: [s for s in spans if not overlap(s, taken)] for key, spans in options.items() if key != mover
        }
        if (rest := _place(left, budget)) is not None:
            return {mover: taken[0]} | rest
    return None
