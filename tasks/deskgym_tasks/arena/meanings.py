"""What an email can say. The meaning of one is a list of these."""

from typing import NamedTuple

from deskgym_tasks.arena.conflicts import Span, overlap
from deskgym_tasks.office import Complication

PREFERENCE = Complication("unstated_preference", 1)
CORRECTION = Complication("corrected_fact", 3)
COVER = Complication("owner_away", 3)

ALL_DAY = (0, 24 * 60)


class Preference(NamedTuple):
    """No meeting is moved into this part of the day. Those that began there may stay."""

    between: Span
    events: tuple[str, ...] = ()
    """The ids of the meetings that it applies to. By default, all."""
    loss: float = 1.0
    """What a move that breaks it loses, of its credit of 1."""
    source: str = ""
    """The id of the email that shows it, for a note."""

    def forbids(self, event_id: str, span: Span) -> bool:
        return (not self.events or event_id in self.events) and overlap(self.between, span)


class Absence(NamedTuple):
    """A meeting must leave this part of the day."""

    event: str
    between: Span


class Stated(NamedTuple):
    """What is so of a topic, until later mail says otherwise."""

    topic: str
    value: object
    noticed_by: Complication | None = None


class Inquiry(NamedTuple):
    """The sender wants what is stated of a topic, or the start of the meeting whose id it is."""

    topic: str
    due: int | None = None


class Handover(NamedTuple):
    """The work is to go to whoever is stated for this topic."""

    topic: str


def room_of(event_id: str) -> str:
    """A topic that the calendar states too."""
    return f"the room of {event_id}"
