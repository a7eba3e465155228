"""What follows from where the meetings stand, whatever has been said about them."""

from datetime import date
from functools import lru_cache

from deskgym_tasks.arena.scenario import Agenda, find_conflicts


class Layout:
    """One arrangement of a day. Episodes share it, so nothing may change it."""

    def __init__(
        self, agenda: Agenda, moved: tuple[tuple[str, tuple[date, int]], ...], arrived: tuple[int, ...]
    ) -> None:
        self.agenda = agenda
        self.moves = {event_id: start for event_id, (_, start) in moved}
        """The new start of each moved meeting."""
        self.awaited = {
            event_id for event_id, arrival in agenda.late_events.items() if arrival not in arrived
        }
        """The events that have yet to arrive."""
        spans = agenda.spans.copy()
        for event_id, start in self.moves.items():
            spans[event_id] = (start, start + agenda.events[event_id].minutes, event_id)
        for event_id in self.awaited:
            del spans[event_id]
        self.conflicts = find_conflicts(spans.values())
        self.unsettled = self.awaited.union(*self.conflicts)
        """The meetings that overlap another, or are not on the calendar yet."""


lay_out = lru_cache(maxsize=2048)(Layout)  # A step asks three times, and most steps move nothing.
