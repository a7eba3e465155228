"""Argument types for the tools of office tasks. Each has a flat schema and forgives form.

To describe one for a particular tool, wrap it: `Annotated[People, Field(description="Who to invite.")]`.
"""

import re
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from deskgym_tasks.facts import parse_minutes, parse_time

MAX_TEXT = 4000
MAX_LINE = 200

_SEPARATOR = re.compile(r"[,;&\n]| and ")
_parse_time = lru_cache(maxsize=256)(parse_time)  # Agents send the same few dozen spellings.
_parse_minutes = lru_cache(maxsize=256)(parse_minutes)
_STRING = WithJsonSchema({"type": "string"})


def _one_line(text: str) -> str:
    words = text.split()
    if not words:
        raise ValueError("it is blank")
    return " ".join(words)


def _scalar(value: object) -> str:
    if not isinstance(value, (str, int, float)):
        raise ValueError("it must be text")
    return str(value)[:MAX_LINE]


def _items(value: object) -> tuple[str, ...]:
    parts = value if isinstance(value, list) else [value]
    texts = [part for part in parts if isinstance(part, str)]
    text = ",".join(texts)
    if len(text) > MAX_TEXT:
        raise ValueError(f"it is too long: the limit is {MAX_TEXT}")
    items = tuple([item for part in _SEPARATOR.split(text) if (item := part.strip("[]\"' "))])
    if not items or len(texts) < len(parts):
        raise ValueError("give one or more names, separated by commas")
    return items


Text = Annotated[str, Field(max_length=MAX_TEXT)]
"""The body of a message. It may be blank, which tells nobody anything."""
Line = Annotated[str, Field(max_length=MAX_LINE), AfterValidator(_one_line)]
"""A title, a name or an id, kept to one line so that it cannot pass for more of a listing."""
EmailId = Annotated[Line, Field(description="The email's id.")]
EventId = Annotated[Line, Field(description="The event's id.")]
People = Annotated[
    tuple[str, ...],
    BeforeValidator(_items),
    _STRING,
    Field(description="Names or addresses, separated by commas."),
]
"""A JSON list is taken too. """
TimeOfDay = Annotated[
    int,
    BeforeValidator(lambda value: _parse_time(_scalar(value))),
    _STRING,
    Field(description="A time, as 14:00."),
]
Length = Annotated[int, BeforeValidator(lambda value: _parse_minutes(_scalar(value)))]
"""Minutes."""
