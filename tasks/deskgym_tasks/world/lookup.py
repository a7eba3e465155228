"""Finds things by any name that a person would use for them, or says what the choices are."""

import re
from collections.abc import Collection, Iterable
from typing import Protocol, TypeVar

from deskgym_tasks.actions import BadMove
from deskgym_tasks.tools import quoted

_MOST_CHOICES = 40
_PUNCTUATION = re.compile(r"[ _-]")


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
    by_id = {thing.id: thing for thing in things}
    return by_id[match_id(by_id, text, kind)]


def match_id(ids: Collection[str], text: str, kind: str) -> str:
    """The id that `text` spells, in any case and punctuation, or whose number it is."""
    key = text.strip("#[] ").lower()
    found = [each for each in ids if each.lower() == key]
    found = found or [each for each in ids if _PUNCTUATION.sub("", each.lower()) == _PUNCTUATION.sub("", key)]
    found = found or [each for each in ids if _PUNCTUATION.split(each)[-1] == key]
    if len(found) != 1:
        raise NotFound(f"There is no {kind} {quoted(text)}. {_choices(ids)}")
    return found[0]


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
