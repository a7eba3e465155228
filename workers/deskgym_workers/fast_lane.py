"""Jobs of many calls that need no model: at most one round trip to load them, and one to commit."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from time import monotonic

from msgspec import DecodeError, msgpack

from deskgym.errors import BadRequest, ServiceError
from deskgym.protocol import Open, Operation, Start, Step, refusal
from deskgym_workers import metrics
from deskgym_workers.attempt import Attempt
from deskgym_workers.games import Games
from deskgym_workers.jobs import MAX_CALLS_PER_JOB, MAX_JOB_BYTES, Job, decode_job
from deskgym_workers.recent import Recent
from deskgym_workers.store import (
    MAX_DELIVERIES,
    POLL_SECONDS,
    Claim,
    HistoryChanged,
    MemoryFull,
    NoRoom,
    Store,
)
from deskgym_workers.stored import episode_key

MAX_COMMIT_BYTES = 4 * 2**20
"""Small calls can write large episodes. Past this, a job's other calls are queued again."""

_LONG_CALL, _PAUSE = 0.02, 0.005
_LONGER_THAN_A_POLL = 1.5 * POLL_SECONDS

logger = logging.getLogger(__name__)
_decode_operation = msgpack.Decoder(Operation).decode
_JOB_SECONDS = metrics.JOB_SECONDS.labels("fast")


class FastLane:
    def __init__(
        self, store: Store, games: Games, recent: Recent, worker: str, pausing: asyncio.Lock
    ) -> None:
        """`recent` and `pausing` are shared by the worker's lanes."""
        self._pausing = pausing
        self._store = store
        self._games = games
        self._recent = recent
        self._worker = worker
        self._look_ahead = 1
        self._claiming_since: list[float] = []

    async def take_own(self) -> None:
        """Jobs are split among the workers, so they may be small. Those that have piled up go as one."""
        if waiting := await self._store.peek(self._worker, self._look_ahead):
            piles = _pile_up(waiting)
            self._look_ahead = min(2 * sum(len(pile.claims) for pile in piles), MAX_CALLS_PER_JOB)
            for pile in piles:
                await self._work_through(pile.job, pile.claims)

    async def take_shared(self) -> None:
        with self._claiming():
            for claim in await self._store.claim("fast", self._worker):
                await self._handle(claim)

    async def take_abandoned(self) -> bool:
        with self._claiming():
            if claim := await self._store.reclaim("fast", self._worker):
                metrics.RETRIES.labels("reclaimed").inc()
                await self._handle(claim)
        return claim is not None

    async def renew_claims(self) -> None:
        """On a slow link, a large job takes longer than a claim lasts, even just to arrive.

        At other times nothing is renewed, since a claim that an outage has lost must lapse.
        """
        await asyncio.sleep(POLL_SECONDS)
        if self._claiming_since and monotonic() - self._claiming_since[0] > _LONGER_THAN_A_POLL:
            await self._store.renew_all("fast", self._worker)

    @contextmanager
    def _claiming(self) -> Iterator[None]:
        self._claiming_since.append(now := monotonic())
        try:
            yield
        finally:
            self._claiming_since.remove(now)

    async def _handle(self, claim: Claim) -> None:
        job = decode_job(claim.job)
        if claim.deliveries > 1 and len(job.calls) > 1:
            # One of these calls may be what killed the last worker, and the others must not share its fate.
            attempt = Attempt(self._store, self._games, job, claim.history)
            attempt.split_off += job.calls
            await attempt.commit([claim], in_any_history=True, despite_full_memory=True)
        elif claim.deliveries > MAX_DELIVERIES:
            error = ServiceError(f"{MAX_DELIVERIES} workers died or hung on this call")
            logger.error("%s", error)
            await Attempt(self._store, self._games, job, claim.history).refuse_all([claim], error)
        else:
            await self._work_through(job, [claim])

    async def _work_through(self, job: Job, claims: Sequence[Claim]) -> None:
        no_room: dict[str, NoRoom] = {}
        memory_full = False
        new_attempt = partial(Attempt, self._store, self._games, job, claims[0].history, no_room)
        with _JOB_SECONDS.time():
            while True:
                attempt = new_attempt()
                await self._answer_all(attempt, job, memory_full)
                try:
                    if await attempt.commit(claims, despite_full_memory=memory_full):
                        self._recent.keep(attempt.transaction.writes)
                        return
                except HistoryChanged as error:
                    await new_attempt().refuse_all(claims, error)
                    return
                except MemoryFull:
                    memory_full = True
                except NoRoom as error:
                    # Its traceback holds this frame: a cycle that would keep the whole attempt in memory.
                    no_room[error.owner] = error.with_traceback(None)

    async def _answer_all(self, attempt: Attempt, job: Job, memory_full: bool) -> None:
        operations, to_load = [], []
        for call in job.calls:
            try:
                operation = _decode_operation(call.operation)
            except (DecodeError, UnicodeDecodeError, RecursionError, TypeError) as error:
                unreadable = BadRequest(f"the operation cannot be read: {str(error)[:200]}")
                attempt.answered.append((call, refusal(call.id, unreadable)))
                continue
            if memory_full and isinstance(operation, Open | Start | Step):
                attempt.answered.append((call, refusal(call.id, MemoryFull())))
                continue
            key = episode_key(call.owner, operation.episode) if hasattr(operation, "episode") else ""
            operations.append((call, operation, key))
            if key:
                if type(operation) is Step and (guess := self._recent.take(key, operation.digest)):
                    attempt.transaction.assume(key, guess)
                else:
                    to_load.append(key)
        await attempt.load(key for key in to_load if key not in attempt.transaction.loaded)
        written = 0
        for call, operation, key in operations:
            if written > MAX_COMMIT_BYTES:
                attempt.split_off.append(call)
                continue
            started = monotonic()
            await attempt.take(call, partial(attempt.transaction.apply, call.owner, operation))
            if monotonic() - started > _LONG_CALL:
                # Heartbeats need the loop. In turn, or one job's pause would be spent on another's long call.
                async with self._pausing:
                    await asyncio.sleep(_PAUSE)
            if write := attempt.transaction.writes.get(key):
                written += len(write.value)


@dataclass
class _Pile:
    job: Job
    claims: list[Claim]


def _pile_up(waiting: Sequence[Claim]) -> list[_Pile]:
    """The oldest jobs, merged into one for each gateway and history, until one of those is full."""
    piles: dict[tuple[str, str], _Pile] = {}
    size = 0
    for claim in waiting:
        job = decode_job(claim.job)
        size += len(claim.job)
        if (pile := piles.get((job.inbox, claim.history))) is None:
            piles[job.inbox, claim.history] = _Pile(job, [claim])
        elif len(pile.job.calls) + len(job.calls) <= MAX_CALLS_PER_JOB and size <= MAX_JOB_BYTES:
            pile.job.calls += job.calls
            pile.claims.append(claim)
        else:
            break
    return list(piles.values())
