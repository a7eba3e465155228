"""Whatever an agent puts in an action is at worst a bad move, in every dialect."""

import pytest

from deskgym_workers.memory_store import MemoryStore
from tests.rig.toy import Count

AMOUNTS = [
    rb'"\ud800"',
    b'"\xed\xa0\x80"',
    b"NaN",
    b"-Infinity",
    b"1e999",
    b"9" * 5000,
    b"[" * 33 + b"]" * 33,
    b'{"a":' * 40 + b"1" + b"}" * 40,
    b"[" * 900 + b"]" * 900,
    b'["]",' * 20_000 + b"1" + b"]" * 20_000,
    b'"%b"' % (b"x" * 140_000),
]
CALLS = [
    *((b'"add"', b'{"amount":%b}' % amount) for amount in AMOUNTS),
    (b'"done"', b'{"why":NaN}'),  # As null it would be dropped, and the call would pass.
    (b'"add"', rb'{"\udfff":1}'),
    (b'"add"', b"[1]"),
    (b'"add"', b'"one"'),
    (rb'"\ud800"', b"{}"),
    (b'"%b"' % (b"x" * 140_000), b"{}"),
]
ACTIONS = [
    *(b'{"%b":%b,"arguments":%b}' % (key, *call) for key in (b"tool", b"tool_name") for call in CALLS),
    *(b'{"tool_name":%b}' % amount for amount in AMOUNTS),
    *AMOUNTS,
    b"null",
]
RPC = b'{"jsonrpc":"2.0","method":"tools/call","params":{"name":%b,"arguments":%b%b},"id":1}'
PENALTY = -Count.bad_move_cost


@pytest.fixture
def store():
    return MemoryStore()


def is_bad_move(reply):
    return "observation" in reply and reply["observation"]["error"] and reply["reward"] == PENALTY < 0


async def test_over_http(bare):
    for action in ACTIONS:
        key = (await bare.post("/reset"))["episode_key"].encode()
        reply = await bare.send("POST", "/step", data=b'{"action":%b,"episode_key":"%b"}' % (action, key))
        assert is_bad_move(reply), (action[:80], reply)


async def test_on_the_socket(bare):
    async with bare.session.ws_connect(f"{bare.url}/ws") as socket:
        for action in ACTIONS:
            await socket.send_json({"type": "reset"})
            await socket.send_bytes(b'{"data":%b,"type":"step"}' % action)
            _, reply = [(await socket.receive_json())["data"] for _ in range(2)]
            assert is_bad_move(reply), (action[:80], reply)


async def test_over_mcp(http):
    for call in CALLS:
        reply = await http.send("POST", (await http.post("/reset"))["mcp_url"], data=RPC % (*call, b""))
        assert reply.get("result", {}).get("isError"), (call[1][:80], reply)
        assert (await http.get("/state"))["total_reward"] == PENALTY


async def test_in_a_session(http):
    session = await http.new_session()
    named = b',"session_id":"%b"' % session["session_id"].encode()
    for call in CALLS:
        await http.in_session(session, "reset")
        reply = await http.send("POST", "/mcp", data=RPC % (*call, named))
        assert reply["error"]["data"]["code"] == "bad_move", (call[1][:80], reply)
        assert (await http.in_session(session, "state"))["total_reward"] == PENALTY
