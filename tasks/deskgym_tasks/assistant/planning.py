"""The solver's head: works out from what it has read when each meeting should be, and who must hear.

It shares no arithmetic with the generator, so each is a check on the other.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime

from deskgym_tasks.apps.calendar import Event, working_hours
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.assistant.complications import COMPLICATIONS
from deskgym_tasks.assistant.goals import takes_up
from deskgym_tasks.assistant.solver import Arrangement, Recipient, Solver
from deskgym_tasks.assistant.statements import (
    FollowUp,
    Gist,
    KeepInformed,
    MakeWay,
    MeetingRequest,
    Mention,
    Timing,
)
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.office import Clerk
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.rows import Channel, Message, Person

_STEP = _GAP = 30


@dataclass
class _Meeting:
    """On the office's clock."""

    timing: Timing
    people: list[Person]
    minutes: int
    days: Sequence[date]
    opens: int
    closes: int
    second_choice: int | None = None
    make_way: MakeWay | None = None
    recipients: list[Recipient] = field(default_factory=list)

    @property
    def ids(self) -> set[str]:
        return {person.id for person in self.people}

    @property
    def window(self) -> tuple[int, int]:
        return self.opens, self.opens + self.minutes if self.timing == "exact" else self.closes


def work(agent: Clerk) -> None:
    solver = Solver(agent)
    solver.catch_up()
    solver.view_calendar(_Understanding(solver).days())
    solver.finish(lambda: list(_Understanding(solver).arrangements()))


class _Understanding:
    """All that has been read so far, oldest first, so that a later message overrides an earlier one."""

    def __init__(self, solver: Solver) -> None:
        self._agent, self._events = solver.agent, list(solver.calendar.values())
        self._people = {row.id: row for row in solver.directory if isinstance(row, Person)}
        self._channels = [row for row in solver.directory if isinstance(row, Channel)]
        self._meetings: dict[str, _Meeting] = {}
        self._absences: list[Event] = []
        self._buffered: set[str] = set()
        for message, gist in self._agent.known(Gist):
            self._take_in(message, gist)

    def days(self) -> Iterator[date]:
        for meeting in self._meetings.values():
            yield from meeting.days
            if meeting.make_way:
                yield add_workdays(meeting.days[0], meeting.make_way.workdays_later)

    def arrangements(self) -> Iterator[Arrangement]:
        for topic, meeting in self._meetings.items():
            if meeting.second_choice is not None and any(e.fixed for e in self._in_the_way(meeting)):
                meeting.opens = meeting.second_choice
            if meeting.make_way:
                start: datetime | None = at(meeting.days[0], meeting.opens)
                yield from self._making_way(meeting, meeting.make_way)
            else:
                start = self._best(meeting, self._events)
            if not (start or self._checks("no_slot")):
                start = at(meeting.days[0], max(meeting.opens, working_hours(meeting.people[0])[0]))
            recipients, clashes = meeting.recipients, self._in_the_way(meeting)
            yield Arrangement(topic, topic, start, recipients, meeting.minutes, meeting.people, None, clashes)

    def _checks(self, name: str) -> bool:
        return self._agent.checks(COMPLICATIONS[name])

    def _take_in(self, message: Message, gist: Gist) -> None:
        ahead = self._people[message.sender].zone if gist.on_own_clock and self._checks("their_clock") else 0
        for said in gist.statements:
            if isinstance(said, MeetingRequest):
                window = (said.opens - ahead, said.closes - ahead)
                meeting = _Meeting(said.timing, self._meant(said.people), said.minutes, said.days, *window)
                if said.second_choice is not None and self._checks("second_choice"):
                    meeting.second_choice = said.second_choice - ahead
                self._meetings[said.topic] = meeting
            elif isinstance(said, FollowUp):
                if said.kind in COMPLICATIONS and self._checks(said.kind):
                    self._follow(said._replace(start=said.start - ahead), message.sender)
            elif isinstance(said, MakeWay):
                rule = said._replace(opens=said.opens - ahead, closes=said.closes - ahead)
                self._meetings[said.topic].make_way = rule
            else:
                self._meetings[said.topic].recipients.append(self._recipient(said, message))

    def _follow(self, said: FollowUp, sender: str) -> None:
        match said.kind, self._meetings.get(said.topic):
            case "away", _:
                self._absences.append(_taken([sender], said.day, said.start, said.minutes))
            case "buffer", _:
                self._buffered.add(sender)
            case "withdrawn", _:
                del self._meetings[said.topic]
            case "new_day", _Meeting() as meeting:
                meeting.days = [said.day]
            case "new_time", _Meeting() as meeting:
                meeting.opens = said.start
            case "longer", _Meeting() as meeting:
                meeting.minutes = said.minutes
            case "newcomer" | "swap", _Meeting() as meeting:
                joining, leaving = self._meant(said.people[:1]), self._meant(said.people[1:])
                meeting.people = [each for each in meeting.people if each not in leaving] + joining

    def _meant(self, mentions: Sequence[Mention]) -> list[Person]:
        return [
            person
            for first_name, role in mentions
            for person in self._people.values()
            if person.first_name == first_name and (role in ("", person.role) or not self._checks("namesake"))
        ]

    def _recipient(self, said: KeepInformed, message: Message) -> Recipient:
        if isinstance(said.reader, Mention):
            return tuple(self._meant([said.reader]))
        if said.reader is None and isinstance(message, Mail):
            return message
        return next(
            c for c in self._channels if (c.title == said.reader if said.reader else c.id in message.to)
        )

    def _in_the_way(self, meeting: _Meeting) -> list[Event]:
        return [e for e in self._events if takes_up(e, meeting.ids, meeting.days[0], *meeting.window)]

    def _making_way(self, meeting: _Meeting, rule: MakeWay) -> Iterator[Arrangement]:
        day = add_workdays(meeting.days[0], rule.workdays_later)
        booked = _taken(meeting.ids, meeting.days[0], meeting.opens, meeting.minutes)
        for event in (each for each in self._in_the_way(meeting) if not each.fixed):
            people = [self._people[person] for person in event.attendees]
            moved = _Meeting(rule.timing, people, event.minutes, [day], rule.opens, rule.closes)
            if best := self._best(moved, [each for each in self._events if each != event], booked):
                yield Arrangement(event.id, event.title, best, [tuple(people)], moving=event)

    def _best(self, meeting: _Meeting, events: list[Event], *booked: Event) -> datetime | None:
        busy, ids = [*self._absences, *booked], meeting.ids
        for event in events if self._checks("clash") else ():
            busy.append(event)
            if people := self._buffered.intersection(event.attendees):
                busy.append(
                    _taken(people, event.start.date(), event.span[0] - _GAP, event.minutes + 2 * _GAP)
                )
        opens, closes = zip(meeting.window, *map(self._hours, meeting.people), strict=True)
        starts = [
            at(day, start)
            for day in meeting.days
            for start in range(max(opens), min(closes) - meeting.minutes + 1, _STEP)
            if not any(takes_up(each, ids, day, start, start + meeting.minutes) for each in busy)
        ]
        return (max if meeting.timing == "latest" else min)(starts, default=None)

    def _hours(self, person: Person) -> tuple[int, int]:
        return (
            working_hours(person) if self._checks("zone" if person.zone else "hours") else (9 * 60, 17 * 60)
        )


def _taken(people: Iterable[str], day: date, start: int, minutes: int) -> Event:
    """Time that is not free, though the calendar does not show it."""
    return Event(id="", title="", start=at(day, start), minutes=minutes, attendees=tuple(people))
