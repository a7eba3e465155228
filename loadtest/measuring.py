"""Playing scripts as fast as a server allows, and measuring a window of that."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import lru_cache, partial
from statistics import quantiles
from time import perf_counter, process_time
from typing import Any, NamedTuple

import deskgym
from deskgym_tasks.catalog import Catalog
from deskgym_workers.engine import Game
from loadtest.servers import Server
from loadtest.workload import Script

Player = Callable[[Script, list[float]], Awaitable[None]]
"""Plays one episode from reset to close, checks it, and adds each step's seconds to the list."""

Clients = Callable[[str, int], AbstractAsyncContextManager[list[Player]]]


class Measurement(NamedTuple):
    steps_per_second: float
    p50_ms: float
    p99_ms: float
    cpu_us: dict[str, float]
    """For each step, by the part that a process plays. Resets and closes are charged to the steps."""


@asynccontextmanager
async def deskgym_clients(url: str, count: int) -> AsyncIterator[list[Player]]:
    async def play(script: Script, latencies: list[float]) -> None:
        episode, total = await gym.reset(script.task, script.seed), 0.0
        for action in script.actions:
            began = perf_counter()
            result = await episode.step(action)
            latencies.append(perf_counter() - began)
            total += result.reward
        script.check(result.score, total)
        episode.abandon()  # As `rollouts` does.

    async with deskgym.connect(url) as gym:
        yield [play] * count


@asynccontextmanager
async def stock_clients(url: str, count: int) -> AsyncIterator[list[Player]]:
    """Each keeps its socket from one episode to the next, which is the stock client's fastest way."""
    from openenv.core.generic_client import GenericEnvClient

    async def play(client: Any, script: Script, latencies: list[float]) -> None:
        await client.reset(task=script.task, seed=script.seed)
        total = 0.0
        for action in script.actions:
            began = perf_counter()
            result = await client.step(action)
            latencies.append(perf_counter() - began)
            total += result.reward
        script.check(result.metadata["score"], total)

    clients = [GenericEnvClient(url, connect_timeout_s=120) for _ in range(count)]
    try:
        for client in clients:
            await client.connect()
        yield [partial(play, client) for client in clients]
    finally:
        await asyncio.gather(*(client.close() for client in clients))


async def measure(
    server: Server, clients: Clients, scripts: Iterator[Script], concurrency: int, seconds: float
) -> Measurement:
    """Wait out the first resets, warm up for a third of `seconds`, and then measure."""
    latencies: list[float] = []
    playing = True

    async def lane(play: Player) -> None:
        while playing:
            await play(next(scripts), latencies)

    async with clients(server.url, concurrency) as players, asyncio.TaskGroup() as lanes:
        await players[0](next(scripts), latencies)  # Workers may still be starting.
        latencies.clear()
        for play in players:
            lanes.create_task(lane(play))
        while len(latencies) < concurrency:
            await asyncio.sleep(0.01)
        await asyncio.sleep(seconds / 3)
        cpu_before, first, began = _cpu_seconds(server), len(latencies), perf_counter()
        await asyncio.sleep(seconds)
        elapsed, window, cpu = perf_counter() - began, latencies[first:], _cpu_seconds(server) - cpu_before
        playing = False
    return _summarise(window, elapsed, cpu)


def measure_bare(scripts: Iterator[Script], seconds: float) -> Measurement:
    """The tasks and the engine alone, in this process: the limit for one core."""
    catalog, latencies = Catalog.installed(), []

    @lru_cache(1)
    def game_for(task_id: str, seed: int) -> Game:
        task = catalog.pick(task_id, seed)
        return Game(task, task.scenario("train", seed))

    cpu_before, first = process_time(), perf_counter()
    while perf_counter() - first < seconds:
        script = next(scripts)
        game = game_for(script.task, script.seed)
        position, _ = game.start()
        for action in script.actions:
            began = perf_counter()
            position, _ = game.step(position, action)
            latencies.append(perf_counter() - began)
        script.check(position.score, position.total_reward)
    return _summarise(latencies, perf_counter() - first, {"task": process_time() - cpu_before})


def _cpu_seconds(server: Server) -> Counter[str]:
    used: Any = Counter(client=process_time())
    for role, process in server.processes():
        used[role] += sum(process.cpu_times()[:2])
    return used


def _summarise(latencies: list[float], elapsed: float, cpu: dict[str, float]) -> Measurement:
    percentiles, steps = quantiles(latencies, n=100), len(latencies)
    per_step = {role: 1e6 * used / steps for role, used in cpu.items()}
    return Measurement(steps / elapsed, 1e3 * percentiles[49], 1e3 * percentiles[98], per_step)
