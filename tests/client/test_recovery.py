"""No acknowledged step is lost or doubled, whatever happens between the client and the store."""

import asyncio
import time

import pytest

import deskgym
from deskgym import connection, errors
from deskgym_service.server import gateway
from deskgym_workers.memory_store import MemoryStore
from loadtest.proxy import Proxy
from tests.rig.processes import free_port
from tests.rig.service import serving
from tests.rig.toy import ONE


async def total_after_step(episode):
    return int((await episode.step(ONE)).observation["text"].split()[-1].rstrip("."))


@pytest.mark.parametrize("lost", ["lose_replies", "lose_requests"])
async def test_step_in_flight_continues_on_another_gateway(url, store, lost):
    async with gateway([store]) as second, Proxy(url) as proxy, deskgym.connect(proxy.url) as gym:
        episode = await gym.reset("toy/one")
        setattr(proxy, lost, True)
        stepping = asyncio.create_task(total_after_step(episode))
        await asyncio.sleep(0.1)
        proxy.targets = [second]
        proxy.cut()
        assert [await stepping, await total_after_step(episode)] == [1, 2]


async def test_job_that_the_store_drops_is_resent(gym, store, monkeypatch):
    monkeypatch.setattr(connection, "_RESEND_AFTER", 0.2)
    episode = await gym.reset("toy/one")

    async def drop_once(_jobs):
        monkeypatch.undo()
        return ()

    monkeypatch.setattr(store, "submit", drop_once)
    assert await total_after_step(episode) == 1


async def test_episodes_and_forks_outlive_redis_itself(redis_server, redis_store):
    async with serving([redis_store]) as url, deskgym.connect(url) as gym:
        episode = await gym.reset("toy/one", seed=0)
        await episode.step(ONE)
        [branch] = await episode.fork(1)
        redis_server.stop()
        stepping = asyncio.create_task(total_after_step(episode))
        await asyncio.sleep(0.2)
        redis_server.start()
        assert await stepping == 2
        assert (await branch.grade()).score == 0.25


async def test_rollback_is_noticed_and_repaired(redis_server, redis_store):
    async with serving([redis_store]) as url, deskgym.connect(url) as gym:
        episode = await gym.reset("toy/one")
        [key] = redis_server.client.keys("*:value:*")
        await episode.step(ONE)
        earlier = redis_server.client.get(key)
        await episode.step(ONE)
        redis_server.client.set(key, earlier)
        assert await total_after_step(episode) == 3
        redis_server.client.set(key, earlier)
        assert await total_after_step(await gym.resume(episode.checkpoint())) == 4


async def test_close_that_a_rollback_undid_is_sent_again(redis_server, redis_store):
    async with serving([redis_store]) as url, deskgym.connect(url) as gym:
        closed, running = (await gym.reset_batch("toy/one", range(2))).episodes
        earlier = {key: redis_server.client.get(key) for key in redis_server.client.keys("*:value:*")}
        await closed.close()
        await running.step(ONE)
        redis_server.client.mset(earlier)
        await running.step(ONE)
        with pytest.raises(errors.EpisodeClosed):
            await gym.resume(closed.id)


async def test_long_outage_is_a_coded_error_and_the_episode_survives_it(redis_server, redis_store):
    async with serving([redis_store]) as url:
        async with deskgym.connect(url) as gym:
            saved = (await gym.reset("toy/one")).checkpoint()
        redis_server.stop()
        async with deskgym.connect(url, patience=0.5) as gym:
            with pytest.raises(errors.StoreUnavailable, match=r"gave up after 0\.5 s: cannot use Redis at"):
                await gym.resume(saved)
        redis_server.start()
        async with deskgym.connect(url) as gym:
            assert await total_after_step(await gym.resume(saved)) == 1


async def test_service_without_workers_says_so():
    async with gateway([MemoryStore()]) as url, deskgym.connect(url, patience=0.2) as gym:
        with pytest.raises(errors.Unavailable, match="is a worker running"):
            await gym.reset("toy/one")


async def test_time_that_the_trainer_blocks_the_loop_is_not_an_outage():
    async with serving([MemoryStore()]) as url, deskgym.connect(url, patience=1) as gym:
        stepping = asyncio.create_task(total_after_step(await gym.reset("toy/one")))
        await asyncio.sleep(0)
        time.sleep(1.2)
        assert await stepping == 1


async def test_connecting_to_nothing_fails_at_once_and_hides_the_password():
    with pytest.raises(errors.Unavailable, match=r"no deskgym service answers at 127\.0\.0\.1") as raised:
        await deskgym.connect(f"ws://me:hunter2@127.0.0.1:{free_port()}")
    assert "hunter2" not in str(raised.value)


async def test_episodes_spread_over_shards():
    shards = [MemoryStore() for _ in range(3)]
    async with serving(shards) as url, deskgym.connect(url) as gym:
        batch = await gym.reset_batch("toy/one", range(90))
        assert {result.observation["text"] for result in await batch.step([ONE] * 90)} == {"The total is 1."}
        keys = [f":{episode.id}" for episode in batch.episodes]
        held = [sum(value is not None for value in await shard.load(keys)) for shard in shards]
        assert sum(held) == 90
        assert min(held) > 0
