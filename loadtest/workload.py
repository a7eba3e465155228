"""Episodes whose actions and outcomes are worked out beforehand, so that a run measures only the service."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from deskgym_tasks import Action
from deskgym_tasks.catalog import Catalog
from deskgym_workers.engine import Game

FAMILIES = ("arena", "assistant", "emailops", "support", "triage")
"""The default mix. It is fixed, so that figures stay comparable whatever else is installed."""

SEEDS = 20_000
"""More than a benchmark gets through, and more than two workers' caches hold."""


class Script(NamedTuple):
    task: str
    seed: int
    actions: list[Action]
    score: float
    total_reward: float

    def check(self, score: float, total_reward: float) -> None:
        """A fast wrong answer must not count."""
        if score != self.score or abs(total_reward - self.total_reward) > 1e-6:
            raise AssertionError(
                f"{self.task}, seed {self.seed}: got score {score} and return {total_reward}"
            )


def prepare(names: Sequence[str], count: int) -> list[Script]:
    """The solver's play on `count` seeds, taking the named tasks or families in turn."""
    catalog = Catalog.installed()
    names = names or FAMILIES
    scripts = []
    for index in range(count):
        seed = index // len(names)
        task = catalog.pick(names[index % len(names)], seed)
        scenario = task.scenario("train", seed)
        actions = task.solve(scenario)
        played = Game(task, scenario).play(actions)
        scripts.append(Script(task.id, seed, actions, played.grade.score, played.position.total_reward))
    return scripts


def in_groups(scripts: Iterable[Script], group_size: int) -> Iterator[Script]:
    return (script for script in cycle(scripts) for _ in range(group_size))
