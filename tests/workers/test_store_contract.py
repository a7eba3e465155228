"""One contract, run on every store."""

import asyncio

import pytest

from deskgym.errors import Overloaded
from deskgym_workers.memory_store import MemoryStore
from deskgym_workers.redis_store import redis_shards
from deskgym_workers.store import (
    ANY_WORKER,
    EPISODE_TTL,
    FENCE_BYTES,
    Limits,
    LiveEpisodes,
    NoRoom,
    Outcome,
    Write,
)
from loadtest.redis_servers import Single
from tests.rig.redis import SERVERS

A, B, C = (letter * FENCE_BYTES for letter in (b"a", b"b", b"c"))


@pytest.fixture(params=[pytest.param(None, id="memory"), *SERVERS])
def redis_url(request):
    if request.param is None:
        yield None
        return
    with Single(request.param()) as redis:
        yield redis.url


@pytest.fixture
async def make(redis_url):
    made = []

    def make(**settings):
        limits = Limits(**settings)
        made.append(redis_shards(redis_url, limits)[0] if redis_url else MemoryStore(limits))
        return made[-1]

    yield make
    for store in made:
        await store.close()


def for_anyone(*jobs):
    return [(ANY_WORKER, job) for job in jobs]


async def claimed(store, job=b"job"):
    await store.submit(for_anyone(job))
    return await store.claim("fast", "w")


async def test_jobs_are_claimed_in_order_and_once(make):
    store = make()
    await store.submit(for_anyone(b"1", b"2", b"3", b"4"))
    taken = [
        await store.claim("fast", worker, most) for worker, most in zip("vwxy", (1, 2, 5, 1), strict=True)
    ]
    assert [[claim.job for claim in claims] for claims in taken] == [[b"1"], [b"2", b"3"], [b"4"], []]
    assert {claim.deliveries for claims in taken for claim in claims} == {1}


async def test_one_commit_retires_several_jobs(make):
    store = make(reclaim_after=0.001)
    await store.submit(for_anyone(b"1", b"2"))
    await store.commit(await store.claim("fast", "w", 2), Outcome())
    await asyncio.sleep(0.01)
    assert (await store.reclaim("fast", "other"), (await store.measure([])).queued["fast"]) == (None, 0)


async def test_commit_writes_answers_queues_and_retires(make):
    store = make(reclaim_after=0.001)
    outcome = Outcome(
        {"k": Write(b"", A + b"\xff", 60)}, "gateway", b"answer", [("fast", b"f"), ("slow", b"s")]
    )
    assert await store.commit(await claimed(store), outcome)
    await asyncio.sleep(0.01)
    assert await store.reclaim("fast", "w") is None
    assert await store.load(["k", "other"]) == [A + b"\xff", None]
    assert await store.receive("gateway") == [b"answer"]
    assert [(await store.claim(lane, "w"))[0].job for lane in ("fast", "slow")] == [b"f", b"s"]


@pytest.mark.parametrize("stale_fence", [b"", B])
async def test_one_stale_fence_stops_the_whole_commit(make, stale_fence):
    store = make()
    await store.commit(await claimed(store), Outcome({"old": Write(b"", A, 60)}))
    claim, new = await claimed(store), Write(b"", C, 60)
    assert not await store.commit(
        claim, Outcome({"new": new, "old": Write(stale_fence, C, 60)}, "g", b"stale")
    )
    assert await store.load(["new", "old"]) == [None, A]
    assert await store.commit(claim, Outcome({"new": new, "old": Write(A, C, 60)}, "g", b"fresh"))
    assert await store.receive("g") == [b"fresh"]


async def test_worker_that_wakes_after_its_job_was_done_changes_nothing(make):
    store = make(reclaim_after=0.001)
    paused = await claimed(store)
    await asyncio.sleep(0.01)
    taken = await store.reclaim("fast", "other")
    assert (taken.job, taken.deliveries) == (b"job", 2)
    await store.commit([taken], Outcome(inbox="g", answer=b"winner"))
    await store.commit(paused, Outcome({"k": Write(b"", A, 60)}, "g", b"loser", [("fast", b"again")]))
    assert await store.load(["k"]) == [None]
    assert await store.receive("g") == [b"winner"]


async def test_job_in_hand_is_not_reclaimed(make):
    store = make(reclaim_after=600)
    await claimed(store)
    assert await store.reclaim("fast", "other") is None


async def test_renewal_keeps_a_claim_and_counts_no_delivery(make):
    store = make(reclaim_after=1)
    claim = await claimed(store)
    await asyncio.sleep(1.05)
    await store.renew("fast", "w", claim)
    assert await store.reclaim("fast", "other") is None
    await asyncio.sleep(1.05)
    assert (await store.reclaim("fast", "other")).deliveries == 2


async def test_values_expire(make):
    store = make()
    await store.commit(await claimed(store), Outcome({"brief": Write(b"", A, 1), "long": Write(b"", B, 60)}))
    await asyncio.sleep(1.05)
    assert await store.load(["brief", "long"]) == [None, B]


async def test_full_queue_refuses_new_work_and_keeps_the_old(make):
    store = make(max_queued=2)
    await store.submit(for_anyone(b"1", b"2"))
    with pytest.raises(Overloaded):
        await store.submit(for_anyone(b"3"))
    assert [(await store.claim("fast", "w"))[0].job for _ in range(2)] == [b"1", b"2"]


@pytest.mark.parametrize("owner", ["", "ann"])
async def test_owner_at_the_limit_opens_nothing_until_an_episode_closes(make, owner):
    store = make(max_episodes=2)
    await store.commit(await claimed(store), Outcome(live=[LiveEpisodes(owner, ["1", "2"])]))
    claim, third = await claimed(store), Outcome({"k": Write(b"", A, 60)}, live=[LiveEpisodes(owner, ["3"])])
    with pytest.raises(NoRoom) as raised:
        await store.commit(claim, third)
    assert (raised.value.owner, await store.load(["k"])) == (owner, [None])
    assert await store.commit(
        await claimed(store), Outcome(live=[LiveEpisodes("bo", ["1"]), LiveEpisodes(owner, closed=["1"])])
    )
    assert await store.commit(claim, third)
    assert (await store.measure([owner, "bo"])).live_episodes == 3


async def test_load_counts_jobs_until_they_are_committed(make):
    store = make()
    claim = await claimed(store)
    await asyncio.sleep(0.02)
    load = await store.measure([])
    assert (load.queued["fast"], load.queued["slow"]) == (1, 0)
    assert load.queue_age > 0
    await store.commit(claim, Outcome())
    load = await store.measure([])
    assert (load.queued["fast"], load.queue_age) == (0, 0)


async def test_announcements_are_shared(make):
    store = make()
    await store.announce(["a"])
    assert await store.announce(["b"]) == await store.announce() == {"a", "b"}


async def test_job_keeps_its_history_when_it_is_passed_on_or_reclaimed(make):
    store = make(reclaim_after=0.001)
    [first] = await claimed(store)
    await store.commit([first], Outcome(jobs=[("slow", b"passed on")]))
    [passed_on] = await store.claim("slow", "w")
    await asyncio.sleep(0.01)
    assert first.history == passed_on.history == (await store.reclaim("slow", "other")).history != ""


async def test_renewing_a_name_keeps_its_claims_and_no_others(make):
    store = make(reclaim_after=1)
    await store.submit(for_anyone(b"kept", b"lost"))
    await store.claim("fast", "w")
    await store.claim("fast", "gone")
    await asyncio.sleep(1.05)
    await store.renew_all("fast", "w")
    assert (await store.reclaim("fast", "other")).job == b"lost"


async def test_freeing_deletes_one_owners_unused_episodes_and_makes_room(make):
    store, ids = make(), [str(number) for number in range(2500)]
    writes = {f"ann:{each}": Write(b"", A, EPISODE_TTL - 600) for each in [*ids, "not-live"]}
    writes |= {"ann:busy": Write(b"", A, EPISODE_TTL), "bo:1": Write(b"", A, EPISODE_TTL - 600)}
    live = [LiveEpisodes("ann", [*ids, "busy"]), LiveEpisodes("bo", ["1"])]
    await store.commit(await claimed(store), Outcome(writes, live=live))
    assert await store.free("ann", "ann:", idle=300) == 2500
    assert await store.load(["ann:1", "ann:busy", "ann:not-live", "bo:1"]) == [None, A, A, A]
    assert (await store.measure(["ann"])).live_episodes == 1
    assert (await store.free("ann", "ann:", idle=0), await store.free("nobody", "", idle=0)) == (1, 0)
