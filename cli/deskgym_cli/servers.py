"""`deskgym serve`, `deskgym gateway` and `deskgym worker`"""

import asyncio
import faulthandler
import logging
import os
import threading
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Annotated

import typer
from prometheus_client import start_http_server

from deskgym.errors import BadOption, StoreUnavailable
from deskgym_cli import logs, runtime
from deskgym_cli.options import option
from deskgym_cli.supervisor import supervise
from deskgym_service import server
from deskgym_tasks.catalog import Catalog
from deskgym_workers.background import alongside
from deskgym_workers.models import Models
from deskgym_workers.redis_store import open_redis
from deskgym_workers.store import DEFAULT_LIMITS, Limits, Store
from deskgym_workers.worker import Worker

logger = logging.getLogger("deskgym")

_HANG_LIMIT = 30
_REDIS_HELP = "Where episodes live: redis://, redis+sentinel:// or redis+cluster://."

Host = Annotated[
    str, option("host", "The address to listen on. Any but loopback needs --tokens or --public.")
]
Port = Annotated[int, option("port", "0 picks a free one.", min=0, max=65535)]
Tokens = Annotated[
    str, option("tokens", "Tokens that callers must send, separated by commas.", show_default=False)
]
Public = Annotated[bool, option("public", "Let in anyone who can reach the address, with no token.")]
MaxEpisodes = Annotated[int, option("max-episodes", "Live episodes for each token.", min=1)]
ShowSolver = Annotated[
    bool, option("show-solver", "Let callers, and the web page, see the solver's answers.")
]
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
    max_episodes: MaxEpisodes = DEFAULT_LIMITS.max_episodes,
    show_solver: ShowSolver = False,
) -> None:
    """Run the whole service: a gateway and its workers."""
    if redis is None and workers is not None:
        raise BadOption("--workers needs --redis: worker processes cannot share an in-memory store")

    async def embedded() -> None:
        stop = runtime.stop_on_signals()
        async with runtime.embedded_service(
            host, port, _split(tokens), public, Limits(max_episodes=max_episodes), show_solver
        ) as url:
            logger.info("serving at %s, embedded: episodes are in memory and end with this process", url)
            await stop.wait()

    logs.configure()
    # In the environment, where `ps` does not show the URL's password.
    settings = {
        "DESKGYM_REDIS": redis or "",
        "DESKGYM_MAX_EPISODES": str(max_episodes),
        "DESKGYM_SHOW_SOLVER": str(show_solver),
        "DESKGYM_METRICS_PORT": "",
    }
    pool = [settings] * (1 if workers is None else workers)
    runtime.run(embedded() if redis is None else _gateway(redis, host, port, tokens, public, pool))


def gateway(
    redis: Redis, host: Host = "127.0.0.1", port: Port = 8000, tokens: Tokens = "", public: Public = False
) -> None:
    """Run one gateway. Any number can share a Redis."""
    logs.configure()
    runtime.run(_gateway(redis, host, port, tokens, public, pool=[]))


def worker(
    redis: Redis,
    max_episodes: MaxEpisodes = DEFAULT_LIMITS.max_episodes,
    show_solver: ShowSolver = False,
    metrics_port: Annotated[
        int | None, option("metrics-port", "Serve /metrics on this port.", min=1, max=65535)
    ] = None,
    metrics_host: Annotated[str, option("metrics-host", "The address for --metrics-port.")] = "127.0.0.1",
    until_stdin_closes: Annotated[bool, typer.Option("--until-stdin-closes", hidden=True)] = False,
) -> None:
    """Run one worker. Any number can share a Redis."""

    async def work() -> None:
        stop = runtime.stop_on_signals()
        if until_stdin_closes:
            _set_when_stdin_closes(stop)
        async with (
            _redis_shards(redis, Limits(max_episodes=max_episodes)) as shards,
            Models.from_environment(os.environ) as models,
        ):
            ready = Worker(shards, Catalog.installed(), models, show_solver)
            logger.info("worker %d is ready", os.getpid())
            async with alongside(_exit_if_hung()):
                await ready.run(stop)

    logs.configure()
    if metrics_port:
        _serve_metrics(metrics_host, metrics_port)
    runtime.run(work())


async def _gateway(
    redis: str, host: str, port: int, tokens: str, public: bool, pool: list[dict[str, str]]
) -> None:
    stop = runtime.stop_on_signals()
    Models.from_environment(os.environ)  # A bad setting should stop us now, not each worker in turn.
    async with (
        _redis_shards(redis) as shards,
        alongside(supervise(pool)),
        server.gateway(shards, host, port, _split(tokens), public) as url,
    ):
        logger.info("serving at %s, with episodes in Redis", url)
        await stop.wait()


@asynccontextmanager
async def _redis_shards(url: str, limits: Limits = DEFAULT_LIMITS) -> AsyncIterator[Sequence[Store]]:
    async with AsyncExitStack() as stack:
        try:
            shards = await stack.enter_async_context(open_redis(url, limits))
        except StoreUnavailable as error:
            raise StoreUnavailable(
                f"{str(error).rstrip('.')}; start Redis there, or correct --redis"
            ) from None
        yield shards


def _serve_metrics(host: str, port: int) -> None:
    try:
        start_http_server(port, host)
    except OSError as error:
        cure = "choose another --metrics-host or --metrics-port"
        raise BadOption(f"cannot listen on {host}:{port}: {error.strerror}; {cure}") from None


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
