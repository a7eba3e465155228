"""The contract between gateways, workers and whatever holds the episodes."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from msgspec import Struct

from deskgym.errors import Overloaded, StoreUnavailable, Unavailable

FENCE_BYTES = 32
"""A stored value begins with a hexadecimal digest of this length, which stands for the whole of it."""

MAX_DELIVERIES = 3
POLL_SECONDS = 0.5
EPISODE_TTL = 3600
INBOX_TTL = 60
ANNOUNCEMENT_TTL = 6
ANSWERS_AT_ONCE = 256
ANY_WORKER = ""

T = TypeVar("T")

Lane = Literal["fast", "slow"]
"""A step that waits for a model is moved to the slow lane, so that it never holds up the others."""


class Limits(NamedTuple):
    reclaim_after: float = 2.0
    """Seconds after which a job that is neither committed nor renewed is given to another worker."""
    share_after: float = 0.5
    """Seconds that a worker may fall behind its own queue before its new jobs go to the shared one."""
    max_queued: int = 1024
    """Jobs in any one queue of the fast lane."""
    max_episodes: int = 1_000_000
    """Live episodes of one owner."""


DEFAULT_LIMITS = Limits()


class Claim(NamedTuple):
    lane: Lane
    id: str
    job: bytes
    deliveries: int
    """1 the first time. More means that a worker took it and never committed."""
    history: str
    """The store's history id when the job was submitted."""
    worker: str = ANY_WORKER
    """Whose own queue the job is in."""


class Write(Struct, frozen=True, gc=False):
    fence: bytes
    """The start of the value as it was loaded; empty if there was none."""
    value: bytes
    ttl: int


@dataclass
class LiveEpisodes:
    """Changes to one owner's live episodes: those opened within `EPISODE_TTL`, and not closed."""

    owner: str
    opened: list[str] = field(default_factory=list)
    closed: list[str] = field(default_factory=list)


class Outcome(NamedTuple):
    """All that one job does, to be committed as a whole or not at all."""

    writes: Mapping[str, Write] = {}
    inbox: str = ""
    answer: bytes = b""
    """For the gateway that reads `inbox`. Empty if there is nothing to say yet."""
    jobs: Sequence[tuple[Lane, bytes]] = ()
    """To be queued in this job's place."""
    live: Collection[LiveEpisodes] = ()
    in_any_history: bool = False
    """For an outcome that only refuses its calls or passes them on."""
    despite_full_memory: bool = False
    """For an outcome that makes no episode larger."""


class Load(NamedTuple):
    queued: Mapping[Lane, int]
    """Jobs that are waiting or in hand."""
    queue_age: float
    """Seconds since the oldest job of the fast lane was queued."""
    live_episodes: int


class NoRoom(Overloaded):
    def __init__(self, message: str, owner: str) -> None:
        super().__init__(message)
        self.owner = owner

    @classmethod
    def at_limit(cls, owner: str) -> "NoRoom":
        return cls(
            "too many episodes are open with this token; close those that are finished, "
            "or run `deskgym free` for those that a dead trainer left",
            owner,
        )


class MemoryFull(Overloaded):
    def __init__(self) -> None:
        super().__init__("Redis is out of memory, so steps wait for episodes to close; raise its maxmemory")


class HistoryChanged(StoreUnavailable):
    def __init__(self) -> None:
        super().__init__("the store restarted or failed over while the call was queued; send it again")


QUEUE_FULL = "the queue is full; add workers, or run fewer episodes at once"


class Store(ABC):
    """One shard: a queue for each lane, a table of values, and an inbox for each gateway.

    It may also keep a roster of workers, each with a queue of its own in front of the fast lane's shared
    one. That is only for the sake of their caches: any worker can do any job.

    Its **history id** changes whenever it may have gone back: at a restart, a failover or a wipe. Under one
    id, nothing that was committed has been undone. A job commits only under the id that it was submitted
    under, since a rollback also brings back jobs that were answered long ago.

    Any method may raise `Unavailable`.
    """

    @abstractmethod
    async def submit(self, jobs: Sequence[tuple[str, bytes]]) -> tuple[str, ...]:
        """Queue every job in the fast lane, or raise `Overloaded` and queue none. Returns the roster.

        Each goes to the worker that it names, if that one is on the roster and keeping up.
        """

    @abstractmethod
    async def heartbeat(self, worker: str, staying: bool = True) -> None:
        """Join or leave the roster. A worker that is not heard from for `reclaim_after` has left.

        The jobs of those who have left move to the shared queue.
        """

    @abstractmethod
    async def peek(self, worker: str, most: int) -> list[Claim]:
        """The oldest jobs in a worker's own queue, after waiting up to `POLL_SECONDS` for one."""

    @abstractmethod
    async def receive(self, inbox: str) -> list[bytes]:
        """Take the answers that are waiting, after waiting up to `POLL_SECONDS` for one."""

    @abstractmethod
    async def claim(self, lane: Lane, worker: str, most: int = 1) -> list[Claim]:
        """Take new jobs, after waiting up to `POLL_SECONDS` for one."""

    @abstractmethod
    async def reclaim(self, lane: Lane, worker: str) -> Claim | None:
        """Take a job that another worker has held for `reclaim_after` seconds."""

    @abstractmethod
    async def renew(self, lane: Lane, worker: str, claims: Sequence[Claim]) -> None: ...

    @abstractmethod
    async def renew_all(self, lane: Lane, worker: str) -> None:
        """Every claim that was given to this name, even one that is still on its way."""

    @abstractmethod
    async def load(self, keys: Sequence[str]) -> list[bytes | None]: ...

    @abstractmethod
    async def commit(self, claims: Sequence[Claim], outcome: Outcome) -> bool:
        """Apply the outcome atomically and retire the jobs, which are of one queue and one history.

        Nothing changes if a value has changed since it was loaded (this returns False), if that history has
        ended (it raises `HistoryChanged`), if an owner has no room for new episodes (`NoRoom`), if the store
        has none for anything (`MemoryFull`), or if another worker has already retired the jobs.
        """

    @abstractmethod
    async def free(self, owner: str, key_prefix: str, idle: float) -> int:
        """Delete the owner's live episodes that no commit has written for `idle` seconds. Returns how many.

        An episode's key is the prefix and its id. It goes as if it had expired, so a record can rebuild it.
        """

    @abstractmethod
    async def announce(self, labels: Collection[str] = ()) -> set[str]:
        """Post labels that lapse after `ANNOUNCEMENT_TTL`, and return everyone's."""

    @abstractmethod
    async def measure(self, owners: Collection[str]) -> Load: ...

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


async def take_waiting(queue: asyncio.Queue[T], most: int) -> list[T]:
    """What is in the queue, after waiting up to `POLL_SECONDS` for anything."""
    with suppress(TimeoutError):
        async with asyncio.timeout(POLL_SECONDS):
            first = await queue.get()
        return [first, *(queue.get_nowait() for _ in range(min(most - 1, queue.qsize())))]
    return []
