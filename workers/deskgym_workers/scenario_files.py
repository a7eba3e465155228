"""The users' scenario files that a worker has read lately."""

from collections import OrderedDict
from dataclasses import dataclass, field
from typing import Any

from deskgym_tasks import Task
from deskgym_tasks.catalog import Catalog
from deskgym_workers.engine import Game

_TEXT_KEPT = 8 * 2**20
_SMALLEST = 8 * 2**10  # However short the text, its task takes some memory.


@dataclass
class ScenarioFile:
    task: Task[Any, Any]
    games: dict[object, Game] = field(default_factory=dict)
    """One for each choice of options: the seed changes nothing in a file's scenario."""


class ScenarioFiles:
    """Bounded by size, since one file can be a hundred times as large as another."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._files: OrderedDict[str, ScenarioFile] = OrderedDict()
        self._size = 0

    def read(self, text: str) -> ScenarioFile:
        """Raises ScenarioError."""
        if text not in self._files:
            self._files[text] = ScenarioFile(self._catalog.load(text))
            self._size += max(len(text), _SMALLEST)
        self._files.move_to_end(text)
        while self._size > _TEXT_KEPT:
            self._size -= max(len(self._files.popitem(last=False)[0]), _SMALLEST)
        return self._files[text]
