"""Workers' own queues and caches save work, and never lose a job or change a result."""

import asyncio
import time
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Raw, msgpack

import deskgym
from deskgym import errors
from deskgym.episode_ids import new_episode_id
from deskgym.protocol import Call, Close, Setup
from deskgym_service.routing import route
from deskgym_tasks.catalog import Catalog
from deskgym_workers.fast_lane import FastLane
from deskgym_workers.games import Games
from deskgym_workers.jobs import Job, RoutedCall, decode_answer
from deskgym_workers.recent import Recent
from deskgym_workers.redis_store import open_redis
from deskgym_workers.store import FENCE_BYTES, Limits, Outcome, Write
from deskgym_workers.stored import TOMBSTONE
from deskgym_workers.worker import Worker
from tests.rig.service import serving, working
from tests.rig.toy import ONE, TASKS, Count


class Watched(Count):
    def __init__(self):
        super().__init__("toy/one")
        self.seeds, self.steps = [], 0

    def scenario(self, split, seed):
        self.seeds.append(seed)
        return super().scenario(split, seed)

    def act(self, scenario, state, call):
        self.steps += 1
        return super().act(scenario, state, call)


async def jobs_of(store, worker):
    return [claim.job for claim in await store.peek(worker, 10)]


async def on_roster(store, count):
    while len(await store.submit([])) != count:
        await asyncio.sleep(0.01)


async def test_job_waits_for_its_worker_until_it_is_committed(redis_store):
    await redis_store.heartbeat("w")
    assert await redis_store.submit([("w", b"1"), ("stranger", b"2"), ("w", b"3"), ("w", b"4")]) == ("w",)
    assert (await redis_store.measure([])).queued["fast"] == 4
    assert (await redis_store.claim("fast", "v"))[0].job == b"2"
    assert await jobs_of(redis_store, "w") == [b"1", b"3", b"4"]
    await redis_store.commit(await redis_store.peek("w", 2), Outcome(inbox="g", answer=b"both"))
    assert (await jobs_of(redis_store, "w"), await redis_store.receive("g")) == ([b"4"], [b"both"])


async def test_silent_workers_jobs_go_to_the_others_and_its_late_commit_changes_nothing(redis_server):
    async with open_redis(redis_server.url, Limits(reclaim_after=0.001)) as [store]:
        await store.heartbeat("paused")
        await store.submit([("paused", b"job")])
        in_hand = await store.peek("paused", 1)
        await asyncio.sleep(0.01)
        await store.heartbeat("alive")
        await store.commit(in_hand, Outcome({"k": Write(b"", b"a" * FENCE_BYTES, 60)}))
        assert await store.load(["k"]) == [None]
        assert await store.submit([("paused", b"later")]) == ("alive",)
        assert [(await store.claim("fast", "alive"))[0].job for _ in range(2)] == [b"job", b"later"]
    assert not redis_server.client.keys("*paused*")


@pytest.mark.parametrize("limits", [Limits(share_after=0.005), Limits(share_after=600, max_queued=1)])
async def test_worker_that_is_behind_shares_its_new_jobs(redis_server, limits):
    async with open_redis(redis_server.url, limits) as [store]:
        await store.heartbeat("w")
        await store.submit([("w", b"old")])
        await asyncio.sleep(0.02)
        assert (await store.measure([])).queue_age > 0.01
        await store.submit([("w", b"new")])
        assert (await jobs_of(store, "w"), (await store.claim("fast", "v"))[0].job) == ([b"old"], b"new")


async def test_worker_that_stops_leaves_the_roster_at_once(redis_store):
    stop = asyncio.Event()
    running = asyncio.create_task(Worker([redis_store], Catalog(TASKS)).run(stop))
    await on_roster(redis_store, 1)
    stop.set()
    await running
    assert await redis_store.submit([]) == ()


@pytest.fixture
async def patient_store(redis_server):
    """On a busy machine, no worker is taken for slow or dead."""
    async with open_redis(redis_server.url, Limits(reclaim_after=600, share_after=600)) as [store]:
        yield store


async def test_episodes_stay_with_one_worker_and_one_seed_still_uses_both(patient_store):
    shards, one, other = [patient_store], Watched(), Watched()
    async with working(shards, [one]), serving(shards, [other]) as url, deskgym.connect(url) as gym:
        await on_roster(patient_store, 2)
        await gym.tasks()
        batch = await gym.reset_batch("toy/one", range(100))
        for _ in range(3):
            await batch.step([ONE] * 100)
        assert sorted(one.seeds + other.seeds) == list(range(100))

        one.steps = other.steps = 0
        await (await gym.reset_batch("toy/one", [0], group_size=2000)).step([ONE] * 2000)
        assert one.steps + other.steps == 2000
        assert min(one.steps, other.steps) > 0


async def test_small_jobs_that_pile_up_are_merged_and_each_gateway_gets_its_own_replies(redis_store):
    def job(number):
        close = Raw(msgpack.encode(Close(f"episode-number-{number}")))
        return msgpack.encode(Job(f"gateway-{number % 3}", 0, [RoutedCall(0, "", number, close)]))

    await redis_store.heartbeat("w")
    await redis_store.submit([("w", job(number)) for number in range(600)])
    lane = FastLane(redis_store, Games(Catalog(TASKS)), Recent(), "w", asyncio.Lock())
    while await redis_store.peek("w", 1):
        await lane.take_own()
    for number in range(3):
        frames = [decode_answer(each).frames[0] for each in await redis_store.receive(f"gateway-{number}")]
        assert [reply[0] for frame in frames for reply in msgpack.decode(frame)] == [*range(number, 600, 3)]
        assert len(frames) < 20


@pytest.mark.parametrize("action", [ONE, {"tool": "bug"}], ids=["applied", "refused"])
async def test_remembered_episode_that_has_changed_in_the_store_is_not_believed(
    redis_server, redis_store, action
):
    async with serving([redis_store]) as url, deskgym.connect(url) as gym:
        episode = await gym.reset("toy/one")
        [key] = redis_server.client.keys("*:value:*")
        redis_server.client.set(key, TOMBSTONE)
        with pytest.raises(errors.EpisodeClosed):
            await episode.step(action)


async def test_job_of_many_long_calls_leaves_time_for_heartbeats(redis_server, redis_store):
    class Laborious(Count):
        def scenario(self, split, seed):
            time.sleep(0.05)
            heard_at.add(redis_server.client.zrange("deskgym:{0}:roster", 0, 0, withscores=True)[0][1])
            return super().scenario(split, seed)

    heard_at = set()
    async with serving([redis_store], [Laborious("toy/one")]) as url, deskgym.connect(url) as gym:
        await on_roster(redis_store, 1)
        await gym.reset_batch("toy/one", range(40))
    assert len(heard_at) > 1


async def test_claim_that_never_reached_its_living_worker_lapses(redis_store):
    close = Raw(msgpack.encode(Close("an-episode-of-the-test")))
    await redis_store.submit([("", msgpack.encode(Job("gateway", 0, [RoutedCall(0, "", 1, close)])))])
    await redis_store.claim("fast", "w")
    lane = FastLane(redis_store, Games(Catalog(TASKS)), Recent(), "w", asyncio.Lock())
    async with asyncio.timeout(60):
        while not await lane.take_abandoned():
            await lane.renew_claims()
    assert await redis_store.receive("gateway")


def worker_for(episode_id, roster):
    return route(Call(0, Raw(msgpack.encode(Close(episode_id)))), [tuple(roster)])[1]


@given(st.text("0123456789abcdef", min_size=32, max_size=32), st.permutations("abcde"))
def test_only_a_leaving_workers_episodes_move(episode_id, roster):
    leaving, *staying = roster
    assert worker_for(episode_id, "abcde") in (leaving, worker_for(episode_id, staying))


def test_numbered_ids_spread_over_the_workers():
    shares = Counter(worker_for(f"my-long-run-name-{number}", "abcd") for number in range(4000))
    assert min(shares[worker] for worker in "abcd") > 800


def test_a_groups_ids_end_alike_and_are_all_different():
    ids = [new_episode_id(Setup("toy/one", 7)) for _ in range(8)]
    assert len({each[-4:] for each in ids}) <= 2
    assert len({each[:-4] for each in ids}) == 8
