"""The store of the embedded service. It lives and dies with its process."""

import asyncio
import itertools
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic
from typing import TypeVar

from deskgym.errors import Overloaded
from deskgym_workers.store import (
    FENCE_BYTES,
    MAX_QUEUED_JOBS,
    POLL_SECONDS,
    RECLAIM_AFTER,
    Claim,
    Lane,
    Outcome,
    Store,
)

T = TypeVar("T")
_SWEEP_EVERY = 30.0


class MemoryStore(Store):
    def __init__(self, *, reclaim_after: float = RECLAIM_AFTER, max_queued: int = MAX_QUEUED_JOBS) -> None:
        self._reclaim_after = reclaim_after
        self._max_queued = max_queued
        self._ids = itertools.count()
        self._queues: defaultdict[Lane, asyncio.Queue[bytes]] = defaultdict(asyncio.Queue)
        self._claims: dict[bytes, tuple[Claim, float]] = {}
        self._inboxes: defaultdict[str, asyncio.Queue[bytes]] = defaultdict(asyncio.Queue)
        self._values: dict[str, tuple[bytes, float]] = {}
        self._next_sweep = monotonic() + _SWEEP_EVERY

    async def submit(self, jobs: Sequence[bytes]) -> None:
        if self._queues["fast"].qsize() >= self._max_queued:
            raise Overloaded("the queue is full")
        for job in jobs:
            self._queues["fast"].put_nowait(job)

    async def receive(self, inbox: str) -> list[bytes]:
        answers = self._inboxes[inbox]
        first = await _poll(answers)
        return [] if first is None else [first, *(answers.get_nowait() for _ in range(answers.qsize()))]

    async def claim(self, lane: Lane, worker: str) -> Claim | None:
        await asyncio.sleep(0)  # The gateway shares this loop, and a full queue must not starve it.
        self._sweep()
        job = await _poll(self._queues[lane])
        return None if job is None else self._hold(Claim(lane, b"%d" % next(self._ids), job, 1))

    async def reclaim(self, lane: Lane, worker: str) -> Claim | None:
        now = monotonic()
        for claim, due in self._claims.values():
            if claim.lane == lane and due <= now:
                return self._hold(claim._replace(deliveries=claim.deliveries + 1))
        return None

    async def renew(self, lane: Lane, worker: str, claims: Sequence[Claim]) -> None:
        for claim in claims:
            if claim.id in self._claims:
                self._hold(self._claims[claim.id][0])

    async def load(self, keys: Sequence[str]) -> list[bytes | None]:
        now = monotonic()
        return [self._get(key, now) for key in keys]

    async def commit(self, claim: Claim, outcome: Outcome) -> bool:
        now, writes = monotonic(), outcome.writes.items()
        if any((self._get(key, now) or b"")[:FENCE_BYTES] != write.fence for key, write in writes):
            return False
        if self._claims.pop(claim.id, None):
            self._values.update((key, (write.value, now + write.ttl)) for key, write in writes)
            for lane, job in outcome.jobs:
                self._queues[lane].put_nowait(job)
            if outcome.answer:
                self._inboxes[outcome.inbox].put_nowait(outcome.answer)
        return True

    async def ping(self) -> None:
        pass

    async def close(self) -> None:
        pass

    def _hold(self, claim: Claim) -> Claim:
        self._claims[claim.id] = (claim, monotonic() + self._reclaim_after)
        return claim

    def _get(self, key: str, now: float) -> bytes | None:
        value, expiry = self._values.get(key, (None, now))
        return value if expiry > now else None

    def _sweep(self) -> None:
        if (now := monotonic()) >= self._next_sweep:
            self._values = {key: entry for key, entry in self._values.items() if entry[1] > now}
            self._next_sweep = now + _SWEEP_EVERY


async def _poll(queue: asyncio.Queue[T]) -> T | None:
    with suppress(TimeoutError):
        async with asyncio.timeout(POLL_SECONDS):
            return await queue.get()
    return None
