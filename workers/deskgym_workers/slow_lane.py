"""Steps that wait for models: one to a job, many at a time, each renewing its claim while it waits."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress

from msgspec import msgpack

from deskgym.errors import ModelUnavailable, Unavailable
from deskgym.protocol import Step
from deskgym_workers import metrics
from deskgym_workers.attempt import Attempt
from deskgym_workers.engine import NeedsModels
from deskgym_workers.games import Games
from deskgym_workers.jobs import RoutedCall, decode_job
from deskgym_workers.models import Models
from deskgym_workers.store import MAX_DELIVERIES, POLL_SECONDS, Claim, Store
from deskgym_workers.stored import episode_key

MAX_WAITING_STEPS = 512

logger = logging.getLogger(__name__)


class SlowLane:
    def __init__(self, store: Store, games: Games, models: Models, worker: str) -> None:
        self._store = store
        self._games = games
        self._models = models
        self._worker = worker
        self._waiting: dict[asyncio.Task[None], Claim] = {}

    async def take_new(self) -> None:
        if await self._has_room() and (claim := await self._store.claim("slow", self._worker)):
            self._start(claim)

    async def tend(self) -> None:
        """Renew the claims in hand, and take over those of dead workers."""
        await asyncio.sleep(POLL_SECONDS)
        if self._waiting:
            await self._store.renew("slow", self._worker, list(self._waiting.values()))
        while len(self._waiting) < MAX_WAITING_STEPS and (
            claim := await self._store.reclaim("slow", self._worker)
        ):
            metrics.RETRIES.labels("reclaimed").inc()
            self._start(claim)

    async def close(self) -> None:
        """Drop the steps in hand. Another worker reclaims them."""
        for task in self._waiting:
            task.cancel()
        await asyncio.gather(*self._waiting, return_exceptions=True)

    async def _has_room(self) -> bool:
        if len(self._waiting) >= MAX_WAITING_STEPS:
            await asyncio.wait(self._waiting, timeout=POLL_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        return len(self._waiting) < MAX_WAITING_STEPS

    def _start(self, claim: Claim) -> None:
        task = asyncio.create_task(self._handle(claim))
        self._waiting[task] = claim
        task.add_done_callback(self._waiting.pop)

    async def _handle(self, claim: Claim) -> None:
        job = decode_job(claim.job)
        heard: Sequence[str] | ModelUnavailable = ()
        if claim.deliveries > MAX_DELIVERIES:
            heard = ModelUnavailable(f"{MAX_DELIVERIES} workers died while waiting for the model")
        with (
            suppress(Unavailable),  # The store is down. The job stays queued, and will be reclaimed.
            metrics.WAITING_STEPS.track_inprogress(),
            metrics.JOB_SECONDS.labels("slow").time(),
        ):
            while True:
                attempt = Attempt(self._store, self._games, job)
                if needs := await _take_step(attempt, job.calls[0], heard):
                    heard = await self._ask(needs)
                elif await attempt.commit([claim]):
                    return

    async def _ask(self, needs: NeedsModels) -> Sequence[str] | ModelUnavailable:
        try:
            return await self._models.ask(needs.prompts)
        except ModelUnavailable as error:
            logger.warning("%s", error)
            return error


async def _take_step(
    attempt: Attempt, call: RoutedCall, heard: Sequence[str] | ModelUnavailable
) -> NeedsModels | None:
    step = msgpack.decode(call.operation, type=Step)
    key = episode_key(call.owner, step.episode)

    def apply() -> bytes:
        attempt.transaction.release(key, step)
        if isinstance(heard, ModelUnavailable):
            raise heard
        return attempt.transaction.step(key, step, heard)

    await attempt.load([key])
    return await attempt.take(call, apply)
