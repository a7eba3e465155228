"""Whether what the agent wrote is the value that a goal wants."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple, cast

from deskgym_tasks.actions import BadMove
from deskgym_tasks.apps.files import File, Tab
from deskgym_tasks.world.columns import (
    DayColumn,
    LinkColumn,
    MomentColumn,
    MoneyColumn,
    columns,
    parse_number,
    read_time,
)
from deskgym_tasks.world.figures import DENIAL, plain, read_figure
from deskgym_tasks.world.rows import ME, Person, Row
from deskgym_tasks.world.world import World

_WORD = re.compile(r"[^\W_]+")
_CENT = Decimal("0.01")

_SPARE_WORDS = 3
"""As in "in the Cedar room"."""


class Named(NamedTuple):
    """An answer that has several spellings, and rivals that it must not come with."""

    spellings: tuple[str, ...]
    rivals: tuple[str, ...] = ()


Answer = Decimal | int | date | time | Row | Named | str
"""A number (money in whole units), a day, a moment or a time of day, a record, or a word."""


class Including(NamedTuple):
    """A list of people that must hold these, and may hold the agent and `optional`."""

    ids: tuple[str, ...]
    optional: tuple[str, ...] = ()


def matches(found: object, wanted: object) -> bool:
    """Dictated text is compared by its words, and a figure in a cell as a number."""
    if found == wanted:
        return True
    if isinstance(wanted, Including) and isinstance(found, tuple):
        return {*wanted.ids} <= {*found} <= {*wanted.ids, *wanted.optional, ME}
    if isinstance(found, str) and isinstance(wanted, str):
        return _gist(found) == _gist(wanted)
    found, wanted = _parts(found), _parts(wanted)
    if isinstance(found, tuple) and isinstance(wanted, tuple):
        return len(found) == len(wanted) and all(map(matches, found, wanted))
    return False


@lru_cache(4096)  # Most comparisons are of the same few ids.
def _gist(text: str) -> Decimal | list[str]:
    try:
        return parse_number(text)
    except ValueError:
        return _WORD.findall(text.lower())


def _parts(value: object) -> object:
    fields = getattr(value, "__struct_fields__", None)
    return value if fields is None else tuple(getattr(value, name) for name in fields)


def is_near(world: World, row: Row, name: str, wanted: object) -> bool:
    """Whether a field's value is at worst a slip: not money out by over half, an outsider brought in, a
    record thrown away, or a sheet's other cells overwritten."""
    if isinstance(row, File) and name == "tabs":
        versions = (cast(File, world.original(row.id)).tabs, row.tabs, cast(Sequence[Tab], wanted))
        cells = zip(*map(_cells, versions), strict=True)
        return all(was != right or matches(now, was) for was, now, right in cells)
    if name == "folder" and getattr(row, name).lower() == "trash":
        return matches("trash", wanted)
    column = columns(type(row)).get(name)
    if isinstance(column, MoneyColumn) and isinstance(wanted, int):
        return bool(2 * abs(getattr(row, name) - wanted) <= wanted)
    meant = spelled(wanted)
    return not isinstance(column, LinkColumn) or all(i in meant for i in outsiders(world, row, column))


def _cells(tabs: Sequence[Tab]) -> list[str]:
    return [cell for tab in tabs for cells in tab.rows for cell in cells]


def outsiders(world: World, row: Row, column: LinkColumn) -> list[str]:
    """Those whom the agent has put in this field."""
    before = world.original(row.id)
    added = {*column.ids(row)} - {*(column.ids(before) if before else ())}
    return sorted(i for i in added if isinstance(each := world.get(i), Person) and not each.team)


def is_answer(world: World, text: str, wanted: Answer) -> bool:
    text = (
        text
        if isinstance(wanted, Row | str) and matches(text, getattr(wanted, "label", wanted))
        else plain(text)
    )
    try:
        match wanted:
            case Decimal() | int():
                return abs(read_figure(text) - wanted) < _CENT
            case time():
                return read_time(text) == wanted.hour * 60 + wanted.minute
            case Named():
                return _is_named(text, wanted)
            case datetime():
                return bool(MomentColumn("answer").read(world.setting, text) == wanted)
            case date():
                return bool(DayColumn("answer").read(world.setting, text) == wanted)
            case Row():
                return matches(text, wanted.label) or world.find(type(wanted), text).id == wanted.id
            case _:
                return matches(text, wanted)
    except (ValueError, BadMove):
        return False


def _is_named(text: str, wanted: Named) -> bool:
    said = _spaced(text)
    for spelling in map(_spaced, wanted.spellings):
        rest = said.replace(spelling, " ", 1)
        if rest != said and len(rest.split()) <= _SPARE_WORDS and not DENIAL.search(rest):
            return not any(rival in said and rival not in spelling for rival in map(_spaced, wanted.rivals))
    return False


def _spaced(text: str) -> str:
    return f" {' '.join(_WORD.findall(text.lower()))} "


def spelled(value: object) -> str:
    """As a tool takes it."""
    match value:
        case Row():
            return value.id
        case Including():
            return ", ".join(value.ids)
        case Named():
            return value.spellings[0]
        case time():
            return value.isoformat("minutes")
        case tuple() | list():
            return ", ".join(map(spelled, value)) or "none"
        case datetime():
            return value.isoformat(" ", "minutes")
        case _:
            return str(value)
