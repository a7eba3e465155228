"""OpenEnv's HTTP routes, for which a gateway keeps nothing."""

import uuid
from hashlib import blake2b

import pytest

from deskgym_service import backend
from deskgym_service.json_routes import MAX_MESSAGE_BYTES
from deskgym_service.server import gateway
from deskgym_workers.memory_store import MemoryStore
from deskgym_workers.store import Outcome, Write
from tests.rig.http import ADD, caller, live_episodes, text, until_live
from tests.rig.processes import ROOT
from tests.rig.service import serving, working
from tests.rig.toy import DONE, ONE

RESEND = {"Idempotency-Key": str(uuid.UUID(int=7))}


@pytest.fixture
def store():
    return MemoryStore()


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
    started, again = [await bare.send("POST", "/reset", headers=RESEND) for _ in range(2)]
    assert started == again
    assert await live_episodes(store) == 1
    named = {"episode_key": started["episode_key"], "action": ONE}
    for mark, total in [({"position": started["position"]}, 1), ({"request_id": "r"}, 2)]:
        first, second = [await bare.post("/step", **named, **mark) for _ in range(2)]
        assert (text(first), first) == (f"The total is {total}.", second)
    stale = await bare.post("/step", **named, position=started["position"])
    assert (bare.status, "is at step 2" in stale["message"]) == (409, True)


async def test_bad_requests_get_coded_errors(http):
    await http.post("/reset")
    for path, body, status, code in [
        ("/step", b"{", 422, "malformed_frame"),
        ("/step", b'{"tool": "done"}', 422, "bad_request"),
        ("/step", b'{"action": {}, "position": "7"}', 422, "bad_request"),
        ("/step", b'{"action": {}, "episode_key": "\\ud800"}', 422, "bad_request"),
        ("/step", b'{"action": {}, "episode_key": "a.b.c.d"}', 404, "unknown_episode"),
        ("/step", b'{"action": {}, "\\ud800": 1, "request_id": 1}', 422, "bad_request"),
        ("/reset", b'{"episode_id": "\\ud800"}', 422, "bad_request"),
        ("/reset", b'{"reward": "\\ud800"}', 422, "bad_request"),
        ("/reset", b'{"reward": %b}' % (b"9" * 30), 422, "bad_request"),
        ("/reset", b'{"seed": NaN}', 422, "bad_request"),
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
    body = {"action": ONE, "split": "train", "index": 0, "jsonrpc": "2.0", "id": 1, "method": "ping"}
    for path in sorted(paths, key=lambda path: path == "/close"):
        for method in paths[path]:
            target = http.url + prefix + path.format(env="toy", handle=handle)
            async with http.session.request(method, target, json={} if path == "/reset" else body) as reply:
                assert reply.status == 200, path


async def test_request_id_gets_its_first_reply_after_later_steps(bare):
    named = {"episode_key": (await bare.post("/reset"))["episode_key"], "action": ONE}
    replies = [await bare.post("/step", **named, request_id=name) for name in "abcab"]
    assert [text(reply) for reply in replies[:3]] == [f"The total is {total}." for total in (1, 2, 3)]
    assert replies[3:] == replies[:2]
    assert (await bare.get("/state", episode_key=named["episode_key"]))["step_count"] == 3


async def test_reset_that_met_an_outage_can_be_sent_again(store, monkeypatch):
    async with gateway([store]) as url, caller(url) as http:
        with monkeypatch.context() as patch:
            patch.setattr(backend, "DEADLINE", 0.05)
            for headers in (RESEND, {}):
                await http.send("POST", "/reset", json={"task": "toy/one"}, headers=headers)
                assert http.status == 503
        async with working([store]):
            await http.send("POST", "/reset", json={"task": "toy/one"}, headers=RESEND)
            assert text(await http.post("/step", action=ONE)) == "The total is 1."
            await until_live(store, 1)  # Nobody could reach the reset that had no key, so it was closed.


async def test_idempotency_key_is_for_one_reset(http):
    await http.send("POST", "/reset", json={"seed": 1}, headers=RESEND)
    refused = await http.send("POST", "/reset", json={"seed": 2}, headers=RESEND)
    assert (http.status, "Idempotency-Key" in refused["message"]) == (409, True)
    assert (await http.get("/state"))["seed"] == 1


async def test_one_token_cannot_reach_anothers_episodes(store):
    tokens = ["m" * 16, "t" * 16]
    mine, theirs = ({"Authorization": f"Bearer {token}"} for token in tokens)
    async with (
        serving([store], tokens=tokens) as url,
        caller(url, headers=mine) as me,
        caller(url, headers=theirs) as them,
    ):
        key = (await me.post("/reset"))["episode_key"]
        assert (await them.get("/state", episode_key=key))["code"] == "unknown_episode"
        assert (await me.get("/state", episode_key=key))["step_count"] == 0


async def test_format_1_stored_episode_goes_on_by_its_key_cookie_and_url(store):
    value, key = bytes.fromhex((ROOT / "tests/formats/episode-1.hex").read_text()), "a" * 32
    stored_id = blake2b(f"key/{key}".encode(), digest_size=16).hexdigest()
    await store.submit([("", b"")])
    await store.commit(
        await store.claim("fast", "w"), Outcome({f"/openenv:{stored_id}": Write(b"", value, 60)})
    )
    cookie = {"Cookie": f"deskgym_episode={key}~{stored_id}.1.{value[:32].decode()}"}
    async with serving([store]) as url, caller(url, cookies=False) as http:
        assert (
            text(await http.send("POST", "/step", json={"action": ONE}, headers=cookie)) == "The total is 2."
        )
        assert text(await http.rpc(f"/mcp/{stored_id}", "tools/call", **ADD)) == "The total is 3."
        assert (await http.get("/state", episode_key=key))["step_count"] == 3
