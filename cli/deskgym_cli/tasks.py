"""`deskgym tasks`"""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Annotated

import msgspec
import typer

from deskgym import Gym, TaskInfo
from deskgym.errors import BadOption
from deskgym.records import is_scenario_file
from deskgym_cli import options, runtime, terminal
from deskgym_cli.display import show_tools
from deskgym_cli.selection import naming_the_file

_NAME_HELP = "A family, to list its tasks; or a task's id or a scenario file, to see its tools."


def tasks(
    name: Annotated[str | None, typer.Argument(help=_NAME_HELP)] = None,
    url: options.Url = None,
    token: options.Token = None,
    reset_options: Annotated[
        list[str] | None,
        typer.Option("--option", help="A reset option to describe the tasks under.", metavar="NAME=VALUE"),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """List the families, the tasks of one, or the tools of a task."""
    chosen = options.reset_options(reset_options)
    if chosen and name is None:
        raise BadOption("options differ between families; name a family or a task to go with --option")

    async def fetch() -> list[TaskInfo]:
        async with runtime.client(url, token) as gym:
            if name is None:
                return await gym.tasks()
            return [await gym.describe(each, **chosen) for each in await _named(gym, name)]

    with naming_the_file(name or ""):
        found = runtime.run(fetch())
    if as_json:
        print(msgspec.json.format(msgspec.json.encode(found)).decode())
    elif name is None:
        _show_families(found)
    else:
        _show_tasks(found)
        if len(found) == 1:
            print()
            show_tools(found[0].tools)


async def _named(gym: Gym, name: str) -> list[str]:
    if "/" in name or is_scenario_file(name):
        return [name]
    return [task.id for task in await gym.tasks() if _family(task) == name] or [name]


def _family(task: TaskInfo) -> str:
    return task.id.partition("/")[0]


def _show_families(found: Iterable[TaskInfo]) -> None:
    table = terminal.table("family", "tasks", "options", text_columns=3)
    for family, members in groupby(sorted(found, key=_family), _family):
        listed = list(members)
        names = ", ".join(_label(task).partition("/")[2] for task in listed)
        own = dict.fromkeys(name for task in listed for name in task.options if name != "reward")
        table.add_row(family, names, ", ".join(own))
    terminal.out.print(table)
    print("\n* A fixed story, which a model could memorise.")
    print("`deskgym tasks FAMILY` says what each task is, and `deskgym tasks FAMILY/TASK` shows its tools.")


def _show_tasks(found: Sequence[TaskInfo]) -> None:
    table = terminal.table("task", "job", "steps", "version", text_columns=2)
    for task in found:
        table.add_row(_label(task), task.summary, str(task.max_steps), str(task.version))
    terminal.out.print(table)
    if not all(task.generated for task in found):
        print("\n* A fixed story, which a model could memorise.")
    print("\nOptions, with the default first:")
    for line in dict.fromkeys(
        f"  {name}: {_spell(values)}" for t in found for name, values in t.options.items()
    ):
        print(terminal.printable(line))


def _label(task: TaskInfo) -> str:
    return task.id if task.generated else f"{task.id}*"


def _spell(values: Sequence[object]) -> str:
    return ", ".join(str(value).lower() if isinstance(value, bool) else str(value) for value in values)
