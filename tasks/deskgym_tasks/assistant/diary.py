"""What the agent's changes to the calendar have achieved, whatever it has said about them."""

from datetime import date
from functools import lru_cache

from deskgym_tasks.assistant.scenario import Booked, Declined, Moved, Remit
from deskgym_tasks.old_office import Booking, Event


class Diary:
    """One state of the calendar. Episodes share it, so nothing may change it."""

    def __init__(
        self,
        remit: Remit,
        created: tuple[Booking, ...],
        moves: tuple[tuple[str, tuple[date, int]], ...],
        arrived: tuple[int, ...],
    ) -> None:
        self.remit, places = remit, dict(moves)
        self.calendar = [*remit.events]
        for index in arrived:
            self.calendar += remit.arrivals[index].events
        moved = []
        for index, event in enumerate(self.calendar if moves else ()):
            if event.id in places:
                self.calendar[index] = event.at(*places[event.id])
                moved.append(self.calendar[index])
        booked = [booking.as_event() for booking in created]
        self.calendar += booked
        self.answers: dict[str, Event] = {}
        """The event that best answers each `booked` and `moved` objective, by the objective's name."""
        self.credits: dict[str, float] = {}
        strays = self._match(booked, moved)
        self.refusals = [] if strays else [job for job in remit.jobs if isinstance(job, Declined)]
        """The refusals that no booking has belied."""
        asked = [job.event for job in remit.jobs if isinstance(job, Moved)]
        excused = [person for job in remit.jobs if isinstance(job, Booked) for person in job.optional]
        self.harms = [
            *["stray_event"] * len(strays),
            *["moved_unrelated_event" for event_id in places if event_id not in asked],
            *["double_booking" for event in moved if self._clashes(event, [])],
            *["double_booking" for event in booked if self._clashes(event, excused)],
        ]

    def _match(self, strays: list[Event], moved: list[Event]) -> list[Event]:
        """Fill in `answers` and `credits`, and return the created events that answer no objective."""
        for job in self.remit.jobs:
            if isinstance(job, Declined):
                continue
            for event in strays if isinstance(job, Booked) else [e for e in moved if e.id == job.event]:
                if (fit := job.fit(event)) > self.credits.get(job.name, 0.0):
                    self.answers[job.name], self.credits[job.name] = event, fit
            strays = [event for event in strays if event is not self.answers.get(job.name)]
        return strays

    def _clashes(self, placed: Event, excused: list[str]) -> bool:
        """Whether an event that the agent placed overlaps another of an attendee's."""
        people = set(placed.attendees).difference(excused)
        for other in self.calendar:
            is_theirs = other.day == placed.day and not people.isdisjoint(other.attendees)
            if is_theirs and other is not placed and other.overlaps(placed):
                return True
        return False


open_diary = lru_cache(maxsize=2048)(Diary)  # Most steps leave the calendar alone.
