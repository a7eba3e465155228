"""The office as it stands now: a scenario seen through the changes that a state holds."""

from collections.abc import Iterable
from datetime import date

from deskgym_tasks.format_1.story import Email, Event, Person, Post
from deskgym_tasks.format_1.story import Story as Scenario
from deskgym_tasks.old_office.state import State
from deskgym_tasks.world.lookup import find_event, find_id, find_name, find_people


class Office:
    """What tools and checks receive. A look-up that fails raises a BadMove that lists the choices.

    A family with its own scenario or state subclasses this and narrows the two attributes.
    """

    scenario: Scenario
    state: State

    def __init__(self, scenario: Scenario, state: State) -> None:
        self.scenario = scenario
        self.state = state

    def person(self, text: str) -> Person:
        named = self.scenario.people_by_name.get(text.lower())
        return named or find_people(self.scenario.people, text, only_one=True)[0]

    def addresses(self, names: Iterable[str]) -> tuple[str, ...]:
        """The address of each person named, once."""
        return tuple(dict.fromkeys([self.person(name).address for name in names]))

    def names(self) -> dict[str, str]:
        """Everyone's full name, by address. Episodes share it, so nothing may change it."""
        return self.scenario.names

    def emails(self) -> list[Email]:
        """All mail that has arrived, in any folder."""
        emails = [*self.scenario.emails]
        for index in self.state.arrived:
            emails += self.scenario.arrivals[index].emails
        return emails

    def email(self, text: str) -> Email:
        return find_id(self.emails(), text, "email")

    def sender_name(self, email: Email) -> str:
        return email.sender_name or self.names().get(email.sender, email.sender)

    def folder(self, text: str) -> str:
        return find_name(self.scenario.folders, text, "folder")

    def folder_of(self, email: Email) -> str:
        return self.state.filed.get(email.id, email.folder)

    def is_unread(self, email: Email) -> bool:
        return email.unread and email.id not in self.state.read

    def channel(self, text: str) -> str:
        """A channel's name, without its #."""
        return find_name([channel.name for channel in self.scenario.channels], text, "channel", mark="#")

    def posts(self) -> list[Post]:
        """Everyone else's chat messages, oldest first."""
        arrivals = self.scenario.arrivals
        return [*self.scenario.posts, *(post for n in self.state.arrived for post in arrivals[n].posts)]

    def original_events(self) -> list[Event]:
        """The scenario's events that have arrived, where they began."""
        events = [*self.scenario.events]
        for index in self.state.arrived:
            events += self.scenario.arrivals[index].events
        return events

    def created_events(self) -> list[Event]:
        return [booking.as_event() for booking in self.state.created]

    def events(self) -> list[Event]:
        """The whole calendar as it now stands, unsorted."""
        events, moved = self.original_events(), self.state.moved
        if moved:
            events = [event.at(*moved[event.id]) if event.id in moved else event for event in events]
        return events + self.created_events()

    def event(self, text: str) -> Event:
        """An event as it now stands, by its id or by a title that no other has."""
        event = find_event(self.original_events() + self.created_events(), text)
        return event.at(*self.state.moved[event.id]) if event.id in self.state.moved else event

    def mark_read(self, *keys: str) -> None:
        read = self.state.read
        read += [key for key in keys if key not in read]

    def file(self, email: Email, folder: str) -> None:
        """Put an email in a folder. Putting it back leaves no trace."""
        self.state.filed[email.id] = folder
        if folder == email.folder:
            del self.state.filed[email.id]

    def move(self, event_id: str, day: date, start: int) -> None:
        """Move one of the scenario's events. Moving it back leaves no trace."""
        self.state.moved[event_id] = (day, start)
        for event in self.original_events():
            if event.id == event_id and (event.day, event.start) == (day, start):
                del self.state.moved[event_id]
