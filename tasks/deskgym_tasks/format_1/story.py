"""What a scenario file of format 1 holds.

People are referred to by address, and times are minutes after midnight on the office's clock. A family
subclasses `Story` to name itself, choose its objectives and add fields of its own.
"""

from operator import attrgetter
from typing import Annotated, Literal

from pydantic import Field, WithJsonSchema

from deskgym_tasks.format_1.fields import (
    Address,
    ChannelName,
    ChannelRef,
    Date,
    EmailRef,
    Minutes,
    Offset,
    Span,
    Time,
    Who,
    declares,
    record,
)

INBOX = "Inbox"


@record
class Person:
    name: str
    """The full name."""
    address: Address
    role: str = ""
    hours: Span = (9 * 60, 17 * 60)
    """Working hours, on the person's own clock."""
    city: str = ""
    """Where the person works, if not at the office."""
    ahead: Offset = 0
    """How far the person's clock is ahead of the office's, as +5:30 or -1."""

    @property
    def first_name(self) -> str:
        return self.name.partition(" ")[0]


@record
class Email:
    id: str
    sender: Who
    sender_name: str = ""
    """The name on the From line. By default, the name that `people` gives the sender."""
    to: tuple[Who, ...] = ()
    """By default, the owner of the mailbox."""
    cc: tuple[Who, ...] = ()
    subject: str
    body: str
    day: Date | None = None
    """When it was sent. By default, today."""
    time: Time = 8 * 60
    folder: str = INBOX
    unread: bool = True
    attachments: tuple[str, ...] = ()
    """File names."""
    thread: str = ""
    """Any label that the emails of one conversation share."""


@record
class Event:
    id: str
    title: str
    day: Date
    start: Time
    minutes: Minutes
    attendees: tuple[Who, ...] = ()
    fixed: bool = False
    """True if it must not be moved."""
    note: str = ""


@record
class Channel:
    name: ChannelName
    """Without the #, which starts a comment in YAML."""
    topic: str = ""
    members: tuple[Who, ...] = ()


@record
class Post:
    channel: ChannelRef
    sender: Who
    text: str
    day: Date | None = None
    """When it was sent. By default, today."""
    time: Time = 8 * 60


Emails = Annotated[tuple[Email, ...], declares("email", attrgetter("id"))]
Events = Annotated[tuple[Event, ...], declares("event", attrgetter("id"))]
Progress = Literal["calendar_changes", "messages_sent", "emails_read", "emails_handled", "objectives_met"]


@record
class Arrival:
    """What reaches the office in mid-episode, once the agent has made some progress."""

    after: Progress
    """What is counted."""
    count: Annotated[int, Field(ge=1)] = 1
    """How many it takes."""
    emails: Emails = ()
    posts: tuple[Post, ...] = ()
    events: Events = ()


@record
class Objective:
    """One thing that the job asks for. Each subclass adds `check`, the tag by which a file chooses it."""

    name: str
    """The trainer sees this during the episode, so it must not give the answer away."""
    points: Annotated[float, Field(gt=0, le=1000)] = 1.0
    """The reward for meeting it, and its weight in the score."""


@record
class Read(Objective):
    """Every one of these emails and channels has been read."""

    check: Literal["read"] = "read"
    emails: tuple[EmailRef, ...] = ()
    channels: tuple[ChannelRef, ...] = ()


DISTINCT_OBJECTIVES = declares("objective", attrgetter("name"))


@record
class Story:
    # A field may refer only to things that a field above it declares.
    format: Annotated[Literal["1"], WithJsonSchema({"enum": [1, "1"]})] = "1"
    """The version of this file format."""
    family: str
    """Whose tools and rules apply."""
    summary: str = ""
    """One line for the list of tasks. The agent does not see it."""
    max_steps: Annotated[int, Field(ge=1, le=500)] = 30
    """The step limit of a scenario file. A generated tier has its own."""
    brief: str
    """The job, as the agent is told it."""
    today: Date
    people: Annotated[tuple[Person, ...], declares("person", attrgetter("address"))]
    me: Who
    """The owner of the mailbox."""
    folders: tuple[str, ...] = (INBOX,)
    emails: Emails = ()
    events: Events = ()
    channels: Annotated[tuple[Channel, ...], declares("channel", attrgetter("name"))] = ()
    posts: tuple[Post, ...] = ()
    """Chat messages, oldest first."""
    arrivals: tuple[Arrival, ...] = ()
    objectives: tuple[Objective, ...]
    shape: str = ""
    """The constraints that bind, by which the audit measures variety."""
