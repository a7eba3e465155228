"""Rolling deploys, pushing back, draining and metrics."""

import asyncio
import gc

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.asyncio.client import connect

import deskgym
from deskgym import errors
from deskgym.protocol import SOCKET_PATH
from deskgym_service import dispatcher
from deskgym_service.server import gateway
from deskgym_workers import memory_store
from deskgym_workers.attempt import Attempt
from deskgym_workers.memory_store import MemoryStore
from deskgym_workers.redis_store import GROUP, open_redis
from deskgym_workers.store import Limits
from tests.rig.service import serving, until_queued, working
from tests.rig.toy import DONE, ONE, Count, solver


class CountAgain(Count):
    version = 2

    def brief(self, scenario):
        return "The rules have changed."


async def test_episode_keeps_its_rules_through_a_rolling_deploy(monkeypatch):
    monkeypatch.setattr(memory_store, "ANNOUNCEMENT_TTL", 1.5)
    shards, new = [MemoryStore()], [CountAgain("toy/one")]
    async with gateway(shards) as url, deskgym.connect(url) as gym:
        async with working(shards):
            batch = await gym.reset_batch("toy/one", range(4))
            async with working(shards, new):
                for total in range(1, 9):
                    results = await batch.step([ONE] * 4)
                    assert {result.observation["text"] for result in results} == {f"The total is {total}."}
        async with working(shards, new):
            with pytest.raises(
                errors.VersionUnavailable, match="needs version 1 of toy/one; this service has 2"
            ):
                await batch.episodes[0].step(ONE)
            assert (await gym.reset("toy/one")).observation["text"] == "The rules have changed."


async def test_reset_past_the_limit_waits_for_a_close():
    async with serving([MemoryStore(Limits(max_episodes=1))]) as url, deskgym.connect(url) as gym:
        first = await gym.reset("toy/one")
        second = asyncio.create_task(gym.reset("toy/one"))
        await first.step(ONE)
        await asyncio.sleep(0.3)
        assert not second.done()
        await first.close()
        assert (await second).step_count == 0


async def test_under_lasting_overload_resets_take_turns_and_none_gives_up():
    admitted = []

    async def lane(number):
        for _ in range(2):
            episode = await gym.reset("toy/one")
            admitted.append(number)
            await asyncio.sleep(0.1)
            await episode.close()

    async with serving([MemoryStore(Limits(max_episodes=1))]) as url, deskgym.connect(url, patience=1) as gym:
        first = await gym.reset("toy/one")
        lanes = asyncio.gather(*map(lane, range(12)))
        await asyncio.sleep(0.1)
        await first.close()
        await lanes
    # Neighbours may swap, but nobody gets a second turn while others still wait for their first.
    assert set(admitted[:14]) == set(range(12))


async def test_resets_give_up_when_the_line_stands_still_and_a_cancelled_one_never_opens():
    store = MemoryStore(Limits(max_episodes=1))
    async with serving([store]) as url, deskgym.connect(url, patience=0.6) as gym:
        first = await gym.reset("toy/one")
        refused = asyncio.create_task(gym.reset("toy/one"))
        await asyncio.sleep(0.2)
        for waiting in (gym.reset("toy/one"), refused):
            with pytest.raises(errors.Overloaded, match=r"gave up after 0\.6 s: too many episodes"):
                await waiting
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(gym.reset("toy/one"), 0.2)
        await first.close()
        assert (await gym.reset("toy/one")).step_count == 0


async def test_refused_resets_leave_no_attempt_for_the_garbage_collector():
    async with (
        serving([MemoryStore(Limits(max_episodes=1))]) as url,
        deskgym.connect(url, patience=0.5) as gym,
    ):
        await gym.reset("toy/one")
        gc.collect()
        gc.disable()
        try:
            with pytest.raises(errors.Overloaded):
                await gym.reset("toy/one")
            await gym.tasks()
            assert sum(type(each) is Attempt for each in gc.get_objects()) <= 1
        finally:
            gc.enable()


async def test_full_queue_makes_callers_wait_and_fails_nothing():
    async def run():
        async with deskgym.connect(url) as gym:
            return [t.score async for t in gym.rollouts(solver, "toy", range(200))]

    async def refusals():
        return (await scrape(url)).get('deskgym_errors_total{"overloaded"}', 0)

    store = MemoryStore(Limits(max_queued=1))
    async with gateway([store]) as url, asyncio.timeout(60):
        # The worker comes late, or it might keep up and the queue never fill.
        before, first = await refusals(), asyncio.create_task(run())
        await until_queued(store)
        runs = asyncio.gather(first, run(), run())
        while await refusals() == before:
            await asyncio.sleep(0.01)
        async with working([store]):
            assert await runs == [[1.0] * 200] * 3


async def test_flushed_scripts_are_loaded_again(redis_server, redis_store):
    async with serving([redis_store]) as url, deskgym.connect(url) as gym:
        episode = await gym.reset("toy/one")
        redis_server.client.script_flush()
        assert (await episode.step(DONE)).done


async def test_dead_workers_are_forgotten(redis_server):
    async with open_redis(redis_server.url, Limits(reclaim_after=0.001)) as [store]:
        await store.submit([("", b"job")])
        await store.claim("fast", "dead")
        await asyncio.sleep(0.05)
        await store.reclaim("fast", "alive")
        await store.reclaim("fast", "alive")
    consumers = redis_server.client.xinfo_consumers("deskgym:{0}:queue:fast", GROUP)
    assert [consumer["name"] for consumer in consumers] == [b"alive"]


async def test_draining_gateway_answers_what_is_in_flight_and_closes_with_1012():
    shards, stop = [MemoryStore()], asyncio.Event()
    started = asyncio.get_running_loop().create_future()

    async def serve():
        async with gateway(shards) as url:
            started.set_result(url)
            await stop.wait()

    serving_task, url = asyncio.create_task(serve()), await started
    async with connect(url + SOCKET_PATH) as socket, aiohttp.ClientSession() as http:
        await socket.send(b"\x91\x92\x07\x81\xa2op\xa5tasks")
        await until_queued(shards[0])
        stop.set()
        async with http.get(f"{url}/ready") as ready:
            assert ready.status == 503
        async with working(shards):
            assert b"toy/one" in await socket.recv()
        await socket.wait_closed()
        assert socket.close_code == 1012
    await serving_task


async def test_slow_readers_backlog_is_bounded(monkeypatch):
    monkeypatch.setattr(dispatcher, "MAX_BACKLOG_BYTES", 2)
    channel = dispatcher.Channel(0, "")
    for frame in (b"a", b"b", b"dropped"):
        channel.put(frame)
    taken = [await channel.get()]
    channel.put(b"c")
    assert [*taken, await channel.get(), await channel.get()] == [b"a", b"b", b"c"]


async def scrape(url):
    async with aiohttp.ClientSession() as http, http.get(f"{url}/metrics") as reply:
        samples = (
            sample
            for family in text_string_to_metric_families(await reply.text())
            for sample in family.samples
        )
        return {s.name + "".join(f'{{"{value}"}}' for value in s.labels.values()): s.value for s in samples}


async def test_metrics_count_steps_errors_episodes_and_workers(gym, url):
    before = await scrape(url)
    batch = await gym.reset_batch("toy/one", range(3))
    await batch.step([ONE] * 3)
    await batch.episodes[0].close()
    with pytest.raises(errors.UnknownTask):
        await gym.reset("nothing")
    after = await scrape(url)
    counters = ["deskgym_steps_total", "deskgym_worker_steps_total", 'deskgym_errors_total{"unknown_task"}']
    assert [after[name] - before.get(name, 0) for name in counters] == [3, 3, 1]
    assert (after["deskgym_live_episodes"], after["deskgym_workers"], after["deskgym_store_up"]) == (2, 1, 1)
