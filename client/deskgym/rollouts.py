"""Playing a policy over many episodes at once."""

import asyncio
import inspect
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Iterator
from functools import partial
from typing import Any

from deskgym.episode import Episode
from deskgym.errors import DeskgymError, ServiceError
from deskgym.policy_threads import PolicyThreads
from deskgym.protocol import Setup
from deskgym.trajectory import Failure, Trajectory

Policy = Callable[[Episode], object]
"""Given an episode, returns its next action (or an awaitable of one), or None to stop there."""

Opener = Callable[[Setup], Awaitable[Episode]]


class PolicyTimeout(DeskgymError):
    code = "policy_timeout"


async def play_groups(
    policy: Policy,
    open_episode: Opener,
    setups: Iterable[Setup],
    group_size: int,
    concurrency: int,
    turn_timeout: float | None = None,
) -> AsyncGenerator[Trajectory, None]:
    """Play each setup `group_size` times, and yield a group's trajectories together once all are in."""
    places, threads = _places(setups, group_size), PolicyThreads()
    if turn_timeout is not None:
        policy = _within(turn_timeout, policy, threads)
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
        threads.close()
        await asyncio.gather(*lanes, return_exceptions=True)


def _within(seconds: float, policy: Policy, threads: PolicyThreads) -> Policy:
    # A plain function that hung on the event loop would hold up the very timer that is to stop it.
    act: Any = policy if inspect.iscoroutinefunction(policy) else partial(threads.call, policy)

    async def timed(episode: Episode) -> object:
        try:
            async with asyncio.timeout(seconds) as limit:
                return await act(episode)
        except TimeoutError:
            if not limit.expired():
                raise
            raise PolicyTimeout(f"the policy took more than {seconds:g} s over a turn") from None

    return timed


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
