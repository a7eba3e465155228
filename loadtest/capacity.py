"""How the service holds up with many episodes, many sockets, a slow judge, too much work, and time."""

import asyncio
import resource
import sys
from collections import Counter, deque
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager
from itertools import islice
from pathlib import Path
from statistics import median
from time import perf_counter
from urllib.request import urlopen

import psutil
import typer

import deskgym
from deskgym_cli import runtime
from deskgym_workers.background import alongside
from loadtest import chart
from loadtest.measuring import Player, deskgym_clients, measure, stock_clients
from loadtest.processes import Process, free_port
from loadtest.servers import Server, deskgym_server, stock_server
from loadtest.workload import SEEDS, Script, in_groups, prepare

app = typer.Typer(help=__doc__, add_completion=False, pretty_exceptions_enable=False)


@app.command()
def sweep(out: Path = Path("docs/images/concurrency.svg"), seconds: float = 3) -> None:
    """Plot throughput and latency against the number of episodes at once."""
    scripts, concurrencies = prepare([], SEEDS), [1, 8, 64, 512, 2048]
    with deskgym_server(2) as ours, stock_server(tuned=False) as stock, stock_server(tuned=True) as tuned:
        contenders = {
            "deskgym on Redis": (ours, deskgym_clients, in_groups(scripts, 8)),
            "stock OpenEnv, as shipped": (stock, stock_clients, in_groups(scripts, 8)),
            "stock OpenEnv, tuned": (tuned, stock_clients, in_groups(scripts, 8)),
        }
        rows = [
            [runtime.run(measure(*each, n, seconds)) for each in contenders.values()] for n in concurrencies
        ]
    out.write_text(chart.draw(concurrencies, dict(zip(contenders, zip(*rows, strict=True), strict=True))))


@app.command()
def live(workers: int = 2, group_size: int = 8, seconds: float = 12) -> None:
    """Keep 10,000 and then 100,000 episodes open, at all stages, and step them in turn."""
    scripts, rates = prepare([], 100_000 // group_size), []
    for population in (10_000, 100_000):
        with deskgym_server(workers) as server:
            crowd = _Crowd(server, in_groups(scripts, group_size), population)
            rates.append(
                runtime.run(
                    measure(server, crowd.clients, in_groups(scripts, 1), 512, seconds)
                ).steps_per_second
            )
        print(
            f"{population:,} live: {rates[-1]:,.0f} steps/s, "
            f"{crowd.redis_bytes / population:,.0f} bytes each in Redis; {crowd.memory}"
        )
    print(f"ratio {rates[1] / rates[0]:.2f}")


class _Crowd:
    def __init__(self, server: Server, scripts: Iterator[Script], population: int) -> None:
        self._server, self._scripts, self._population = server, scripts, population
        self._waiting: deque[tuple[deskgym.Episode, Script]] = deque()

    @asynccontextmanager
    async def clients(self, url: str, lanes: int) -> AsyncIterator[list[Player]]:
        empty = self._server.redis.info("memory")["used_memory"]
        async with deskgym.connect(url) as self._gym:
            while (missing := self._population - len(self._waiting)) > 0:
                scripts = islice(self._scripts, min(missing, 1000))
                self._waiting += await asyncio.gather(
                    *(self._open(s, s.seed * 7 % len(s.actions)) for s in scripts)
                )
            self.redis_bytes = self._server.redis.info("memory")["used_memory"] - empty
            yield [self._step_next] * lanes
            self.memory = _show(_memory(self._server))

    async def _open(self, script: Script, steps: int) -> tuple[deskgym.Episode, Script]:
        episode = await self._gym.reset(script.task, script.seed)
        for action in script.actions[:steps]:
            await episode.step(action)
        return episode, script

    async def _step_next(self, _script: Script, latencies: list[float]) -> None:
        (episode, script), began = self._waiting.popleft(), perf_counter()
        result = await episode.step(script.actions[episode.step_count])
        latencies.append(perf_counter() - began)
        if result.done:
            script.check(result.score, sum(step.reward for step in episode.steps))
            episode.abandon()
            episode, script = await self._open(next(self._scripts), 0)
        self._waiting.append((episode, script))


@app.command()
def sockets(clients: int = 5000) -> None:
    """Hold this many stock clients' sockets on one server, and play a whole episode on each."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    scripts = prepare([], 40)

    async def growth(server: Server, sockets: int) -> Counter[str]:
        before = _memory(server)
        async with stock_clients(server.url, sockets) as players:
            await asyncio.gather(
                *(play(script, []) for play, script in zip(players, in_groups(scripts, 1), strict=False))
            )
            return _memory(server) - before

    for name, starting in [("deskgym", deskgym_server(1)), ("stock", stock_server(tuned=False))]:
        with starting as server:
            runtime.run(growth(server, len(scripts)))  # So that what loads on first use is not counted.
            grown = runtime.run(growth(server, clients))
        print(f"{name}: {clients:,} sockets, {grown.total() / clients / 1000:.0f} kB each; {_show(grown)}")


@app.command()
def judge(waiting: int = 200, rounds: int = 3, seconds: float = 6) -> None:
    """Measure pure episodes on one worker, without and with others that wait on a 2 s judge."""
    scripts, port = in_groups(prepare([], SEEDS), 8), free_port()
    settings = {"DESKGYM_JUDGE_URL": f"http://127.0.0.1:{port}", "DESKGYM_JUDGE_MODEL": "scripted"}

    # Brought to their last step beforehand, so that in the window they do nothing but wait on the judge.
    to_judge = prepare(["support/easy"], round(waiting * (seconds + 2)))

    async def near_the_end(gym: deskgym.Gym, script: Script) -> tuple[deskgym.Episode, object]:
        episode = await gym.reset(script.task, script.seed, judge=True)
        for action in script.actions[:-1]:
            await episode.step(action)
        return episode, script.actions[-1]

    async def beside_the_judge(server: Server) -> float:
        async def lane() -> None:
            while True:
                episode, last = ready.pop()
                assert (await episode.step(last)).score == 1.0

        async def keep_waiting() -> None:
            await asyncio.gather(*(lane() for _ in range(waiting)))

        async with deskgym.connect(server.url) as gym:
            ready = await asyncio.gather(*(near_the_end(gym, script) for script in to_judge))
            async with alongside(keep_waiting()):
                rate = (await measure(server, deskgym_clients, scripts, 512, seconds)).steps_per_second
        print(f"  {len(to_judge) - len(ready)} episodes went to the judge meanwhile")
        return rate

    with ExitStack() as stack:
        stack.enter_context(
            Process(
                [sys.executable, "-m", "loadtest.slow_judge", port], lambda judge: "listening" in judge.output
            )
        )
        server, alone, beside = stack.enter_context(deskgym_server(1, **settings)), [], []
        for _ in range(rounds):
            runtime.run(measure(server, deskgym_clients, scripts, 512, 2))  # The last round's judgements end.
            alone.append(
                runtime.run(measure(server, deskgym_clients, scripts, 512, seconds)).steps_per_second
            )
            beside.append(runtime.run(beside_the_judge(server)))
    print(
        f"alone {median(alone):,.0f} steps/s, beside {median(beside):,.0f}: "
        f"ratio {median(beside) / median(alone):.2f}"
    )


@app.command()
def soak(
    minutes: float = 10, concurrency: int = 512, max_episodes: int = 1_000_000, group_size: int = 8
) -> None:
    """Play without a pause, showing memory ten times. A low --max-episodes overloads the service."""
    scripts, steps = in_groups(prepare([], SEEDS), group_size), 0

    async def lane(play: Player) -> None:
        nonlocal steps
        while True:
            latencies: list[float] = []
            await play(next(scripts), latencies)
            steps += len(latencies)

    async def play_all(players: list[Player]) -> None:
        await asyncio.gather(*map(lane, players))

    async def watch(server: Server) -> None:
        async with deskgym_clients(server.url, concurrency) as players, alongside(play_all(players)):
            for tenth in range(1, 11):
                await asyncio.sleep(6 * minutes)
                print(
                    f"{tenth * minutes / 10:4.1f} min, {steps:,} steps: "
                    f"{_show(_memory(server, with_client=True))}",
                    flush=True,
                )

    with deskgym_server(2, DESKGYM_MAX_EPISODES=str(max_episodes)) as server:
        runtime.run(watch(server))
        with urlopen(f"{server.url}/metrics") as metrics:
            print(*(line.decode() for line in metrics if line.startswith(b"deskgym_errors_total")), sep="")


def _memory(server: Server, with_client: bool = False) -> Counter[str]:
    resident = Counter({"client": psutil.Process().memory_info().rss} if with_client else {})
    for role, process in server.processes():
        resident[role] += process.memory_info().rss
    return resident


def _show(memory: Counter[str]) -> str:
    return ", ".join(f"{role} {size / 1e6:.0f} MB" for role, size in memory.items())


if __name__ == "__main__":
    app()
