"""Jobs of many calls that need no model: one round trip to load them, and one to commit."""

import logging
from functools import partial

from deskgym.errors import BadRequest, ServiceError
from deskgym.protocol import Reply, refusal
from deskgym_workers.answering import answer, begin, read_operation
from deskgym_workers.games import Games
from deskgym_workers.jobs import Job, RoutedCall, decode_job, encode_answer, encode_jobs
from deskgym_workers.store import MAX_DELIVERIES, Claim, Outcome, Store
from deskgym_workers.stored import episode_key

logger = logging.getLogger(__name__)


async def handle(store: Store, games: Games, claim: Claim) -> None:
    job = decode_job(claim.job)
    if claim.deliveries > 1 and len(job.calls) > 1:
        # One of these calls may be what killed the last worker, and the others must not share its fate.
        singles = encode_jobs(job.inbox, job.calls, size=1)
        await store.commit(claim, Outcome(jobs=[("fast", single) for single in singles]))
    elif claim.deliveries > MAX_DELIVERIES:
        error = ServiceError(f"{MAX_DELIVERIES} workers died or hung on this call")
        logger.error("%s", error)
        refusals = encode_answer((call, refusal(call.id, error)) for call in job.calls)
        await store.commit(claim, Outcome(inbox=job.inbox, answer=refusals))
    else:
        while not await store.commit(claim, await work_out(store, games, job)):
            logger.debug("another worker changed an episode of this job; working it out again")


async def work_out(store: Store, games: Games, job: Job) -> Outcome:
    operations = [(call, read_operation(call)) for call in job.calls]
    keys = (episode_key(call.owner, op.episode) for call, op in operations if hasattr(op, "episode"))
    transaction = await begin(store, games, keys)
    answered: list[tuple[RoutedCall, Reply]] = []
    deferred: list[RoutedCall] = []
    for call, operation in operations:
        if isinstance(operation, BadRequest):
            answered.append((call, refusal(call.id, operation)))
            continue
        reply = await answer(store, transaction, call.id, partial(transaction.apply, call.owner, operation))
        if isinstance(reply, Reply):
            answered.append((call, reply))
        else:
            deferred.append(call)
    slow_jobs = encode_jobs(job.inbox, deferred, size=1)
    return Outcome(transaction.writes, job.inbox, encode_answer(answered), [("slow", j) for j in slow_jobs])
