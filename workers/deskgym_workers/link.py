"""Commands to one Redis server, on redis-py's bare connections.

Its `Redis` class retries commands, and a retried XADD can write twice. Its layers also cost more than all
the rest of a lone step. Replies come back here as Redis sends them, in protocol 2.
"""

import asyncio
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import Any

from redis.asyncio import ConnectionPool
from redis.asyncio.connection import DefaultParser
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoScriptError, OutOfMemoryError

Argument = str | bytes | int | float

SILENCE_LIMIT = 3.0
"""Seconds. It must outlast a blocking read."""
ROUTINE_REFUSALS = (NoScriptError, OutOfMemoryError)
"""Errors that cast no doubt on whether this is the right server."""

# The kernel takes a command whole and sends it unseen, so only its size tells how long that may take.
_SLOWEST_BYTES_PER_SECOND = 64_000
_deadline: ContextVar[asyncio.Timeout] = ContextVar("deadline")


class _PatientParser(DefaultParser):  # type: ignore[misc,valid-type]
    """A reply may take any time, so long as it keeps coming."""

    async def read_from_socket(self) -> None:
        await super().read_from_socket()
        deadline, later = _deadline.get(), asyncio.get_running_loop().time() + SILENCE_LIMIT
        if later > (deadline.when() or later) and not deadline.expired():
            deadline.reschedule(later)


class Link:
    def __init__(self, url: str, timeout: float | None = None) -> None:
        """Raises ValueError, TypeError or RedisError for a bad URL. Nothing connects yet."""
        self.url = url
        self._timeout = timeout or SILENCE_LIMIT
        pool: Any = ConnectionPool.from_url(
            url, protocol=2, retry=Retry(NoBackoff(), 0), socket_timeout=None, parser_class=_PatientParser
        )
        self._new_connection: Callable[[], Any] = pool.make_connection
        self._idle = [self._new_connection()]

    async def call(self, *command: Argument) -> Any:
        """Raises RedisError or OSError."""
        packed, idle = _pack(command), self._idle
        connection = idle.pop() if idle else self._new_connection()
        try:
            async with asyncio.timeout(self._timeout + len(packed) / _SLOWEST_BYTES_PER_SECOND) as deadline:
                _deadline.set(deadline)
                await connection.send_packed_command(packed, check_health=False)
                return await connection.read_response()
        except ROUTINE_REFUSALS:
            raise
        except BaseException:
            # After a failover the address may lead elsewhere, while this server still answers, READONLY.
            await self.close()
            raise
        finally:
            if idle is self._idle:
                idle.append(connection)
            else:
                await connection.disconnect(nowait=True)

    async def close(self) -> None:
        """Connections that are in use close when their calls end. Later calls make new ones."""
        idle, self._idle = self._idle, []
        for connection in idle:
            await connection.disconnect(nowait=True)


def _pack(command: Sequence[Argument]) -> bytes:
    """hiredis can do this, but it copies a commit's values over and over, and takes ten times as long."""
    parts = [b"*%d\r\n" % len(command)]
    for argument in command:
        data = argument if isinstance(argument, bytes) else str(argument).encode()
        parts += (b"$%d\r\n" % len(data), data, b"\r\n")
    return b"".join(parts)
