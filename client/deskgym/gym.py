"""The async client."""

import asyncio
import secrets
from collections.abc import AsyncGenerator, Generator, Iterable, Iterator
from typing import Any, Self

from msgspec import json, msgpack
from msgspec.structs import replace

from deskgym import protocol
from deskgym.batch import Batch
from deskgym.connection import Connection
from deskgym.episode import Episode, open_all
from deskgym.episode_ids import new_episode_id
from deskgym.errors import BadOption
from deskgym.opening import send_open
from deskgym.protocol import Move, Record, Setup, Split
from deskgym.records import TaskName, checked_seed, make_setup, read_checkpoint
from deskgym.results import TaskInfo
from deskgym.rollouts import Policy, play_groups
from deskgym.trajectory import Trajectory

DEFAULT_URL = "ws://127.0.0.1:8000"
DEFAULT_PATIENCE = 60.0

_DESCRIPTIONS_KEPT = 256


def connect(url: str = DEFAULT_URL, *, token: str | None = None, patience: float = DEFAULT_PATIENCE) -> "Gym":
    """A client, to use with `async with` or to await.

    A call waits out reconnects and outages for `patience` seconds, then raises `Unavailable`.
    """
    return Gym(Connection(url, token, patience))


class Gym:
    """Any number of episodes over one socket. Calls made at the same time travel together."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._descriptions: dict[tuple[object, ...], asyncio.Task[TaskInfo]] = {}

    async def tasks(self) -> list[TaskInfo]:
        return msgpack.decode(await self._connection.call(protocol.ListTasks()), type=list[TaskInfo])

    async def describe(self, task: TaskName, **options: Any) -> TaskInfo:
        """A task under these reset options, which can change its tools and its step limit."""
        return await self._fetch_description(make_setup(task, 0, "train", options))

    async def reset(
        self, task: TaskName, seed: int | None = None, *, split: Split = "train", **options: Any
    ) -> Episode:
        """Start an episode. With no seed one is drawn, and kept in `episode.seed`."""
        return await self._start(make_setup(task, seed, split, options))

    async def reset_batch(
        self,
        task: TaskName,
        seeds: Iterable[int],
        *,
        group_size: int = 1,
        split: Split = "train",
        **options: Any,
    ) -> Batch:
        """Start `group_size` episodes on each seed, in order."""
        _require_positive(group_size=group_size)
        setups = list(_setups(make_setup(task, 0, split, options), seeds))
        return Batch(await open_all(self._start(setup) for setup in setups for _ in range(group_size)))

    def rollouts(
        self,
        policy: Policy,
        task: TaskName,
        seeds: Iterable[int],
        *,
        group_size: int = 1,
        concurrency: int = 512,
        turn_timeout: float | None = None,
        split: Split = "train",
        **options: Any,
    ) -> AsyncGenerator[Trajectory, None]:
        """Play `group_size` episodes on each seed, at most `concurrency` at a time.

        Groups come as they finish, with the members of each together. A policy that raises, or a fault in
        the service, gives a trajectory whose status is "failed", and the run goes on. So does a policy that
        takes more than `turn_timeout` seconds over a turn. With that limit, a plain function runs on threads.
        """
        _require_positive(group_size=group_size, concurrency=concurrency)
        if turn_timeout is not None and not turn_timeout > 0:
            raise BadOption(f"turn_timeout must be more than 0, not {turn_timeout}")
        setups = _setups(make_setup(task, 0, split, options), seeds)
        return play_groups(policy, self._start, setups, group_size, concurrency, turn_timeout)

    async def resume(self, checkpoint: dict[str, Any] | str) -> Episode:
        """Continue an episode from where it now is, even if that is past the checkpoint.

        It is then this caller's: a close from whoever had it before does nothing.
        An episode's id will do in place of a checkpoint, but only while the store still holds the episode.
        """
        if isinstance(checkpoint, str):
            episode_id = checkpoint
            record = msgpack.decode(await self._connection.call(protocol.Fetch(episode_id)), type=Record)
        else:
            saved = read_checkpoint(checkpoint)
            episode_id, record = saved.episode, saved.record
        holder = secrets.token_hex(8)
        return await self._open(
            protocol.Open(episode_id, record.setup, record.moves, record.digest, holder=holder)
        )

    async def replay(self, trajectory: Trajectory) -> Trajectory:
        """Play a trajectory's actions afresh. The result equals it, unless it was edited."""
        if trajectory.status == "failed" and trajectory.observation is None:
            return Trajectory.of(trajectory.setup, trajectory.error).told_as(trajectory)
        moves = [Move(json.encode(step.action).decode(), step.model_outputs) for step in trajectory.steps]
        episode = await self._start(trajectory.setup, moves)
        try:
            error = trajectory.error
            replayed = episode.failed_trajectory(error) if error else await episode.trajectory()
            return replayed.told_as(trajectory)
        finally:
            episode.abandon()

    async def close(self) -> None:
        """Hang up. Episodes that are still open stay on the service, to be resumed or to expire."""
        await self._connection.close()

    def __await__(self) -> Generator[Any, None, Self]:
        return self.__aenter__().__await__()

    async def __aenter__(self) -> Self:
        await self._connection.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _start(self, setup: Setup, moves: Iterable[Move] = ()) -> Episode:
        request = protocol.Open(new_episode_id(setup), setup, list(moves))
        try:
            return await self._open(request)
        except BaseException:
            self._connection.post(protocol.Close(request.episode))  # It may have opened all the same.
            raise

    async def _open(self, request: protocol.Open) -> Episode:
        opened = await send_open(self._connection, request)
        setup = replace(request.setup, task=opened.task, task_version=opened.task_version)
        info, moves = await self._describe(setup), request.moves + opened.further_moves
        return Episode(self._connection, request.episode, setup, info, moves, opened.turns, request.holder)

    async def _describe(self, setup: Setup) -> TaskInfo:
        """Ask once for each task and its options, however many of its episodes start together."""
        key = (setup.task, setup.task_version, setup.scenario, *setup.options.items())
        asking = self._descriptions.get(key)
        if asking is None or (asking.done() and (asking.cancelled() or asking.exception())):
            if len(self._descriptions) >= _DESCRIPTIONS_KEPT:
                self._descriptions.clear()
            asking = self._descriptions[key] = asyncio.create_task(self._fetch_description(setup))
        return asking.result() if asking.done() else await asyncio.shield(asking)

    async def _fetch_description(self, setup: Setup) -> TaskInfo:
        return msgpack.decode(await self._connection.call(protocol.Describe(setup)), type=TaskInfo)


def _setups(template: Setup, seeds: Iterable[int]) -> Iterator[Setup]:
    return (replace(template, seed=checked_seed(seed)) for seed in seeds)


def _require_positive(**numbers: int) -> None:
    for name, number in numbers.items():
        if number < 1:
            raise BadOption(f"{name} must be at least 1, not {number}")
