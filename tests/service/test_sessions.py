"""OpenEnv's sessions: a socket resets, and calls over HTTP follow it."""

import pytest
from msgspec import msgpack

from deskgym import errors
from deskgym.connection import Connection
from deskgym.protocol import GetSession, SessionState, SetSession, Step
from deskgym_service import metrics
from deskgym_service.server import gateway
from deskgym_workers.memory_store import MemoryStore
from tests.rig.http import ADD, live_episodes, text
from tests.rig.toy import ONE


@pytest.fixture
def store():
    return MemoryStore()


async def test_session_follows_its_resets_from_any_gateway(http, bare, store):
    session = await http.new_session()
    assert len((await http.rpc("/mcp", "tools/list", **session))["result"]["tools"]) == 4
    async with gateway([store]) as other:
        bare.url = other.replace("ws:", "http:")
        for resets in (1, 12):
            for seed in range(resets):
                await http.in_session(session, "reset", {"seed": seed})
            assert text(await http.rpc("/mcp", "tools/call", **session, **ADD)) == "The total is 1."
            assert text(await bare.rpc("/mcp", "tools/call", **session, **ADD)) == "The total is 2."
            assert text(await bare.in_session(session, "step", ONE)) == "The total is 3."
            assert await live_episodes(store) == 1
    assert (await http.rpc("/mcp", "tools/call", **session, name="fly"))["error"]["code"] == -32603
    for _ in range(2):
        assert (await http.rpc("/mcp", "openenv/session/close", **session))["result"]["closed"]
    assert await live_episodes(store) == 0
    assert (await http.in_session(session, "step", ONE))["code"] == "SESSION_ERROR"


async def test_refused_reset_leaves_no_episode_to_play(http):
    session = await http.new_session()
    await http.in_session(session, "reset")
    assert (await http.in_session(session, "reset", {"task": "none"}))["code"] == "VALIDATION_ERROR"
    assert (await http.in_session(session, "step", ONE))["code"] == "SESSION_ERROR"
    assert len((await http.rpc("/mcp", "tools/list", **session))["result"]["tools"]) == 4
    await http.in_session(session, "reset")
    assert text(await http.in_session(session, "step", ONE)) == "The total is 1."


async def test_each_request_takes_few_calls_to_the_workers(http):
    async def calls(request):
        [[before, _]] = (family.samples for family in metrics.CALLS.collect())
        reply = await request
        [[after, _]] = (family.samples for family in metrics.CALLS.collect())
        assert "error" not in reply
        return after.value - before.value

    session, mcp_url = await http.new_session(), (await http.post("/reset"))["mcp_url"]
    assert await calls(http.post("/step", action=ONE)) == 1
    assert await calls(http.rpc(mcp_url, "tools/call", **ADD)) == 1
    assert await calls(http.get("/grade")) == 1
    assert await calls(http.post("/reset")) == 1
    assert await calls(http.in_session(session, "reset")) <= 4
    assert await calls(http.rpc("/mcp", "tools/call", **session, **ADD)) == 2


async def test_late_copy_of_a_setting_cannot_take_a_session_back(url):
    connection, name = Connection(url, None, 60), "s" * 16

    async def read():
        return msgpack.decode(await connection.call(GetSession(name)), type=SessionState)

    await connection.open()
    first = SetSession(name, (await read()).version, "first")
    for _ in range(2):
        await connection.call(first)
    await connection.call(SetSession(name, (await read()).version, "second"))
    with pytest.raises(errors.Conflict):
        await connection.call(first)
    assert (await read()).current == "second"
    with pytest.raises(errors.BadRequest, match="needs a digest or a request"):
        await connection.call(Step(name, None, "{}"))
    await connection.close()
