"""deskgym against the stock OpenEnv server, on the same episodes, in one run: `make bench`."""

import os
import platform
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import cycle
from statistics import median
from typing import Annotated, NamedTuple

import typer

from deskgym_cli import runtime
from loadtest.measuring import Clients, Measurement, deskgym_clients, measure, measure_bare, stock_clients
from loadtest.servers import Server, deskgym_server, stock_server
from loadtest.workload import SEEDS, Script, in_groups, prepare

STOCK, BARE = "stock, as shipped", "bare task code, one process"

Contender = Callable[[Iterator[Script], int, float], Measurement]


class Load(NamedTuple):
    concurrency: int
    group_size: int

    def __str__(self) -> str:
        seeds = f"groups of {self.group_size}" if self.group_size > 1 else "every seed different"
        return f"{self.concurrency} at once, {seeds}"


LOADS = {"groups": Load(512, 8), "distinct": Load(512, 1), "alone": Load(1, 8)}


def start_contenders(stack: ExitStack, only: list[str]) -> dict[str, Contender]:
    table = {
        "deskgym on Redis, 1 worker": (deskgym_server(1), deskgym_clients),
        "deskgym on Redis, 2 workers": (deskgym_server(2), deskgym_clients),
        "deskgym embedded": (deskgym_server(None), deskgym_clients),
        "stock clients on deskgym": (deskgym_server(1), stock_clients),
        STOCK: (stock_server(tuned=False), stock_clients),
        "stock, tuned, 1 process": (stock_server(tuned=True), stock_clients),
        "stock, tuned, 2 processes": (stock_server(tuned=True, processes=2), stock_clients),
    }
    contenders: dict[str, Contender] = {
        name: partial(_measure, stack.enter_context(server), clients)
        for name, (server, clients) in table.items()
        if not only or any(word in name for word in only)
    }
    return contenders | {BARE: lambda scripts, _concurrency, seconds: measure_bare(scripts, seconds)}


def _measure(
    server: Server, clients: Clients, scripts: Iterator[Script], concurrency: int, seconds: float
) -> Measurement:
    return runtime.run(measure(server, clients, scripts, concurrency, seconds))


def main(
    task: Annotated[
        list[str] | None, typer.Option(help="Tasks or families to mix, if not the usual five.")
    ] = None,
    load: Annotated[
        list[str] | None, typer.Option(help=f"Any of: {', '.join(LOADS)}. All by default.")
    ] = None,
    only: Annotated[list[str] | None, typer.Option(help="Contenders whose name holds this.")] = None,
    rounds: int = 3,
    seconds: float = 3,
    seeds: int = SEEDS,
) -> None:
    """Contenders take turns in every round, so that a change in the machine's mood falls on all alike."""
    scripts = prepare(task or [], seeds)
    steps = sum(len(script.actions) for script in scripts) / len(scripts)
    print(f"{os.cpu_count()} cores, Python {platform.python_version()}, {steps:.1f} steps an episode")
    with ExitStack() as stack:
        contenders = start_contenders(stack, only or [])
        # Each goes on from where it stopped, and so never meets a scenario that it still has cached.
        unplayed = {name: cycle(scripts) for name in contenders}
        for shape in (LOADS[name] for name in load or LOADS):
            feeds = {name: in_groups(unplayed[name], shape.group_size) for name in contenders}
            results: defaultdict[str, list[Measurement]] = defaultdict(list)
            for _ in range(rounds):
                for name, contender in contenders.items():
                    results[name].append(contender(feeds[name], shape.concurrency, seconds))
            print(f"\n{shape}\n\n{tabulate(results)}", flush=True)


def tabulate(results: dict[str, list[Measurement]]) -> str:
    rows = [
        "| Contender | steps/s (range) | x stock | p50 ms | p99 ms | CPU µs a step |",
        "|---|--:|--:|--:|--:|---|",
    ]
    rates = {name: [run.steps_per_second for run in runs] for name, runs in results.items()}
    for name, runs in results.items():
        rate = median(rates[name])
        cpu = {role: median(run.cpu_us.get(role, 0) for run in runs) for role in runs[0].cpu_us}
        cells = [
            name,
            f"{rate:,.0f} ({min(rates[name]):,.0f}-{max(rates[name]):,.0f})",
            f"{rate / median(rates[STOCK]):.1f}" if STOCK in rates else "",
            f"{median(run.p50_ms for run in runs):.2f}",
            f"{median(run.p99_ms for run in runs):.2f}",
            f"{sum(cpu.values()):.0f} ({', '.join(f'{role} {used:.0f}' for role, used in cpu.items())})",
        ]
        rows.append(f"| {' | '.join(cells)} |")
    return "\n".join(rows)


if __name__ == "__main__":
    typer.run(main)
