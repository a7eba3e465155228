"""The store on Redis 7.0 or later: streams with a consumer group, a string for each value, and lists."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Sequence
from contextlib import asynccontextmanager
from functools import cache, partial
from hashlib import sha1
from importlib.resources import files
from math import ceil
from time import monotonic
from typing import Any

from msgspec import msgpack
from redis.exceptions import NoPermissionError, NoScriptError, OutOfMemoryError

from deskgym.errors import Overloaded, StoreUnavailable
from deskgym_workers.link import Argument
from deskgym_workers.store import (
    ANNOUNCEMENT_TTL,
    ANSWERS_AT_ONCE,
    ANY_WORKER,
    DEFAULT_LIMITS,
    EPISODE_TTL,
    FENCE_BYTES,
    INBOX_TTL,
    POLL_SECONDS,
    QUEUE_FULL,
    Claim,
    HistoryChanged,
    Lane,
    Limits,
    Load,
    MemoryFull,
    NoRoom,
    Outcome,
    Store,
)
from deskgym_workers.topology import Primary, primaries

GROUP = "workers"
ADMIT_BELOW = 0.8
"""The share of `maxmemory` past which new episodes wait, so that running ones have room to finish."""

_FORGET_WORKER_AFTER = 30  # Times `reclaim_after`.
_QUEUED_WHEN_FULL = 2  # Jobs in a queue, once memory is full.
_FREED_AT_ONCE = 1000
_MOST_HELD = 16  # Claims of one worker in the fast lane.
_OLDEST_REDIS = 7
_POLL_MS = round(POLL_SECONDS * 1000)
_NO_GROUP = ("NOGROUP", "no such key", "UNBLOCKED")

logger = logging.getLogger(__name__)


def redis_shards(url: str, limits: Limits = DEFAULT_LIMITS) -> list["RedisStore"]:
    found = primaries(url)
    share = limits._replace(max_episodes=ceil(limits.max_episodes / len(found)))
    return [RedisStore(primary, share) for primary in found]


@asynccontextmanager
async def open_redis(url: str, limits: Limits = DEFAULT_LIMITS) -> AsyncIterator[Sequence[Store]]:
    """The shards at `url`, or `StoreUnavailable` at once. Later outages are for the caller to wait out."""
    shards = redis_shards(url, limits)
    try:
        for shard in shards:
            await shard.ping()
        await shards[0].warn_of_settings()
        yield shards
    finally:
        for shard in shards:
            await shard.close()


class RedisStore(Store):
    def __init__(self, primary: Primary, limits: Limits) -> None:
        self._primary = primary
        self._call = primary.call
        self._limits = limits
        # The braces are a hash tag: keys that one script touches together must share a Cluster slot.
        self._prefix = f"deskgym:{{{primary.tag}}}:"
        self._queues: dict[Lane, str] = {
            "fast": f"{self._prefix}queue:fast",
            "slow": f"{self._prefix}queue:slow",
        }
        self._roster = f"{self._prefix}roster"
        self._history = f"{self._prefix}history"
        self._nearly_full, self._memory_checked_at = False, -POLL_SECONDS
        self._may_ask_info = True

    async def submit(self, jobs: Sequence[tuple[str, bytes]]) -> tuple[str, ...]:
        workers, bodies = [worker for worker, _ in jobs], [job for _, job in jobs]
        keys = [self._queues["fast"], self._roster, self._history, *self._own_queues(workers)]
        rest: list[Argument] = [round(self._limits.share_after * 1000), *workers, *bodies]
        try:
            roster = await self._script("submit", keys, self._limits.max_queued, *rest, needs_memory=True)
        except MemoryFull:
            if (roster := await self._script("submit", keys, _QUEUED_WHEN_FULL, *rest)) is None:
                raise
        if roster is None:
            raise Overloaded(QUEUE_FULL)
        return tuple(roster.decode().split())

    async def heartbeat(self, worker: str, staying: bool = True) -> None:
        async def beat(absent: Sequence[str]) -> list[str]:
            keys = [self._queues["fast"], self._roster, *self._own_queues(absent)]
            absent_ms = round(self._limits.reclaim_after * 1000)
            return _texts(await self._script("heartbeat", keys, worker, int(staying), absent_ms, *absent))

        if absent := await beat([]):
            await beat(absent)

    async def peek(self, worker: str, most: int) -> list[Claim]:
        # With one reader there is no need of a group, and a job whose commit failed is simply read again.
        streams = await self._call(
            "XREAD", "COUNT", most, "BLOCK", _POLL_MS, "STREAMS", self._queue("fast", worker), 0
        )
        return _claims(streams, "fast", worker)

    async def receive(self, inbox: str) -> list[bytes]:
        popped = await self._call(
            "BLMPOP", POLL_SECONDS, 1, f"{self._prefix}inbox:{inbox}", "LEFT", "COUNT", ANSWERS_AT_ONCE
        )
        return popped[1] if popped else []

    async def claim(self, lane: Lane, worker: str, most: int = 1) -> list[Claim]:
        wait = ("COUNT", most, "BLOCK", _POLL_MS)
        streams = await self._in_group(
            lane,
            partial(
                self._call, "XREADGROUP", "GROUP", GROUP, worker, *wait, "STREAMS", self._queues[lane], ">"
            ),
        )
        return _claims(streams, lane)

    async def reclaim(self, lane: Lane, worker: str) -> Claim | None:
        idle_ms = round(self._limits.reclaim_after * 1000)
        arguments = (GROUP, worker, idle_ms, idle_ms * _FORGET_WORKER_AFTER)
        found = await self._in_group(lane, partial(self._script, "reclaim", [self._queues[lane]], *arguments))
        return _claim(found[0], lane, deliveries=found[1]) if found else None

    async def renew(self, lane: Lane, worker: str, claims: Sequence[Claim]) -> None:
        await self._renew(lane, worker, [claim.id for claim in claims])

    async def renew_all(self, lane: Lane, worker: str) -> None:
        held = await self._in_group(
            lane, partial(self._call, "XPENDING", self._queues[lane], GROUP, "-", "+", _MOST_HELD, worker)
        )
        if held:
            await self._renew(lane, worker, [entry[0] for entry in held])

    async def load(self, keys: Sequence[str]) -> list[bytes | None]:
        values: list[bytes | None] = await self._call("MGET", *self._value_keys(keys)) if keys else []
        return values

    async def commit(self, claims: Sequence[Claim], outcome: Outcome) -> bool:
        writes, live = outcome.writes.values(), list(outcome.live)
        if (opening := next((c for c in live if c.opened), None)) and await self._is_nearly_full():
            raise NoRoom(
                "Redis is nearly out of memory, so new episodes wait for others to close", opening.owner
            )
        keys = [
            *self._queues.values(),
            self._queue(claims[0].lane, claims[0].worker),
            f"{self._prefix}inbox:{outcome.inbox}",
            self._history,
            *self._value_keys(outcome.writes),
        ]
        keys += [self._live_key(change.owner) for change in live]
        plan = {
            "group": GROUP,
            "jobs": [claim.id for claim in claims],
            "history": claims[0].history,
            "in_any_history": outcome.in_any_history,
            "fence_end": str(FENCE_BYTES - 1),
            "fences": [write.fence.decode() for write in writes],
            "ttls": [str(write.ttl) for write in writes],  # As text, which Lua passes on without formatting.
            "live": live,
            "live_ttl": EPISODE_TTL,
            "max_episodes": self._limits.max_episodes,
            "lanes": [lane for lane, _ in outcome.jobs],
            "inbox_ttl": INBOX_TTL,
        }
        blobs = [outcome.answer, *(write.value for write in writes), *(job for _, job in outcome.jobs)]
        needs_memory = not outcome.despite_full_memory
        verdict = await self._script("commit", keys, msgpack.encode(plan), *blobs, needs_memory=needs_memory)
        if verdict == -1:
            raise HistoryChanged
        if isinstance(verdict, bytes):
            raise NoRoom.at_limit(verdict.decode())
        return bool(verdict)

    async def free(self, owner: str, key_prefix: str, idle: float) -> int:
        live, cursor, freed = self._live_key(owner), b"0", 0
        most_left_ms = round((EPISODE_TTL - idle) * 1000)
        while True:
            cursor, found = await self._call("ZSCAN", live, cursor, "COUNT", _FREED_AT_ONCE)
            ids = _texts(found[::2])
            keys = self._value_keys([key_prefix + episode for episode in ids])
            freed += int(await self._script("free", [live, *keys], most_left_ms, *ids))
            if cursor == b"0":
                return freed

    async def announce(self, labels: Collection[str] = ()) -> set[str]:
        posted = await self._script("announce", [f"{self._prefix}labels"], ANNOUNCEMENT_TTL, *labels)
        return set(_texts(posted))

    async def measure(self, owners: Collection[str]) -> Load:
        workers = _texts(await self._call("ZRANGE", self._roster, 0, -1))
        fast, age_ms = await self._script("backlog", [self._queues["fast"], *self._own_queues(workers)])
        queued: dict[Lane, int] = {"fast": fast, "slow": await self._call("XLEN", self._queues["slow"])}
        now, _microseconds = await self._call("TIME")
        live = [await self._call("ZCOUNT", self._live_key(owner), now, "+inf") for owner in owners]
        return Load(queued, age_ms / 1000, sum(live))

    async def ping(self) -> None:
        hello = await self._call("HELLO", 2)
        version = hello[hello.index(b"version") + 1].decode()
        if int(version.split(".")[0]) < _OLDEST_REDIS:
            raise StoreUnavailable(
                f"Redis at {self._primary.name} is {version}; deskgym needs {_OLDEST_REDIS}.0 or later"
            )
        await self.announce()  # A write to our slot, which a replica or the wrong Cluster node refuses.

    async def warn_of_settings(self) -> None:
        memory = await self._info("memory")
        if int(memory.get("maxmemory", 0)) and memory.get("maxmemory_policy") != "noeviction":
            logger.warning(
                "Redis may evict episodes, which clients must then rebuild; set maxmemory-policy noeviction"
            )
        replication = await self._info("replication") if self._primary.has_sentinel else {}
        if replication and "min_slaves_good_slaves" not in replication:
            logger.warning("Sentinel may leave two primaries that both commit; set min-replicas-to-write 1")

    async def close(self) -> None:
        await self._primary.close()

    def _queue(self, lane: Lane, worker: str) -> str:
        return f"{self._queues[lane]}:{worker}" if worker else self._queues[lane]

    def _own_queues(self, workers: Sequence[str]) -> list[str]:
        return [self._queue("fast", worker) for worker in workers]

    def _value_keys(self, keys: Collection[str]) -> list[str]:
        return [f"{self._prefix}value:{key}" for key in keys]

    def _live_key(self, owner: str) -> str:
        return f"{self._prefix}live:{owner}"

    async def _renew(self, lane: Lane, worker: str, ids: Sequence[Argument]) -> None:
        # JUSTID resets the idle time without counting another delivery.
        await self._in_group(
            lane, partial(self._call, "XCLAIM", self._queues[lane], GROUP, worker, 0, *ids, "JUSTID")
        )

    async def _is_nearly_full(self) -> bool:
        if monotonic() - self._memory_checked_at >= POLL_SECONDS:
            memory = await self._info("memory")
            limit, used = (int(memory.get(name, 0)) for name in ("maxmemory", "used_memory"))
            self._nearly_full = 0 < ADMIT_BELOW * limit < used
            self._memory_checked_at = monotonic()
        return self._nearly_full

    async def _in_group(self, lane: Lane, command: Callable[[], Awaitable[Any]]) -> Any:
        """Run a command that needs the consumer group, which a new or emptied Redis does not have."""
        try:
            return await command()
        except StoreUnavailable as error:
            if not any(sign in str(error.__cause__) for sign in _NO_GROUP):
                raise
        await self._script("create_group", [self._queues[lane]], GROUP)
        return await command()

    async def _script(
        self, name: str, keys: Sequence[str], *arguments: Argument, needs_memory: bool = False
    ) -> Any:
        """With `needs_memory`, Redis itself refuses to start it past `maxmemory`."""
        rest = (len(keys), *keys, *arguments)
        try:
            try:
                return await self._call("EVALSHA", _sha(name, needs_memory), *rest)
            except StoreUnavailable as error:
                if not isinstance(error.__cause__, NoScriptError):
                    raise
            return await self._call("EVAL", _source(name, needs_memory), *rest)
        except StoreUnavailable as error:
            if isinstance(error.__cause__, OutOfMemoryError):
                raise MemoryFull from None
            raise

    async def _info(self, section: str) -> dict[str, str]:
        """Empty for a user without @dangerous or +info."""
        try:
            lines = (await self._call("INFO", section)).decode().splitlines() if self._may_ask_info else []
        except StoreUnavailable as error:
            if not isinstance(error.__cause__, NoPermissionError):
                raise
            self._may_ask_info, lines = False, []
        return dict(line.split(":", 1) for line in lines if ":" in line)


def _texts(replies: Sequence[bytes]) -> list[str]:
    return [reply.decode() for reply in replies]


def _claims(streams: Any, lane: Lane, worker: str = ANY_WORKER) -> list[Claim]:
    entries = streams[0][1] if streams else []
    return [_claim(entry, lane, worker) for entry in entries]


def _claim(entry: Any, lane: Lane, worker: str = ANY_WORKER, deliveries: int = 1) -> Claim:
    entry_id, [history, job] = entry
    return Claim(lane, entry_id.decode(), job, deliveries, history.decode(), worker)


@cache
def _source(name: str, needs_memory: bool) -> bytes:
    source = files("deskgym_workers").joinpath(f"scripts/{name}.lua").read_bytes()
    return source.replace(b" flags=allow-oom", b"", 1) if needs_memory else source


@cache
def _sha(name: str, needs_memory: bool) -> str:
    return sha1(_source(name, needs_memory), usedforsecurity=False).hexdigest()
