"""From a caller's setup to the game that it names. Dropping any cache here changes no result."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, cast, get_args

from msgspec import json

from deskgym.errors import (
    BadOption,
    BadScenario,
    NoModel,
    TooLarge,
    Unauthorized,
    UnknownTask,
    VersionUnavailable,
)
from deskgym.protocol import MAX_SCENARIO_BYTES, Setup
from deskgym.results import TaskInfo
from deskgym_tasks import ScenarioError, Task
from deskgym_tasks.catalog import Catalog, NoSuchTask
from deskgym_tasks.task import OptionValue
from deskgym_workers.cache import SizedCache
from deskgym_workers.engine import Game, Reward
from deskgym_workers.stored import Origin, digest_of

_GENERATED_BYTES_KEPT = 160_000_000
_FILE_TEXT_KEPT = 8 * 2**20
_SMALLEST_FILE = 8 * 2**10  # However short the text, its task takes some memory.


class OtherVersion(VersionUnavailable):
    def __init__(self, task_id: str, version: int, here: str) -> None:
        super().__init__(f"this needs version {version} of {task_id}; this service has {here}")
        self.label = _label(task_id, version)


@dataclass
class _ScenarioFile:
    task: Task[Any, Any]
    games: dict[object, Game] = field(default_factory=dict)
    """One for each choice of options: the seed changes nothing in a file's scenario."""


class Games:
    def __init__(self, catalog: Catalog, models: Collection[str] = (), show_solver: bool = False) -> None:
        self.catalog = catalog
        self._models = models
        self._show_solver = show_solver
        self._generated: SizedCache[Origin, Game] = SizedCache(
            self._make_game, lambda _, game: game.task.scenario_bytes, _GENERATED_BYTES_KEPT
        )
        self._files: SizedCache[str, _ScenarioFile] = SizedCache(
            lambda text: _ScenarioFile(catalog.load(text)),
            lambda text, _: max(len(text), _SMALLEST_FILE),
            _FILE_TEXT_KEPT,
        )

    def game(self, origin: Origin, scenario: str | None) -> Game:
        if scenario is None:
            return self._generated.get(origin)
        self._find(origin.task, origin.version, origin.seed, scenario)  # For its refusals.
        games = self._files.get(scenario).games
        if origin.options not in games:
            games[origin.options] = self._make_game(origin, scenario)
        return games[origin.options]

    def task(self, setup: Setup) -> Task[Any, Any]:
        """Under the setup's options, which can change its tools."""
        return self._configured(self.origin(setup), setup.scenario)

    def origin(self, setup: Setup) -> Origin:
        task = self._find(setup.task, setup.task_version, setup.seed, setup.scenario)
        options = tuple(sorted(checked_options(task, setup.options).items()))
        scenario = None if setup.scenario is None else digest_of(setup.scenario.encode())
        return Origin(task.id, task.version, setup.split, setup.seed, options, scenario)

    def solution(self, setup: Setup) -> list[str]:
        if not self._show_solver:
            raise Unauthorized(
                "the solver shows answers, so it is off; an operator allows it with --show-solver"
            )
        game = self.game(self.origin(setup), setup.scenario)
        return [json.encode(action).decode() for action in game.task.solve(game.scenario)]

    def labels(self) -> set[str]:
        """The rules that this worker has, as it announces them. A family's serve its scenario files too."""
        names = (
            (name, task.version)
            for task in self.catalog
            for name in (task.id, f"{task.id.partition('/')[0]}/custom")
        )
        return {_label(*name) for name in names}

    def require_models(self, game: Game) -> None:
        for model in game.task.models():
            if model not in self._models:
                setting = f"DESKGYM_{model.upper()}"
                raise NoModel(
                    f"this service has no {model} model; its operator sets {setting}_URL and {setting}_MODEL"
                )

    def _make_game(self, origin: Origin, scenario: str | None = None) -> Game:
        task, reward = self._configured(origin, scenario), dict(origin.options).get("reward", "shaped")
        return Game(task, task.scenario(origin.split, origin.seed), cast(Reward, reward))

    def _configured(self, origin: Origin, scenario: str | None) -> Task[Any, Any]:
        task = self._find(origin.task, origin.version, origin.seed, scenario)
        return task.configured(dict(origin.options)) if origin.options else task

    def _find(self, name: str, version: int | None, seed: int, scenario: str | None) -> Task[Any, Any]:
        if scenario is not None and len(scenario) > MAX_SCENARIO_BYTES:
            raise TooLarge(f"the scenario is over the limit of {MAX_SCENARIO_BYTES:,} bytes")
        try:
            task = self.catalog.pick(name, seed) if scenario is None else self._files.get(scenario).task
        except NoSuchTask as error:
            raise (
                UnknownTask(str(error)) if version is None else OtherVersion(name, version, "none")
            ) from None
        except ScenarioError as error:
            raise BadScenario(str(error)) from None
        if version is not None and version != task.version:
            raise OtherVersion(task.id, version, str(task.version))
        return task


def _label(task_id: str, version: int) -> str:
    return f"{task_id}@{version}"


def describe(task: Task[Any, Any]) -> TaskInfo:
    tools = [{"name": t.name, "description": t.description, "parameters": t.schema} for t in task.tools]
    return TaskInfo(
        task.id, task.version, task.max_steps, task.summary, task.generated, _choices(task), tools
    )


def checked_options(task: Task[Any, Any], given: Mapping[str, object]) -> dict[str, OptionValue]:
    """The options that differ from their defaults. Values may be spelled as text, as on a command line."""
    chosen, choices = {}, _choices(task) if given else {}
    for name, value in given.items():
        if name not in choices:
            raise BadOption(f"{task.id} has no option {name[:60]!r}; its options are: {', '.join(choices)}")
        spellings = {str(choice).lower(): choice for choice in choices[name]}
        if (choice := spellings.get(str(value).lower())) is None:
            raise BadOption(f"the option {name} must be one of: {', '.join(spellings)}")
        if choice != choices[name][0]:
            chosen[name] = choice
    return chosen


def _choices(task: Task[Any, Any]) -> dict[str, list[OptionValue]]:
    return {name: list(values) for name, values in {"reward": get_args(Reward), **task.choices}.items()}
