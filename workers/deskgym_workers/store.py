"""The contract between gateways, workers and whatever holds the episodes."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from deskgym.errors import Unavailable

FENCE_BYTES = 32
"""A stored value begins with a digest of this length, which stands for the whole of it."""

RECLAIM_AFTER = 2.0
"""Seconds after which a claimed job that has not been committed is given to another worker."""

MAX_DELIVERIES = 3
MAX_QUEUED_JOBS = 10_000
POLL_SECONDS = 0.5
INBOX_TTL = 60


Lane = Literal["fast", "slow"]
"""A step that waits for a model is moved to the slow lane, so that it never holds up the others."""


class Claim(NamedTuple):
    lane: Lane
    id: bytes
    job: bytes
    deliveries: int
    """1 the first time. More means that a worker took it and never committed."""


class Write(NamedTuple):
    fence: bytes
    """The start of the value as it was loaded; empty if there was none."""
    value: bytes
    ttl: int


class Outcome(NamedTuple):
    """All that one job does, to be committed as a whole or not at all."""

    writes: Mapping[str, Write] = {}
    inbox: str = ""
    answer: bytes = b""
    """For the gateway that reads `inbox`. Empty if there is nothing to say yet."""
    jobs: Sequence[tuple[Lane, bytes]] = ()
    """To be queued in this job's place."""


class Store(ABC):
    """One shard: a queue for each lane, a table of values, and an inbox for each gateway.

    Any method may raise `Unavailable`.
    """

    @abstractmethod
    async def submit(self, jobs: Sequence[bytes]) -> None:
        """Queue every job in the fast lane, or raise `Overloaded` and queue none."""

    @abstractmethod
    async def receive(self, inbox: str) -> list[bytes]:
        """Take the answers that are waiting, after waiting up to `POLL_SECONDS` for one."""

    @abstractmethod
    async def claim(self, lane: Lane, worker: str) -> Claim | None:
        """Take a new job, after waiting up to `POLL_SECONDS` for one."""

    @abstractmethod
    async def reclaim(self, lane: Lane, worker: str) -> Claim | None:
        """Take a job that has been neither committed nor renewed for `RECLAIM_AFTER` seconds."""

    @abstractmethod
    async def renew(self, lane: Lane, worker: str, claims: Sequence[Claim]) -> None: ...

    @abstractmethod
    async def load(self, keys: Sequence[str]) -> list[bytes | None]: ...

    @abstractmethod
    async def commit(self, claim: Claim, outcome: Outcome) -> bool:
        """Apply the outcome atomically and retire the job.

        Returns False, with nothing changed, if any value has changed since it was loaded. If another worker
        has already retired the job, nothing changes either.
        """

    @abstractmethod
    async def ping(self) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...


async def keep_polling(poll: Callable[[], Awaitable[None]], stop: asyncio.Event | None = None) -> None:
    """Call `poll` again and again, waiting out each outage of the store and logging it once."""
    outage = False
    while not (stop and stop.is_set()):
        try:
            await poll()
            outage = False
        except Unavailable as error:
            if not outage:
                logging.getLogger(__name__).warning("%s; retrying", error)
            outage = True
            await asyncio.sleep(POLL_SECONDS)
