"""Every task that is installed, by id."""

import logging
from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from importlib.metadata import EntryPoint, entry_points
from typing import Any, Self

from msgspec import json

from deskgym_tasks.scenario_files import load_task, office_families
from deskgym_tasks.task import Task

ENTRY_POINT_GROUP = "deskgym.families"


class NoSuchTask(LookupError):
    pass


class Catalog:
    def __init__(self, tasks: Iterable[Task[Any, Any]], broken: Mapping[str, str] = {}) -> None:
        self.broken = broken
        """Why each family that is installed, but not here, could not be loaded."""
        self._tasks: dict[str, Task[Any, Any]] = {}
        self._families: dict[str, list[Task[Any, Any]]] = {}
        for task in tasks:
            if self._tasks.setdefault(task.id, task) is not task:
                raise ValueError(f"two installed tasks have the id {task.id!r}")
            if task.generated:
                self._families.setdefault(task.id.partition("/")[0], []).append(task)

    @classmethod
    def installed(cls) -> Self:
        """Ours and other packages' alike: each entry point names a sequence of tasks.

        Another package's family that cannot be loaded is left out with a warning, and harms no other.
        """
        entries = sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name)
        loaded = {entry: list(entry.load()) for entry in entries if _is_ours(entry)}
        broken = {}
        for entry in (entry for entry in entries if not _is_ours(entry)):
            try:
                loaded[entry] = _load_plugin(entry, {task.id for tasks in loaded.values() for task in tasks})
            except (Exception, SystemExit) as error:
                reason = f"{entry.value} gave {type(error).__name__}: {' '.join(str(error).split())}"
                logging.getLogger(__name__).warning("the family %s is left out: %s", entry.name, reason)
                broken[entry.name.lower().replace("_", "-")] = reason
        return cls((task for entry in entries for task in loaded.get(entry, ())), broken)

    def __iter__(self) -> Iterator[Task[Any, Any]]:
        return iter(self._tasks.values())

    def select(self, name: str) -> list[Task[Any, Any]]:
        """The task with this id, or all the generated tiers of the family with this name."""
        key = name.strip().lower().replace("_", "-")
        if task := self._tasks.get(name) or self._tasks.get(key):
            return [task]
        if tiers := self._families.get(name) or self._families.get(key):
            return tiers
        if reason := self.broken.get(family := key.partition("/")[0]):
            raise NoSuchTask(f"the family {family} is installed, but cannot be loaded: {reason}")
        closest = get_close_matches(key, [*self._families, *self._tasks], n=1)
        hint = (
            f"did you mean {closest[0]!r}?" if closest else f"the families are: {', '.join(self._families)}"
        )
        raise NoSuchTask(f"no task {name!r}; {hint}")

    def pick(self, name: str, seed: int) -> Task[Any, Any]:
        """As `select`, with consecutive seeds taking a family's tiers in turn."""
        tasks = self.select(name)
        return tasks[seed % len(tasks)]

    def load(self, text: str) -> Task[Any, Any]:
        """The task that a scenario file describes. Raises ScenarioError."""
        return load_task(text, office_families(self))


def _is_ours(entry: EntryPoint) -> bool:
    return entry.dist is not None and entry.dist.name == "deskgym"


def _load_plugin(entry: EntryPoint, taken: Collection[str]) -> list[Task[Any, Any]]:
    """Whatever would fail a listing of every task fails here instead."""
    tasks = list(entry.load())
    for number, task in enumerate(tasks):
        if not isinstance(task, Task):
            raise TypeError(f"it must be a sequence of tasks, but holds {task!r:.60}")
        if task.id in taken or any(task.id == other.id for other in tasks[:number]):
            raise ValueError(f"another task has the id {task.id!r}")
        json.encode([task.version, task.summary, task.max_steps, [tool.schema for tool in task.tools]])
    return tasks
