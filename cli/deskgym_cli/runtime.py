"""What every command needs from its process: an event loop, signals, and a service to talk to."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import AsyncIterator, Coroutine, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TypeVar

import deskgym
from deskgym.errors import Unauthorized, Unavailable
from deskgym.gym import DEFAULT_PATIENCE
from deskgym_cli.selection import installed
from deskgym_service.server import gateway
from deskgym_workers.background import alongside
from deskgym_workers.memory_store import MemoryStore
from deskgym_workers.models import Models
from deskgym_workers.store import DEFAULT_LIMITS, Limits
from deskgym_workers.worker import Worker

if sys.platform == "win32":
    from asyncio import run as _run
else:
    from uvloop import run as _run

T = TypeVar("T")


def run(main: Coroutine[object, object, T]) -> T:
    # Thousands of episodes in flight are long-lived and hold few cycles; the defaults rescan them constantly.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
    return _run(main)


def stop_on_signals() -> asyncio.Event:
    """An event that Ctrl-C and SIGTERM set."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        if sys.platform == "win32":
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        else:
            loop.add_signal_handler(number, stop.set)
    return stop


@asynccontextmanager
async def embedded_service(
    host: str = "127.0.0.1",
    port: int = 0,
    tokens: Sequence[str] = (),
    public: bool = False,
    limits: Limits = DEFAULT_LIMITS,
    show_solver: bool = False,
) -> AsyncIterator[str]:
    """A gateway and a worker in this process, on an in-memory store. Gives the URL."""
    shards = [MemoryStore(limits)]
    async with (
        Models.from_environment(os.environ) as models,
        alongside(Worker(shards, installed(), models, show_solver).run(asyncio.Event())),
        gateway(shards, host, port, tokens, public) as url,
    ):
        yield url


@asynccontextmanager
async def client(
    url: str | None, token: str | None, patience: float = DEFAULT_PATIENCE
) -> AsyncIterator[deskgym.Gym]:
    """A client of the service at `url`, or of an embedded one."""
    async with AsyncExitStack() as stack:
        url = url or await stack.enter_async_context(embedded_service())
        try:
            gym = await stack.enter_async_context(deskgym.connect(url, token=token, patience=patience))
        except Unauthorized as error:
            raise Unauthorized(f"{error}; give one with --token or DESKGYM_TOKEN") from None
        except Unavailable as error:
            raise Unavailable(
                f"{error}; give --url the address that `deskgym serve` prints, or leave it out"
            ) from None
        yield gym
