"""A TCP proxy on loopback that can cut its connections, or lose what passes through."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit


class Proxy:
    def __init__(self, url):
        self.target = url
        self.lose_replies = False
        self.lose_requests = False
        self._writers = []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"ws://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()
        await self._server.wait_closed()

    def cut(self):
        self.lose_replies = self.lose_requests = False
        while self._writers:
            self._writers.pop().transport.abort()

    async def _connect(self, client_reader, client_writer):
        self._writers.append(client_writer)
        with suppress(OSError, asyncio.CancelledError):
            reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(self.target).port)
            self._writers.append(writer)
            await asyncio.gather(
                self._pipe(client_reader, writer, lambda: self.lose_requests),
                self._pipe(reader, client_writer, lambda: self.lose_replies),
            )
        client_writer.close()

    async def _pipe(self, reader, writer, losing):
        with suppress(OSError):
            while data := await reader.read(2**16):
                if not losing() and not writer.is_closing():
                    writer.write(data)
        writer.close()
