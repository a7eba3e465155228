"""Three tools that serve any table with none of its own, so that a new table adds nothing to a prompt."""

import re
from typing import Annotated, ClassVar

from pydantic import BeforeValidator

from deskgym_tasks.actions import BadMove
from deskgym_tasks.tools import quoted, tool
from deskgym_tasks.world.display import listing
from deskgym_tasks.world.query import parse_query
from deskgym_tasks.world.records import App, Page, Value, create, delete_record, open_record, update
from deskgym_tasks.world.rows import Row
from deskgym_tasks.world.search import search
from deskgym_tasks.world.world import World

_FIELD = re.compile(
    r'[\s,;]*([a-z_]+) ?[:=] ?(?:"([^"]*)"|(.*?)(?=[\s,;]+[a-z_]+ ?[:=]|[\s,;]*$))', re.IGNORECASE
)


class Register(Row, frozen=True, kw_only=True):
    """The base of such a table's rows. Its `table` is one word."""

    edited_by = "update_record"
    editable: ClassVar[tuple[str, ...]] = ()
    """The fields that the agent may change."""
    creatable: ClassVar[tuple[str, ...]] = ()
    """Those that it may give a new row. A table that has any sets `removed_by` to `delete_record`."""

    @classmethod
    def searched_by(cls) -> str:
        return search_records.name


def written(fields: dict[str, object]) -> str:
    """As the tools take them."""
    return " ".join(f'{name}:"{value}"' for name, value in fields.items())


def read(text: str) -> dict[str, str]:
    fields, place = dict[str, str](), 0
    while found := _FIELD.match(text, place):
        if (name := found[1].lower()) in fields:
            raise BadMove(f"{name} is given twice.")
        fields[name], place = found[2] or found[3] or "", found.end()
    if text[place:].strip(" ,;"):
        raise BadMove(
            f'fields: {quoted(text[place:])} has no field\'s name; write them as title:"Two words" amount:40'
        )
    return fields


Fields = Annotated[Value, BeforeValidator(lambda value: written(value) if isinstance(value, dict) else value)]
"""A JSON object is taken too."""


@tool
def search_records(world: World, table: Value, query: Value = "", page: Page = 1) -> str:
    """Search another table. Any field is a filter."""
    kind = _table(world, table)
    parsed = parse_query(world.setting, kind, query)
    return listing(world, search(world, kind, parsed), page, parsed.words)


@tool
def create_record(world: World, table: Value, fields: Fields) -> str:
    """Add to another table. `fields`: title:"Two words" amount:40"""
    kind = _table(world, table)
    if not kind.creatable:
        raise BadMove(f"You cannot add {kind.plural}.")
    return create(world, kind, **_among(read(fields), kind.creatable))


@tool
def update_record(world: World, id: Value, fields: Fields) -> str:
    """Change a record of another table."""
    row = world.find(Row, id)
    if not isinstance(row, Register) or not row.editable:
        instead = "" if isinstance(row, Register) or not row.edited_by else f" Use {row.edited_by}."
        raise BadMove(f"update_record cannot change {row.plural}.{instead}")
    return update(
        world, type(row), row.id, **dict.fromkeys(row.editable, "") | _among(read(fields), row.editable)
    )


def registers(world: World) -> list[type[Register]]:
    kinds = (table.kind for table in world.setting.backdrop.tables.values())
    return [kind for kind in kinds if issubclass(kind, Register)]


def _table(world: World, text: str) -> type[Register]:
    for kind in registers(world):
        if text.lower() in (kind.table, kind.plural):
            return kind
    choices = ", ".join(kind.plural for kind in registers(world)) or "none"
    raise BadMove(f"There is no table {quoted(text)}. The other tables are: {choices}.")


def _among(fields: dict[str, str], allowed: tuple[str, ...]) -> dict[str, str]:
    if unknown := [name for name in fields if name not in allowed]:
        raise BadMove(f"You cannot set {quoted(unknown[0])}. The fields are: {', '.join(allowed)}.")
    return fields


REGISTERS = App("registers", (), (search_records, open_record, create_record, update_record, delete_record))
