"""Playing a policy over many episodes at once."""

import asyncio
import inspect
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Iterator

from deskgym.episode import Episode
from deskgym.errors import ServiceError
from deskgym.protocol import Setup
from deskgym.trajectory import Failure, Trajectory

Policy = Callable[[Episode], object]
"""Given an episode, returns its next action (or an awaitable of one), or None to stop there."""

Opener = Callable[[Setup], Awaitable[Episode]]


async def play_groups(
    policy: Policy, open_episode: Opener, setups: Iterable[Setup], group_size: int, concurrency: int
) -> AsyncGenerator[Trajectory, None]:
    """Play each setup `group_size` times, and yield a group's trajectories together once all are in."""
    places = _places(setups, group_size)
    # Bounded, so that a slow consumer pauses the run. None marks a lane's end.
    finished: asyncio.Queue[list[Trajectory] | Exception | None] = asyncio.Queue(concurrency)

    async def lane() -> None:
        try:
            for setup, group in places:
                group.append(await _play(policy, open_episode, setup))
                if len(group) == group_size:
                    await finished.put(group)
        except Exception as error:
            await finished.put(error)
        await finished.put(None)

    lanes = [asyncio.create_task(lane()) for _ in range(concurrency)]
    try:
        for _ in lanes:
            while (group := await finished.get()) is not None:
                if isinstance(group, Exception):
                    raise group
                for trajectory in group:
                    yield trajectory
    finally:
        for task in lanes:
            task.cancel()
        await asyncio.gather(*lanes, return_exceptions=True)


def _places(setups: Iterable[Setup], group_size: int) -> Iterator[tuple[Setup, list[Trajectory]]]:
    for setup in setups:
        group: list[Trajectory] = []
        for _ in range(group_size):
            yield setup, group


async def _play(policy: Policy, open_episode: Opener, setup: Setup) -> Trajectory:
    try:
        episode = await open_episode(setup)
    except ServiceError as error:  # A bad request would fail every episode alike, so it stops the run.
        return Trajectory.of(setup, Failure.of(error))
    try:
        while not episode.done:
            action = policy(episode)
            if inspect.isawaitable(action):
                action = await action
            if action is None:
                break
            await episode.step(action)
        return await episode.trajectory()
    except Exception as error:
        return episode.failed_trajectory(Failure.of(error))
    except asyncio.CancelledError as error:
        if (task := asyncio.current_task()) and task.cancelling():
            raise
        # The policy awaited something that was cancelled; nobody has cancelled the run.
        return episode.failed_trajectory(Failure.of(error))
    finally:
        episode.abandon()
