"""An episode's MCP URL: what it gives an agent, and the rules of each version that we agree to."""

import asyncio
from base64 import b64encode

import aiohttp
import pytest

import deskgym
from deskgym import errors
from deskgym.protocol import SOCKET_PATH
from deskgym_service import backend
from deskgym_service.server import gateway
from deskgym_workers.chat import ChatEndpoint
from deskgym_workers.memory_store import MemoryStore
from deskgym_workers.models import Models
from tests.rig.http import ADD, caller, text
from tests.rig.model_server import ModelServer, says
from tests.rig.service import serving, working

MINE, THEIRS = "m" * 16, "t" * 16
VERSION, STATELESS = "MCP-Protocol-Version", "2026-07-28"
META = {
    "io.modelcontextprotocol/protocolVersion": STATELESS,
    "io.modelcontextprotocol/clientCapabilities": {},
}


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
async def mcp_url(http):
    return (await http.post("/reset", seed=0))["mcp_url"]


def request(method, **params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


def stateless(http, url, method, headers=(), meta=META, **params):
    sent = {VERSION: STATELESS, "Mcp-Method": method, "Mcp-Name": params.get("name")} | dict(headers)
    sent = {name: value for name, value in sent.items() if value}
    return http.send("POST", url, json=request(method, **params, _meta=meta), headers=sent)


async def test_url_gives_the_tools_and_nothing_else(http, bare, url, mcp_url):
    assert (await bare.rpc(mcp_url, "initialize"))["result"]["instructions"].startswith("Count to 4.")
    assert (await bare.rpc(mcp_url, "tools/call", **ADD))["result"] == {
        "content": [
            {"type": "text", "text": "The total is 1."},
            {"type": "text", "text": '{"steps_left":11}'},
        ],
        "structuredContent": {"text": "The total is 1.", "error": False, "steps_left": 11},
        "isError": False,
        "_meta": {"done": False},
    }
    assert "Set-Cookie" not in bare.headers  # A digest in it would let the agent search for its seed.
    for method in ("openenv/session/create", "openenv/session/close", "reset"):
        assert (await bare.rpc(mcp_url, method))["error"]["code"] == -32601
    handle = mcp_url.rpartition("/")[2]
    episode_id = handle.partition(".")[0]
    for path in ("/grade", "/state"):
        for key in (handle, episode_id):
            assert (await bare.get(path, episode_key=key))["code"] == "unknown_episode"
    assert "error" in await bare.rpc("/mcp", "tools/call", session_id=episode_id, **ADD)
    async with deskgym.connect(url) as gym:
        with pytest.raises(errors.UnknownEpisode):
            await gym.resume(episode_id)
    assert (await http.get("/grade"))["score"] == 0.25


async def test_url_needs_no_token_and_is_no_token(store):
    async with (
        serving([store], tokens=[MINE, THEIRS]) as url,
        caller(url, headers={"Authorization": f"Bearer {MINE}"}) as trainer,
        caller(url, headers={"Authorization": f"Bearer {THEIRS}"}) as other,
        caller(url) as agent,
    ):
        mcp_url, others_url = [(await each.post("/reset", seed=0))["mcp_url"] for each in (trainer, other)]
        assert text(await agent.rpc(mcp_url, "tools/call", **ADD)) == "The total is 1."
        assert (await trainer.get("/grade"))["score"] == 0.25

        handle = mcp_url.rpartition("/")[2]
        for offered in (handle, *handle.split(".")):
            for path in ("/reset", "/grade", "/mcp", f"/envs/toy/mcp/{handle}", f"/mcp/{handle}/reset"):
                await agent.send("POST", path, headers={"Authorization": f"Bearer {offered}"})
                assert agent.status == 401, path
        for path in ("/ws", SOCKET_PATH, f"/mcp/{handle}"):
            with pytest.raises(aiohttp.WSServerHandshakeError):
                await agent.session.ws_connect(agent.url + path)
        mixed = f"{mcp_url.rpartition('.')[0]}.{others_url.rpartition('.')[2]}"
        assert (await agent.rpc(mixed, "tools/list"))["error"]["data"]["code"] == "unknown_episode"

    async with serving([store], tokens=[THEIRS]) as url, caller(url) as agent:
        await agent.rpc(f"/mcp/{handle}", "tools/list")
        assert agent.status == 401  # Its token has been withdrawn.


async def test_twin_episodes_share_nothing_that_could_name_their_seed(http):
    urls = [(await http.post("/reset", seed=seed))["mcp_url"] for seed in (0, 0, 1)]
    ids, rests = zip(*(url.rpartition("/")[2].partition(".")[::2] for url in urls), strict=True)
    assert (len(set(ids)), len(set(rests))) == (3, 1)


@pytest.mark.parametrize(
    ("headers", "start"),
    [
        ({"X-Forwarded-Proto": "https", "Host": "gym.example"}, "https://gym.example/mcp/"),
        (
            {
                "X-Forwarded-Proto": "https, http",
                "X-Forwarded-Host": "a.example:8, b",
                "X-Forwarded-Prefix": "/x/",
            },
            "https://a.example:8/x/mcp/",
        ),
        (
            {"Forwarded": 'for=192.0.2.1;Proto=https;host="a.example:8", proto=http'},
            "https://a.example:8/mcp/",
        ),
        ({"X-Forwarded-Proto": "javascript", "X-Forwarded-Host": "a b/", "Host": "c"}, "http://c/mcp/"),
    ],
)
async def test_url_is_the_one_that_the_caller_reached_through_a_proxy(store, monkeypatch, headers, start):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "192.0.2.1")  # As when the proxy is on another machine.
    async with serving([store], public=True) as url, caller(url) as http:
        assert (await http.send("POST", "/envs/toy/reset", headers=headers))["mcp_url"].startswith(start)


async def test_equal_tool_calls_made_at_once_each_count(http, mcp_url):
    replies = await asyncio.gather(*(http.rpc(mcp_url, "tools/call", **ADD) for _ in range(6)))
    assert sorted(map(text, replies)) == [f"The total is {total}." for total in range(1, 7)]


async def test_json_rpc_mistakes(http, mcp_url):
    null_id, bad_id = (
        b'{"jsonrpc":"2.0","method":"ping","id":%b}' % each for each in (b"null", rb'"\ud800"')
    )
    # OpenEnv's validator wants 200 for `{}` at /mcp.
    for path, status in [("/mcp", 200), (mcp_url, 400)]:
        for body, code in [
            (b"{}", -32600),
            (b"{", -32700),
            (b"[]", -32600),
            (null_id, -32600),
            (bad_id, -32600),
        ]:
            reply = await http.send("POST", path, data=body)
            assert (http.status, reply["jsonrpc"], reply["error"]["code"]) == (status, "2.0", code)
    assert (await http.rpc("/mcp", "tools/call", **ADD))["error"]["code"] == -32602
    assert (await http.rpc("/mcp", "tools/list", session_id="mine"))["error"]["code"] == -32602
    assert await http.post(mcp_url, jsonrpc="2.0", method="notifications/initialized") is None
    assert http.status == 202
    for method in ("GET", "DELETE"):
        async with http.session.request(method, mcp_url) as reply:
            assert reply.status == 405


async def test_stateless_request_whose_headers_disagree_with_it_is_not_played(http, mcp_url):
    for wrong in [
        {"Mcp-Method": "tools/list"},
        {"Mcp-Method": None},
        {"Mcp-Name": "done"},
        {"Mcp-Name": None},
        {"Mcp-Name": "=?base64?a?="},
        {VERSION: "2025-11-25"},
        {VERSION: None},
    ]:
        reply = await stateless(http, mcp_url, "tools/call", wrong, **ADD)
        assert (http.status, reply["id"], reply["error"]["code"]) == (400, 1, -32020), wrong
    for meta in (None, {}, {"io.modelcontextprotocol/protocolVersion": STATELESS}):
        reply = await stateless(http, mcp_url, "tools/call", meta=meta, **ADD)
        assert (http.status, reply["error"]["code"]) == (400, -32602)
    encoded = {"Mcp-Name": f"=?base64?{b64encode(b'add').decode()}?="}
    reply = await stateless(http, mcp_url, "tools/call", encoded, **ADD)
    assert (text(reply), reply["result"]["resultType"]) == ("The total is 1.", "complete")


async def test_each_generation_has_its_own_methods(http, mcp_url):
    for url in (mcp_url, "/mcp"):
        for method in ("resources/list", "initialize", "ping"):
            assert ((await stateless(http, url, method))["error"]["code"], http.status) == (-32601, 404)
    for method in ("resources/list", "server/discover"):  # To these clients, 404 means a lost session.
        assert ((await http.rpc(mcp_url, method))["error"]["code"], http.status) == (-32601, 200)
    assert (await http.rpc(mcp_url, "ping"))["result"] == {}
    for method in ("server/discover", "tools/list"):
        result = (await stateless(http, mcp_url, method))["result"]
        assert result.items() >= {"resultType": "complete", "ttlMs": 0, "cacheScope": "private"}.items()


async def test_only_known_versions_are_agreed_to(http, mcp_url):
    for asked, agreed in [("2025-03-26",) * 2, ("2025-06-18",) * 2, ("2024-11-05", "2025-11-25")]:
        reply = await http.rpc(mcp_url, "initialize", protocolVersion=asked)
        assert reply["result"]["protocolVersion"] == agreed
    future = META | {"io.modelcontextprotocol/protocolVersion": "2099-01-01"}
    error = (await stateless(http, mcp_url, "tools/list", {VERSION: "2099-01-01"}, future))["error"]
    assert (http.status, error["code"], error["data"]["supported"][0]) == (400, -32022, STATELESS)
    notification = {"jsonrpc": "2.0", "method": "notifications/initialized"}
    await http.send("POST", mcp_url, json=notification, headers={VERSION: "2024-11-05"})
    assert http.status == 400


async def test_batch_is_answered_in_the_one_version_that_has_them(http, mcp_url):
    notification = {"jsonrpc": "2.0", "method": "notifications/initialized"}
    batch = [request("tools/call", **ADD), notification, 7, request("tools/call", **ADD) | {"id": 2}]
    first, mistake, second = await http.send("POST", mcp_url, json=batch)
    assert (text(first), mistake["error"]["code"], second["id"]) == ("The total is 1.", -32600, 2)
    assert (await http.send("POST", mcp_url, json=[notification]), http.status) == (None, 202)
    for body, headers in [(batch, {VERSION: "2025-06-18"}), (batch * 100, {})]:
        refused = await http.send("POST", mcp_url, json=body, headers=headers)
        assert (http.status, refused["error"]["code"]) == (400, -32600)
    assert (await http.get("/state"))["step_count"] == 2


async def test_call_that_comes_while_a_model_is_asked_waits_its_turn(store):
    release = asyncio.Event()

    async def judge(_request, _key):
        await release.wait()
        return says("0.5")

    async with (
        ModelServer(judge) as server,
        Models({"judge": ChatEndpoint(server.url, "tiny", [])}) as models,
        serving([store], models=models) as url,
        caller(url) as http,
    ):
        mcp_url = (await http.post("/reset", seed=0, judge=True))["mcp_url"]
        await http.rpc(mcp_url, "tools/call", **ADD)
        finishing = asyncio.create_task(http.rpc(mcp_url, "tools/call", name="done"))
        await server.asked(2)
        late = asyncio.gather(*(http.rpc(mcp_url, "tools/call", **call) for call in (ADD, {"name": "done"})))
        await asyncio.sleep(0.2)
        release.set()
        assert text(await finishing) == "Finished."
        assert [reply["result"]["content"][0]["text"] for reply in await late] == ["The episode is over."] * 2
        assert (await http.get("/grade"))["score"] == 0.125


async def test_our_own_bug_leaves_no_grade_for_a_trainer_who_never_saw_it(http, mcp_url):
    await http.rpc(mcp_url, "tools/call", **ADD)
    assert (await http.rpc(mcp_url, "tools/call", name="bug"))["error"]["data"]["code"] == "internal"
    assert ((await http.get("/grade"))["code"], http.status) == ("episode_closed", 410)


async def test_outage_that_an_agent_was_shown_leaves_no_grade(store, monkeypatch):
    async with gateway([store]) as url, caller(url) as http:
        async with working([store]):
            mcp_url = (await http.post("/reset"))["mcp_url"]
        with monkeypatch.context() as patch:
            patch.setattr(backend, "PATIENCE", 0.05)
            assert (await http.rpc(mcp_url, "tools/call", **ADD))["error"]["data"]["code"] == "unavailable"
        async with working([store]):
            assert (await http.get("/grade"))["code"] == "episode_closed"
