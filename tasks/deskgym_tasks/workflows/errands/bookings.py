"""Deeds in the calendar that turn on time zones, free time or a series."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, NamedTuple

from deskgym_tasks.apps.calendar import Event, Room, free_starts, meetings
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.complications import flaky_tool
from deskgym_tasks.office.values import Including
from deskgym_tasks.wording import clock, day_name
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, booked
from deskgym_tasks.workflows.errands import names
from deskgym_tasks.workflows.errands.deed import Deed, Outcome, Planted, phrases
from deskgym_tasks.workflows.errands.names import Style, Who
from deskgym_tasks.workflows.errands.on_one import edit, titled
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.rows import Person, Row


class Booking(NamedTuple):
    """As the request gives it."""

    title: str
    guest: Who
    day: date
    minutes: int
    room: str = ""
    local_start: int | None = None
    """On the guest's own clock. Without it, the first time that is free."""


@dataclass(frozen=True)
class Book(Deed):
    """A meeting of the requester and one guest."""

    when: str
    """first_free, first_free_in_room or their_time."""
    style: Style

    sends = Event

    @property
    def complications(self) -> tuple[Complication, ...]:
        return names.complications(self.style)

    def plant(self, office: CompanyBuilder) -> Planted:
        make, guest = office.make, names.colleague(office, self.style)
        people = [office.requester, office.setting.one(Person, guest.row.id)]
        title = make.title("{a} {b}", a=make.words["topics"], b=make.words["meeting_forms"])
        ask, when = (
            Booking(title, guest.ask, make.day(11, 15), office.make.pick((30, 30, 45, 60))),
            self.when,
        )
        if when == "their_time":
            ask = ask._replace(local_start=(local := 30 * make.number(22, 28)))
            start = local - people[1].zone
        else:
            rooms = office.setting.rows(Room) if when == "first_free_in_room" else []
            room = next((each.id for each in office.rng.sample(rooms, len(rooms)) if office.take(each)), "")
            day, start = _first_free(office, people, room, ask.minutes)
            ask, when = ask._replace(day=day, room=room), when if room else "first_free"
        office.scenario.shape.append(f"book {when} with {guest.ask.style}")
        slots = {"day": day_name(ask.day), "room": office.setting.label(ask.room), "who": guest.text}
        wordings, time = phrases(office)["book"][when], clock(ask.local_start or 0)
        text = office.say(wordings, title=title, minutes=ask.minutes, time=time, **slots)
        attendees, values = Including(tuple(p.id for p in people)), {"room": ask.room} if ask.room else {}
        goal = booked(title, at(ask.day, start), ask.minutes, attendees, **values)
        return Planted(text, ask, [(goal, ())], [office.requester], guest.facts)

    def do(self, agent: CompanyClerk, ask: Booking) -> Outcome:
        people = [agent.request.sender, names.identify(agent, ask.guest)]
        fields: dict[str, Any] = {"room": ask.room} if ask.room else {}
        if ask.local_start is None:
            shown = agent.look("free_busy", who=[*people, *fields.values()], day=ask.day)
            working, busy = ([row for row in shown if isinstance(row, kind)] for kind in (Person, Event))
            start = next(free_starts(working, busy, ask.minutes), None)  # type: ignore[arg-type]
        else:
            start = ask.local_start - agent.person(people[1]).zone
        if start is None:
            return Outcome([])
        fields |= {"title": ask.title, "start": at(ask.day, start), "minutes": ask.minutes}
        return Outcome([agent.do("create_event", **fields, attendees=people)])


def _first_free(
    office: CompanyBuilder, people: Sequence[Person], room: str, minutes: int
) -> tuple[date, int]:
    """A day whose meetings no other request changes, and its first free start once a few more are planted."""
    users = [person.id for person in people] + [room] * bool(room)
    for ahead in range(office.make.number(1, 8), 21):
        day = add_workdays(office.today, ahead)
        busy = [event for user in users for event in meetings(office.world, user, day)]
        single: list[Row] = [event for event in busy if event.repeat == "never"]
        if (starts := list(free_starts(people, busy, minutes))) and office.take(*single):
            break
    for user in office.rng.sample(users, len(users)):
        length = office.make.pick((30, 45, 60, 90))
        begin = next(free_starts(people, busy, length), None)
        later = [start for start in starts if begin is not None and start >= begin + length]
        if begin is not None and later:
            person, fields = (office.colleague().id, {"room": room}) if user == room else (user, {})
            busy.append(office.make.event([person], day, start=at(day, begin), minutes=length, **fields))
            starts = list(free_starts(people, busy, minutes))
    return day, starts[0]


@dataclass(frozen=True)
class SkipDay(Deed):
    """Cancels one day of a series."""

    sends, complications = Event, (flaky_tool.COMPLICATION,)

    def plant(self, office: CompanyBuilder) -> Planted:
        repeat, first = office.make.pick(("daily", "weekly")), office.make.day(-15, -11)
        series = office.make.event([office.requester.id, office.colleague().id], first, repeat=repeat)
        day = (
            office.make.day(1, 9) if repeat == "daily" else first + timedelta(weeks=office.make.number(4, 6))
        )
        office.scenario.shape.append(f"skip a {repeat} meeting")
        text = office.say(phrases(office)["skip"], title=series.title, day=day_name(day))
        return edit(office, text, (series.title, day), series, skipped=(day,))

    def do(self, agent: CompanyClerk, ask: tuple[str, date]) -> Outcome:
        title, day = ask
        return Outcome([agent.do("cancel_event", id=titled(agent, Event, title), day=day)])
