"""The wire protocol, spoken by hand."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import msgpack
from websockets.asyncio.client import connect

from deskgym.errors import BadRequest
from deskgym.protocol import MAX_CALLS_PER_FRAME, MAX_FRAME_BYTES, SOCKET_PATH
from deskgym_service.native import read_frame
from tests.rig.toy import DONE, ONE

EPISODE = "e" * 16
OPEN = {"op": "open", "episode": EPISODE, "setup": {"task": "toy/one"}}


@pytest.fixture
async def socket(url):
    async with connect(url + SOCKET_PATH) as opened:
        yield opened


async def ask(socket, *operations):
    """Each operation's value, or its error's code."""
    await socket.send(msgpack.encode(list(enumerate(operations))))
    return [
        fault["code"] if fault else value for _, fault, value in sorted(msgpack.decode(await socket.recv()))
    ]


def step(digest, action):
    return {"op": "step", "episode": EPISODE, "digest": digest, "action": json.dumps(action)}


async def test_resent_calls_return_their_first_reply(socket):
    opened, again = await ask(socket, OPEN, OPEN)
    assert opened == again
    first = step(opened["turns"][0]["digest"], ONE)
    turn, twin, rival = await ask(socket, first, first, {**first, "action": json.dumps(DONE)})
    assert (twin, rival) == (turn, "conflict")
    assert await ask(socket, first) == [turn]
    [last] = await ask(socket, step(turn["digest"], DONE))
    assert await ask(socket, step(last["digest"], ONE), first) == ["episode_finished", "conflict"]
    close = {"op": "close", "episode": EPISODE}
    assert await ask(socket, close, close, OPEN, first) == [None, None, "episode_closed", "episode_closed"]


async def test_bad_calls_do_not_disturb_their_frame(socket):
    bad = [step("0", ONE), {"op": "dance"}, 7, {**OPEN, "episode": "a:b"}, {**OPEN, "extra": 1}]
    *codes, opened = await ask(socket, *bad, OPEN)
    assert codes == ["unknown_episode", *["bad_request"] * 4]
    assert opened["task"] == "toy/one"


@pytest.mark.parametrize(
    "text",
    ["{", "", '{"tool": "\\ud800"}', '{"tool": "add", "amount": NaN}', "[" * 40 + "]" * 40, " " * 140_000],
    ids=lambda text: text[:30],
)
async def test_unreadable_action_is_a_bad_move_whose_record_rebuilds(socket, text):
    [opened] = await ask(socket, OPEN)
    sent = {**step(opened["turns"][0]["digest"], ONE), "action": text}
    turn, again = await ask(socket, sent, sent)
    assert (turn["result"]["observation"]["error"], turn["result"]["reward"], again) == (True, -0.05, turn)
    fork = {**OPEN, "episode": "f" * 16, "digest": turn["digest"]}
    refused, forked = await ask(socket, {**fork, "moves": [[text]]}, {**fork, "moves": [[turn["action"]]]})
    assert (refused, forked["turns"][1]["result"]) == ("bad_record", turn["result"])


async def test_record_in_parts_follows_only_a_turn_that_the_store_has(socket):
    [opened] = await ask(socket, {**OPEN, "moves": [[json.dumps(ONE)]]})
    part = {**OPEN, "moves": [[json.dumps(ONE)]], "after": opened["turns"][1]["digest"], "known": 2}
    longer, again, elsewhere = await ask(socket, part, part, {**part, "episode": "f" * 16})
    assert [turn["result"]["observation"]["text"] for turn in longer["turns"]] == ["The total is 2."]
    assert (again, elsewhere) == (longer, "conflict")


async def test_only_the_latest_holder_closes_and_its_late_open_revives_nothing(socket):
    close, fetch = ({"op": op, "episode": EPISODE} for op in ("close", "fetch"))
    resume = {**OPEN, "holder": "second"}
    *_, record = await ask(socket, OPEN, close, resume, close, {**close, "holder": "other"}, fetch)
    assert record["moves"] == []
    closed = await ask(socket, {**close, "holder": "second"}, close, resume, OPEN)
    assert closed == [None, None, "episode_closed", "episode_closed"]


async def test_bad_frames_are_refused_and_the_socket_stays_open(socket):
    for frame, code in [
        ("text", "malformed_frame"),
        (b"\xc1", "malformed_frame"),
        (msgpack.encode({"id": 1}), "malformed_frame"),
        (b"\x91\x92\x00" + b"\x91" * 500_000 + b"\x00", "malformed_frame"),
        (b"\xdd\xff\xff\xff\xff", "malformed_frame"),
        (bytes(MAX_FRAME_BYTES + 1), "too_large"),
        (msgpack.encode([[0, None]] * (MAX_CALLS_PER_FRAME + 1)), "too_large"),
    ]:
        await socket.send(frame)
        [[call_id, fault, _]] = msgpack.decode(await socket.recv())
        assert (call_id, fault["code"], fault["retryable"]) == (None, code, False)
    assert (await ask(socket, OPEN))[0]["task_version"] == 1


async def test_call_id_of_any_size_is_answered(socket):
    for call_id in (-(2**63), 2**64 - 1):
        await socket.send(msgpack.encode([[call_id, OPEN]]))
        assert msgpack.decode(await socket.recv())[0][:2] == [call_id, None]


@given(st.binary(max_size=40) | st.binary(max_size=40).map(lambda tail: b"\x91\x92\x01" + tail))
def test_any_bytes_are_calls_or_a_coded_error(frame):
    try:
        calls = read_frame(frame)
    except BadRequest:
        return
    assert all(isinstance(call.id, int) for call in calls)
