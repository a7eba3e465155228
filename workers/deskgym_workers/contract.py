"""What the service relies on in every task, as checks that any test runner can call."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from random import Random
from typing import Any, get_args

from msgspec import msgpack

from deskgym_tasks import Action, BadMove, Split, Task
from deskgym_tasks.actions import normalise
from deskgym_workers.engine import Game

_WALKS = 4
_ENGINE_FIELDS = ("text", "error", "steps_left")
# Each step's reward is rounded to six places, so a cycle can be out by this much.
_ROUNDING = 1e-4
_NOT_ACTIONS: tuple[object, ...] = (None, 7, "", "{", [], {}, {"tool": 7}, {"tool": "no_such_tool"})
_ODD_VALUES: tuple[object, ...] = (
    *(None, True, 0, -1, 1.5, 10**30, [], [""], [[7]], {}, {"a": None}),
    *("", " ", "\n", "\x00", "-1", "nan", "²", "9" * 5000, "x " * 1500, "{0}%s", "İß🙂", "#", "@", "<>"),
    *("0001-01-01", "9999-12-31", "2025-02-30", "00:00", "23:59", "24:00"),
)


def check_task(task: Task[Any, Any], seeds: int = 20) -> None:
    """Raise an AssertionError that names the first rule broken, with the split and seed that show it."""
    with _checking(getattr(task, "id", type(task).__name__)):
        _check_description(task)
    for split in get_args(Split):
        for seed in range(seeds):
            with _checking(f"{task.id}, {split} seed {seed}"):
                _check_scenario(task, split, seed)


@contextmanager
def _checking(where: str) -> Iterator[None]:
    try:
        yield
    except AssertionError as error:
        raise AssertionError(f"{where}: {error}") from error
    except BadMove as error:
        raise AssertionError(f"{where}: a call of the solver's was refused: {error}") from error
    except Exception as error:
        raise AssertionError(f"{where}: only BadMove may be raised, but got {error!r}") from error


def _require(holds: object, rule: str) -> None:
    if not holds:  # Not an assert statement, which `python -O` would remove.
        raise AssertionError(rule)


def _check_description(task: Task[Any, Any]) -> None:
    _require(re.fullmatch(r"[a-z0-9-]+/[a-z0-9-]+", task.id), "the id must be family/tier, in lower case")
    _require(task.version >= 1 and task.max_steps >= 1, "version and max_steps must be at least 1")
    _require(task.summary, "the summary must not be empty")
    _require(min(task.step_cost, task.bad_move_cost) >= 0, "costs must not be negative")
    _require(task.free_tools <= {tool.name for tool in task.tools}, "free_tools must name the task's tools")
    _require(not task.models(), "a task must need no model under its default options")
    for tool in task.tools:
        _require(tool.description, f"the tool {tool.name} must have a docstring")
        _require(_is_json(tool.schema), f"the schema of {tool.name} must be JSON")
        _require(
            "name" not in tool.schema["properties"],
            f"{tool.name} must have no argument called name, which flat actions use for the tool",
        )


def _check_scenario(task: Task[Any, Any], split: Split, seed: int) -> None:
    game, untouched = Game(task, task.scenario(split, seed)), deepcopy(task.scenario(split, seed))
    _require(game.scenario == untouched, "the same seed must give an equal scenario")
    solution = task.solve(game.scenario)
    solved = game.play(solution)
    _require(solved.grade.score == 1, f"the solver must score 1.0, not {solved.grade.score}")
    _require(solved.grade.success, "the solver must succeed")
    _require(solved.position.done and not solved.position.truncated, "the solver must finish the episode")
    _require(not any(r.observation["error"] for r in solved.results), "the solver must make no bad move")

    rng = Random(f"contract/{task.id}/{split}/{seed}")
    episodes: list[Sequence[object]] = [solution, *(_walk(game, solution, rng) for _ in range(_WALKS))]
    for actions in episodes:
        _check_episode(game, actions)
        _check_storage(game, actions)
        _require(game.scenario == untouched, "nothing may change a scenario, which episodes share")
        _require(game.play(actions) == game.play(actions), "the same actions must give the same episode")
    _require(task.solve(game.scenario) == solution, "the same scenario must give the same solution")


def _walk(game: Game, solution: Sequence[Action], rng: Random) -> list[object]:
    """Part of the solution, to reach late states, and then random, repeated and malformed actions."""
    sound = list(solution[: rng.randrange(len(solution))])
    actions: list[object] = [*sound]
    while len(actions) < game.task.max_steps:
        repeat = sound and rng.random() < 0.3
        sound.append(rng.choice(sound) if repeat else game.task.random_action(game.scenario, rng))
        actions.append(_malformed(sound[-1], rng) if rng.random() < 0.3 else sound[-1])
    return actions


def _malformed(action: Action, rng: Random) -> object:
    if rng.random() < 0.15:
        return rng.choice(_NOT_ACTIONS)
    argument = rng.choice(list(action["arguments"]) or ["unasked"])
    return {"tool": action["tool"], "arguments": action["arguments"] | {argument: rng.choice(_ODD_VALUES)}}


def _check_episode(game: Game, actions: Sequence[object]) -> None:
    position, opening = game.start()
    _check_observation(opening.observation)
    totals = {position.state: 0.0}
    for action in actions:
        with _checking(f"step {position.steps + 1}, {action!r:.200}"):
            position, result = game.step(position, action)
            _check_observation(result.observation)
            gain = position.total_reward - totals.get(position.state, position.total_reward)
            _require(gain <= _ROUNDING, f"a return to an earlier state must not pay, but paid {gain:g}")
            totals[position.state] = position.total_reward
            _require(game.grade(position).score == result.score, "the score must depend only on the state")
        if result.done:
            break


def _check_observation(observation: dict[str, Any]) -> None:
    _require(isinstance(observation["text"], str) and observation["text"], "an observation must have text")
    _require(_is_json(observation), "an observation must be JSON")


def _check_storage(game: Game, actions: Sequence[object]) -> None:
    """The engine shows only stored states, so this plays without it to see what storing loses."""
    task, scenario = game.task, game.scenario
    state = task.start(scenario)
    for action in actions:
        stored = msgpack.decode(msgpack.encode(state), type=task.state_type)
        _require(stored == state, f"the state must survive encoding, but {state!r} became {stored!r}")
        overwritten = [field for field in _ENGINE_FIELDS if field in task.view(scenario, state)]
        _require(not overwritten, f"view must leave these fields to the engine: {', '.join(overwritten)}")
        if task.finished(scenario, state):
            break
        try:
            task.act(scenario, state, task.tools.bind(normalise(action)))
        except BadMove:
            state = stored


def _is_json(value: object) -> bool:
    try:
        json.dumps(value, allow_nan=False)
    except (TypeError, ValueError):
        return False
    return True
