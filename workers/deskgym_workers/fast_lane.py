"""Jobs of many calls that need no model: one round trip to load them, and one to commit."""

import logging
from functools import partial

from msgspec import DecodeError, msgpack

from deskgym.errors import BadRequest, ServiceError
from deskgym.protocol import Operation, refusal
from deskgym_workers import metrics
from deskgym_workers.attempt import Attempt
from deskgym_workers.games import Games
from deskgym_workers.jobs import Job, decode_job
from deskgym_workers.store import MAX_DELIVERIES, Claim, NoRoom, Outcome, Store
from deskgym_workers.stored import episode_key

logger = logging.getLogger(__name__)
_decode_operation = msgpack.Decoder(Operation).decode


async def handle(store: Store, games: Games, claim: Claim) -> None:
    job = decode_job(claim.job)
    if claim.deliveries > 1 and len(job.calls) > 1:
        # One of these calls may be what killed the last worker, and the others must not share its fate.
        await store.commit(claim, Outcome(jobs=[("fast", single) for single in job.encode(size=1)]))
    elif claim.deliveries > MAX_DELIVERIES:
        error = ServiceError(f"{MAX_DELIVERIES} workers died or hung on this call")
        logger.error("%s", error)
        attempt = Attempt(store, games, job)
        attempt.answered += [(call, refusal(call.id, error)) for call in job.calls]
        await attempt.commit(claim)
    else:
        with metrics.JOB_SECONDS.labels("fast").time():
            await _work_through(store, games, job, claim)


async def _work_through(store: Store, games: Games, job: Job, claim: Claim) -> None:
    no_room: dict[str, NoRoom] = {}
    while True:
        attempt = Attempt(store, games, job, no_room)
        await _answer_all(attempt, job)
        try:
            if await attempt.commit(claim):
                return
        except NoRoom as error:
            no_room[error.owner] = error


async def _answer_all(attempt: Attempt, job: Job) -> None:
    operations = []
    for call in job.calls:
        try:
            operations.append((call, _decode_operation(call.operation)))
        except (DecodeError, UnicodeDecodeError, RecursionError, TypeError) as error:
            unreadable = BadRequest(f"the operation cannot be read: {str(error)[:200]}")
            attempt.answered.append((call, refusal(call.id, unreadable)))
    await attempt.load(
        episode_key(call.owner, op.episode) for call, op in operations if hasattr(op, "episode")
    )
    for call, operation in operations:
        await attempt.take(call, partial(attempt.transaction.apply, call.owner, operation))
