"""Steps that wait for models: one to a job, many at a time, each renewing its claim while it waits.

Steps that arrive together are loaded together, and those whose models have answered are committed together.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from time import monotonic

from msgspec import msgpack

from deskgym.errors import ModelUnavailable, Unavailable
from deskgym.protocol import Step
from deskgym_tasks import Prompt
from deskgym_workers import metrics
from deskgym_workers.attempt import Attempt
from deskgym_workers.engine import NeedsModels
from deskgym_workers.games import Games
from deskgym_workers.jobs import Job, decode_job
from deskgym_workers.models import Models
from deskgym_workers.store import (
    MAX_DELIVERIES,
    POLL_SECONDS,
    Claim,
    HistoryChanged,
    MemoryFull,
    Store,
    take_waiting,
)
from deskgym_workers.stored import episode_key

MAX_WAITING_STEPS = 512
_STEPS_AT_ONCE = 32
_WAIT_FOR_ROOM = 0.02

logger = logging.getLogger(__name__)


class _SlowStep:
    def __init__(self, claim: Claim) -> None:
        self.claim = claim
        self.claimed_at = monotonic()
        self.job = decode_job(claim.job)
        [self.call] = self.job.calls
        self._step = msgpack.decode(self.call.operation, type=Step)
        self.key = episode_key(self.call.owner, self._step.episode)
        self.heard: Sequence[str] | Unavailable = ()
        if claim.deliveries > MAX_DELIVERIES:
            self.heard = ModelUnavailable(f"{MAX_DELIVERIES} workers died while waiting for the model")

    async def take(self, attempt: Attempt) -> NeedsModels | None:
        def apply() -> bytes:
            attempt.transaction.release(self.key, self._step)
            if isinstance(self.heard, Unavailable):
                raise self.heard
            return attempt.transaction.step(self.key, self._step, self.heard)

        return await attempt.take(self.call, apply)


class SlowLane:
    def __init__(self, store: Store, games: Games, models: Models, worker: str) -> None:
        self._store = store
        self._games = games
        self._models = models
        self._worker = worker
        self._held: set[_SlowStep] = set()
        self._asking: set[asyncio.Task[None]] = set()
        self._ready: asyncio.Queue[_SlowStep] = asyncio.Queue()

    async def take_new(self) -> None:
        if (room := MAX_WAITING_STEPS - len(self._held)) > 0:
            await self._start(await self._store.claim("slow", self._worker, min(room, _STEPS_AT_ONCE)))
        else:
            await asyncio.sleep(_WAIT_FOR_ROOM)

    async def tend(self) -> None:
        """Renew the claims in hand, and take over those of dead workers."""
        await asyncio.sleep(POLL_SECONDS)
        if self._held:
            await self._store.renew("slow", self._worker, [step.claim for step in self._held])
        while len(self._held) < MAX_WAITING_STEPS and (
            claim := await self._store.reclaim("slow", self._worker)
        ):
            metrics.RETRIES.labels("reclaimed").inc()
            await self._start([claim])

    async def finish_ready(self) -> None:
        """If the store is down the steps are dropped. Their jobs stay queued, and will be reclaimed."""
        steps = await take_waiting(self._ready, _STEPS_AT_ONCE)
        try:
            for together in _alike(steps):
                await self._commit(together)
        finally:
            self._let_go(steps)

    async def close(self) -> None:
        """Drop the steps in hand. Another worker reclaims them."""
        for task in self._asking:
            task.cancel()
        await asyncio.gather(*self._asking, return_exceptions=True)
        self._let_go(list(self._held))

    async def _start(self, claims: Sequence[Claim]) -> None:
        for together in _alike([_SlowStep(claim) for claim in claims]):
            await self._start_asking(together)

    async def _start_asking(self, steps: Sequence[_SlowStep]) -> None:
        trial = await self._load(steps)  # Never committed: it only shows what the steps ask.
        needs = [await step.take(trial) for step in steps]
        self._held.update(steps)
        metrics.WAITING_STEPS.inc(len(steps))
        for step, need in zip(steps, needs, strict=True):
            task = asyncio.create_task(self._ask(step, need.prompts if need else ()))
            self._asking.add(task)
            task.add_done_callback(self._asking.discard)

    async def _ask(self, step: _SlowStep, prompts: Sequence[Prompt]) -> None:
        try:
            if prompts:
                step.heard = await self._models.ask(prompts)
        except ModelUnavailable as error:
            logger.warning("%s", error)
            step.heard = error
        except Exception:
            logger.exception("a model call failed")
            step.heard = ModelUnavailable("the call to the model failed; see the worker's log")
        self._ready.put_nowait(step)

    async def _commit(self, steps: Sequence[_SlowStep]) -> None:
        claims, only_refusing = [step.claim for step in steps], False
        while True:
            attempt = await self._load(steps)
            for step in steps:
                await step.take(attempt)
            try:
                if await attempt.commit(
                    claims, in_any_history=only_refusing, despite_full_memory=only_refusing
                ):
                    return
            except (HistoryChanged, MemoryFull) as error:
                only_refusing = True
                for step in steps:
                    step.heard = type(error)()  # A new one holds no traceback.

    async def _load(self, steps: Sequence[_SlowStep]) -> Attempt:
        first = steps[0].job
        job = Job(first.inbox, first.sent_at, [step.call for step in steps])
        attempt = Attempt(self._store, self._games, job, steps[0].claim.history)
        await attempt.load(step.key for step in steps)
        return attempt

    def _let_go(self, steps: Sequence[_SlowStep]) -> None:
        self._held.difference_update(steps)
        metrics.WAITING_STEPS.dec(len(steps))
        for step in steps:
            metrics.JOB_SECONDS.labels("slow").observe(monotonic() - step.claimed_at)


def _alike(steps: Sequence[_SlowStep]) -> list[list[_SlowStep]]:
    """In groups that can share a commit."""
    groups = defaultdict(list)
    for step in steps:
        groups[step.job.inbox, step.claim.history].append(step)
    return list(groups.values())
