"""Everyone's meetings, with rooms, repeats and time zones. Times are the office's unless a zone is given."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta
from typing import Annotated, Literal

from msgspec.structs import replace

from deskgym_tasks.actions import BadMove
from deskgym_tasks.facts import parse_minutes
from deskgym_tasks.tools import tool
from deskgym_tasks.wording import span
from deskgym_tasks.world.columns import DayColumn, ZoneColumn, items, minute_of, show_day
from deskgym_tasks.world.display import line, show
from deskgym_tasks.world.records import App, Value, edited, read_fields, search_tool
from deskgym_tasks.world.rows import ME, AccountId, LinkTo, Person, PersonId, PersonIds, Row
from deskgym_tasks.world.search import with_key
from deskgym_tasks.world.world import World

LONGEST_MINUTES = 8 * 60
_HORIZON = 14
"""Days. Repeats are daily or weekly, so two series that ever clash do so this soon after the later starts."""


class Room(Row, frozen=True, kw_only=True):
    table, plural, named = "room", "rooms", True

    title: str


class Event(Row, frozen=True, kw_only=True):
    table, plural, sorted_by, newest_first = "event", "events", "start", True
    edited_by, removed_by = "update_event", "cancel_event"

    title: str
    start: datetime
    minutes: int
    attendees: PersonIds = ()
    organizer: PersonId = ME
    room: Annotated[str, LinkTo(("room",))] = ""
    account: AccountId = ""
    repeat: Literal["never", "daily", "weekly"] = "never"
    status: Literal["confirmed", "cancelled"] = "confirmed"
    skipped: tuple[date, ...] = ()
    """The days on which a series does not meet."""
    fixed: bool = False
    """It must not be moved."""
    note: str = ""

    @property
    def span(self) -> tuple[int, int]:
        return minute_of(self.start), minute_of(self.start) + self.minutes

    def meets_on(self, day: date) -> bool:
        since = (day - self.start.date()).days
        repeats = {"never": False, "daily": day.weekday() < 5, "weekly": since % 7 == 0}[self.repeat]
        return (
            self.status == "confirmed" and day not in self.skipped and (since == 0 or (since > 0 and repeats))
        )


@line.register
def _line(event: Event, world: World) -> str:
    text = (
        line.dispatch(Row)(event, world).replace(" | repeat: never", "").replace(" | status: confirmed", "")
    )
    return f"{text} | not on: {', '.join(map(show_day, event.skipped))}" if event.skipped else text


def working_hours(person: Person) -> tuple[int, int]:
    """On the office's clock."""
    return person.hours[0] - person.zone, person.hours[1] - person.zone


def meetings(world: World, user: str, day: date) -> list[Event]:
    """Those that take up a person or a room on a day, earliest first."""
    return sorted((e for e in _using(world, user) if e.meets_on(day)), key=lambda event: event.span)


def _using(world: World, user: str) -> list[Event]:
    return with_key(world, Event, f"attendees={user}", f"room={user}")


def free_starts(people: Iterable[Person], busy: Iterable[Event], minutes: int) -> Iterator[int]:
    """The quarter hours at which a meeting fits everyone's working hours and misses all of `busy`."""
    opens, closes = zip(*map(working_hours, people), strict=True)
    spans = [event.span for event in busy]
    for start in range(max(opens), min(closes) - minutes + 1, 15):
        if all(end <= start or start + minutes <= begin for begin, end in spans):
            yield start


search_events = search_tool(
    Event,
    "A series is listed at its first date.",
    "start",
    "attendees",
    "organizer",
    "room",
    "account",
)


@tool
def free_busy(world: World, who: Value, day: Value) -> str:
    """People's or rooms' hours and meetings on a day, in office time."""
    on = DayColumn("day").read(world.setting, day)
    lines = [show_day(on)]
    for user in (world.setting.find(("person", "room"), name) for name in dict.fromkeys(items(who))):
        world.shown.append(user)
        hours = f" works {span(*working_hours(user))}" if isinstance(user, Person) else ""
        events = meetings(world, user.id, on)
        world.shown += events
        lines += [f"{user.label}{hours}:", *(f"  {span(*e.span)} [{e.id}] {e.title}" for e in events)]
        lines += [] if events else ["  No meetings."]
    return "\n".join(lines)


@tool
def create_event(
    world: World,
    title: Value,
    start: Value,
    minutes: Value,
    attendees: Value,
    room: Value = "",
    repeat: Value = "",
    zone: Value = "",
) -> str:
    """Book a meeting. `start` is like 2026-03-04 14:00, in office time unless `zone` is like UTC+2. `repeat`:
    daily or weekly."""
    given = {"title": title, "start": start, "minutes": _minutes(minutes), "attendees": attendees}
    if blank := [name for name, value in given.items() if not value]:
        raise BadMove(f"{blank[0]} is blank.")
    fields = read_fields(world, Event, given | {"room": room, "repeat": repeat})
    return f"Booked {_book(world, Event(id=world.new_id(Event), **fields), zone)}"


@tool
def update_event(
    world: World,
    id: Value,
    start: Value = "",
    minutes: Value = "",
    attendees: Value = "",
    organizer: Value = "",
    room: Value = "",
    status: Value = "",
) -> str:
    """Change a meeting or series. `attendees` replaces the list. `status` confirmed undoes a cancel."""
    given = {"start": start, "minutes": _minutes(minutes), "attendees": attendees, "organizer": organizer}
    event = edited(world, Event, id, **given, room=room, status=status)
    return f"Updated {_book(world, replace(event, skipped=()) if status else event)}"


@tool
def cancel_event(world: World, id: Value, day: Value = "") -> str:
    """Cancel a meeting or series, or one `day` of a series."""
    event = world.find(Event, id)
    on = DayColumn("day").read(world.setting, day) if day else None
    if on and not event.meets_on(on):
        raise BadMove(f"{event.id} does not meet on {show_day(on)}.")
    if on and event.repeat != "never":
        return (
            f"Updated {show(world, world.put(replace(event, skipped=tuple(sorted({*event.skipped, on})))))}"
        )
    cancelled = replace(event, status="cancelled")
    world.write(event.id, cancelled if world.original(event.id) else None)
    return f"Cancelled {show(world, cancelled)}"


def _minutes(text: str) -> str:
    try:
        return text and str(parse_minutes(text))
    except ValueError as error:
        raise BadMove(f"minutes: {error}.") from None


def _book(world: World, event: Event, zone: str = "") -> str:
    """A room can be taken only once. People can, and the result says who is."""
    if zone:
        event = replace(
            event, start=event.start - timedelta(minutes=ZoneColumn("zone").read(world.setting, zone))
        )
    if event.minutes > LONGEST_MINUTES or event.span[1] > 24 * 60:
        raise BadMove(
            f"A meeting lasts at most {LONGEST_MINUTES} minutes, and ends on the day that it starts."
        )
    # Putting a meeting back as it was must always work.
    if event.room and event != world.original(event.id) and (taken := _clash(world, event, event.room)):
        raise BadMove(f"{world.setting.label(event.room)} is taken by {taken.id} at {span(*taken.span)}.")
    clashes = ((person, _clash(world, event, person)) for person in event.attendees)
    warnings = [
        f"\n{world.setting.label(person)} also has {other.id} then." for person, other in clashes if other
    ]
    return show(world, world.put(event)) + "".join(warnings)


def _clash(world: World, event: Event, user: str) -> Event | None:
    (begin, end), first = event.span, event.start.date()
    for other in _using(world, user):
        if other.id != event.id and other.span[0] < end and begin < other.span[1]:
            since = max(first, other.start.date(), world.today)
            if any(event.meets_on(day) and other.meets_on(day) for day in _days_from(since)):
                return other
    return None


def _days_from(first: date) -> Iterator[date]:
    return (first + timedelta(ahead) for ahead in range(_HORIZON))


CALENDAR = App(
    "calendar", (Room, Event), (search_events, free_busy, create_event, update_event, cancel_event)
)
