"""Whatever a model writes becomes an action that can be sent, and nonsense becomes a bad move."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deskgym.records import encode_action
from deskgym.replies import read_reply
from deskgym_workers.engine import Game
from tests.rig import toy

ADD_TWO = '{"tool": "add", "arguments": {"amount": 2}}'


def native(name, arguments, **message):
    return {"tool_calls": [{"id": "a", "function": {"name": name, "arguments": arguments}}], **message}


def result_of(message, finish_reason=None):
    action = json.loads(encode_action(read_reply(message, finish_reason)[0].action))
    return Game(toy.TASKS[0], 4).play([action]).results[0]


@pytest.mark.parametrize(
    "message",
    [
        native("add", '{"amount": 2}'),
        native("add", {"amount": 2}, content="Adding."),
        native("add", json.dumps('{"amount": 2}')),
        native("add<|channel|>commentary", '{"amount": 2}'),
        native("functions.add", '{"amount": 2}'),
        {
            "content": json.dumps(
                {"type": "function", "function": {"name": "add", "arguments": '{"amount": 2}'}}
            )
        },
        {"content": '{"type": "tool_use", "id": "a", "name": "add", "input": {"amount": 2}}'},
        {"content": f'[THINK]Perhaps {{"tool": "done"}}.[/THINK]{ADD_TWO}'},
        {"content": ADD_TWO, "tool_calls": []},
        {"content": f"I will add.\n```json\n{ADD_TWO}\n```\nThen I will stop."},
        {"content": '<tool_call>\n{"name": "add", "arguments": {"amount": 2}}\n</tool_call>'},
        {"content": '{"name": "add", "parameters": {"amount": 2}}'},
        {"content": '{"action_type": "add", "amount": 2}'},
        {"content": f'<think>Perhaps {{"tool": "done"}}.</think>{ADD_TWO}'},
        {"content": f'I saw {{"from": {{"name": "Bob"}}}} and {{"broken": }}. {ADD_TWO} {{"tool": "done"}}'},
        {"content": [{"type": "text", "text": ADD_TWO}]},
        {"content": "\x01" * 200_000 + ADD_TWO},
    ],
)
def test_call_is_found_in_every_usual_form(message):
    assert result_of(message).observation["text"] == "The total is 2."


@pytest.mark.parametrize(
    "message",
    [
        {},
        {"content": None},
        {"content": "I would add two."},
        {"content": ADD_TWO[:-1]},
        {"content": f"<think>{ADD_TWO}"},
        {"content": "\ud800" * 300_000},
        {"content": '{"a":' * 100_000},
        {"content": '{"tool": "add", "arguments": {"amount": NaN}}'},
        {"content": f'{{"tool": "add", "arguments": {{"amount": NaN}}}} {ADD_TWO}'},
        {"tool_calls": [None]},
        native("add", {"amount": float("nan")}),
        native("add", '{"amount": 2, "note": "\ud800"}'),
        *(native("add", '{"amount": ' + "[" * deep + "]" * deep + "}") for deep in (29, 30, 31, 32, 33, 40)),
        native("add", '{"amount": 2'),
        native("add", "[2]"),
        native("add", '{"amount": "\\ud800"}'),
        native("add", '{"amount": 1e999}'),
        native("add", '{"amount": ' + "[" * 5000 + "]" * 5000 + "}"),
        native("add", json.dumps({"amount": 2, "note": "x" * 200_000})),
        native("x" * 200_000, "{}"),
    ],
)
def test_nonsense_is_a_bad_move_with_its_price(message):
    result = result_of(message)
    assert (result.observation["error"], result.reward) == (True, -0.05)


THINKING = f"I could call {ADD_TWO} now, but first"


@pytest.mark.parametrize(
    ("message", "finish_reason", "is_played"),
    [
        ({"content": THINKING}, "length", False),
        ({"content": f"{THINKING} I will check."}, "length", False),
        ({"content": f"Say {ADD_TWO}"}, "length", False),
        ({"content": THINKING}, None, False),
        (native("add", '{"amount": 2}', content="I could call"), "length", False),
        ({"content": THINKING}, "stop", True),
        ({"content": f"Hm.</think>{THINKING}"}, "length", True),
        ({"content": THINKING, "reasoning_content": "Hm."}, "length", True),
        ({"content": f"```json\n{ADD_TWO}\n```\nAnd after that I"}, "length", True),
    ],
)
def test_reply_that_was_cut_off_is_played_only_if_it_was_not_thinking(message, finish_reason, is_played):
    assert result_of(message, finish_reason).observation["error"] != is_played


def test_words_beside_a_call_are_kept_with_it():
    [call] = read_reply({"content": f"Two more.\n{ADD_TWO}"})
    assert call.action == {"tool": "add", "arguments": {"amount": 2}, "metadata": {"said": "Two more."}}


PIECES = st.sampled_from(
    ["{", "}", '"', ":", ",", "[", "]", '"tool"', '"add"', '"arguments"', "2", "\\", "</think>"]
)
TEXT = st.lists(PIECES | st.text(max_size=3)).map("".join)


@given(TEXT, TEXT)
def test_any_reply_can_be_played(content, arguments):
    assert result_of({"content": content}).observation["steps_left"] == 11
    assert result_of(native("add", arguments, content=content)).observation["steps_left"] == 11
