"""One episode, as its caller holds it: the whole record, from which the service can always rebuild it."""

import asyncio
from collections.abc import Awaitable, Iterable
from typing import Any, Self

import msgspec
from msgspec import msgpack

from deskgym import protocol
from deskgym.episode_ids import new_episode_id
from deskgym.errors import (
    BadOption,
    Busy,
    Conflict,
    DeskgymError,
    EpisodeClosed,
    EpisodeFinished,
    Unauthorized,
    Unavailable,
    UnknownEpisode,
)
from deskgym.models import State
from deskgym.opening import Carrier, send_open
from deskgym.protocol import Move, Record, Setup, Split, Turn
from deskgym.records import Checkpoint, encode_action
from deskgym.results import Grade, StepResult, TaskInfo
from deskgym.trajectory import Account, Failure, Trajectory, Transition

MAX_FORKS = 4096

# A close may be an earlier holder's, which opening the episode again tells from any other.
_STRAYED = (UnknownEpisode, Conflict, EpisodeClosed)
_decode_turn = msgpack.Decoder(Turn).decode
_decode_grade = msgpack.Decoder(Grade).decode


class _OneCall:
    _busy = False

    def __enter__(self) -> None:
        if self._busy:
            raise Busy("the episode is busy with another call; await that first, or fork the episode")
        self._busy = True

    def __exit__(self, *_: object) -> None:
        self._busy = False


class Episode:
    """Made by `Gym.reset`, `Gym.resume` and `fork`. It takes one call at a time."""

    def __init__(
        self,
        connection: Carrier,
        episode_id: str,
        setup: Setup,
        info: TaskInfo,
        moves: list[Move],
        turns: list[Turn],
        holder: str = "",
    ) -> None:
        self.id = episode_id
        self.setup = setup
        self.info = info
        self.account = Account()
        self._connection = connection
        self._moves = moves
        self._turns = turns  # The opening, then one for each move.
        self._holder = holder
        self._in_doubt: str | None = None  # An action that was sent and whose answer never came.
        self._one_call = _OneCall()
        self._closed = False

    def __repr__(self) -> str:
        return f"<Episode {self.task} seed={self.seed} step={self.step_count}>"

    @property
    def task(self) -> str:
        return self.setup.task

    @property
    def seed(self) -> int:
        return self.setup.seed

    @property
    def split(self) -> Split:
        return self.setup.split

    @property
    def tools(self) -> list[dict[str, Any]]:
        return self.info.tools

    @property
    def observation(self) -> dict[str, Any]:
        """The latest one."""
        return self._turns[-1].result.observation

    @property
    def first_observation(self) -> dict[str, Any]:
        return self._turns[0].result.observation

    @property
    def done(self) -> bool:
        return self._turns[-1].result.done

    @property
    def step_count(self) -> int:
        return len(self._moves)

    @property
    def steps(self) -> list[Transition]:
        results = (turn.result for turn in self._turns[1:])
        return [
            Transition(
                msgspec.json.decode(move.action),
                result.observation,
                result.reward,
                result.score,
                move.outputs,
            )
            for move, result in zip(self._moves, results, strict=True)
        ]

    async def step(self, action: object) -> StepResult:
        """Apply one action exactly once, resending it after a reconnect.

        If this is cancelled, or gives up, the action is in doubt, and the next call settles it by applying
        it first. Stepping with the same action again is that retry, not a second step.
        """
        encoded = encode_action(action)
        with self._one_call:
            if self._in_doubt not in (None, encoded):
                await self._settle()
            return await self._apply(encoded)

    async def grade(self) -> Grade:
        """The grade so far. An episode need not be over to have one."""
        with self._one_call:
            await self._settle()
            while (grade := self._turns[-1].result.grade) is None:
                try:
                    request = protocol.GetGrade(self.id, self._turns[-1].digest)
                    return _decode_grade(await self._connection.call(request))
                except _STRAYED:
                    await self._recover()
            return grade

    async def state(self) -> State:
        grade = await self.grade()
        return State(
            episode_id=self.id,
            task=self.task,
            task_version=self.info.version,
            split=self.split,
            seed=self.seed,
            step_count=self.step_count,
            total_reward=round(sum(turn.result.reward for turn in self._turns), 6),
            score=grade.score,
            completed=grade.completed,
            done=self.done,
            truncated=self._turns[-1].result.truncated,
        )

    async def fork(self, count: int = 1, *, at_step: int | None = None) -> list["Episode"]:
        """Independent copies of this episode as it is now, or as it was after `at_step` steps."""
        if not 1 <= count <= MAX_FORKS:
            raise BadOption(f"count must be from 1 to {MAX_FORKS}, not {count}")
        if self._in_doubt is not None and at_step is None:
            with self._one_call:
                await self._settle()
        at = self.step_count if at_step is None else at_step
        if not 0 <= at <= self.step_count:
            raise BadOption(f"at_step must be from 0 to {self.step_count}, not {at}")
        return await open_all(self._branch(at) for _ in range(count))

    def checkpoint(self) -> dict[str, Any]:
        """JSON data from which `Gym.resume` continues this episode, in any process and on any gateway."""
        checkpoint = Checkpoint(1, self.id, Record(self.setup, self._moves, self._turns[-1].digest))
        saved: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(checkpoint))
        return saved

    async def trajectory(self) -> Trajectory:
        """The episode so far, graded."""
        grade = await self.grade()
        return self._trajectory(None, **msgspec.structs.asdict(grade))

    def failed_trajectory(self, failure: Failure) -> Trajectory:
        """The episode so far, with no score."""
        return self._trajectory(failure)

    async def close(self) -> None:
        """Free the episode on the service. Its record stays readable here, and can still be forked."""
        if not self._closed:
            self._closed = True
            await self._connection.call(protocol.Close(self.id, self._holder))

    def abandon(self, *, keep: bool = False) -> None:
        """Close without waiting for the service. With `keep`, it holds the moves for a `resume`."""
        if not self._closed:
            self._closed = True
            self._connection.post(protocol.Close(self.id, self._holder, keep))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, error_type: object, *_: object) -> None:
        if error_type is None:
            await self.close()
        # An outage may be the error, and waiting it out a second time would help nobody.
        self.abandon(keep=True)

    async def _settle(self) -> None:
        if self._in_doubt is not None:
            await self._apply(self._in_doubt)

    async def _apply(self, action: str) -> StepResult:
        if self._closed:
            raise EpisodeClosed("the episode is closed; reset a new one, or fork this one")
        if self.done:
            raise EpisodeFinished("the episode is over; reset a new one, or fork from an earlier step")
        self._in_doubt, at = action, self.step_count
        try:
            while self.step_count == at:
                try:
                    request = protocol.Step(self.id, self._turns[-1].digest, action)
                    self._turns.append(_decode_turn(await self._connection.call(request)))
                    self._moves.append(Move(action, self._turns[-1].outputs))
                except _STRAYED:
                    await self._recover()
        except DeskgymError as error:
            if not isinstance(error, Unavailable | Unauthorized):
                self._in_doubt = None
            raise
        self._in_doubt = None
        if self.step_count != at + 1 or self._moves[at].action != action:
            raise Conflict(f"another caller has stepped this episode, which is now at step {self.step_count}")
        return self._turns[-1].result

    async def _recover(self) -> None:
        at = self.step_count
        await self._reconcile()
        if self.step_count == at:  # The store was not ahead of us, so it had lost something.
            self._connection.close_again()

    async def _reconcile(self) -> None:
        """Rebuild the episode if the store is behind our record; catch up if the store is ahead."""
        if self._closed:
            raise EpisodeClosed("the episode is closed; reset a new one, or fork this one")
        digest, known = self._turns[-1].digest, len(self._turns)
        request = protocol.Open(self.id, self.setup, self._moves, digest, known, holder=self._holder)
        opened = await send_open(self._connection, request)
        self._moves += opened.further_moves
        self._turns += opened.turns

    async def _branch(self, at: int) -> "Episode":
        moves, turns = self._moves[:at], self._turns[: at + 1]
        branch = Episode(self._connection, new_episode_id(self.setup), self.setup, self.info, moves, turns)
        try:
            await branch._reconcile()
        except BaseException:
            branch.abandon()
            raise
        return branch

    def _trajectory(self, failure: Failure | None, **grade: Any) -> Trajectory:
        last = self._turns[-1]
        return Trajectory.of(
            self.setup,
            failure,
            digest=last.digest,
            observation=self.first_observation,
            **self.account.fields(self.info, last.result, self.steps),
            **grade,
        )


async def open_all(openings: Iterable[Awaitable[Episode]]) -> list[Episode]:
    """Open every episode, or leave none open."""
    tasks = [asyncio.ensure_future(opening) for opening in openings]
    try:
        return await asyncio.gather(*tasks)
    except BaseException:
        for task in tasks:
            if not task.cancel() and not task.cancelled() and task.exception() is None:
                task.result().abandon()
        raise
