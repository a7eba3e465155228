"""The episodes that a run is to play, and what an earlier run's file has already settled."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from deskgym import Episode, Gym, Trajectory
from deskgym.errors import BadOption, from_code
from deskgym.protocol import Setup, Split


class _Case(NamedTuple):
    task: str
    seed: int
    scenario: str | None
    level: str

    @classmethod
    def of(cls, setup: Setup) -> "_Case":
        return cls(setup.task, setup.seed, setup.scenario, str(setup.options.get("level")))


class _Wanted(NamedTuple):
    name: str
    """As the user gave it, which may be a family or a file."""
    unplayed: Trajectory


class Plan:
    def __init__(self, gym: Gym, trials: int) -> None:
        self._gym, self._trials = gym, trials
        self._wanted: dict[_Case, _Wanted] = {}
        self._finished: Counter[_Case] = Counter()

    async def add(self, name: str, seeds: Sequence[int], split: Split, options: dict[str, Any]) -> None:
        """Have the service say what each seed is, so that a mistake shows before any model is paid for."""
        async for unplayed in self._gym.rollouts(lambda _episode: None, name, seeds, split=split, **options):
            if unplayed.error:
                raise from_code(unplayed.error.code, unplayed.error.message)
            self._wanted[_Case.of(unplayed.setup)] = _Wanted(name, unplayed)

    def settle(self, finished: Trajectory) -> None:
        """Count an earlier run's episode as played."""
        case = _Case.of(finished.setup)
        self._finished[case] += 1
        if case not in self._wanted or self._finished[case] > self._trials:
            raise BadOption(f"seed {case.seed} of {case.task} is not one that this run would play")
        unplayed = self._wanted[case].unplayed
        if (finished.setup, finished.observation) != (unplayed.setup, unplayed.observation):
            raise BadOption(f"seed {case.seed} of {case.task} was played under other rules than it has now")

    def remaining(self) -> list[Setup]:
        """Seed by seed, so that a run cut short has covered every task alike."""
        cases = sorted(self._wanted, key=lambda case: (case.seed, case.task))
        return [
            self._wanted[c].unplayed.setup for c in cases for _ in range(self._trials - self._finished[c])
        ]

    async def open(self, setup: Setup) -> Episode:
        name = self._wanted[_Case.of(setup)].name
        return await self._gym.reset(name, setup.seed, split=setup.split, **setup.options)
