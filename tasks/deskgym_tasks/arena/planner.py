"""Finds moves that clear the calendar, from what has arrived so far."""

from collections.abc import Iterator
from itertools import islice, product

from deskgym_tasks.arena.world import Desk

_GRIDS = (30, 15, 5)  # Rounder times first.
_MOST_CHOICES = 64
_MOST_PLACEMENTS = 5000

_Options = dict[str, list[tuple[int, int]]]
"""Each mover's possible starts, with the minutes that it would then fill as bits."""


def plan_moves(desk: Desk) -> dict[str, int]:
    """New starts that leave no conflict and break no preference. Empty if the search finds none."""
    agenda = desk.scenario.agenda
    events, vacates = agenda.events, [v for v in agenda.vacates if desk.has_email(v.email)]
    rules = [rule.forbids for rule in agenda.preferences] + [vacate.forbids for vacate in vacates]
    evicted = [v.event for v in vacates if v.forbids(events[v.event], desk.start_of(events[v.event]))]
    sides = [[side for side in pair if not events[side].fixed] for pair in desk.conflicts()]
    choices = sorted(islice(product(*sides), _MOST_CHOICES), key=lambda choice: len(set(choice)))
    opens, closes = agenda.hours
    # Times that are free now come first, so that no move waits on another. Failing that, reshuffle.
    for reshuffle, grid in product((False, True), _GRIDS):
        again = list(desk.state.moved) if reshuffle else []
        starts = range(opens + -opens % grid, closes, grid)
        budget = iter(range(_MOST_PLACEMENTS))
        for choice in choices:
            movers, busy = dict.fromkeys([*choice, *evicted, *again]), 0
            for event in desk.events():
                busy |= 0 if reshuffle and event.id in movers else _bits(event.start, event.minutes)
            options = {
                event.id: [
                    (start, _bits(start, event.minutes))
                    for start in starts
                    if start + event.minutes <= closes and not any(forbids(event, start) for forbids in rules)
                ]
                for event in map(events.__getitem__, movers)
            }
            if (plan := _place(options, busy, budget)) is not None:
                return {key: start for key, start in plan.items() if start != desk.start_of(events[key])}
    return {}


def _place(options: _Options, busy: int, budget: Iterator[int]) -> dict[str, int] | None:
    """Backtrack, taking the meeting with the fewest places first."""
    if not options:
        return {}
    left = {key: [place for place in places if not place[1] & busy] for key, places in options.items()}
    mover = min(left, key=lambda key: len(left[key]))
    for (start, bits), _ in zip(left.pop(mover), budget, strict=False):
        if (rest := _place(left, busy | bits, budget)) is not None:
            return {mover: start} | rest
    return None


def _bits(start: int, minutes: int) -> int:
    return ((1 << minutes) - 1) << start
