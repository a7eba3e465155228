"""The executive's desk as it now stands."""

from itertools import chain

from msgspec import field

from deskgym_tasks.arena.scenario import MINUTES_PER_ACTION, ArenaScenario, Conflict, find_conflicts
from deskgym_tasks.office import Event, Office, State


class ArenaState(State, array_like=True):
    """`sent` holds only the last reply to each email."""

    actions: int = 0
    """Moves, replies and delegations: the steps that take time."""
    punctual: list[str] = field(default_factory=list)
    """The emails that had a true reply before they fell due."""
    delegated: dict[str, str] = field(default_factory=dict)
    """Who has the work that each email asks for."""


class Desk(Office):
    scenario: ArenaScenario
    state: ArenaState
    _conflicts: list[Conflict] | None = None

    def now(self) -> int:
        return self.scenario.now + MINUTES_PER_ACTION * self.state.actions

    def has_email(self, email_id: str) -> bool:
        arrival = self.scenario.agenda.late_emails.get(email_id)
        return arrival is None or arrival in self.state.arrived

    def has_event(self, event_id: str) -> bool:
        arrival = self.scenario.agenda.late_events.get(event_id)
        return arrival is None or arrival in self.state.arrived

    def start_of(self, event: Event) -> int:
        moved = self.state.moved.get(event.id)
        return moved[1] if moved else event.start

    def moves(self) -> list[tuple[Event, int]]:
        """Each moved meeting as it began, with its new start."""
        events = self.scenario.agenda.events
        return [(events[event_id], start) for event_id, (_, start) in self.state.moved.items()]

    def conflicts(self) -> list[Conflict]:
        if self._conflicts is None:
            agenda, moved = self.scenario.agenda, self.state.moved
            spans = agenda.spans.copy()
            for event_id, (_, start) in moved.items():
                spans[event_id] = (start, start + agenda.events[event_id].minutes, event_id)
            for event_id in agenda.late_events:
                if not self.has_event(event_id):
                    del spans[event_id]
            self._conflicts = find_conflicts(spans.values())
        return self._conflicts

    def is_settled(self, event_id: str) -> bool:
        """Whether the meeting is on the calendar and overlaps nothing."""
        return self.has_event(event_id) and event_id not in chain.from_iterable(self.conflicts())

    def reschedule(self, event: Event, start: int) -> None:
        self.move(event.id, event.day, start)
        self._conflicts = None
