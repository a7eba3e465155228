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


def result_of(message):
    action = json.loads(encode_action(read_reply(message)[0].action))
    return Game(toy.TASKS[0], 4).play([action]).results[0]


@pytest.mark.parametrize(
    "message",
    [
        native("add", '{"amount": 2}'),
        native("add", {"amount": 2}, content="Adding."),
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
        {"tool_calls": [None]},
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
