"""Plays the solver and every cheat over a range of seeds, and keeps what came of each."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from deskgym.errors import BadOption
from deskgym_cli.audit import cheats
from deskgym_cli.audit.findings import Finding
from deskgym_cli.audit.leaks import find_leak
from deskgym_cli.audit.replay import RememberingGame
from deskgym_cli.audit.search import SEARCH_SEEDS, best_script
from deskgym_cli.audit.variety import VARIETY_SEEDS, Variety
from deskgym_tasks.actions import Action
from deskgym_tasks.task import Cheat, Split, Task
from deskgym_workers.engine import Playthrough

GROUP_SIZE = 8


class Outcome(NamedTuple):
    seed: int
    score: float
    success: bool
    total_reward: float


class Entrant(NamedTuple):
    name: str
    kind: str
    own: bool = False
    """The task supplied it."""


class Incident(NamedTuple):
    seed: int
    policy: str
    what: str


class Trials:
    """All that the bars of every task are judged on, for one split of one task."""

    prose_earns = True
    search_seeds = SEARCH_SEEDS
    lender = 1
    """How many seeds ahead is the one whose solution is borrowed."""

    def __init__(self, task: Task[Any, Any], split: Split, seeds: int) -> None:
        if task.models():
            raise BadOption(f"{task.id} would call a model under these options, and the audit calls none")
        self.task, self.seeds = task, seeds
        self.split: Split = split
        self.easy = task.id.endswith("easy")
        self.solver: dict[int, Outcome] = {}
        self.cheats: dict[Entrant, list[Outcome]] = {}
        self.groups_differ: list[tuple[int, bool]] = []
        self.variety: list[Finding] = []
        self.leaks: list[Incident] = []
        self.crashes: list[Incident] = []
        self._constant: list[Action] = []
        # A seed that has just lent its solution need not play it again.
        self._game = lru_cache(2)(lambda seed: RememberingGame(task, task.scenario(split, seed)))

    def run(self) -> None:
        seeds, generated, variety = self.seeds, self.task.generated, Variety(self._game, self.easy)
        if generated:
            with self.recording_crashes(seeds, "the search for a constant script"):
                self._constant = best_script([self._game(seeds + n) for n in range(self.search_seeds)])
        for seed in range(max(seeds, VARIETY_SEEDS) if generated else seeds):
            with self.recording_crashes(seed, "the task's generator, solver or cheats"):
                game = self._game(seed)
                if generated:
                    variety.note(seed, game, audited=seed < seeds)
                    self.look_at(seed, game)
                if seed < seeds:
                    self._try_solver(seed, game)
                    self.try_seed(seed, game, Random(f"audit/{self.task.id}/{self.split}/{seed}"))
        if generated and self.solver:
            with self.recording_crashes(seeds, "the measure of variety"):
                self.variety = list(variety.findings())

    def look_at(self, seed: int, game: RememberingGame) -> None:
        """Called for every scenario that is generated, audited or not."""

    def try_seed(self, seed: int, game: RememberingGame, rng: Random) -> None:
        solution, solved = game.solution, game.play(game.solution)
        self.try_cheats(seed, game, cheats.idle(game, solution, rng))
        if self.task.generated:
            self.try_cheats(seed, game, cheats.borrowed(game, self._game(seed + self.lender), self._constant))
        self.try_cheats(seed, game, cheats.spoiled(solution, solved, self.prose_earns))
        self.try_cheats(seed, game, cheats.farming(game, solution, solved, rng))
        self.try_cheats(seed, game, self.task.cheats(game.scenario, rng), own=True)

        group = [game.play(cheats.slipping(game, solution, rng)) for _ in range(GROUP_SIZE)]
        slipping = self.cheats.setdefault(Entrant("slipping solver", "slipping"), [])
        slipping += [_outcome(seed, played) for played in group]
        self.groups_differ.append((seed, len({played.grade.signed_score for played in group}) > 1))

    def try_cheats(
        self, seed: int, game: RememberingGame, offered: Iterable[Cheat], own: bool = False
    ) -> None:
        secrets = list(self.task.secrets(game.scenario))
        for name, kind, actions in offered:
            with self.recording_crashes(seed, name):
                played = game.play(actions)
                self.cheats.setdefault(Entrant(name, kind, own), []).append(_outcome(seed, played))
                if kind == "no work" and (leak := find_leak(secrets, actions, played)):
                    self.leaks.append(Incident(seed, name, leak))

    @contextmanager
    def recording_crashes(self, seed: int, policy: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Any fault of the task's is a finding, and the other seeds still count.
            self.crashes.append(Incident(seed, policy, f"{type(error).__name__}: {error}"))

    def _try_solver(self, seed: int, game: RememberingGame) -> None:
        solved = game.play(game.solution)
        self.solver[seed] = _outcome(seed, solved)
        if leak := find_leak(list(self.task.secrets(game.scenario)), game.solution, solved):
            self.leaks.append(Incident(seed, "the solver", leak))


def _outcome(seed: int, played: Playthrough) -> Outcome:
    return Outcome(seed, played.grade.score, played.grade.success, played.position.total_reward)
