"""Whatever an agent sends is at worst a bad move, and a harness's habits are not even that."""

import json
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import msgpack

import deskgym
from deskgym import Trajectory, errors
from deskgym.actions import read_action, recorded_form
from deskgym.protocol import MAX_ACTION_BYTES, MAX_ACTION_NESTING, Move, Setup
from deskgym.records import encode_action
from deskgym_tasks import action
from deskgym_tasks.catalog import Catalog
from deskgym_workers.engine import Game
from deskgym_workers.memory_store import MemoryStore
from tests.rig.service import in_own_task, serving
from tests.rig.toy import DONE, ONE

THREE = {"amount": 3}
CALL = {"name": "add", "arguments": json.dumps(THREE)}


def nested(depth):
    return reduce(lambda inner, _: [inner], range(depth - 1), [])


def circular():
    loop = {"tool": "done"}
    loop["metadata"] = loop
    return loop


UNREADABLE = {
    "surrogate": (action("add", amount="\ud83d"), "surrogate"),
    "surrogate in text": ('{"tool": "done\udc00"}', "surrogate"),
    "NaN": (action("done", now=float("nan")), "NaN"),
    "infinity in a model": (deskgym.Action(tool="done", arguments={"now": float("inf")}), "NaN"),
    "literal": (action("add", amount=...), "JSON does not allow"),
    "tuple as a key": ({"tool": "done", (1, 2): 3}, "JSON does not allow"),
    "null as a key": ({"tool": "done", None: 3}, "JSON does not allow"),
    "endless number": (action("add", amount=10**5000), "JSON does not allow"),
    "33 levels": ({**DONE, "metadata": nested(MAX_ACTION_NESTING)}, "nested more than 32"),
    "100,000 levels": (nested(100_000), "nested more than 32"),
    "circular": (circular(), "nested more than 32"),
    "140 kB": ({**DONE, "metadata": "x" * 140_000}, "longer than 131,072 bytes"),
    "140 kB in few characters": ({**DONE, "metadata": "\U0001f600" * 35_000}, "longer than"),
    "more than a frame": ("x" * 9_000_000, "longer than"),
}
SHAPES = {
    "chat completions": {"id": "call_1", "index": 0, "type": "function", "function": CALL},
    "chat completions as text": json.dumps({"type": "function", "function": CALL}),
    "responses": {"type": "function_call", "id": "fc_1", "call_id": "call_1", "status": "completed", **CALL},
    "anthropic": {"type": "tool_use", "id": "toolu_1", "name": "add", "input": THREE},
    "gemini part": {"functionCall": {"name": "add", "args": THREE}, "thoughtSignature": "c2ln"},
    "gemini call": {"id": None, "name": "add", "args": THREE, "will_continue": None},
    "bedrock": {"toolUse": {"toolUseId": "tooluse_1", "name": "add", "input": THREE}},
    "langchain": {"type": "tool_call", "id": "call_1", "name": "add", "args": THREE},
    "llama": {"name": "add", "parameters": THREE},
    "with an id": {"id": "call_1", **CALL},
    "arguments encoded twice": {"tool": "add", "arguments": json.dumps(json.dumps(THREE))},
    "wrapped and encoded twice": {"function": {"name": "add", "arguments": json.dumps(CALL["arguments"])}},
    "action encoded twice": json.dumps(json.dumps(CALL)),
}


@pytest.fixture
async def gym():
    url, close = await in_own_task(serving([MemoryStore()]))
    async with deskgym.connect(url) as connected:
        yield connected
    await close()


@pytest.mark.parametrize("name", UNREADABLE)
async def test_unreadable_action_is_a_bad_move_in_a_scored_trajectory_that_replays(gym, name):
    sent, reason = UNREADABLE[name]
    [played] = [t async for t in gym.rollouts(lambda e: DONE if e.step_count else sent, "toy/one", [0])]
    step = played.steps[0]
    assert (played.status, played.score, step.reward, step.observation["error"]) == (
        "finished",
        0,
        -0.05,
        True,
    )
    assert reason in step.observation["text"]
    line = played.to_json()
    assert (await gym.replay(Trajectory.from_json(line))).to_json() == line


async def test_action_at_the_limits_is_played(gym):
    episode, padding = (
        await gym.reset("toy/one"),
        MAX_ACTION_BYTES - len(encode_action({**ONE, "metadata": ""})),
    )
    for metadata in ("x" * padding, nested(MAX_ACTION_NESTING - 1), '\\"[' * 99, [[]] * 99):
        assert not (await episode.step({**ONE, "metadata": metadata})).observation["error"]


async def test_object_that_no_text_gives_is_the_callers_mistake_and_takes_no_step(gym):
    episode = await gym.reset("toy/one")
    with pytest.raises(errors.BadRequest, match="holds a function"):
        await episode.step(action("add", amount=circular))
    assert (await episode.step(ONE)).observation["steps_left"] == 11


@pytest.mark.parametrize("name", SHAPES)
async def test_tool_call_is_taken_as_its_api_gives_it(gym, name):
    episode = await gym.reset("toy/one")
    assert (await episode.step(SHAPES[name])).observation["text"] == "The total is 3."
    assert encode_action(episode.steps[0].action) in (
        encode_action(action("add", **THREE)),
        encode_action(CALL),
    )


@pytest.mark.parametrize(
    "sent",
    [
        CALL,
        {"name": "add", "amount": 3},
        {"name": "find", "input": "text"},
        {"tool": "find", "function": CALL},
    ],
)
def test_action_that_tasks_read_as_it_is_stays_as_it_is(sent):
    assert recorded_form(json.dumps(sent)) == json.dumps(sent)


async def test_tool_call_that_was_recorded_as_a_bad_move_replays_as_one(gym):
    whole = json.dumps({"type": "function", "function": CALL}, separators=(",", ":"))
    recorded = await (await gym._start(Setup("toy/one"), [Move(whole)])).trajectory()
    assert recorded.steps[0].observation["text"].startswith("Error: The action names no tool.")
    assert (await gym.replay(recorded)).digest == recorded.digest


KEYS = st.sampled_from(["tool", "name", "function", "arguments", "args", "type", "id", "metadata"])
TEXT = st.text(st.characters(exclude_categories=()), max_size=8)
SCALARS = st.none() | st.booleans() | st.floats() | st.integers() | st.just(10**30) | TEXT
DATA = st.recursive(
    SCALARS | st.just("function"),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4) | inner.map(json.dumps)
    ),
    max_leaves=8,
)


@given(DATA)
def test_recorded_form_is_readable_and_final(sent):
    for recorded in (encode_action(sent), recorded_form(json.dumps(sent))):
        read_action(recorded)
        assert recorded_form(recorded) == recorded


@pytest.fixture(scope="module")
def games():
    """One task of each family, on one scenario."""
    tasks = {task.id.partition("/")[0]: task for task in Catalog.installed() if task.generated}
    return [Game(task, task.scenario("train", 0)) for task in tasks.values()]


@given(st.data())
def test_no_argument_makes_a_task_fail(games, data):
    for game in games:
        position, _ = game.start()
        sent = game.task.random_action(game.scenario, data.draw(st.randoms(use_true_random=True)))
        odd = st.dictionaries(
            st.sampled_from([*sent["arguments"], "other"]), SCALARS | st.lists(SCALARS), max_size=1
        )
        spoiled = {"tool": sent["tool"], "arguments": sent["arguments"] | data.draw(odd)}
        after, result = game.step(position, read_action(encode_action(spoiled)))
        assert after.steps == 1
        msgpack.encode(result)
