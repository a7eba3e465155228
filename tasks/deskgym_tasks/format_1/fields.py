"""The field types of a story. Each turns the text of a YAML scalar into a value."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Any, TypeVar, dataclass_transform

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    ValidationInfo,
    WithJsonSchema,
)

from deskgym_tasks.facts import parse_minutes, parse_time
from deskgym_tasks.tools import quoted
from deskgym_tasks.world.lookup import find_id, find_name, find_people

T = TypeVar("T")

_RULES = ConfigDict(extra="forbid", use_attribute_docstrings=True)
_ZONE = re.compile(r"(:\d\d(?:\.\d+)?)(?:[zZ]|[+-]\d\d?(?::?\d\d)?)\s*$")
_TEXT = WithJsonSchema({"type": "string"})
_NUMBER_OR_TEXT = WithJsonSchema({"type": ["integer", "string"]})


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """Make a part of a story."""
    setattr(cls, "__pydantic_config__", _RULES)  # noqa: B010
    return dataclass(frozen=True, slots=True, kw_only=True)(cls)


def from_text(parse: Callable[[str], object]) -> BeforeValidator:
    """Read a field with `parse`, which raises ValueError."""
    return BeforeValidator(lambda value: parse(str(value)))


def declares(kind: str, key: Callable[[Any], str]) -> AfterValidator:
    """Mark a list whose items later fields may refer to. Their keys must differ."""

    def declare(items: Iterable[Any], info: ValidationInfo) -> Iterable[Any]:
        known = _declared(info, kind)
        for item in items:
            if key(item).lower() in known:
                raise ValueError(f"{quoted(key(item))} names more than one {kind}")
            known[key(item).lower()] = item
        return items

    return AfterValidator(declare)


def _declared(info: ValidationInfo, kind: str) -> dict[str, Any]:
    assert info.context is not None, "validate scenarios through format_1.loading, which tracks references"
    known: dict[str, Any] = info.context.setdefault(kind, {})
    return known


def _parse_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ValueError(f"{quoted(text)} is not a date; write it as 2026-07-15") from None


def _parse_clock(text: str) -> int:
    """In format 1 every time is the office's, whatever zone an exporting calendar has put after it."""
    return parse_time(_ZONE.sub(r"\1", text))


def _parse_span(text: str) -> tuple[int, int]:
    start, dash, end = text.partition("-")
    if not dash:
        raise ValueError(f"{quoted(text)} is not a span of time; write it as 09:00-17:00")
    if _parse_clock(start) >= _parse_clock(end):
        raise ValueError(f"{quoted(text)} ends before it starts")
    return _parse_clock(start), _parse_clock(end)


def _parse_offset(text: str) -> int:
    found = re.fullmatch(r"([+-]?)(\d|0\d|1[0-4])(?::([0-5]\d))?", text)
    if not found:
        raise ValueError(f"{quoted(text)} is not a time difference; write it as +5:30 or -1")
    return (int(found[2]) * 60 + int(found[3] or 0)) * (-1 if found[1] == "-" else 1)


def _channel_name(text: str) -> str:
    name = text.removeprefix("#").lower()
    if not name:
        raise ValueError("the channel is blank; YAML reads an unquoted #team as a comment, so write team")
    return name


def _person(text: str, info: ValidationInfo) -> str:
    if "@" in text:
        return text.lower()
    (person,) = find_people(_declared(info, "person").values(), text, only_one=True)
    return str(person.address)


def _id_of(kind: str) -> AfterValidator:
    return AfterValidator(lambda text, info: find_id(_declared(info, kind).values(), text, kind).id)


def _channel(text: str, info: ValidationInfo) -> str:
    return find_name(_declared(info, "channel"), _channel_name(text), "channel", mark="#")


Date = Annotated[date, from_text(_parse_date)]
Time = Annotated[int, from_text(_parse_clock), _TEXT]
"""Minutes after midnight."""
Minutes = Annotated[int, from_text(parse_minutes), _NUMBER_OR_TEXT]
Span = Annotated[tuple[int, int], from_text(_parse_span), _TEXT]
Offset = Annotated[int, from_text(_parse_offset), _NUMBER_OR_TEXT]
Address = Annotated[str, AfterValidator(str.lower)]
ChannelName = Annotated[str, AfterValidator(_channel_name)]

Who = Annotated[str, AfterValidator(_person)]
"""An address. A file may give the first or full name of anyone in `people` instead."""
EmailRef = Annotated[str, _id_of("email")]
EventRef = Annotated[str, _id_of("event")]
ChannelRef = Annotated[str, AfterValidator(_channel)]
