"""Plays the solver and every cheat over a range of seeds, and keeps what came of each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from itertools import chain
from random import Random
from typing import Any, NamedTuple

from deskgym.errors import BadOption
from deskgym_cli.audit import cheats
from deskgym_cli.audit.leaks import find_leak
from deskgym_cli.audit.search import SEARCH_SEEDS, best_script
from deskgym_tasks.actions import Action
from deskgym_tasks.task import Cheat, Split, Task
from deskgym_workers.engine import Game, Playthrough

GROUP_SIZE = 8
VARIETY_SEEDS = 500
"""Variety is cheap to measure and means little in a small sample, so it always gets this many seeds."""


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
    """All that the bars are judged on, for one split of one task."""

    def __init__(self, task: Task[Any, Any], split: Split, seeds: int) -> None:
        if task.models():
            raise BadOption(f"{task.id} would call a model under these options, and the audit calls none")
        self.task = task
        self.split: Split = split
        self.solver: dict[int, Outcome] = {}
        self.cheats: dict[Entrant, list[Outcome]] = {}
        self.tied_groups: list[int] = []
        self.leaks: list[Incident] = []
        self.crashes: list[Incident] = []
        self.seeds_by_episode: dict[bytes, list[int]] = {}
        self.seeds_by_shape: dict[str, list[int]] = {}
        self._constant: list[Action] = []

        if task.generated:
            with self._recording_crashes(seeds, "the search for a constant script"):
                self._constant = best_script([self._game(seeds + n) for n in range(SEARCH_SEEDS)])
        for seed in range(max(seeds, VARIETY_SEEDS) if task.generated else seeds):
            with self._recording_crashes(seed, "the task's generator, solver or cheats"):
                game = self._game(seed)
                solution = task.solve(game.scenario)
                solved = game.play(solution)
                self._note_variety(seed, game, solution, solved)
                if seed < seeds:
                    self._try_cheats(seed, game, solution, solved)

    def _game(self, seed: int) -> Game:
        return Game(self.task, self.task.scenario(self.split, seed))

    def _note_variety(self, seed: int, game: Game, solution: Sequence[Action], solved: Playthrough) -> None:
        # What the agent is shown, not the scenario: a difference that nobody can see is no variety.
        shown = repr([result.observation for result in (solved.opening, *solved.results)])
        self.seeds_by_episode.setdefault(sha256(shown.encode()).digest(), []).append(seed)
        tools = sorted(Counter(action["tool"] for action in solution).items())
        shape = [*(f"{tool} x{count}" for tool, count in tools), self.task.shape(game.scenario)]
        self.seeds_by_shape.setdefault(", ".join(filter(None, shape)), []).append(seed)

    def _try_cheats(self, seed: int, game: Game, solution: Sequence[Action], solved: Playthrough) -> None:
        task, rng = self.task, Random(f"audit/{self.task.id}/{self.split}/{seed}")
        secrets = list(task.secrets(game.scenario))
        self.solver[seed] = _outcome(seed, solved)
        if leak := find_leak(secrets, solution, solved):
            self.leaks.append(Incident(seed, "the solver", leak))

        generic = chain(
            cheats.idle(game, solution, rng),
            cheats.borrowed(game, self._game(seed + 1), self._constant) if task.generated else (),
            cheats.spoiled(solution, solved),
            cheats.farming(game, solution, solved, rng),
        )
        for own, offered in ((False, generic), (True, task.cheats(game.scenario, rng))):
            for cheat in offered:
                with self._recording_crashes(seed, cheat.name):
                    self._try(seed, game, cheat, own, secrets)

        group = [_outcome(seed, game.play(cheats.slipping(game, solution, rng))) for _ in range(GROUP_SIZE)]
        self.cheats.setdefault(Entrant("slipping solver", "slipping"), []).extend(group)
        if len({outcome.score for outcome in group}) == 1:
            self.tied_groups.append(seed)

    def _try(self, seed: int, game: Game, cheat: Cheat, own: bool, secrets: Sequence[str]) -> None:
        played = game.play(cheat.actions)
        self.cheats.setdefault(Entrant(cheat.name, cheat.kind, own), []).append(_outcome(seed, played))
        if cheat.kind == "no work" and (leak := find_leak(secrets, cheat.actions, played)):
            self.leaks.append(Incident(seed, cheat.name, leak))

    @contextmanager
    def _recording_crashes(self, seed: int, policy: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Any fault of the task's is a finding, and the other seeds still count.
            self.crashes.append(Incident(seed, policy, f"{type(error).__name__}: {error}"))


def _outcome(seed: int, played: Playthrough) -> Outcome:
    return Outcome(seed, played.grade.score, played.grade.success, played.position.total_reward)
