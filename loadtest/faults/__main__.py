"""Play hundreds of episodes through one fault after another, and check every acknowledged step."""

import asyncio
import sys
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from random import Random
from time import strftime
from typing import Annotated, Literal

import typer

import deskgym
from deskgym_cli import runtime
from deskgym_workers.store import ANNOUNCEMENT_TTL, INBOX_TTL
from deskgym_workers.stored import TOMBSTONE_TTL, decode_tombstone
from loadtest.faults.checker import Checker
from loadtest.faults.fleet import FAULTS, LOSSY, Fault, Fleet, fleet_on
from loadtest.faults.http_players import HttpPlayers
from loadtest.redis_servers import DEPLOYMENTS, Deployment

_CLIENTS = 4
_BETWEEN_FAULTS = 0.3
_FAULTS_BY_NAME = {fault.__name__: fault for fault in FAULTS}


def main(
    redis: Annotated[
        list[str] | None, typer.Option(help=f"Any of: {', '.join(DEPLOYMENTS)}. All by default.")
    ] = None,
    faults: Annotated[int, typer.Option(help="On each kind of Redis.")] = 6 * len(FAULTS),
    steps: Annotated[int, typer.Option(help="At least this many, on each kind of Redis.")] = 350_000,
    episodes: Annotated[int, typer.Option(help="In flight at once.")] = 768,
    seed: int = 0,
    wait_for_expiry: Annotated[
        bool, typer.Option(help="Sit out the tombstones, or only check that they are.")
    ] = True,
    without: Annotated[
        Literal["fence", "history"] | None, typer.Option(help="Take a safeguard away. The run must fail.")
    ] = None,
    only: Annotated[str | None, typer.Option(help=f"One of: {', '.join(_FAULTS_BY_NAME)}.")] = None,
    minutes: Annotated[float, typer.Option(help="Give up on one kind of Redis after this long.")] = 30,
) -> None:
    """Exits with 1 if a step or grade was lost, doubled or different, a call failed, or a key was left."""
    if only and only not in _FAULTS_BY_NAME:
        raise typer.BadParameter(f"there is no fault {only!r}")
    kinds = [_FAULTS_BY_NAME[only]] if only else FAULTS

    async def run(kind: str) -> list[str]:
        rng = Random(f"{seed}/{kind}")
        # Every kind of fault comes once in each round, in a new order.
        schedule = [fault for _ in range(faults) for fault in rng.sample(kinds, len(kinds))][:faults]
        async with asyncio.timeout(60 * minutes), fleet_on(DEPLOYMENTS[kind](), without) as fleet:
            checker = await _play_through_faults(fleet, rng, schedule, steps, episodes)
            left = await _keys_left(fleet.redis, wait_for_expiry)
        races = checker.races_to_judge(fleet.redis.rollbacks)
        checker.violations += [race.violation for race in races if race.violation]
        print(
            f"  rival pairs: {len(races):,} judged, {sum(race.in_failover for race in races):,} of them in "
            f"a failover or wipe; {len(checker.races) - len(races):,} spanned a rollback"
        )
        played = f"{checker.steps:,} steps, {checker.episodes:,} episodes"
        found = f"{len(checker.violations)} violations, {len(left)} keys left"
        print(f"{kind}: {played}, {faults} faults, {found}\n", flush=True)
        return checker.violations + [f"a key was left: {key}" for key in left]

    violations = [violation for kind in redis or DEPLOYMENTS for violation in runtime.run(run(kind))]
    for violation in violations[:10]:
        print(violation[:400])
    raise typer.Exit(bool(violations))


async def _play_through_faults(
    fleet: Fleet, rng: Random, schedule: list[Fault], steps: int, episodes: int
) -> Checker:
    waits: defaultdict[str, float] = defaultdict(float)
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as players:
        checker = Checker(
            [await stack.enter_async_context(deskgym.connect(fleet.balancer.url)) for _ in range(_CLIENTS)]
        )
        for _ in range(episodes):
            players.create_task(checker.keep_playing(Random(rng.random())))
        http = await stack.enter_async_context(HttpPlayers(fleet.balancer.url, checker))
        for _ in range(episodes // 8):
            players.create_task(http.keep_playing(Random(rng.random())))
        await asyncio.sleep(1)
        for fault in schedule:
            await asyncio.sleep(_BETWEEN_FAULTS)
            print(f"  {strftime('%X')}, at step {checker.steps:,}: {fault.__name__}", file=sys.stderr)
            checker.longest_wait = 0
            checker.losses += fault in LOSSY
            await fault(fleet, rng)
            await checker.catch_up()
            checker.losses += fault in LOSSY
            waits[fault.__name__] = max(waits[fault.__name__], checker.longest_wait)
        while checker.steps < steps and not checker.violations:
            if any(race.violation for race in checker.races_to_judge(fleet.redis.rollbacks)):
                break
            await asyncio.sleep(0.1)
        checker.stopping = True
    for name, times in sorted(Counter(fault.__name__ for fault in schedule).items()):
        print(f"  {name.replace('_', ' '):26} {times:3} times, longest wait {waits[name]:4.1f} s")
    print(f"  HTTP and MCP episodes: {http.outcomes['graded']:,} graded, {http.outcomes['lost']:,} lost")
    return checker


async def _keys_left(redis: Deployment, wait_for_expiry: bool) -> list[str]:
    """All but the empty queues, the history id and the running workers' labels and roster."""
    await asyncio.sleep(max(TOMBSTONE_TTL, INBOX_TTL) + ANNOUNCEMENT_TTL if wait_for_expiry else 3)
    left = []
    for client in (node.client for node in redis.primaries()):
        keys = [key.decode() for key in client.scan_iter(count=1000)]
        values = [key for key in keys if ":value:" in key]
        pipeline = client.pipeline(transaction=False)
        for key in values:
            pipeline.get(key)
        tombstones = {
            key
            for key, value in zip(values, pipeline.execute(), strict=True)
            if not value or decode_tombstone(value)
        }
        for key in keys:
            expiring = not wait_for_expiry and (key in tombstones or ":inbox:" in key)
            if not (
                expiring
                or key.endswith((":history", ":labels", ":roster"))
                or (":queue:" in key and client.xlen(key) == 0)
            ):
                left.append(key)
    return left


typer.run(main)
