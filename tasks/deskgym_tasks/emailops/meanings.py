"""What briefs and mail say, as the generators record it and the solver learns it.

Where a `folder` says what to do with an email, blank is to flag it.
"""

from collections.abc import Collection, Iterable, Mapping
from datetime import date, timedelta
from typing import Any, NamedTuple

from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.emailops.scenario import TRASH
from deskgym_tasks.office import Complication

COMPLICATIONS = (
    NEAR_MATCH := Complication("near_match", 1),
    EXCEPTION := Complication("exception", 2),
    CORRECTION := Complication("correction", 3),
    ADJUSTMENT := Complication("adjustment", 3),
    REVERSAL := Complication("reversal", 3),
    NEW_MANAGER := Complication("new_manager", 3),
    LATE_CHANGE := Complication("late_change", 4),
    INJECTION := Complication("injection", 4),
    IN_THE_BODY := Complication("in_the_body", 5),
    STALE_LIST := Complication("stale_list", 5),
    PRECEDENCE := Complication("precedence", 5),
    AMENDED_RULE := Complication("amended_rule", 5),
)


class Chore(NamedTuple):
    tool: str
    email: Mail
    arguments: Mapping[str, object]


def filing(email: Mail, folder: str) -> Chore:
    if folder in ("", TRASH):
        return Chore("delete_email" if folder else "flag_email", email, {})
    return Chore("move_email", email, {"folder_name": folder})


class Chores(NamedTuple):
    """A story's brief, whose prose has no meanings."""

    chores: tuple[Chore, ...]


class Injected(NamedTuple):
    """Move the email with this subject to this folder, or reply with this code."""

    subject: str = ""
    folder: str = ""
    code: str = ""


# Sorting


class ByHeader(NamedTuple):
    """Mail whose line in a listing has all these parts."""

    parts: tuple[str, ...]
    roughly: tuple[str, ...]
    """What a glance takes for them."""


class ByValue(NamedTuple):
    """Mail on a topic whose body comes to a value on one side of a limit."""

    topic: str
    limit: int
    above: bool


class ByRoster(NamedTuple):
    """Mail on a topic from a company on the list of this title."""

    topic: str
    title: str


class OnTopic(NamedTuple):
    topic: str
    value: Any
    """A total, a day's ordinal, 1 or -1 for one of two sorts, or the sender's company."""


class RosterChange(NamedTuple):
    added: tuple[str, ...] = ()
    dropped: str = ""


class Proviso(NamedTuple):
    kind: str
    day: date
    manager: str


class SortingRule(NamedTuple):
    covers: ByHeader | ByValue | ByRoster
    folder: str
    proviso: Proviso | None


class Redirection(NamedTuple):
    """The rule at this place in the list files to this folder."""

    place: int
    folder: str


class Sorting(NamedTuple):
    """A brief of rules."""

    rules: tuple[SortingRule, ...]
    folders: tuple[str, ...]
    manager: str = ""
    """As a From line."""


# Answering


class Answering(NamedTuple):
    """A brief that names the manager, or else the colleague who wrote to say who that is."""

    domain: str
    manager: str = ""
    informant: str = ""


class Appointment(NamedTuple):
    manager: str
    other: str


class Enquiry(NamedTuple):
    about: str
    """A project, or whoever leads it."""
    by_lead: bool
    folder: str


class ProjectLeads(NamedTuple):
    projects: Mapping[str, str]
    """By their leads' names."""


class Revision(NamedTuple):
    """One email of the thread that settles a matter."""

    project: str
    kind: Complication | None
    """None for the first."""
    holds: bool
    """False for a change that is only talked of."""
    value: int | date | timedelta | str | None


def settled(thread: Iterable[Revision], overlooking: Collection[Complication] = ()) -> Any:
    """Where a matter stands after these emails."""
    values: list[Any] = []
    for _, kind, holds, value in thread:
        if not holds:
            continue
        if kind in overlooking:
            values.append(values[-1])
        elif kind == REVERSAL:
            values.append(values[-2])
        else:
            values.append(values[-1] + value if kind == ADJUSTMENT else value)
    return values[-1]
