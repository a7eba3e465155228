"""Running a gateway on a port, inside the caller's event loop."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext

import uvicorn

from deskgym.errors import BadOption
from deskgym.protocol import MAX_FRAME_BYTES
from deskgym_service.access import Access
from deskgym_service.app import create_app
from deskgym_service.dispatcher import Dispatcher
from deskgym_workers.background import alongside
from deskgym_workers.store import EPISODE_TTL, Store


class _Server(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return nullcontext()  # Signals belong to whoever owns the process.


@asynccontextmanager
async def gateway(
    shards: Sequence[Store],
    host: str = "127.0.0.1",
    port: int = 0,
    tokens: Sequence[str] = (),
    public: bool = False,
) -> AsyncIterator[str]:
    """Serve while the block runs, and give it the URL. Port 0 picks a free one."""
    dispatcher = Dispatcher(shards)
    config = uvicorn.Config(
        create_app(shards, dispatcher, Access(host, tokens, public)),
        ws="websockets-sansio",
        ws_max_size=2 * MAX_FRAME_BYTES,  # Room to answer an oversized frame with an error, and not hang up.
        ws_per_message_deflate=False,
        # A trainer may block its loop for minutes, and a stock client's episode ends with its socket.
        # A peer that has really gone is still found, when TCP gives up on a ping.
        ws_ping_timeout=EPISODE_TTL,
        lifespan="off",
        log_config=None,
        log_level="warning",
        timeout_graceful_shutdown=5,
    )
    server = _Server(config)
    with _listen(host, port) as listener:
        # asyncio's own loop leaves this off here, and a reply's body then waits 40 ms behind its headers.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port = listener.getsockname()[1]
        async with alongside(dispatcher.run()):
            serving = asyncio.create_task(server.serve([listener]))
            try:
                yield f"ws://[{host}]:{port}" if ":" in host else f"ws://{host}:{port}"
            finally:
                await dispatcher.drain()
                server.should_exit = True
                await serving


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise BadOption(
            f"cannot listen on {host}:{port}: {reason}; choose another --host or --port"
        ) from None
