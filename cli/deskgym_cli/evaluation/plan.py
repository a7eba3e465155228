"""The episodes that a run is to play, and what an earlier run's file has already settled."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from deskgym import Episode, Gym, Trajectory
from deskgym.errors import BadOption, BadRecord, from_code
from deskgym.protocol import Setup, Split
from deskgym.trajectory import numbered_lines
from deskgym_cli.evaluation.settings import START_AGAIN


class _Case(NamedTuple):
    task: str
    seed: int
    scenario: str | None

    @classmethod
    def of(cls, setup: Setup) -> "_Case":
        return cls(setup.task, setup.seed, setup.scenario)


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


def resume_file(out: Path, plan: Plan) -> Iterator[Trajectory]:
    """Give the file's finished episodes, and then drop its failed ones and any half-written last line.

    A file that is refused is left as it was.
    """
    kept = out.with_name(f"{out.name}.part")
    try:
        with kept.open("w", encoding="utf-8", newline="\n") as file:
            for number, line in numbered_lines(out):
                try:
                    trajectory = Trajectory.from_json(line)
                    if trajectory.status == "finished":
                        plan.settle(trajectory)
                        file.write(f"{trajectory.to_json()}\n")
                        yield trajectory
                except (BadRecord, BadOption) as error:
                    if isinstance(error, BadOption) or line.endswith("\n"):
                        raise type(error)(f"{out}, line {number}: {error}; {START_AGAIN}") from None
        kept.replace(out)
    finally:
        kept.unlink(missing_ok=True)
