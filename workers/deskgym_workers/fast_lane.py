"""Jobs of many calls that need no model: at most one round trip to load them, and one to commit."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from msgspec import DecodeError, msgpack

from deskgym.errors import BadRequest, ServiceError
from deskgym.protocol import Operation, Step, refusal
from deskgym_workers import metrics
from deskgym_workers.attempt import Attempt
from deskgym_workers.games import Games
from deskgym_workers.jobs import MAX_CALLS_PER_JOB, MAX_JOB_BYTES, Job, decode_job
from deskgym_workers.recent import Recent
from deskgym_workers.store import MAX_DELIVERIES, Claim, HistoryChanged, NoRoom, Outcome, Store
from deskgym_workers.stored import episode_key

logger = logging.getLogger(__name__)
_decode_operation = msgpack.Decoder(Operation).decode
_JOB_SECONDS = metrics.JOB_SECONDS.labels("fast")


class FastLane:
    def __init__(self, store: Store, games: Games, recent: Recent, worker: str) -> None:
        self._store = store
        self._games = games
        self._recent = recent
        self._worker = worker
        self._look_ahead = 1

    async def take_own(self) -> None:
        """Jobs are split among the workers, so they may be small. Those that have piled up go as one."""
        if waiting := await self._store.peek(self._worker, self._look_ahead):
            piles = _pile_up(waiting)
            self._look_ahead = min(2 * sum(len(pile.claims) for pile in piles), MAX_CALLS_PER_JOB)
            for pile in piles:
                await self._work_through(pile.job, pile.claims)

    async def take_shared(self) -> None:
        for claim in await self._store.claim("fast", self._worker):
            await self._handle(claim)

    async def take_abandoned(self) -> bool:
        if claim := await self._store.reclaim("fast", self._worker):
            metrics.RETRIES.labels("reclaimed").inc()
            await self._handle(claim)
        return claim is not None

    async def _handle(self, claim: Claim) -> None:
        job = decode_job(claim.job)
        if claim.deliveries > 1 and len(job.calls) > 1:
            # One of these calls may be what killed the last worker, and the others must not share its fate.
            split = Outcome(jobs=[("fast", one) for one in job.encode(size=1)], in_any_history=True)
            await self._store.commit([claim], split)
        elif claim.deliveries > MAX_DELIVERIES:
            error = ServiceError(f"{MAX_DELIVERIES} workers died or hung on this call")
            logger.error("%s", error)
            await Attempt(self._store, self._games, job, claim.history).refuse_all([claim], error)
        else:
            await self._work_through(job, [claim])

    async def _work_through(self, job: Job, claims: Sequence[Claim]) -> None:
        no_room: dict[str, NoRoom] = {}
        new_attempt = partial(Attempt, self._store, self._games, job, claims[0].history, no_room)
        with _JOB_SECONDS.time():
            while True:
                attempt = new_attempt()
                await self._answer_all(attempt, job)
                try:
                    if await attempt.commit(claims):
                        self._recent.keep(attempt.transaction.writes)
                        return
                except HistoryChanged as error:
                    await new_attempt().refuse_all(claims, error)
                    return
                except NoRoom as error:
                    # Its traceback holds this frame: a cycle that would keep the whole attempt in memory.
                    no_room[error.owner] = error.with_traceback(None)

    async def _answer_all(self, attempt: Attempt, job: Job) -> None:
        operations, to_load = [], []
        for call in job.calls:
            try:
                operation = _decode_operation(call.operation)
            except (DecodeError, UnicodeDecodeError, RecursionError, TypeError) as error:
                unreadable = BadRequest(f"the operation cannot be read: {str(error)[:200]}")
                attempt.answered.append((call, refusal(call.id, unreadable)))
                continue
            operations.append((call, operation))
            if hasattr(operation, "episode"):
                key = episode_key(call.owner, operation.episode)
                if type(operation) is Step and (guess := self._recent.take(key, operation.digest)):
                    attempt.transaction.assume(key, guess)
                else:
                    to_load.append(key)
        await attempt.load(key for key in to_load if key not in attempt.transaction.loaded)
        for call, operation in operations:
            await attempt.take(call, partial(attempt.transaction.apply, call.owner, operation))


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
