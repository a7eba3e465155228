"""Players that compare every acknowledged step with the same episode played in this process."""

import asyncio
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from random import Random
from time import monotonic
from typing import NamedTuple, TypeVar

from deskgym import DeskgymError, Episode, Gym
from deskgym.errors import Conflict
from deskgym_tasks import Action, Task, action
from deskgym_tasks.catalog import Catalog
from deskgym_workers.engine import Game, Position

T = TypeVar("T")
_SEEDS = 64


@cache
def _solved(task: Task, seed: int) -> tuple[Game, list[Action]]:
    game = Game(task, task.scenario("train", seed))
    return game, task.solve(game.scenario)


class Race(NamedTuple):
    start: float
    end: float
    in_failover: bool
    violation: str | None


@dataclass
class Checker:
    gyms: list[Gym]
    steps: int = 0
    episodes: int = 0
    races: list[Race] = field(default_factory=list)
    violations: list[str] = field(default_factory=list)
    losses: int = 0
    """Raised before and after each fault that may lose episodes, so it is odd during one."""
    longest_wait: float = 0.0
    stopping: bool = False
    _calls: dict[int, float] = field(default_factory=dict)
    _call_ids: count = field(default_factory=count)
    _tasks: list[Task] = field(default_factory=lambda: [t for t in Catalog.installed() if t.generated])

    async def keep_playing(self, rng: Random) -> None:
        while not self.stopping:
            try:
                await self._play(rng)
            except DeskgymError as error:
                self.violations.append(f"a call failed: {error} [{error.code}]")

    async def catch_up(self) -> None:
        """Wait until every call that is now in flight has been answered."""
        newest = next(self._call_ids)
        while next(iter(self._calls), newest) < newest:
            await asyncio.sleep(0.02)

    def races_to_judge(self, rollbacks: Sequence[tuple[float, float]]) -> list[Race]:
        """A store that forgets the first step in between cannot refuse the second. All others are judged."""
        return [
            race
            for race in self.races
            if all(race.end < start or end < race.start for start, end in rollbacks)
        ]

    def draw(self, rng: Random) -> tuple[int, Game, list[Action]]:
        """A seed, its game, and the actions to play."""
        task, seed = rng.choice(self._tasks), rng.randrange(_SEEDS)
        game, solution = _solved(task, seed)
        # Solved in part, so that episodes of one seed differ, and any step out of place shows.
        plan = [a if rng.random() < 0.8 else task.random_action(game.scenario, rng) for a in solution]
        return seed, game, plan

    async def _play(self, rng: Random) -> None:
        seed, game, plan = self.draw(rng)
        episode = await self._timed(rng.choice(self.gyms).reset(game.task.id, seed))
        position, opening = game.start()
        self._expect(episode.observation, opening.observation, episode)
        for move in plan:
            if position.done:
                break
            luck = rng.random()
            if luck < 0.02:
                parent, [episode] = episode, await self._timed(episode.fork(1))
                await self._timed(parent.close())
            elif luck < 0.04:
                await self._race(episode, rng)
            position = await self._step(episode, game, position, move)
        self._expect(await self._timed(episode.grade()), game.grade(position), episode)
        await self._timed(episode.close())
        self.episodes += 1

    async def _step(self, episode: Episode, game: Game, position: Position, move: Action) -> Position:
        result = await self._timed(episode.step(move))
        position, expected = game.step(position, move)
        self._expect(result, expected, episode)
        self.steps += 1
        return position

    async def _race(self, episode: Episode, rng: Random) -> None:
        """Send two different steps from one position, on two sockets. Exactly one may be acknowledged."""
        [first] = await self._timed(episode.fork(1))
        rivals = [first, await self._timed(rng.choice(self.gyms).resume(first.checkpoint()))]
        start, in_failover = monotonic(), self.losses % 2 == 1
        steps = (self._timed(rival.step(action(f"rival_{n}"))) for n, rival in enumerate(rivals))
        outcomes = await asyncio.gather(*steps, return_exceptions=True)
        is_right = sorted(type(outcome).__name__ for outcome in outcomes) == [Conflict.__name__, "StepResult"]
        violation = None if is_right else f"two rival steps of {episode!r} gave {outcomes}"
        self.races.append(Race(start, monotonic(), in_failover, violation))
        await asyncio.gather(*(self._timed(rival.close()) for rival in rivals))

    async def _timed(self, call: Awaitable[T]) -> T:
        call_id = next(self._call_ids)
        self._calls[call_id] = monotonic()
        try:
            return await call
        finally:
            self.longest_wait = max(self.longest_wait, monotonic() - self._calls.pop(call_id))

    def _expect(self, got: object, expected: object, episode: Episode) -> None:
        if got != expected:
            self.violations.append(f"{episode!r} gave {got}, and not {expected}")
