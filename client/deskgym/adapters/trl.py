"""Episodes as environments for TRL's `environment_factory`, where TRL runs the tool-calling loop."""

import inspect
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from typing import Any, ClassVar, Literal

from deskgym.adapters.rows import row_options
from deskgym.adapters.service import Service
from deskgym.conversation import render
from deskgym.errors import BadOption
from deskgym.prompts import system_prompt
from deskgym.protocol import Split
from deskgym.replies import tool_action
from deskgym.trajectory import Trajectory

Recorder = Callable[[Trajectory], object]

_TYPES = {"string": str, "integer": int, "number": float, "boolean": bool, "array": list, "object": dict}
_OVER = "The episode is over. Call no more tools."


class Outage(BaseException):
    """A step failed, so training must stop. TRL would show an `Exception` to the model as a result."""


def environment_factory(
    task: str, service: Service, *, record: Recorder | None = None, **options: Any
) -> Callable[[], "Environment"]:
    """A factory of environments with the task's tools as typed methods. It can be pickled, if `record` can.

    `record` is given each episode's trajectory as it is scored. Other keywords are reset options.
    """
    with service.gym.reset(task, 0, **options) as episode:
        return partial(_make_environment, json.dumps(episode.tools), task, service, record, options)


def environment_factories(
    tasks: Sequence[str], service: Service, levels: Sequence[int] = (), **settings: Any
) -> dict[str, Callable[[], "Environment"]]:
    """A factory for each task at each level. Keywords are those of `environment_factory`."""
    return {
        name: environment_factory(task, service, **settings, **options)
        for name, task, options in _environments(tasks, levels)
    }


def environment_rows(
    tasks: Sequence[str], seeds: Iterable[int], split: Split = "train", levels: Sequence[int] = ()
) -> list[dict[str, Any]]:
    """A dataset's rows. `environment` names one of the factories that `environment_factories` gives."""
    prompt = [{"role": "system", "content": system_prompt()}, {"role": "user", "content": ""}]
    return [
        {"prompt": prompt, "environment": name, "seed": seed, "split": split, **options}
        for seed in seeds
        for name, _, options in _environments(tasks, levels)
    ]


def _environments(tasks: Sequence[str], levels: Sequence[int]) -> list[tuple[str, str, dict[str, Any]]]:
    """Each one's name, task and options. Levels may differ in their tools, so each has its own."""
    if not levels:
        return [(task, task, {}) for task in tasks]
    return [(f"{task} level {level}", task, {"level": level}) for task in tasks for level in levels]


class Environment:
    """TRL offers the model every public method but `reset` and `get_reward`, so there may be no others."""

    _tools: ClassVar[list[dict[str, Any]]]

    def __init__(self, task: str, service: Service, record: Recorder | None, options: dict[str, Any]) -> None:
        self.trajectory: Trajectory | None = None
        """The scored episode, once `get_reward` has been called."""
        self._task, self._service, self._record, self._options = task, service, record, options
        self._episode: Any = None
        self._failure: Exception | None = None

    def reset(
        self, *, seed: int | None = None, split: Split = "train", level: int | None = None, **_row: Any
    ) -> str:
        if seed is None:
            raise BadOption(
                "the dataset needs a seed column, or a group's rollouts would get different tasks"
            )
        if self._episode is not None:
            self._episode.abandon()
        self.trajectory = self._failure = None
        options = self._options | row_options({"level": level})
        self._episode = self._service.gym.reset(self._task, seed, split=split, **options)
        if self._episode.tools != self._tools:
            raise BadOption(
                f"the tiers or levels of {self._task} differ in their tools; make a factory for each"
            )
        return render(self._episode.observation)

    def get_reward(self) -> float:
        """The signed score as the episode stands, since TRL may stop a rollout at any point."""
        if self.trajectory is None:
            with self._stopping_on_failure():
                self.trajectory = self._episode.trajectory()
            self._episode.abandon()  # TRL never closes an environment.
            if self._record:
                self._record(self.trajectory)
        assert self.trajectory.signed_score is not None, "only a failed episode has no score"
        return self.trajectory.signed_score

    def _call(self, tool: str, arguments: dict[str, Any]) -> str:
        with self._stopping_on_failure():
            if self._episode.done:
                return _OVER
            before = self._episode.observation
            result = self._episode.step(tool_action(tool, arguments))
        return render(result.observation, before) + (f"\n{_OVER}" if result.done else "")

    @contextmanager
    def _stopping_on_failure(self) -> Iterator[None]:
        """A failure sticks, so that the episode has no reward even if some caller swallows the first."""
        try:
            if self._failure:
                raise self._failure
            yield
        except Exception as error:
            self._failure = error
            raise Outage(f"an episode of {self._task} failed: {error}") from error


def _make_environment(tools: str, task: str, *settings: Any) -> Environment:
    return _environment_type(task, tools)(task, *settings)


@cache
def _environment_type(task: str, tools: str) -> type[Environment]:
    """TRL looks for tools on the class, and logs the reward under the class's name."""
    described = json.loads(tools)
    methods = {tool["name"]: _method(tool) for tool in described}
    if unusable := [
        name for name in methods if name in ("reset", "get_reward", "trajectory") or name[0] == "_"
    ]:
        raise BadOption(f"TRL cannot offer a tool called {unusable[0]}; use rollout_func for {task}")
    return type(task, (Environment,), {"_tools": described, **methods})


def _method(tool: dict[str, Any]) -> Callable[..., str]:
    # It takes any arguments, whatever its signature says: a wrong one is a bad move, and has its price.
    def call(self: Environment, /, **arguments: Any) -> str:
        return self._call(tool["name"], arguments)

    schema, parameter = tool["parameters"], inspect.Parameter
    parameters, lines = [parameter("self", parameter.POSITIONAL_ONLY)], []
    for name, argument in schema["properties"].items():
        default = parameter.empty if name in schema.get("required", ()) else argument.get("default")
        parameters.append(
            parameter(name, parameter.KEYWORD_ONLY, default=default, annotation=_hint(argument))
        )
        lines.append(f"    {name}: " + argument.get("description", f"The {name.replace('_', ' ')}."))
    call.__name__ = call.__qualname__ = tool["name"]
    call.__doc__ = "\n".join([tool["description"], "", "Args:", *lines]) if lines else tool["description"]
    call.__annotations__ = {each.name: each.annotation for each in parameters[1:]}
    call.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return call


def _hint(argument: dict[str, Any]) -> Any:
    if "enum" in argument:
        return Literal[tuple(argument["enum"])]
    return _TYPES.get(str(argument.get("type")), Any)
