"""The store on Redis 7.0 or later: a stream with a consumer group, a string for each value, and lists."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from itertools import chain
from typing import Any

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError, ResponseError

from deskgym.errors import BadOption, Overloaded, StoreUnavailable
from deskgym_workers.store import (
    FENCE_BYTES,
    INBOX_TTL,
    MAX_QUEUED_JOBS,
    POLL_SECONDS,
    RECLAIM_AFTER,
    Claim,
    Lane,
    Outcome,
    Store,
)

# The braces are a hash tag: keys that one script touches together must share a Cluster slot.
PREFIX = "deskgym:{0}:"
QUEUES: dict[Lane, str] = {"fast": f"{PREFIX}queue:fast", "slow": f"{PREFIX}queue:slow"}
GROUP = "workers"
_VALUE = f"{PREFIX}value:"
_INBOX = f"{PREFIX}inbox:"
_FORGET_WORKER_AFTER = 30  # Times `reclaim_after`.
_OLDEST_REDIS = 7


class RedisStore(Store):
    def __init__(
        self, url: str, *, reclaim_after: float = RECLAIM_AFTER, max_queued: int = MAX_QUEUED_JOBS
    ) -> None:
        self._redis = _client(url)
        where = self._redis.connection_pool.connection_kwargs
        self.address: str = where.get("path") or f"{where.get('host', 'localhost')}:{where.get('port', 6379)}"
        self._reclaim_after = reclaim_after
        self._max_queued = max_queued
        # A registered script loads itself again when a restarted Redis has forgotten it.
        self._submit, self._commit, self._reclaim = (
            self._redis.register_script(files(__package__).joinpath(f"scripts/{name}.lua").read_text("utf-8"))
            for name in ("submit", "commit", "reclaim")
        )

    async def submit(self, jobs: Sequence[bytes]) -> None:
        with self._coded_errors():
            if not await self._submit([QUEUES["fast"]], [self._max_queued, *jobs]):
                raise Overloaded("the queue is full; add workers, or run fewer episodes at once")

    async def receive(self, inbox: str) -> list[bytes]:
        with self._coded_errors():
            popped = await self._redis.blmpop(POLL_SECONDS, 1, _INBOX + inbox, direction="LEFT", count=256)
        return popped[1] if popped else []

    async def claim(self, lane: Lane, worker: str) -> Claim | None:
        block, queue = round(POLL_SECONDS * 1000), {QUEUES[lane]: ">"}
        streams = await self._in_group(lane, lambda: self._redis.xreadgroup(GROUP, worker, queue, 1, block))
        if not streams:
            return None
        [(_queue, [(entry_id, fields)])] = streams
        return Claim(lane, entry_id, fields[b"job"], 1)

    async def reclaim(self, lane: Lane, worker: str) -> Claim | None:
        idle_ms = round(self._reclaim_after * 1000)
        arguments = [GROUP, worker, idle_ms, idle_ms * _FORGET_WORKER_AFTER]
        found = await self._in_group(lane, lambda: self._reclaim([QUEUES[lane]], arguments))
        return Claim(lane, *found) if found else None

    async def renew(self, lane: Lane, worker: str, claims: Sequence[Claim]) -> None:
        ids = [claim.id for claim in claims]
        # JUSTID resets the idle time without counting another delivery.
        await self._in_group(
            lane, lambda: self._redis.xclaim(QUEUES[lane], GROUP, worker, 0, ids, justid=True)
        )

    async def load(self, keys: Sequence[str]) -> list[bytes | None]:
        with self._coded_errors():
            values: list[bytes | None] = (
                await self._redis.mget([_VALUE + key for key in keys]) if keys else []
            )
        return values

    async def commit(self, claim: Claim, outcome: Outcome) -> bool:
        keys = [*QUEUES.values(), _INBOX + outcome.inbox, *(_VALUE + key for key in outcome.writes)]
        header = [GROUP, claim.lane, claim.id, FENCE_BYTES - 1, INBOX_TTL, outcome.answer]
        with self._coded_errors():
            return bool(await self._commit(keys, [*chain(header, *outcome.writes.values(), *outcome.jobs)]))

    async def ping(self) -> None:
        with self._coded_errors():
            version = str((await self._redis.info("server"))["redis_version"])
        if int(version.split(".")[0]) < _OLDEST_REDIS:
            raise StoreUnavailable(
                f"Redis at {self.address} is {version}; deskgym needs {_OLDEST_REDIS}.0 or later"
            )

    async def close(self) -> None:
        await self._redis.aclose()

    async def _in_group(self, lane: Lane, command: Callable[[], Awaitable[Any]]) -> Any:
        """Run a command that needs the consumer group, which a new or emptied Redis does not have."""
        with self._coded_errors():
            try:
                return await command()
            except ResponseError as error:
                if not any(sign in str(error) for sign in ("NOGROUP", "no such key", "UNBLOCKED")):
                    raise
            try:
                await self._redis.xgroup_create(QUEUES[lane], GROUP, id="0", mkstream=True)
            except ResponseError as error:
                if "BUSYGROUP" not in str(error):
                    raise
            return await command()

    @contextmanager
    def _coded_errors(self) -> Iterator[None]:
        try:
            yield
        except (RedisError, OSError) as error:
            raise StoreUnavailable(f"cannot use Redis at {self.address}: {error}") from error


def _client(url: str) -> Any:
    try:
        return Redis.from_url(
            url,
            protocol=2,  # Protocol 3 changes the shape of stream replies.
            retry=Retry(NoBackoff(), 0),  # A retried XADD can write twice; resending is the client's job.
            socket_timeout=POLL_SECONDS + 5,  # It must outlast a blocking read.
            socket_connect_timeout=2,
            max_connections=1024,
        )
    except ValueError:
        # Its own message can quote the URL, password and all.
        raise BadOption("the Redis URL must look like redis://[:PASSWORD@]HOST:6379/0") from None
