"""Two gateways, several workers and a Redis deployment, and every way in which the run harms them."""

import asyncio
import signal
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from random import Random

from loadtest.processes import DESKGYM, Process, answers, free_port
from loadtest.proxy import Proxy
from loadtest.redis_servers import Deployment

WORKERS = 3
_PAUSE = 3.0  # Longer than a claim lasts, so that a paused worker wakes to find its job done by another.


@dataclass
class Fleet:
    redis: Deployment
    gateways: list[Process]
    workers: list[Process]
    balancer: Proxy


@asynccontextmanager
async def fleet_on(redis: Deployment, without: str | None) -> AsyncIterator[Fleet]:
    worker = [sys.executable, "-m", "loadtest.faults.careless_worker", without] if without else DESKGYM
    contrary = [sys.executable, "-m", "loadtest.faults.contrary_gateway"]
    ports = [free_port(), free_port()]
    async with AsyncExitStack() as stack:
        env = {"DESKGYM_REDIS": stack.enter_context(redis).url}
        gateways = [
            Process([*command, "gateway", "--port", port], lambda _, port=port: answers(port), env)
            for command, port in zip((DESKGYM, contrary), ports, strict=True)
        ]
        workers = [
            Process([*worker, "worker"], lambda w: "is ready" in w.output, env) for _ in range(WORKERS)
        ]
        for process in (*gateways, *workers):
            stack.enter_context(process)
        balancer = await stack.enter_async_context(Proxy(*(f"ws://127.0.0.1:{port}" for port in ports)))
        yield Fleet(redis, gateways, workers, balancer)


async def kill_worker(fleet: Fleet, rng: Random) -> None:
    await _kill(rng.choice(fleet.workers))


async def kill_gateway(fleet: Fleet, rng: Random) -> None:
    await _kill(rng.choice(fleet.gateways))


async def pause_worker(fleet: Fleet, rng: Random) -> None:
    await _pause(rng.choice(fleet.workers), _PAUSE)


async def pause_gateway(fleet: Fleet, rng: Random) -> None:
    await _pause(rng.choice(fleet.gateways), _PAUSE)


async def cut_client_connections(fleet: Fleet, rng: Random) -> None:
    fleet.balancer.lose_replies = True
    await asyncio.sleep(0.1)
    fleet.balancer.cut()


async def stall_client_connections(fleet: Fleet, rng: Random) -> None:
    fleet.balancer.flowing.clear()
    await asyncio.sleep(rng.uniform(0.5, 6))  # Sometimes past the time to resend, so that copies pile up.
    fleet.balancer.flowing.set()


async def cut_redis_connections(fleet: Fleet, rng: Random) -> None:
    rng.choice(fleet.redis.primaries()).client.client_kill_filter(_type="normal")


async def flush_scripts(fleet: Fleet, rng: Random) -> None:
    for node in fleet.redis.primaries():
        node.client.script_flush()


async def wipe_redis(fleet: Fleet, rng: Random) -> None:
    fleet.redis.wipe()


async def lose_primary(fleet: Fleet, rng: Random) -> None:
    """A restart from an earlier snapshot, or a Sentinel or Cluster failover to a replica that is behind."""
    await asyncio.to_thread(fleet.redis.lose_primary, rng.randrange(3))


async def switch_primary(fleet: Fleet, rng: Random) -> None:
    """A gateway and a worker then start afresh and find the new primary, while the others know the old."""
    primaries = len(fleet.redis.primaries())
    await asyncio.to_thread(fleet.redis.switch_primary, rng.randrange(3))
    await asyncio.gather(kill_gateway(fleet, rng), kill_worker(fleet, rng))
    await asyncio.to_thread(fleet.redis.settle, primaries)


async def fill_memory(fleet: Fleet, rng: Random) -> None:
    node = rng.choice(fleet.redis.primaries())
    node.client.config_set("maxmemory", node.client.info("memory")["used_memory"] // 2)
    await asyncio.sleep(1.5)
    node.client.config_set("maxmemory", 0)


async def roll_every_process(fleet: Fleet, rng: Random) -> None:
    for process in (*fleet.gateways, *fleet.workers):
        await asyncio.to_thread(process.stop)
        await asyncio.to_thread(process.start)


async def _kill(process: Process) -> None:
    process.kill()
    await asyncio.to_thread(process.start)


async def _pause(process: Process, seconds: float) -> None:
    process.popen.send_signal(signal.SIGSTOP)
    try:
        await asyncio.sleep(seconds)
    finally:
        process.popen.send_signal(signal.SIGCONT)


Fault = Callable[[Fleet, Random], Awaitable[None]]

LOSSY: list[Fault] = [wipe_redis, lose_primary, switch_primary]
"""These end the store's history, and with it the episodes whose callers hold no record."""

FAULTS: list[Fault] = [
    *LOSSY,
    kill_worker,
    pause_worker,
    kill_gateway,
    pause_gateway,
    cut_client_connections,
    stall_client_connections,
    cut_redis_connections,
    flush_scripts,
    fill_memory,
    roll_every_process,
]
