"""Episodes that move in lock-step, for trainers that generate in batches."""

import asyncio
from collections.abc import Sequence
from typing import Any, Self

from deskgym.episode import Episode
from deskgym.errors import BadRequest, DeskgymError
from deskgym.results import Grade, StepResult
from deskgym.trajectory import Trajectory


class BatchError(DeskgymError):
    """Some steps of a batch failed. The others were applied, so a retry passes None for those."""

    code = "batch_error"

    def __init__(self, message: str, outcomes: Sequence[StepResult | BaseException | None] = ()) -> None:
        super().__init__(message)
        self.outcomes = outcomes


class Batch:
    """Every list that goes in or comes out has one item for each episode, in the same order."""

    def __init__(self, episodes: Sequence[Episode]) -> None:
        self.episodes = episodes

    def __len__(self) -> int:
        return len(self.episodes)

    @property
    def observations(self) -> list[dict[str, Any]]:
        return [episode.observation for episode in self.episodes]

    @property
    def done(self) -> bool:
        return all(episode.done for episode in self.episodes)

    async def step(self, actions: Sequence[object]) -> list[StepResult | None]:
        """Step together. An episode that is over, or whose action is None, sits out and gets None."""
        if len(actions) != len(self):
            raise BadRequest(f"expected {len(self)} actions, one for each episode, but got {len(actions)}")
        outcomes = await asyncio.gather(*map(_step, self.episodes, actions), return_exceptions=True)
        errors = [outcome for outcome in outcomes if isinstance(outcome, BaseException)]
        if errors:
            message = f"{len(errors)} of {len(self)} steps failed; the first: {errors[0]}"
            raise BatchError(message, outcomes) from errors[0]
        return [outcome for outcome in outcomes if not isinstance(outcome, BaseException)]

    async def grade(self) -> list[Grade]:
        return await asyncio.gather(*(episode.grade() for episode in self.episodes))

    async def trajectories(self) -> list[Trajectory]:
        return await asyncio.gather(*(episode.trajectory() for episode in self.episodes))

    async def close(self) -> None:
        await asyncio.gather(*(episode.close() for episode in self.episodes))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await asyncio.gather(*(episode.__aexit__(*error) for episode in self.episodes))


async def _step(episode: Episode, action: object) -> StepResult | None:
    return None if action is None or episode.done else await episode.step(action)
