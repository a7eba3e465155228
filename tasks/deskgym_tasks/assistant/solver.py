"""The solver's hands: reads, places meetings, tells people, and starts again when something new comes."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime
from typing import Any, NamedTuple

from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.chat import Post
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.assistant.complications import COMPLICATIONS
from deskgym_tasks.assistant.goals import NO_TIME
from deskgym_tasks.office import Clerk
from deskgym_tasks.office.clerk import Result
from deskgym_tasks.world.rows import Channel, Message, Person, Row, is_new

Recipient = Mail | Channel | tuple[Person, ...]
"""An email to reply to, a channel to post in, or people to write to."""

_READERS = {Mail: "read_emails", Post: "read_messages", Event: "check_calendar"}


class Arrangement(NamedTuple):
    """What is to be done about one meeting."""

    key: str
    title: str
    start: datetime | None
    """None if no time fits."""
    recipients: Sequence[Recipient] = ()
    minutes: int = 0
    attendees: Sequence[Person] = ()
    moving: Event | None = None
    """The event, if it is on the calendar already."""
    in_the_way: Sequence[Event] = ()


class Solver:
    def __init__(self, agent: Clerk) -> None:
        self.agent = agent
        self.directory: Sequence[Row] = agent.last.shown
        self.calendar: dict[str, Event] = {}
        """Other people's events, as they were when first seen."""
        self._day: date | None = None
        self._unread = [_READERS[Mail], _READERS[Post]]
        self._placed: dict[str, tuple[Row, dict[str, Any]]] = {}
        self._told: dict[tuple[str, Recipient], dict[str, Any]] = {}

    def catch_up(self) -> None:
        while self._unread:
            tool = self._unread.pop(0)
            self._call(tool, event_date=self._day if tool == _READERS[Event] else None)

    def view_calendar(self, days: Iterable[date] = ()) -> None:
        wanted = {*days}
        self._day = wanted.pop() if len(wanted) == 1 else None
        self._call(_READERS[Event], event_date=self._day)

    def finish(self, decide: Callable[[], Sequence[Arrangement]]) -> None:
        while True:
            self.catch_up()
            arrangements = decide()
            for each in arrangements:
                self.place(each)
            for each in arrangements:
                for recipient in each.recipients:
                    if not self._unread:
                        self._tell(each, recipient)
            if not self._unread and self._call("done").finished:
                return

    def place(self, wanted: Arrangement) -> None:
        if wanted.start is None:
            return
        details: dict[str, Any] = {"event_date": wanted.start.date(), "event_time": wanted.start.time()}
        if not wanted.moving:
            details |= {"event_duration_minutes": wanted.minutes, "attendees": self._names(wanted.attendees)}
        event, as_placed = self._placed.get(wanted.key, (wanted.moving, None))
        if details == as_placed:
            return
        if event:
            result = self._call("reschedule_event", event_id=event, **details)
        else:
            result = self._call("create_event", event_title=wanted.title, **details)
        self._placed[wanted.key] = (result.shown[0], details)

    def _tell(self, about: Arrangement, recipient: Recipient) -> None:
        if about.start:
            content: dict[str, Any] = {"attach": self._placed[about.key][0]}
        else:
            content = {"attach": list(about.in_the_way) or None, "answer": NO_TIME}
        if self._told.get((about.key, recipient)) == content:
            return
        self._told[about.key, recipient] = content
        text = self.agent.report() if about.start else "Sorry, I could not book this."
        if isinstance(recipient, Mail):
            self._call("reply_email", email_id=recipient, body=text, **content)
        elif isinstance(recipient, Channel):
            self._call("send_message", channel=f"#{recipient.title}", message=text, **content)
        else:
            self._call("send_email", to=self._names(recipient), subject=about.title, body=text, **content)

    def _call(self, tool: str, **arguments: object) -> Result:
        result = self.agent.call(tool, **arguments)
        for row in result.shown:
            if is_new(row.id) or row.id in result.written:
                continue
            reader = _READERS[type(row)]
            if reader != tool or _is_only_announced(row, result.text):
                if reader not in self._unread and not self.agent.skips(COMPLICATIONS["late_change"]):
                    self._unread.append(reader)
            elif isinstance(row, Event):
                self.calendar.setdefault(row.id, row)
        return result

    def _names(self, people: Sequence[Person]) -> str:
        """A name that the directory has twice, or not at all, would not be enough."""
        listed = [row.label for row in self.directory]
        return ", ".join([each.name if listed.count(each.name) == 1 else each.email for each in people])


def _is_only_announced(row: Row, text: str) -> bool:
    if isinstance(row, Message):
        return row.text.strip() not in text
    return f'New on the calendar: "{row.label}"' in text
