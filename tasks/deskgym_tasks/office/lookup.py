"""Finds things by any name that a person would use for them, or says what the choices are."""

from collections.abc import Collection, Iterable, Sequence
from typing import Protocol, TypeVar

from deskgym_tasks.actions import BadMove
from deskgym_tasks.tools import quoted

_MOST_CHOICES = 40


class NotFound(BadMove, ValueError):
    """A bad move in an episode, and a validation error in a scenario file."""


class _Addressed(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def address(self) -> str: ...


class _Identified(Protocol):
    @property
    def id(self) -> str: ...


class _Titled(_Identified, Protocol):
    @property
    def title(self) -> str: ...


EventT = TypeVar("EventT", bound=_Titled)
PersonT = TypeVar("PersonT", bound=_Addressed)
ThingT = TypeVar("ThingT", bound=_Identified)


def find_people(people: Iterable[PersonT], text: str, *, only_one: bool = False) -> list[PersonT]:
    """Whoever `text` names: by address, `Name <address>`, full name, mailbox name, or first or last name."""
    people = list(people)
    key = " ".join(text.rpartition("<")[2].lower().split()).strip("<>@\"'. ")
    found = [p for p in people if p.address == key] or [p for p in people if p.name.lower() == key]
    found = found or [p for p in people if key in (*p.name.lower().split(), p.address.partition("@")[0])]
    if not found:
        raise NotFound(f"There is no one called {quoted(text)}. {_choices(p.name for p in people)}")
    if only_one and len(found) > 1:
        matches = " or ".join(f"{p.name} <{p.address}>" for p in found[:_MOST_CHOICES])
        raise NotFound(f"{quoted(text)} could be {matches}. Give the full name or address.")
    return found


def find_id(things: Iterable[ThingT], text: str, kind: str) -> ThingT:
    """The thing with this id, in any case, or with this number after the id's prefix."""
    things, key = list(things), text.strip("#[] ").lower().replace(" ", "_")
    for thing in things:
        if thing.id.lower() == key:
            return thing
    numbered = [thing for thing in things if thing.id.rpartition("_")[2] == key]
    if len(numbered) != 1:
        raise NotFound(f"There is no {kind} {quoted(text)}. {_choices(thing.id for thing in things)}")
    return numbered[0]


def find_event(events: Sequence[EventT], text: str) -> EventT:
    """The event with a title that no other has, or with this id."""
    title = text.strip().lower()
    titled = [event for event in events if event.title.lower() == title]
    return titled[0] if len(titled) == 1 else find_id(events, text, "event")


def find_name(names: Collection[str], text: str, kind: str, mark: str = "") -> str:
    """The name that `text` spells, in any case, with or without its leading `mark`."""
    key = text.strip().removeprefix(mark).lower()
    for name in names:
        if name.lower() == key:
            return name
    raise NotFound(f"There is no {kind} {quoted(text)}. {_choices(mark + name for name in names)}")


def _choices(names: Iterable[str]) -> str:
    choices = list(names)
    more = ", ..." if len(choices) > _MOST_CHOICES else "."
    return f"The choices are: {', '.join(choices[:_MOST_CHOICES])}{more}" if choices else "There are none."
