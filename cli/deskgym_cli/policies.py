"""The built-in policies. They run in the caller's process, on its own copy of the tasks."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import count
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from traceback import extract_tb
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from deskgym import Episode, Policy
from deskgym.errors import BadOption, BadScenario, UnknownTask
from deskgym.protocol import Setup
from deskgym_cli.selection import installed
from deskgym_tasks import Action
from deskgym_workers.engine import Game
from deskgym_workers.games import Games
from deskgym_workers.stored import Origin

_Planner = Callable[[Origin, Game], Iterator[Action]]


def named_policy(name: str) -> Policy:
    if name == "oracle":
        solve = lru_cache(1024)(lambda game: game.task.solve(game.scenario))
        return _following(lambda _origin, game: iter(solve(game)))
    if name == "random":
        return _following(_random_plans())
    if name == "noop":
        return lambda _episode: None
    if not is_users_own(name):
        raise BadOption(f"no policy {name!r}; use oracle, random, noop, or your own as MODULE:FUNCTION")
    return _users_own(name)


def is_users_own(name: str) -> bool:
    return ":" in name


def check_can_play(name: str, setup: Setup) -> None:
    """A service may have a family, or a version of it, that this process lacks."""
    if name not in ("oracle", "random"):
        return
    try:
        ours = Games(installed()).origin(replace(setup, task_version=None)).version
    except (UnknownTask, BadScenario, BadOption) as error:
        lack = f"which cannot play it ({error})"
    else:
        if ours == setup.task_version:
            return
        lack = f"which has version {ours} where the service has {setup.task_version}"
    raise BadOption(
        f"the service has {setup.task}, but the {name} policy runs on this machine's own copy of the tasks, "
        f"{lack}; install the service's package of that family here, or give your own --policy"
    )


def _users_own(name: str) -> Policy:
    module = name.partition(":")[0]
    if "/" in module or (module.endswith(".py") and Path(module).is_file()):
        raise BadOption("--policy takes a module and not a path: write my/agent.py:act as my.agent:act")
    sys.path.insert(0, "")  # As `python -m` does, so that a file in the current folder can be named.
    try:
        policy: Policy = resolve_name(name)
    except Exception as error:  # Importing runs the user's code, which may raise anything.
        raise BadOption(f"cannot load the policy {name!r}: {_where(error)}{error}") from None
    if not callable(policy):
        raise BadOption(f"the policy {name!r} is not a function; name one that takes the episode")
    return policy


def _where(error: Exception) -> str:
    """The line of a module's top level at which its import failed, since no traceback is shown."""
    frames = [frame for frame in extract_tb(error.__traceback__) if frame.name == "<module>"]
    return f"{frames[0].filename}, line {frames[0].lineno}: {type(error).__name__}: " if frames else ""


def _following(planner: _Planner) -> Policy:
    games = Games(installed())
    plans: WeakKeyDictionary[Episode, Iterator[Action]] = WeakKeyDictionary()

    def policy(episode: Episode) -> Action | None:
        if episode not in plans:
            origin = games.origin(episode.setup)
            plans[episode] = planner(origin, games.game(origin, episode.setup.scenario))
        return next(plans[episode], None)

    return policy


def _random_plans() -> _Planner:
    trials: Counter[Origin] = Counter()

    def plan(origin: Origin, game: Game) -> Iterator[Action]:
        # Seeded, so that a run repeats; by trial too, so that the members of a group differ.
        trials[origin] += 1
        rng = Random(f"random/{origin.task}/{origin.split}/{origin.seed}/{trials[origin]}")
        return (game.task.random_action(game.scenario, rng) for _ in count())

    return plan
