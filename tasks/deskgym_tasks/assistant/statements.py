"""What a generated message says, as the solver learns it on being shown the words.

Times are minutes after midnight, on whichever clock the writer used.
"""

from datetime import date
from typing import Literal, NamedTuple

Timing = Literal["exact", "prefer", "earliest", "latest", "any"]


class Mention(NamedTuple):
    first_name: str
    role: str = ""
    """Given only where two people share the name."""


class MeetingRequest(NamedTuple):
    """The meeting must lie wholly between `opens` and `closes`. An exact one starts at `opens`."""

    topic: str
    timing: Timing
    people: tuple[Mention, ...]
    minutes: int
    days: tuple[date, ...]
    opens: int
    closes: int
    second_choice: int | None = None


class MakeWay(NamedTuple):
    """Where to move whatever is in the meeting's way."""

    topic: str
    timing: Timing
    workdays_later: int
    opens: int
    closes: int


class KeepInformed(NamedTuple):
    topic: str
    reader: Mention | str | None = None
    """A person, or a channel's name. None is the writer, in the place where they wrote."""


class FollowUp(NamedTuple):
    """A change to a request, or a word on the writer's own time. `kind` is the key of its phrases."""

    kind: str
    topic: str
    day: date
    start: int
    minutes: int
    people: tuple[Mention, ...]


Statement = MeetingRequest | MakeWay | KeepInformed | FollowUp


class Gist(NamedTuple):
    """All that one message says."""

    statements: tuple[Statement, ...]
    on_own_clock: bool
