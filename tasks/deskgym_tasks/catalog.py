"""Every task that is installed, by id."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from importlib.metadata import entry_points
from typing import Any, Self

from deskgym_tasks.scenario_files import load_task, office_families
from deskgym_tasks.task import Task

ENTRY_POINT_GROUP = "deskgym.families"


class NoSuchTask(LookupError):
    pass


class Catalog:
    def __init__(self, tasks: Iterable[Task[Any, Any]]) -> None:
        self._tasks: dict[str, Task[Any, Any]] = {}
        self._families: dict[str, list[Task[Any, Any]]] = {}
        for task in tasks:
            if self._tasks.setdefault(task.id, task) is not task:
                raise ValueError(f"two installed tasks have the id {task.id!r}")
            if task.generated:
                self._families.setdefault(task.id.partition("/")[0], []).append(task)

    @classmethod
    def installed(cls) -> Self:
        """Ours and other packages' alike: each entry point names a sequence of tasks."""
        families = sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name)
        return cls(task for family in families for task in family.load())

    def __iter__(self) -> Iterator[Task[Any, Any]]:
        return iter(self._tasks.values())

    def select(self, name: str) -> list[Task[Any, Any]]:
        """The task with this id, or all the generated tiers of the family with this name."""
        key = name.strip().lower().replace("_", "-")
        if task := self._tasks.get(name) or self._tasks.get(key):
            return [task]
        if tiers := self._families.get(name) or self._families.get(key):
            return tiers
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
