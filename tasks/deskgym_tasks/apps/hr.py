"""Leave, and changes to the directory."""

from datetime import date
from typing import Literal

from deskgym_tasks.tools import tool
from deskgym_tasks.world.records import App, Value, search_tool, update
from deskgym_tasks.world.rows import Person, PersonId, Row
from deskgym_tasks.world.world import World


class Leave(Row, frozen=True, kw_only=True):
    table, plural, sorted_by, newest_first, edited_by = "leave", "leave", "first_day", True, "update_leave"

    title: str
    person: PersonId
    first_day: date
    last_day: date
    cover: PersonId = ""
    status: Literal["requested", "approved", "declined"]


search_leave = search_tool(Leave, "Time off.")


@tool
def update_leave(world: World, id: Value, status: Value = "", cover: Value = "") -> str:
    """Change a leave request."""
    return update(world, Leave, id, status=status, cover=cover)


@tool
def update_person(world: World, id: Value, manager: Value = "", status: Value = "") -> str:
    """Change someone's directory entry."""
    return update(world, Person, id, manager=manager, status=status)


HR = App("hr", (Leave,), (search_leave, update_leave, update_person))
