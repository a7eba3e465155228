"""OpenEnv's HTTP routes and MCP, for neither of which a gateway keeps anything."""

import asyncio
import uuid
from contextlib import asynccontextmanager

import aiohttp
import pytest

import deskgym
from deskgym import errors
from deskgym_service import seats
from deskgym_service.json_routes import MAX_MESSAGE_BYTES
from deskgym_service.local_gym import namespace
from deskgym_service.server import gateway
from deskgym_workers.memory_store import MemoryStore
from tests.rig.service import serving
from tests.rig.toy import DONE, ONE

ADD = {"name": "add", "arguments": {"amount": 1}}


class Caller:
    def __init__(self, session, url):
        self.session = session
        self.url = url.replace("ws:", "http:")

    async def send(self, method, path, **settings):
        async with self.session.request(
            method, path if "://" in path else self.url + path, **settings
        ) as reply:
            self.status = reply.status
            return await reply.json(content_type=None)

    def get(self, path, **query):
        return self.send("GET", path, params=query)

    def post(self, path, **body):
        return self.send("POST", path, json=body)

    def rpc(self, path, method, **params):
        return self.post(path, jsonrpc="2.0", id=1, method=method, params=params)


@asynccontextmanager
async def caller(url, cookies=True, **settings):
    jar = aiohttp.CookieJar(unsafe=True) if cookies else aiohttp.DummyCookieJar()
    async with aiohttp.ClientSession(cookie_jar=jar, **settings) as session:
        yield Caller(session, url)


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
async def http(url):
    async with caller(url) as opened:
        yield opened


@pytest.fixture
async def bare(url):
    async with caller(url, cookies=False) as opened:
        yield opened


def text(reply):
    return (reply["observation"] if "observation" in reply else reply["result"]["structuredContent"])["text"]


async def reset_session(http, session_id, *seeds):
    async with http.session.ws_connect(f"{http.url}/ws?session_id={session_id}") as socket:
        for seed in seeds:
            await socket.send_json({"type": "reset", "data": {"seed": seed}})
            reply = await socket.receive_json()
    return reply


async def test_episode_keeps_its_state_by_cookie_or_key_on_any_gateway(http, bare, store):
    started = await http.post("/envs/toy/reset", seed=0)
    assert text(await http.post("/envs/toy/step", action=ONE)) == "The total is 1."
    async with gateway([store]) as other:
        bare.url = http.url = other.replace("ws:", "http:")
        assert text(await http.post("/envs/toy/step", action=ONE)) == "The total is 2."
        stepped = await bare.post("/step", episode_id=started["episode_id"], action=ONE)
        assert (text(stepped), stepped["metadata"]["score"]) == ("The total is 3.", 0.75)
        assert (await http.get("/envs/toy/state"))["step_count"] == 3
        assert (await bare.get("/grade", episode_key=started["episode_key"]))["breakdown"] == {"near": 0.75}
        await http.post("/envs/toy/step", action=DONE)
        assert ((await http.post("/envs/toy/step", action=ONE))["code"], http.status) == (
            "episode_finished",
            409,
        )
        for _ in range(2):
            assert await http.post("/envs/toy/close") == {"closed": True}
        assert ((await http.post("/envs/toy/grade"))["code"], http.status) == ("episode_closed", 410)


async def test_label_is_echoed_and_opens_nobodys_episode(http, bare):
    label = "run 7/é" * 5
    first, second = [await each.post("/reset", episode_id=label) for each in (http, bare)]
    assert first["episode_id"] == second["episode_id"] == label
    assert text(await http.post("/step", episode_id=label, action=ONE)) == "The total is 1."
    for named in ({}, {"episode_id": label}):
        assert ((await bare.post("/step", action=ONE, **named))["code"], bare.status) == (
            "unknown_episode",
            404,
        )
    state = await bare.get("/state", episode_key=second["episode_key"])
    assert (state["episode_id"], state["step_count"]) == (label, 0)


async def test_resent_reset_and_step_happen_once(bare, store):
    headers = {"Idempotency-Key": str(uuid.UUID(int=7))}
    started, again = [await bare.send("POST", "/reset", headers=headers) for _ in range(2)]
    assert started == again
    assert (await store.measure([namespace("")])).live_episodes == 1
    named = {"episode_key": started["episode_key"], "action": ONE}
    for mark, total in [({"position": started["position"]}, 1), ({"request_id": "r"}, 2)]:
        first, second = [await bare.post("/step", **named, **mark) for _ in range(2)]
        assert (text(first), first) == (f"The total is {total}.", second)
    stale = await bare.post("/step", **named, position=started["position"])
    assert (bare.status, "is at step 2" in stale["message"]) == (409, True)


async def test_lost_or_rolled_back_episode_is_an_error(redis_server, redis_store):
    redis = redis_server.client
    async with (
        serving([redis_store]) as url,
        caller(url) as trainer,
        caller(url) as agent,
        caller(url, False) as other,
    ):
        mcp_url = (await trainer.post("/reset"))["mcp_url"]
        [key] = redis.keys("*" + mcp_url.rpartition("/")[2])
        earlier = redis.get(key)
        await agent.rpc(mcp_url, "tools/call", **ADD)
        await trainer.get("/state")
        redis.set(key, earlier)
        for _ in range(3):  # Behind the position, then beside it, and then past it on another branch.
            for reply in (await trainer.post("/step", action=DONE), await trainer.get("/grade")):
                assert "lost steps" in reply["message"]
            assert "lost steps" in (await agent.rpc(mcp_url, "tools/call", **ADD))["error"]["message"]
            await other.rpc(mcp_url, "tools/call", **ADD)
        redis.delete(key)
        assert (await trainer.post("/step", action=ONE))["code"] == "unknown_episode"


async def test_bad_requests_get_coded_errors(http):
    await http.post("/reset")
    for path, body, status, code in [
        ("/step", b"{", 422, "malformed_frame"),
        ("/step", b'{"tool": "done"}', 422, "bad_request"),
        ("/step", b'{"action": {}, "position": "7"}', 422, "bad_request"),
        ("/reset", b'{"colour": 1}', 422, "bad_option"),
        ("/envs/none/reset", b"", 404, "unknown_task"),
        ("/none/tasks", b'{"split": "test"}', 404, "unknown_task"),
        ("/toy/task", b'{"split": "test", "index": 200}', 400, "bad_option"),
    ]:
        assert ((await http.send("POST", path, data=body))["code"], http.status) == (code, status)

    async def endless():
        for _ in range(MAX_MESSAGE_BYTES // 2**16 + 1):
            yield b" " * 2**16

    assert ((await http.send("POST", "/mcp", data=endless()))["code"], http.status) == ("too_large", 413)


async def test_listed_tasks_are_reset_options(http):
    assert await http.get("/list_environments") == ["toy"]
    assert [split["name"] for split in await http.get("/envs/toy/toy/splits")] == ["train", "test"]
    assert await http.post("/toy/num_tasks", split="test") == {"num_tasks": 200}
    listed = (await http.post("/toy/tasks", split="test"))["tasks"]
    assert (await http.post("/toy/task_range", split="test", start=2, stop=4))["tasks"] == listed[2:4]
    task = (await http.post("/toy/task", split="test", index=3))["task"]
    assert task == listed[3] == {"task": "toy/two", "seed": 1, "split": "test"}
    assert (await http.post("/reset", **task))["metadata"].items() >= task.items()


@pytest.mark.parametrize("prefix", ["", "/envs/toy"])
async def test_every_route_in_openapi_json_answers(http, prefix):
    handle = (await http.post(prefix + "/reset"))["mcp_url"].rpartition("/")[2]
    paths = (await http.get(prefix + "/openapi.json"))["paths"]
    assert {"/reset", "/step", "/state", "/grade", "/health", "/mcp"} <= set(paths)
    body = {"action": ONE, "split": "train", "index": 0}
    for path in sorted(paths, key=lambda path: path == "/close"):
        for method in paths[path]:
            target = http.url + prefix + path.format(env="toy", handle=handle)
            async with http.session.request(method, target, json={} if path == "/reset" else body) as reply:
                assert reply.status == 200, path


async def test_mcp_url_gives_the_tools_and_nothing_else(http, bare, url):
    mcp_url = (await http.post("/reset", seed=0))["mcp_url"]
    assert (await bare.rpc(mcp_url, "initialize"))["result"]["instructions"].startswith("Count to 4.")
    assert (await bare.rpc(mcp_url, "tools/call", **ADD))["result"] == {
        "content": [
            {"type": "text", "text": "The total is 1."},
            {"type": "text", "text": '{"steps_left":11}'},
        ],
        "structuredContent": {"text": "The total is 1.", "error": False, "steps_left": 11},
        "isError": False,
        "_meta": {"done": False},
        "resultType": "complete",
    }
    for method in ("openenv/session/create", "openenv/session/close", "reset"):
        assert (await bare.rpc(mcp_url, method))["error"]["code"] == -32601
    handle = mcp_url.rpartition("/")[2]
    for path in ("/grade", "/state"):
        assert (await bare.get(path, episode_key=handle))["code"] == "unknown_episode"
    assert "error" in await bare.rpc("/mcp", "tools/call", session_id=handle, **ADD)
    async with deskgym.connect(url) as gym:
        with pytest.raises(errors.UnknownEpisode):
            await gym.resume(handle)
    assert (await http.get("/grade"))["score"] == 0.25


async def test_equal_tool_calls_made_at_once_each_count(http):
    mcp_url = (await http.post("/reset"))["mcp_url"]
    replies = await asyncio.gather(*(http.rpc(mcp_url, "tools/call", **ADD) for _ in range(6)))
    assert sorted(map(text, replies)) == [f"The total is {total}." for total in range(1, 7)]


async def test_json_rpc_mistakes(http):
    for body, code in [(b"{}", -32600), (b"{", -32700), (b"[]", -32600)]:
        reply = await http.send("POST", "/mcp", data=body)
        assert (http.status, reply["jsonrpc"], reply["error"]["code"]) == (200, "2.0", code)
    assert (await http.rpc("/mcp", "tools/call", **ADD))["error"]["code"] == -32602
    assert (await http.rpc("/mcp", "tools/list", session_id="mine"))["error"]["code"] == -32602
    assert (await http.post("/mcp", jsonrpc="2.0", method="notifications/initialized"), http.status) == (
        None,
        202,
    )


async def test_session_follows_its_resets_from_any_gateway(http, bare, store, monkeypatch):
    monkeypatch.setattr(seats, "SESSION_SLOTS", 32)
    session = (await http.rpc("/mcp", "openenv/session/create"))["result"]
    assert len((await http.rpc("/mcp", "tools/list", **session))["result"]["tools"]) == 4
    async with gateway([store]) as other:
        bare.url = other.replace("ws:", "http:")
        for resets in (1, 12):
            await reset_session(http, session["session_id"], *range(resets))
            assert text(await http.rpc("/mcp", "tools/call", **session, **ADD)) == "The total is 1."
            assert text(await bare.rpc("/mcp", "tools/call", **session, **ADD)) == "The total is 2."
            assert (await store.measure([namespace("")])).live_episodes == 1
    assert (await http.rpc("/mcp", "tools/call", **session, name="fly"))["error"]["code"] == -32603
    assert (await http.rpc("/mcp", "openenv/session/close", **session))["result"]["closed"]
    assert (await store.measure([namespace("")])).live_episodes == 0


async def test_session_never_goes_back_to_an_earlier_episode(redis_server, redis_store):
    redis = redis_server.client
    async with serving([redis_store]) as url, caller(url) as http:
        session = (await http.rpc("/mcp", "openenv/session/create"))["result"]
        await reset_session(http, session["session_id"], 0)
        [key] = redis.keys("*-0")
        earlier = redis.get(key)
        await reset_session(http, session["session_id"], 1)
        await http.rpc("/mcp", "tools/call", **session, **ADD)
        redis.delete(*redis.keys("*-1"))
        redis.set(key, earlier)
        assert "lost steps" in (await http.rpc("/mcp", "tools/call", **session, **ADD))["error"]["message"]


async def test_one_token_cannot_reach_anothers_episodes(store):
    tokens = ["m" * 16, "t" * 16]
    mine, theirs = ({"Authorization": f"Bearer {token}"} for token in tokens)
    async with (
        serving([store], tokens=tokens) as url,
        caller(url, headers=mine) as me,
        caller(url, headers=theirs) as them,
    ):
        started = await me.post("/reset")
        assert (await them.get("/state", episode_key=started["episode_key"]))["code"] == "unknown_episode"
        assert "error" in await them.rpc(started["mcp_url"], "tools/call", **ADD)
        assert text(await me.rpc(started["mcp_url"], "tools/call", **ADD)) == "The total is 1."
