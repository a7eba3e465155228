import asyncio
import json

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosedOK

from deskgym_service import backend
from deskgym_service.json_routes import MAX_MESSAGE_BYTES
from deskgym_service.server import gateway
from deskgym_tasks.catalog import Catalog
from deskgym_workers.memory_store import MemoryStore
from tests.rig.http import until_live
from tests.rig.processes import ROOT
from tests.rig.service import serving, until_queued, working
from tests.rig.toy import DONE, ONE


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
async def socket(url):
    async with connect(url + "/ws") as opened:
        yield opened


async def ask(socket, kind, data=None):
    await socket.send(json.dumps({"type": kind} | ({} if data is None else {"data": data})))
    return json.loads(await socket.recv())["data"]


async def test_scores_travel_beside_the_observation(socket):
    opening = await ask(socket, "reset", {"task": "toy/one", "seed": 5, "episode_id": "mine"})
    brief = opening["observation"].pop("metadata")
    assert opening == {
        "observation": {"text": "Count to 4.", "error": False, "steps_left": 12},
        "reward": None,
        "done": False,
        "metadata": {"score": 0, "task": "toy/one", "task_version": 1, "split": "train", "seed": 5},
    }
    assert (list(brief), brief["prompt"], brief["tools"][0]["name"]) == (
        ["prompt", "tools"],
        "Count to 4.",
        "add",
    )
    assert await ask(socket, "step", ONE) == {
        "observation": {"text": "The total is 1.", "error": False, "steps_left": 11},
        "reward": 0.24,
        "done": False,
        "metadata": {"score": 0.25, "truncated": False},
    }
    last = await ask(socket, "step", DONE)
    assert (last["done"], last["metadata"]["success"], last["metadata"]["grade"]["score"]) == (
        True,
        False,
        0.25,
    )
    state = await ask(socket, "state")
    assert (state["episode_id"], state["step_count"], state["score"]) == ("mine", 2, 0.25)
    assert (await ask(socket, "step", ONE))["message"].startswith("episode_finished")


@pytest.mark.parametrize(
    ("prefix", "options", "chosen"),
    [
        ("", {"seed": 0}, "toy/one"),
        ("", {"task_id": "toy/two"}, "toy/two"),
        ("", {"task": "toy", "difficulty": "two"}, "toy/two"),
        ("/envs/toy", {"difficulty": "two"}, "toy/two"),
        ("/envs/toy", {"task": "two"}, "toy/two"),
        ("/envs/toy", {"task": "toy", "seed": 1}, "toy/two"),
    ],
)
async def test_task_can_be_chosen_in_each_usual_way(url, prefix, options, chosen):
    async with connect(f"{url}{prefix}/ws") as socket:
        assert (await ask(socket, "reset", options))["metadata"]["task"] == chosen


async def test_each_mistake_gets_one_error_and_the_socket_goes_on(socket):
    for sent, code, says in [
        ("{", "INVALID_JSON", "not JSON"),
        ("[]", "VALIDATION_ERROR", "object"),
        ('{"type": "fork"}', "UNKNOWN_TYPE", "'fork'"),
        ('{"type": "step"}', "VALIDATION_ERROR", "needs its action"),
        ('{"type": "step", "data": {"tool": "done"}}', "SESSION_ERROR", "reset first"),
        ('{"type": "state"}', "SESSION_ERROR", "reset first"),
        ('{"type": "reset", "data": {"colour": "red"}}', "VALIDATION_ERROR", "no option 'colour'"),
        ('{"type": "reset", "data": {"seed": -1}}', "VALIDATION_ERROR", "seed"),
        ('{"type": "reset", "data": {"task": "toy/one", "difficulty": "two"}}', "VALIDATION_ERROR", "'two'"),
        (" " * MAX_MESSAGE_BYTES + "{}", "VALIDATION_ERROR", "over the limit"),
    ]:
        await socket.send(sent)
        frame = json.loads(await socket.recv())
        assert (frame["type"], frame["data"]["code"]) == ("error", code)
        assert says in frame["data"]["message"]
    await socket.send('{"type": "close"}')
    with pytest.raises(ConnectionClosedOK):
        await socket.recv()


async def test_our_own_bug_is_an_error_and_a_bad_move_is_an_observation(socket):
    await ask(socket, "reset")
    failed = await ask(socket, "step", {"tool": "bug"})
    assert (failed["code"], "secret" in failed["message"]) == ("EXECUTION_ERROR", False)
    await ask(socket, "reset")
    assert (await ask(socket, "step", {"tool": "fly"}))["observation"]["error"] is True


async def test_tool_clients_get_their_own_shapes(socket):
    listed = await ask(socket, "step", {"type": "list_tools"})
    assert [tool["name"] for tool in listed["observation"]["tools"]] == ["add", "done", "bug", "kill_worker"]
    await ask(socket, "reset", {"seed": 0})
    called = await ask(socket, "step", {"type": "call_tool", "tool_name": "add", "arguments": {"amount": 1}})
    assert (called["observation"]["result"]["data"]["text"], called["reward"]) == ("The total is 1.", 0.24)
    for name, kind in [("fly", "tool_not_found"), ("add", "execution_error")]:
        refused = (await ask(socket, "step", {"tool_name": name}))["observation"]
        assert (refused["result"], refused["error"]["error_type"]) == (None, kind)
    call = {"name": "add", "arguments": {"amount": 2}}
    answer = await ask(socket, "mcp", {"jsonrpc": "2.0", "id": 0, "method": "tools/call", "params": call})
    assert (answer["id"], answer["result"]["data"]["text"]) == (0, "The total is 3.")


async def test_second_reset_carries_nothing_over(socket):
    await ask(
        socket, "reset", {"task": "toy/two", "seed": 0, "reward": "score", "split": "test", "episode_id": "a"}
    )
    assert (await ask(socket, "step", ONE))["reward"] == 0.25
    await ask(socket, "reset", {"seed": 0})
    assert (await ask(socket, "step", ONE))["reward"] == 0.24
    state = await ask(socket, "state")
    assert (state["task"], state["split"], state["step_count"]) == ("toy/one", "train", 1)
    assert state["episode_id"] != "a"
    await ask(socket, "reset", {"task": "none"})
    assert (await ask(socket, "step", ONE))["code"] == "SESSION_ERROR"


async def test_socket_holds_one_episode_at_most_and_none_once_dropped(url, store):
    async with connect(url + "/ws") as idle, connect(url + "/ws") as socket:
        await ask(idle, "step", {"type": "list_tools"})
        for _ in range(3):
            await ask(socket, "reset")
        await until_live(store, 1)
        socket.transport.abort()
        await until_live(store, 0)


async def test_scenario_comes_as_text_and_never_from_the_gateways_disk(store):
    path = ROOT / "examples" / "contract-review.yaml"
    async with serving([store], list(Catalog.installed())) as url:
        async with connect(url + "/ws") as socket:
            refused = await ask(socket, "reset", {"task": "examples/contract-review.yaml"})
            assert refused["message"].startswith("unknown_task")
            opened = await ask(socket, "reset", {"scenario": path.read_text()})
            assert opened["metadata"]["task"].endswith("/custom")
        async with connect(url + "/envs/triage/ws") as socket:
            assert "serves only triage" in (await ask(socket, "reset", {"task": "arena/easy"}))["message"]
            assert (await ask(socket, "step", DONE))["code"] == "SESSION_ERROR"


async def test_episode_that_redis_loses_is_rebuilt(redis_server, redis_store):
    async with serving([redis_store]) as url, connect(url + "/ws") as socket:
        await ask(socket, "reset")
        await ask(socket, "step", ONE)
        assert redis_server.client.delete(*redis_server.client.keys("*:value:*"))
        assert (await ask(socket, "step", ONE))["observation"]["text"] == "The total is 2."


async def test_outage_is_an_error_in_time_and_later_replies_are_not_one_behind(store, monkeypatch):
    async with gateway([store]) as url, connect(url + "/ws") as socket:
        with monkeypatch.context() as patch:
            patch.setattr(backend, "DEADLINE", 0.05)
            failed = await ask(socket, "reset", {"task": "toy/one", "seed": 0})
        assert (failed["code"], failed["retryable"]) == ("EXECUTION_ERROR", True)
        async with working([store]):
            assert (await ask(socket, "reset", {"task": "toy/one", "seed": 1}))["metadata"]["seed"] == 1
            await until_live(store, 1)
            await socket.close()
            await until_live(store, 0)


async def test_call_in_flight_is_answered_while_the_gateway_drains(store):
    async def start_a_worker_late():
        await asyncio.sleep(0.2)
        async with working([store]):
            return json.loads(await socket.recv())["data"]

    async with gateway([store]) as url:
        socket = await connect(url + "/ws")
        await socket.send('{"type": "reset", "data": {"task": "toy/one", "seed": 0}}')
        await until_queued(store)
        reply = asyncio.create_task(start_a_worker_late())
    assert (await reply)["observation"]["text"] == "Count to 4."
    await socket.close()
