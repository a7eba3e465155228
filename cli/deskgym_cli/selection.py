"""The tasks that a command-line argument names."""

from functools import cache
from pathlib import Path
from typing import Any

from deskgym.errors import BadScenario, UnknownTask
from deskgym.records import is_scenario_file, read_scenario
from deskgym_tasks import ScenarioError, Task
from deskgym_tasks.catalog import Catalog, NoSuchTask

installed = cache(Catalog.installed)


def select_tasks(name: str) -> list[Task[Any, Any]]:
    """For a task's id, a family's name or a scenario file."""
    try:
        if is_scenario_file(name):
            return [installed().load(read_scenario(Path(name)))]
        return installed().select(name)
    except NoSuchTask as error:
        raise UnknownTask(str(error)) from None
    except ScenarioError as error:
        raise BadScenario(f"{name}, {error}") from None
