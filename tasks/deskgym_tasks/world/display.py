"""How rows look to the agent. An app adds its own ways with `line.register` and `details.register`."""

from collections.abc import Collection, Sequence
from functools import cache, singledispatch
from math import ceil
from typing import TypeVar

from deskgym_tasks.actions import BadMove
from deskgym_tasks.world.columns import Column, ProseColumn, columns
from deskgym_tasks.world.rows import Row
from deskgym_tasks.world.words import has_phrase
from deskgym_tasks.world.world import World

T = TypeVar("T")

ROWS_A_PAGE = 10
CHARACTERS_A_PAGE = 6000
_PREVIEW = 90


@singledispatch
def line(row: Row, world: World) -> str:
    """A row on one line, as listings and attachments give it."""
    setting = world.setting
    parts = [f"[{setting.shown(row.id)}] {row.label}"]
    for column in _listed(type(row)):
        if value := getattr(row, column.name):
            parts.append(f"{column.name}: {column.show(setting, value)}")
    return " | ".join(parts)


@singledispatch
def details(row: Row, world: World) -> str:
    """A row in full."""
    text = getattr(row, "text", "")
    return f"{show(world, row)}\n{indented(text)}" if text else show(world, row)


def show(world: World, row: Row) -> str:
    world.shown.append(row)
    return line(row, world)


def indented(text: str) -> str:
    """So that nobody's words can pass for another record."""
    return "\n".join(f"  {part}" for part in text.splitlines() if part.strip())


def listing(world: World, rows: Sequence[Row], page: int, sought: Collection[str] = ()) -> str:
    if not rows:
        return "Nothing matches."
    on_page, footer = paged(rows, page, ROWS_A_PAGE)
    lines = [show(world, row) + _excerpt(getattr(row, "text", ""), sought) for row in on_page]
    return "\n".join([f"{len(rows)} found.", *lines]) + footer


def paged(items: Sequence[T], page: int, size: int) -> tuple[Sequence[T], str]:
    """One page, and a footer that says if there are more."""
    pages = max(1, ceil(len(items) / size))
    if not 1 <= page <= pages:
        raise BadMove(f"There is no page {page}. The pages are 1 to {pages}.")
    more = f" Ask for page {page + 1} to see more." if page < pages else ""
    return items[(page - 1) * size : page * size], f"\nPage {page} of {pages}.{more}" if pages > 1 else ""


def _excerpt(text: str, sought: Collection[str]) -> str:
    """The paragraphs that hold a word searched for, or else how the text begins."""
    if not text:
        return ""
    paragraphs = text.split("\n\n")
    if len(paragraphs) == 1:
        return f"\n{indented(text)}"
    quoted = [p for p in paragraphs if _holds(p, sought)] if sought else []
    if not quoted:
        flat = " ".join(text[: 2 * _PREVIEW].split())
        return f"\n  {flat[:_PREVIEW]}..." if len(flat) > _PREVIEW else f"\n  {flat}"
    return f"\n  ... {' ... '.join(' '.join(p.split()) for p in quoted)} ..."


def _holds(paragraph: str, sought: Collection[str]) -> bool:
    lowered = paragraph.lower().replace(",", "")
    return any(has_phrase(paragraph, [word]) for word in filter(lowered.__contains__, sought))


@cache
def _listed(kind: type[Row]) -> list[Column]:
    return [
        c for c in columns(kind).values() if c.name != kind.labelled_by and not isinstance(c, ProseColumn)
    ]
