"""Models in the loop, against a scripted server."""

import asyncio
import os
import signal
from contextlib import asynccontextmanager

import pytest
from aiohttp import web

import deskgym
from deskgym import connection, errors
from deskgym_workers.chat import ChatEndpoint
from deskgym_workers.memory_store import MemoryStore
from deskgym_workers.models import Models
from tests.rig.model_server import ModelServer, says
from tests.rig.service import serving
from tests.rig.toy import DONE, ONE

KEYS = ["sk-first-secret", "sk-second-secret"]


async def half(_request, _key):
    return says("0.5")


async def hang(_request, _key):
    await asyncio.Event().wait()


def responds(**response):
    async def script(_request, key):
        return web.Response(**{"text": f"bad key {key}", **response})

    return script


def held_until(event):
    async def script(_request, _key):
        await event.wait()
        return says("0.5")

    return script


@asynccontextmanager
async def judged(store, server, **settings):
    async with (
        Models({"judge": ChatEndpoint(server.url, "tiny", KEYS, **settings)}) as models,
        serving([store], models=models) as url,
    ):
        yield url


async def one_step_from_the_judge(gym):
    episode = await gym.reset("toy/one", seed=0, judge=True)
    await episode.step({"tool": "add", "amount": 4})
    return episode


async def test_outputs_are_recorded_so_that_nothing_asks_twice(store, monkeypatch):
    monkeypatch.setattr(connection, "_RESEND_AFTER", 0.1)
    release = asyncio.Event()
    async with (
        ModelServer(held_until(release)) as server,
        judged(store, server) as url,
        deskgym.connect(url) as gym,
    ):
        episode = await one_step_from_the_judge(gym)
        twin = await gym.resume(episode.id)
        finishing = asyncio.create_task(episode.step(DONE))
        await server.asked(2)  # Both rubrics at once, since neither has been answered.
        with pytest.raises(errors.Busy):
            await twin.step(ONE)
        assert (await (await gym.reset("toy/one")).step(ONE)).reward > 0
        await asyncio.sleep(0.5)  # Long enough for several resends.
        release.set()
        assert (await finishing).score == 0.5
        [branch] = await episode.fork(1)
        trajectory = await branch.trajectory()
        assert trajectory.steps[-1].model_outputs == ("0.5", "0.5")
        assert len(server.requests) == 2
    async with serving([MemoryStore()]) as no_models, deskgym.connect(no_models) as gym:
        assert (await gym.replay(trajectory)).to_json() == trajectory.to_json()


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        (responds(status=500), "HTTP 500"),
        (responds(status=400), "HTTP 400"),
        (responds(status=429), "HTTP 429|resting"),
        (responds(text="{broken"), "nonsense"),
        (responds(text='{"choices": [{"message": {"content": "splendid"}}]}'), "nonsense"),
        (hang, "no answer within"),
    ],
)
async def test_failing_judge_gives_no_score_and_leaves_the_episode_intact(script, reason, caplog):
    async with ModelServer(script) as server, judged(MemoryStore(), server, timeout=0.3, attempts=1) as url:
        async with deskgym.connect(url, patience=1.5) as gym:
            episode = await one_step_from_the_judge(gym)
            with pytest.raises(errors.ModelUnavailable, match=reason) as raised:
                await episode.step(DONE)
        assert raised.value.retryable
        assert "secret" not in str(raised.value) + caplog.text
        server.script = half
        async with deskgym.connect(url) as gym:
            resumed = await gym.resume(episode.checkpoint())
            assert resumed.done or (await resumed.step(DONE)).done
            assert (resumed.step_count, (await resumed.grade()).score) == (2, 0.5)


@pytest.mark.parametrize("status", [401, 429])
async def test_refused_key_gives_way_to_the_next(status):
    async def script(_request, key):
        return says("fine") if key == KEYS[1] else web.Response(status=status, headers={"Retry-After": "600"})

    async with ModelServer(script) as server, ChatEndpoint(server.url, "tiny", KEYS) as endpoint:
        assert [await endpoint.complete({}, lambda reply: reply.message["content"]) for _ in range(2)] == [
            "fine"
        ] * 2
        assert server.keys == [KEYS[0], KEYS[1], KEYS[1]]


@pytest.mark.parametrize("status", [429, 503])
@pytest.mark.parametrize("retry_after", ["600", "Fri, 31 Dec 2100 23:59:59 GMT"])
async def test_no_retry_comes_before_retry_after(status, retry_after):
    async with (
        ModelServer(responds(status=status, headers={"Retry-After": retry_after})) as server,
        ChatEndpoint(server.url, "tiny") as endpoint,
    ):
        for _ in range(2):
            with pytest.raises(errors.ModelUnavailable):
                await endpoint.complete({}, tuple)
        assert len(server.requests) == 1


async def test_bug_in_a_model_call_is_an_error_and_no_hang(monkeypatch):
    monkeypatch.setattr(Models, "ask", lambda _self, _prompts: {}["a bug"])
    async with (
        ModelServer(half) as server,
        judged(MemoryStore(), server) as url,
        deskgym.connect(url, patience=1) as gym,
    ):
        episode = await one_step_from_the_judge(gym)
        with pytest.raises(errors.ModelUnavailable, match="see the worker's log"):
            await episode.step(DONE)


async def test_steps_that_wait_together_each_get_their_own_verdict(store):
    async def by_total(request, _key):
        return says(str(int(request["messages"][1]["content"]) / 100))

    async with ModelServer(by_total) as server, judged(store, server) as url, deskgym.connect(url) as gym:
        batch = await gym.reset_batch("toy/one", [0] * 80, judge=True)
        await batch.step([{"tool": "add", "amount": total} for total in range(80)])
        await batch.step([DONE] * 80)
        assert [each.steps[-1].model_outputs for each in batch.episodes] == [
            (str(n / 100),) * 2 for n in range(80)
        ]


async def test_retries_are_bounded():
    async with ModelServer(responds(status=500)) as server, ChatEndpoint(server.url, "tiny") as endpoint:
        with pytest.raises(errors.ModelUnavailable):
            await endpoint.complete({}, tuple)
        assert len(server.requests) == 3


async def test_worker_killed_in_mid_call_is_replaced_and_no_key_reaches_redis(launch, redis_server, with_toy):
    async with ModelServer(hang) as server:
        settings = {
            "DESKGYM_JUDGE_URL": server.url,
            "DESKGYM_JUDGE_MODEL": "tiny",
            "DESKGYM_JUDGE_KEYS": KEYS[0],
        }
        service = launch("serve", "--port", 0, "--redis", redis_server.url, **settings, **with_toy)
        async with deskgym.connect(service.url) as gym:
            finishing = asyncio.create_task((await one_step_from_the_judge(gym)).step(DONE))
            await server.asked(2)
            server.script = half
            os.kill(service.workers(1)[0], signal.SIGKILL)
            assert (await finishing).score == 0.5
        assert server.keys == [KEYS[0]] * 4
    stored = redis_server.client.mget(redis_server.client.keys("*value*"))
    assert stored
    assert "secret" not in service.output + repr(stored)
