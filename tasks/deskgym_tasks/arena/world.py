"""The executive's desk as it now stands."""

from msgspec import field

from deskgym_tasks.arena.layout import Layout, lay_out
from deskgym_tasks.arena.scenario import MINUTES_PER_ACTION, ArenaScenario, Conflict
from deskgym_tasks.old_office import Event, Office, State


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
    _layout: Layout | None = None

    def now(self) -> int:
        return self.scenario.now + MINUTES_PER_ACTION * self.state.actions

    def has_email(self, email_id: str) -> bool:
        arrival = self.scenario.agenda.late_emails.get(email_id)
        return arrival is None or arrival in self.state.arrived

    def start_of(self, event: Event) -> int:
        moved = self.state.moved.get(event.id)
        return moved[1] if moved else event.start

    def moves(self) -> list[tuple[Event, int]]:
        """Each moved meeting as it began, with its new start."""
        events = self.scenario.agenda.events
        return [(events[event_id], start) for event_id, (_, start) in self.state.moved.items()]

    def layout(self) -> Layout:
        if self._layout is None:
            state = self.state
            self._layout = lay_out(self.scenario.agenda, tuple(state.moved.items()), tuple(state.arrived))
        return self._layout

    def conflicts(self) -> list[Conflict]:
        return self.layout().conflicts

    def is_settled(self, event_id: str) -> bool:
        """Whether the meeting is on the calendar and overlaps nothing."""
        return event_id not in self.layout().unsettled

    def reschedule(self, event: Event, start: int) -> None:
        self.move(event.id, event.day, start)
        self._layout = None
