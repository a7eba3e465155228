"""What every app does with its records, written once: search, open, create, update and delete."""

from typing import Annotated, Any, NamedTuple

from msgspec import structs
from pydantic import BeforeValidator, Field, WithJsonSchema

from deskgym_tasks.actions import BadMove
from deskgym_tasks.tools import Tool, tool
from deskgym_tasks.world.arguments import MAX_TEXT
from deskgym_tasks.world.columns import ChoiceColumn, ProseColumn, columns
from deskgym_tasks.world.display import CHARACTERS_A_PAGE, details, listing, paged, show
from deskgym_tasks.world.query import parse_query
from deskgym_tasks.world.rows import Row, RowT
from deskgym_tasks.world.search import search
from deskgym_tasks.world.world import World

MAX_VALUE = 1000


class App(NamedTuple):
    name: str
    tables: tuple[type[Row], ...]
    tools: tuple[Tool, ...]


def _one_line(value: object) -> str:
    if type(value) is str and len(value) <= MAX_VALUE:
        return " ".join(value.split())
    parts = (value or ["none"]) if isinstance(value, list) else [value]
    if not all(isinstance(part, str | int | float) for part in parts):
        raise ValueError("it must be text")
    text = ", ".join(("no", "yes")[part] if isinstance(part, bool) else str(part) for part in parts)
    if len(text) > MAX_VALUE:
        raise ValueError(f"it is too long: the limit is {MAX_VALUE}")
    return " ".join(text.split())


def _lean(schema: dict[str, Any]) -> None:
    """Forty tools share a prompt, so a schema gives an argument's type and no more."""
    for key in ("default", "maxLength"):
        schema.pop(key, None)


Value = Annotated[
    str, BeforeValidator(_one_line), WithJsonSchema({"type": "string"}), Field(json_schema_extra=_lean)
]
"""One field's value in the agent's words, which its column then reads. A JSON list is taken too."""
Text = Annotated[str, Field(max_length=MAX_TEXT, json_schema_extra=_lean)]
Page = Annotated[int, Field(json_schema_extra=_lean)]


def search_tool(kind: type[Row], description: str, *filters: str) -> Tool:
    """The tool `search_PLURAL`. Its description names `filters`, or else every field."""

    def search_table(world: World, query: Value = "", page: Page = 1) -> str:
        parsed = parse_query(world.setting, kind, query)
        return listing(world, search(world, kind, parsed), page, parsed.words)

    fields = [
        f"{name} ({'/'.join(column.choices)})" if isinstance(column, ChoiceColumn) else name
        for name, column in columns(kind).items()
        if name != kind.labelled_by and not isinstance(column, ProseColumn)
    ]
    search_table.__name__ = f"search_{kind.plural}"
    search_table.__doc__ = f"{description} Filters: {', '.join(filters or fields)}."
    return tool(search_table)


def read_fields(world: World, kind: type[Row], given: dict[str, str]) -> dict[str, Any]:
    known = columns(kind)
    return {name: known[name].read(world.setting, text) for name, text in given.items() if text}


def create(world: World, kind: type[Row], **given: str) -> str:
    fields = read_fields(world, kind, given)
    if blank := [f.name for f in structs.fields(kind) if f.required and f.name not in ("id", *fields)]:
        raise BadMove(f"{blank[0]} is blank.")
    return f"Created {show(world, world.put(kind(id=world.new_id(kind), **fields)))}"


def edited(world: World, kind: type[RowT], row_id: str, **given: str) -> RowT:
    """The row with these values, not yet stored. A blank one leaves its field as it is."""
    row, fields = world.find(kind, row_id), read_fields(world, kind, given)
    if not fields:
        raise BadMove(
            f"Give a new value for one or more of: {', '.join(given)}. To empty a field, give none."
        )
    # Text that may be blank is emptied as a link is, or setting it could never be undone.
    for name in (name for name in fields if given[name].lower() == "none"):
        if any(each.name == name and each.default == "" for each in structs.fields(kind)):
            fields[name] = ""
    return structs.replace(row, **fields)


def update(world: World, kind: type[Row], row_id: str, **given: str) -> str:
    return f"Updated {show(world, world.put(edited(world, kind, row_id, **given)))}"


@tool
def open_record(world: World, id: Value, page: Page = 1) -> str:
    """Show any record in full. A message comes with its whole thread."""
    part, footer = paged(details(world.find(Row, id), world), page, CHARACTERS_A_PAGE)
    return f"{part}{footer}"


@tool
def delete_record(world: World, id: Value) -> str:
    """Delete a record for good."""
    row = world.find(Row, id)
    if row.removed_by != "delete_record":
        instead = f" Use {row.removed_by}." if row.removed_by else ""
        raise BadMove(f"delete_record cannot delete {row.plural}.{instead}")
    world.write(row.id, None)
    return f"Deleted {show(world, row)}"
