"""A TCP load balancer on loopback that can cut, stall or slow its connections, or lose what they carry."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from math import inf
from typing import Self
from urllib.parse import urlsplit


class Proxy:
    def __init__(self, *targets: str) -> None:
        self.targets = targets
        self.lose_replies = False
        self.lose_requests = False
        self.flowing = asyncio.Event()
        self.bytes_per_second = inf
        """For each direction of each connection."""
        self._turns = count()
        self._writers: set[asyncio.StreamWriter] = set()

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.address = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        self.url = f"ws://{self.address}"
        self.flowing.set()
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        self.cut()
        await self._server.wait_closed()

    def cut(self) -> None:
        self.lose_replies = self.lose_requests = False
        self.flowing.set()
        while self._writers:
            self._writers.pop().transport.abort()

    async def _connect(
        self, client_reader: asyncio.StreamReader, client_writer: asyncio.StreamWriter
    ) -> None:
        self._writers.add(client_writer)
        port = urlsplit(self.targets[next(self._turns) % len(self.targets)]).port
        with suppress(OSError, asyncio.CancelledError):
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            self._writers.add(writer)
            await asyncio.gather(
                self._pipe(client_reader, writer, lambda: self.lose_requests),
                self._pipe(reader, client_writer, lambda: self.lose_replies),
            )
        client_writer.close()

    async def _pipe(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, losing: Callable[[], bool]
    ) -> None:
        with suppress(OSError):
            while data := await reader.read(2**16):
                await self.flowing.wait()
                if self.bytes_per_second < inf:
                    await asyncio.sleep(len(data) / self.bytes_per_second)
                if not losing() and not writer.is_closing():
                    writer.write(data)
        writer.close()
        self._writers.discard(writer)
