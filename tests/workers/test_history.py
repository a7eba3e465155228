"""The history id changes whenever Redis may have gone back, and at no other time."""

import asyncio

import pytest
from msgspec import Raw, msgpack

import deskgym
from deskgym.protocol import Open, Reply, Setup
from deskgym_workers.jobs import Job, RoutedCall, decode_answer
from deskgym_workers.redis_store import redis_shards
from deskgym_workers.store import ANY_WORKER, FENCE_BYTES, HistoryChanged, Outcome, Write
from loadtest.processes import wait_until
from loadtest.redis_servers import Cluster, Sentinel, Single
from tests.rig.redis import SERVERS, despite_outage
from tests.rig.service import serving, working
from tests.rig.toy import DONE


async def claimed(store):
    await despite_outage(lambda: store.submit([(ANY_WORKER, b"job")]))
    return await despite_outage(lambda: store.claim("fast", "w", 100))


async def history_of(store):
    return (await claimed(store))[-1].history


@pytest.fixture(params=SERVERS)
def redis(request):
    with Single(request.param()) as deployment:
        yield deployment


@pytest.fixture
async def store(redis):
    [store] = redis_shards(redis.url)
    yield store
    await store.close()


def restart_from_a_snapshot(redis):
    redis.nodes[0].client.save()
    redis.nodes[0].restart()


def restart_from_the_log(redis):
    redis.nodes[0].restart("--appendonly", "yes")


def wipe(redis):
    redis.nodes[0].client.flushall()


def follow_a_replica_and_take_over_again(redis):
    """The same process, at the same address, with its connections open."""
    primary, replica = redis.nodes[0], redis.add_replica()
    replica.client.replicaof("NO", "ONE")
    primary.client.set("lost", 1)
    primary.client.replicaof("127.0.0.1", replica.port)
    wait_until(lambda: primary.is_in_step, "the primary to follow")
    primary.client.replicaof("NO", "ONE")
    assert not primary.client.exists("lost")


@pytest.mark.parametrize(
    "go_back", [restart_from_a_snapshot, restart_from_the_log, wipe, follow_a_replica_and_take_over_again]
)
async def test_job_from_before_a_rollback_cannot_commit(redis, store, go_back):
    if go_back is restart_from_the_log:
        redis.nodes[0].restart("--appendonly", "yes")
    before, outcome = await claimed(store), Outcome({"k": Write(b"", b"a" * FENCE_BYTES, 60)})
    go_back(redis)
    await despite_outage(store.ping)
    with pytest.raises(HistoryChanged):  # Even as the first to arrive.
        await store.commit(before, outcome)
    assert await history_of(store) != before[0].history
    with pytest.raises(HistoryChanged):
        await store.commit(before, outcome)
    assert await store.load(["k"]) == [None]


async def test_history_outlasts_whatever_loses_nothing(redis, store):
    before, client = await history_of(store), redis.nodes[0].client
    client.save()
    client.script_flush()
    redis.add_replica()
    client.client_kill_filter(_type="normal")
    assert await history_of(store) == before


@pytest.mark.slow
@pytest.mark.parametrize("kind", [Sentinel, Cluster])
async def test_failover_ends_the_history_of_the_lost_primarys_shards_alone(kind):
    with kind() as redis:
        shards = redis_shards(redis.url)
        before = [await history_of(shard) for shard in shards]
        await asyncio.to_thread(redis.lose_primary)
        changed = [await history_of(shard) != old for shard, old in zip(shards, before, strict=True)]
        assert sum(changed) == len(shards) / len(redis.primaries())
        for shard in shards:
            await shard.close()


async def test_reset_that_a_snapshot_brings_back_does_not_open_its_episode_afresh(redis, store):
    reset = Raw(msgpack.encode(Open("an-episode-long-since-played", Setup("toy/one"))))
    await store.submit([(ANY_WORKER, msgpack.encode(Job("gateway", 0, [RoutedCall(0, "", 7, reset)])))])
    restart_from_a_snapshot(redis)
    async with working([store]):
        while not (answers := await despite_outage(lambda: store.receive("gateway"))):
            pass
    [reply] = msgpack.decode(decode_answer(answers[0]).frames[0], type=list[Reply])
    assert (reply.id, reply.fault.code, reply.fault.retryable) == (7, "store_unavailable", True)
    assert not redis.nodes[0].client.keys("*:value:*")


@pytest.mark.slow
async def test_step_that_waits_for_a_model_through_a_restart_is_sent_again(redis, store):
    class Judge:
        names = ("judge",)

        async def ask(self, prompts):
            if not restarts:
                restarts.append(restart_from_a_snapshot(redis))
            return ["0.5"] * len(prompts)

    restarts = []
    async with serving([store], models=Judge()) as url, deskgym.connect(url) as gym:
        episode = await gym.reset("toy/one", seed=0, judge=True)
        await episode.step({"tool": "add", "amount": 4})
        assert ((await episode.step(DONE)).score, len(restarts)) == (0.5, 1)
