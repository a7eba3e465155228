"""The store of the embedded service. It lives and dies with its process."""

import asyncio
import itertools
import secrets
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from time import monotonic

from deskgym.errors import Overloaded
from deskgym_workers.store import (
    ANNOUNCEMENT_TTL,
    ANSWERS_AT_ONCE,
    DEFAULT_LIMITS,
    EPISODE_TTL,
    FENCE_BYTES,
    POLL_SECONDS,
    QUEUE_FULL,
    Claim,
    Lane,
    Limits,
    Load,
    NoRoom,
    Outcome,
    Store,
    take_waiting,
)

_SWEEP_EVERY = 30.0


class MemoryStore(Store):
    def __init__(self, limits: Limits = DEFAULT_LIMITS) -> None:
        self._limits = limits
        self._history = secrets.token_hex(8)  # It never goes back.
        self._ids = itertools.count()
        self._queues: defaultdict[Lane, asyncio.Queue[Claim]] = defaultdict(asyncio.Queue)
        self._unretired: defaultdict[Lane, dict[str, float]] = defaultdict(dict)  # Each with when it came.
        self._claims: dict[str, tuple[Claim, float, str]] = {}  # These, and all below, with when each lapses.
        self._values: dict[str, tuple[bytes, float]] = {}
        self._live: defaultdict[str, dict[str, float]] = defaultdict(dict)
        self._labels: dict[str, float] = {}
        self._inboxes: defaultdict[str, asyncio.Queue[bytes]] = defaultdict(asyncio.Queue)
        self._next_sweep = monotonic() + _SWEEP_EVERY

    async def submit(self, jobs: Sequence[tuple[str, bytes]]) -> tuple[str, ...]:
        if len(self._unretired["fast"]) >= self._limits.max_queued:
            raise Overloaded(QUEUE_FULL)
        for _worker, job in jobs:
            self._queue("fast", job)
        return ()

    async def heartbeat(self, worker: str, staying: bool = True) -> None:
        """One process has one worker, so there is no roster."""

    async def peek(self, worker: str, most: int) -> list[Claim]:
        await asyncio.sleep(POLL_SECONDS)
        return []

    async def receive(self, inbox: str) -> list[bytes]:
        return await take_waiting(self._inboxes[inbox], ANSWERS_AT_ONCE)

    async def claim(self, lane: Lane, worker: str, most: int = 1) -> list[Claim]:
        await asyncio.sleep(0)  # The gateway shares this loop, and a full queue must not starve it.
        self._sweep()
        return [self._hold(claim, worker) for claim in await take_waiting(self._queues[lane], most)]

    async def reclaim(self, lane: Lane, worker: str) -> Claim | None:
        now = monotonic()
        for claim, due, _holder in self._claims.values():
            if claim.lane == lane and due <= now:
                return self._hold(claim._replace(deliveries=claim.deliveries + 1), worker)
        return None

    async def renew(self, lane: Lane, worker: str, claims: Sequence[Claim]) -> None:
        for claim in claims:
            if claim.id in self._claims:
                self._hold(self._claims[claim.id][0], worker)

    async def renew_all(self, lane: Lane, worker: str) -> None:
        held = [
            claim for claim, _due, holder in self._claims.values() if (claim.lane, holder) == (lane, worker)
        ]
        await self.renew(lane, worker, held)

    async def load(self, keys: Sequence[str]) -> list[bytes | None]:
        now = monotonic()
        return [self._get(key, now) for key in keys]

    async def commit(self, claims: Sequence[Claim], outcome: Outcome) -> bool:
        now, writes = monotonic(), outcome.writes.items()
        if any((self._get(key, now) or b"")[:FENCE_BYTES] != write.fence for key, write in writes):
            return False
        for change in outcome.live:
            if change.opened and len(self._live[change.owner]) >= self._limits.max_episodes:
                raise NoRoom.at_limit(change.owner)
        if not (retiring := [claim for claim in claims if claim.id in self._claims]):
            return True

        for claim in retiring:
            del self._claims[claim.id], self._unretired[claim.lane][claim.id]
        self._values.update((key, (write.value, now + write.ttl)) for key, write in writes)
        for change in outcome.live:
            live = self._live[change.owner]
            live.update(dict.fromkeys(change.opened, now + EPISODE_TTL))
            for episode in change.closed:
                live.pop(episode, None)
        for lane, job in outcome.jobs:
            self._queue(lane, job)
        if outcome.answer:
            self._inboxes[outcome.inbox].put_nowait(outcome.answer)
        return True

    async def free(self, owner: str, key_prefix: str, idle: float) -> int:
        live, latest = self._live[owner], monotonic() + EPISODE_TTL - idle
        unused = [each for each in live if self._values.get(key_prefix + each, (b"", 0))[1] <= latest]
        for episode in unused:
            del live[episode]
            self._values.pop(key_prefix + episode, None)
        return len(unused)

    async def announce(self, labels: Collection[str] = ()) -> set[str]:
        now = monotonic()
        self._labels = _unlapsed(self._labels, now) | dict.fromkeys(labels, now + ANNOUNCEMENT_TTL)
        return set(self._labels)

    async def measure(self, owners: Collection[str]) -> Load:
        now, queued = monotonic(), Counter({lane: len(jobs) for lane, jobs in self._unretired.items()})
        oldest = next(iter(self._unretired["fast"].values()), now)
        return Load(queued, now - oldest, sum(len(self._live[owner]) for owner in owners))

    async def ping(self) -> None:
        pass

    async def close(self) -> None:
        pass

    def _queue(self, lane: Lane, job: bytes) -> None:
        claim = Claim(lane, str(next(self._ids)), job, 1, self._history)
        self._unretired[lane][claim.id] = monotonic()
        self._queues[lane].put_nowait(claim)

    def _hold(self, claim: Claim, worker: str) -> Claim:
        self._claims[claim.id] = (claim, monotonic() + self._limits.reclaim_after, worker)
        return claim

    def _get(self, key: str, now: float) -> bytes | None:
        value, expiry = self._values.get(key, (None, now))
        return value if expiry > now else None

    def _sweep(self) -> None:
        if (now := monotonic()) >= self._next_sweep:
            self._values = {key: entry for key, entry in self._values.items() if entry[1] > now}
            self._live.update({owner: _unlapsed(live, now) for owner, live in self._live.items()})
            self._next_sweep = now + _SWEEP_EVERY


def _unlapsed(expiries: dict[str, float], now: float) -> dict[str, float]:
    return {name: expiry for name, expiry in expiries.items() if expiry > now}
