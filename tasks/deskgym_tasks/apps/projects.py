"""Tasks, grouped in projects."""

from datetime import date
from typing import Annotated, Literal

from deskgym_tasks.tools import tool
from deskgym_tasks.world.records import App, Value, create, delete_record, search_tool, update
from deskgym_tasks.world.rows import LinkTo, PersonId, Row
from deskgym_tasks.world.world import World


class Project(Row, frozen=True, kw_only=True):
    table, plural, named = "project", "projects", True

    title: str


class ProjectTask(Row, frozen=True, kw_only=True):
    table, plural, sorted_by, newest_first = "task", "tasks", "due", True
    edited_by, removed_by = "update_task", "delete_record"

    title: str
    project: Annotated[str, LinkTo(("project",))] = ""
    assignee: PersonId
    status: Literal["open", "blocked", "done"] = "open"
    priority: Literal["low", "normal", "high"] = "normal"
    due: date


search_tasks = search_tool(ProjectTask, "")


@tool
def create_task(
    world: World, title: Value, assignee: Value, due: Value, project: Value = "", priority: Value = ""
) -> str:
    """Add a task."""
    return create(
        world, ProjectTask, title=title, assignee=assignee, due=due, project=project, priority=priority
    )


@tool
def update_task(
    world: World, id: Value, assignee: Value = "", status: Value = "", priority: Value = "", due: Value = ""
) -> str:
    """Change a task."""
    return update(world, ProjectTask, id, assignee=assignee, status=status, priority=priority, due=due)


PROJECTS = App("projects", (Project, ProjectTask), (search_tasks, create_task, update_task, delete_record))
