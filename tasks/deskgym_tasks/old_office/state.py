"""What the agent's moves have changed. A family that needs more subclasses `State`."""

from datetime import date

from msgspec import Struct

from deskgym_tasks.format_1.story import Event


class Message(Struct, array_like=True, frozen=True):
    """An email or a chat message from the agent."""

    to: tuple[str, ...]
    """Addresses, or one `#channel`."""
    body: str
    subject: str = ""
    reply_to: str = ""
    """The id of the email that this answers."""
    chat: bool = False


class Booking(Struct, array_like=True, frozen=True):
    """An event that the agent created."""

    id: str
    title: str
    day: date
    start: int
    minutes: int
    attendees: tuple[str, ...]

    def as_event(self) -> Event:
        return Event(
            id=self.id,
            title=self.title,
            day=self.day,
            start=self.start,
            minutes=self.minutes,
            attendees=self.attendees,
        )


class State(Struct, array_like=True):
    sent: list[Message] = []
    """Mail and chat together, oldest first."""
    created: list[Booking] = []
    moved: dict[str, tuple[date, int]] = {}
    """The day and start of each of the scenario's events that is not where it began."""
    filed: dict[str, str] = {}
    """The folder of each email that is not where it began."""
    flagged: list[str] = []
    read: list[str] = []
    """Email ids, `#channel` names, and whatever else a family counts as read."""
    arrived: list[int] = []
    """Indexes into the scenario's arrivals, in the order that they came."""
    done: bool = False
