"""Redis goes back under callers who hold no record: they get the true grade or an error."""

import asyncio
import uuid

import pytest

from deskgym_service import backend
from deskgym_service.server import gateway
from tests.rig.http import ADD, caller, text
from tests.rig.service import until_queued, working
from tests.rig.toy import DONE, ONE

RESEND = {"Idempotency-Key": str(uuid.UUID(int=7))}


@pytest.fixture
def store(redis_store, monkeypatch):
    monkeypatch.setattr(backend, "RESEND_AFTER", 0.5)
    return redis_store


async def restart(redis_server):
    """From its last snapshot."""
    redis_server.kill()
    await asyncio.to_thread(redis_server.start)


def code(reply):
    return reply["error"]["data"]["code"] if "error" in reply else reply.get("code")


async def test_episode_that_went_back_is_neither_graded_nor_played(bare, redis_server):
    started, finished = [await bare.post("/reset", seed=0) for _ in range(2)]
    for action in (ONE, DONE):
        await bare.post("/step", episode_key=finished["episode_key"], action=action)
    key, mcp_url = {"episode_key": started["episode_key"]}, started["mcp_url"]
    await bare.rpc(mcp_url, "tools/call", **ADD)
    redis_server.client.save()
    for _ in range(3):
        await bare.rpc(mcp_url, "tools/call", **ADD)
    assert (await bare.get("/grade", **key))["score"] == 1
    await restart(redis_server)

    for ask in (bare.get("/grade", **key), bare.get("/state", **key), bare.post("/step", **key, action=ONE)):
        assert (code(await ask), bare.status) == ("episode_lost", 409)
    assert code(await bare.rpc(mcp_url, "tools/call", **ADD)) == "episode_lost"
    # Nothing can follow an episode's end, so one that the snapshot holds whole still has its grade.
    assert (await bare.get("/grade", episode_key=finished["episode_key"]))["score"] == 0.25
    assert await bare.post("/close", **key) == {"closed": True}


async def test_reset_that_a_snapshot_brings_back_makes_no_fresh_episode_to_grade(store, redis_server):
    async with gateway([store]) as url, caller(url) as http:
        resetting = asyncio.create_task(http.post("/reset", task="toy/one", seed=0))
        await until_queued(store)
        redis_server.client.save()
        async with working([store]):
            await http.rpc((await resetting)["mcp_url"], "tools/call", **ADD)
        await restart(redis_server)
        async with working([store]):
            assert code(await http.get("/grade")) == "unknown_episode"


@pytest.mark.parametrize("loss", ["restart", "wipe"])
async def test_reset_sent_again_after_a_loss_starts_afresh_under_a_new_key(bare, redis_server, loss):
    first = await bare.send("POST", "/reset", headers=RESEND)
    await bare.rpc(first["mcp_url"], "tools/call", **ADD)
    redis_server.client.save()
    await (restart(redis_server) if loss == "restart" else asyncio.to_thread(redis_server.client.flushall))
    second = await bare.send("POST", "/reset", headers=RESEND)
    assert text(await bare.rpc(second["mcp_url"], "tools/call", **ADD)) == "The total is 1."
    assert code(await bare.rpc(first["mcp_url"], "tools/call", **ADD)) == "episode_lost"
    assert code(await bare.get("/grade", episode_key=first["episode_key"])) == "episode_lost"


async def test_session_never_goes_back_and_can_be_reset_after_a_loss(bare, redis_server):
    session = await bare.new_session()
    await bare.in_session(session, "reset", {"seed": 0})
    await bare.in_session(session, "step", DONE)
    redis_server.client.save()
    await bare.in_session(session, "reset", {"seed": 1})
    await restart(redis_server)
    assert code(await bare.rpc("/mcp", "tools/call", **session, **ADD)) == "episode_lost"
    assert (await bare.in_session(session, "state"))["message"].startswith("episode_lost")
    await bare.in_session(session, "reset", {"seed": 2})
    assert text(await bare.rpc("/mcp", "tools/call", **session, **ADD)) == "The total is 1."


async def test_socket_rebuilds_its_episode(bare, redis_server):
    async with bare.session.ws_connect(f"{bare.url}/ws") as socket:

        async def ask(kind, data=None):
            await socket.send_json({"type": kind, "data": data})
            return (await socket.receive_json())["data"]

        await ask("reset", {"seed": 0})
        redis_server.client.save()
        await ask("step", ONE)
        await restart(redis_server)
        assert (await ask("state"))["score"] == 0.25
        redis_server.client.delete(*redis_server.client.keys("*:value:*"))
        assert text(await ask("step", ONE)) == "The total is 2."
