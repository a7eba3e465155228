"""The way to Redis may be slow, or come to lead somewhere else."""

import asyncio

import pytest
from prometheus_client import REGISTRY

import deskgym
from deskgym_workers.link import Link
from deskgym_workers.redis_store import open_redis
from loadtest.proxy import Proxy
from loadtest.redis_servers import Single
from tests.rig.service import serving
from tests.rig.toy import ONE


async def test_service_follows_an_address_that_moves_to_the_new_primary():
    with Single() as redis:
        former, successor = redis.nodes[0], redis.add_replica()
        async with (
            Proxy(f"//{former.address}") as address,
            open_redis(redis.url.replace(former.address, address.address)) as shards,
            serving(shards) as url,
            deskgym.connect(url, patience=30) as gym,
        ):
            episode = await gym.reset("toy/one")
            successor.client.replicaof("NO", "ONE")
            former.client.replicaof("127.0.0.1", successor.port)
            while former.client.info("errorstats").get("errorstat_READONLY", {"count": 0})["count"] < 20:
                await asyncio.sleep(0.05)  # The address lags, so every loop has connected to a replica.
            address.targets = [f"//{successor.address}"]
            assert (await episode.step(ONE)).observation["text"] == "The total is 1."


async def test_server_that_falls_silent_is_given_up(redis_server):
    async with Proxy(f"//{redis_server.address}") as proxy:
        link = Link(redis_server.url.replace(redis_server.address, proxy.address), timeout=0.1)
        proxy.lose_replies = True
        with pytest.raises(TimeoutError):
            await link.call("PING")


def reclaimed():
    return REGISTRY.get_sample_value("deskgym_worker_retries_total", {"cause": "reclaimed"})


@pytest.mark.slow
@pytest.mark.parametrize("queue", ["own", "shared"])
async def test_large_job_gets_through_a_slow_link_and_is_delivered_once(redis_server, queue, monkeypatch):
    if queue == "shared":
        monkeypatch.setattr("deskgym_service.dispatcher.route", lambda *_: (0, ""))
    async with (
        Proxy(f"//{redis_server.address}") as link,
        open_redis(redis_server.url.replace(redis_server.address, link.address)) as shards,
        serving(shards) as url,
        deskgym.connect(url, patience=90) as gym,
    ):
        batch = await gym.reset_batch("toy/one", [0], group_size=9)
        before, link.bytes_per_second = reclaimed(), 250_000
        results = await batch.step([{**ONE, "metadata": "x" * 100_000}] * 9)
        async with asyncio.timeout(60):
            while (await shards[0].measure([])).queued["fast"]:
                await asyncio.sleep(0.1)
        assert [result.observation["text"] for result in results] == ["The total is 1."] * 9
        assert reclaimed() == before
