"""Commands to one Redis server, on redis-py's bare connections.

Its `Redis` class retries commands, and a retried XADD can write twice. Its layers also cost more than all
the rest of a lone step. Replies come back here as Redis sends them, in protocol 2.
"""

import asyncio
from collections.abc import Sequence
from typing import Any

from redis.asyncio import ConnectionPool
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import ResponseError

Argument = str | bytes | int | float


class Link:
    def __init__(self, url: str, timeout: float = 3) -> None:
        """Raises ValueError for a bad URL. `timeout` must outlast a blocking read."""
        self.url = url
        self._timeout = timeout
        self._factory: Any = ConnectionPool.from_url(
            url, protocol=2, retry=Retry(NoBackoff(), 0), socket_timeout=None
        )
        self._idle: list[Any] = []

    async def call(self, *command: Argument) -> Any:
        """Raises RedisError or OSError."""
        packed = _pack(command)
        connection = self._idle.pop() if self._idle else self._factory.make_connection()
        try:
            async with asyncio.timeout(self._timeout):
                await connection.send_packed_command(packed, check_health=False)
                reply = await connection.read_response()
        except ResponseError:
            self._idle.append(connection)
            raise
        except BaseException:
            self._idle.append(connection)
            await self.close()  # Whatever broke this connection has probably broken the idle ones.
            raise
        self._idle.append(connection)
        return reply

    async def close(self) -> None:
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
