"""The shared drive: documents, and sheets with tabs."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from deskgym_tasks.actions import BadMove
from deskgym_tasks.tools import quoted, tool
from deskgym_tasks.world.display import details, show
from deskgym_tasks.world.records import App, Value, delete_record, open_record, search_tool, update
from deskgym_tasks.world.rows import PersonId, PersonIds, Prose, Row
from deskgym_tasks.world.world import World


class Tab(Struct, frozen=True, array_like=True, gc=False):
    title: str
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    """The first cell of each names it."""

    def with_cell(self, row: int, column: int, value: str) -> "Tab":
        cells = (*self.rows[row][:column], value, *self.rows[row][column + 1 :])
        return replace(self, rows=(*self.rows[:row], cells, *self.rows[row + 1 :]))


class File(Row, frozen=True, kw_only=True):
    table, plural, edited_by, removed_by = "file", "files", "update_file", "delete_record"

    title: str
    owner: PersonId
    folder: Literal["drafts", "team", "contracts", "reports", "archive", "restricted"]
    shared_with: PersonIds = ()
    text: Prose = ""
    tabs: tuple[Tab, ...] = ()

    @property
    def confidential(self) -> bool:
        return self.folder == "restricted"


@details.register
def _details(file: File, world: World) -> str:
    parts = [details.dispatch(Row)(file, world)]
    for tab in file.tabs:
        parts += [f"  Tab: {tab.title}", *(f"    {' | '.join(cells)}" for cells in (tab.header, *tab.rows))]
    return "\n".join(parts)


search_files = search_tool(File, "Documents and sheets.", "owner", "folder", "shared_with")


@tool
def update_file(
    world: World, id: Value, owner: Value = "", folder: Value = "", shared_with: Value = ""
) -> str:
    """Change a file. `shared_with` replaces the list."""
    return update(world, File, id, owner=owner, folder=folder, shared_with=shared_with)


@tool
def set_cell(world: World, id: Value, row: Value, column: Value, value: Value, tab: Value = "") -> str:
    """Set a sheet's cell, by its row's first cell and its column's heading."""
    file = world.find(File, id)
    titles = [each.title for each in file.tabs]
    place = 0 if len(titles) == 1 and not tab else _place(titles, tab, "tab")
    found = file.tabs[place]
    down, across = (
        _place([cells[0] for cells in found.rows], row, "row"),
        _place(found.header, column, "column"),
    )
    changed = found.with_cell(down, across, value)
    saved = world.put(replace(file, tabs=(*file.tabs[:place], changed, *file.tabs[place + 1 :])))
    return f"Updated {show(world, saved)}\n  {' | '.join(changed.rows[down])}"


def _place(choices: Sequence[str], text: str, what: str) -> int:
    for place, choice in enumerate(choices):
        if choice.lower() == text.lower():
            return place
    raise BadMove(f"There is no {what} {quoted(text)}. The choices are: {', '.join(choices) or 'none'}.")


FILES = App("files", (File,), (search_files, open_record, update_file, set_cell, delete_record))
