"""Redis allows a script only the keys that it declares. Its own servers let others pass; proxies do not."""

import asyncio

from deskgym_workers.redis_store import open_redis
from deskgym_workers.store import FENCE_BYTES, Limits, LiveEpisodes, Outcome, Write
from tests.rig.processes import ROOT


async def run_every_script(store):
    await store.heartbeat("w")
    await store.submit([("w", b"first"), ("w", b"second")])
    await store.measure([])
    await asyncio.sleep(0.01)
    await store.heartbeat("v")
    await store.claim("fast", "v")
    await asyncio.sleep(0.01)
    writes, live = {"e": Write(b"", b"a" * FENCE_BYTES, 60)}, [LiveEpisodes("", ["e"])]
    await store.commit(
        [await store.reclaim("fast", "u")], Outcome(writes, "g", b"answer", [("slow", b"s")], live)
    )
    assert await store.free("", "", idle=0) == 1


async def test_scripts_touch_only_the_keys_that_they_declare(redis_server):
    scripts, declared = set(), []
    with redis_server.client.monitor() as monitor:
        async with open_redis(redis_server.url, Limits(reclaim_after=0.001)) as [store]:
            await run_every_script(store)
            await store.load(["the-end"])
        while "the-end" not in (seen := monitor.next_command())["command"]:
            words = seen["command"].split()
            if words[0] == "EVALSHA":  # Tried first, even when an EVAL has to follow.
                scripts.add(words[1])
                declared = words[3 : 3 + int(words[2])]
            elif seen["client_type"] == "lua":
                assert {word for word in words if word.startswith("deskgym:")} <= set(declared), words
    assert len(scripts) == len(list((ROOT / "workers/deskgym_workers/scripts").iterdir()))
