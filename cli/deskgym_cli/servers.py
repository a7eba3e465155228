"""`deskgym serve`, `deskgym gateway` and `deskgym worker`"""

import asyncio
import faulthandler
import logging
import os
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

import typer

from deskgym.errors import BadOption
from deskgym_cli import runtime
from deskgym_cli.options import option
from deskgym_cli.supervisor import supervise
from deskgym_service import server
from deskgym_tasks.catalog import Catalog
from deskgym_workers.background import alongside
from deskgym_workers.models import Models
from deskgym_workers.redis_store import RedisStore
from deskgym_workers.store import Store
from deskgym_workers.worker import Worker

logger = logging.getLogger("deskgym")

_HANG_LIMIT = 30
_REDIS_HELP = "Where episodes live, as redis://HOST:6379/0."

Host = Annotated[
    str, option("host", "The address to listen on. Any but loopback needs --tokens or --public.")
]
Port = Annotated[int, option("port", "0 picks a free one.", min=0, max=65535)]
Tokens = Annotated[
    str, option("tokens", "Tokens that callers must send, separated by commas.", show_default=False)
]
Public = Annotated[bool, option("public", "Let in anyone who can reach the address, with no token.")]
Redis = Annotated[str, option("redis", _REDIS_HELP)]


def serve(
    host: Host = "127.0.0.1",
    port: Port = 8000,
    redis: Annotated[
        str | None, option("redis", f"{_REDIS_HELP} Without it, in this process's memory.")
    ] = None,
    workers: Annotated[
        int | None, option("workers", "Worker processes; 1 by default. Needs --redis.", min=0)
    ] = None,
    tokens: Tokens = "",
    public: Public = False,
) -> None:
    """Run the whole service: a gateway and its workers."""
    if redis is None and workers is not None:
        raise BadOption("--workers needs --redis: worker processes cannot share an in-memory store")

    async def embedded() -> None:
        stop = runtime.stop_on_signals()
        async with runtime.embedded_service(host, port, _split(tokens), public) as url:
            logger.info("serving at %s, embedded: episodes are in memory and end with this process", url)
            await stop.wait()

    _log_to_stderr()
    count = 1 if workers is None else workers
    runtime.run(embedded() if redis is None else _gateway(redis, host, port, tokens, public, count))


def gateway(
    redis: Redis, host: Host = "127.0.0.1", port: Port = 8000, tokens: Tokens = "", public: Public = False
) -> None:
    """Run one gateway. Any number can share a Redis."""
    _log_to_stderr()
    runtime.run(_gateway(redis, host, port, tokens, public, workers=0))


def worker(
    redis: Redis,
    until_stdin_closes: Annotated[bool, typer.Option("--until-stdin-closes", hidden=True)] = False,
) -> None:
    """Run one worker. Any number can share a Redis."""

    async def work() -> None:
        stop = runtime.stop_on_signals()
        if until_stdin_closes:
            _set_when_stdin_closes(stop)
        async with _shards(redis) as shards, Models.from_environment(os.environ) as models:
            ready = Worker(shards, Catalog.installed(), models)
            logger.info("worker %d is ready", os.getpid())
            async with alongside(_exit_if_hung()):
                await ready.run(stop)

    _log_to_stderr()
    runtime.run(work())


async def _gateway(redis: str, host: str, port: int, tokens: str, public: bool, workers: int) -> None:
    stop = runtime.stop_on_signals()
    Models.from_environment(os.environ)  # A bad setting should stop us now, not each worker in turn.
    async with (
        _shards(redis) as shards,
        alongside(supervise(redis, workers)),
        server.gateway(shards, host, port, _split(tokens), public) as url,
    ):
        logger.info("serving at %s, with episodes in Redis", url)
        await stop.wait()


@asynccontextmanager
async def _shards(url: str) -> AsyncIterator[list[Store]]:
    store = RedisStore(url)
    try:
        await store.ping()
        yield [store]
    finally:
        await store.close()


async def _exit_if_hung() -> None:
    """A step that never returns stops this loop, so the timer fires, shows where, and ends the process."""
    try:
        while True:
            faulthandler.dump_traceback_later(_HANG_LIMIT, exit=True)
            await asyncio.sleep(1)
    finally:
        faulthandler.cancel_dump_traceback_later()


def _set_when_stdin_closes(stop: asyncio.Event) -> None:
    loop = asyncio.get_running_loop()

    def wait() -> None:
        os.read(0, 1)
        loop.call_soon_threadsafe(stop.set)

    threading.Thread(target=wait, daemon=True).start()


def _split(tokens: str) -> list[str]:
    return tokens.replace(",", " ").split()


def _log_to_stderr() -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
