"""The tasks that a command-line argument names."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from deskgym.errors import BadScenario, UnknownTask
from deskgym.records import TaskName, is_scenario_file, read_scenario
from deskgym_tasks import ScenarioError, Task
from deskgym_tasks.catalog import Catalog, NoSuchTask

installed = cache(Catalog.installed)


def select_tasks(name: TaskName) -> list[Task[Any, Any]]:
    """For a task's id, a family's name or a scenario file."""
    if is_scenario_file(name):
        with naming_the_file(name):
            return [installed().load(read_scenario(Path(name)))]
    try:
        return installed().select(str(name))
    except NoSuchTask as error:
        raise UnknownTask(str(error)) from None


@contextmanager
def naming_the_file(name: TaskName) -> Iterator[None]:
    """Whoever reads a scenario is given only its text, so its errors have a line but no file."""
    try:
        yield
    except (BadScenario, ScenarioError) as error:
        raise BadScenario(f"{name}, {error}") from None
