import pytest

from deskgym_tasks import BadMove, action
from deskgym_tasks.actions import MAX_NESTING, normalise, parse_json
from tests.rig.toy import TASKS

TOOLS = TASKS[0].tools


@pytest.mark.parametrize(
    "sent",
    [
        {"tool": "add", "arguments": {"amount": 3}},
        {"tool": " Add", "arguments": {"amount": "3", "unused": None}},
        {"action_type": "add", "amount": 3, "other": None, "metadata": {}},
        {"type": "call_tool", "tool_name": "add", "arguments": {"amount": 3.0}},
        {"name": "add", "arguments": '{"amount": 3}'},
        '{"tool": "add", "amount": 3}',
    ],
)
def test_every_shape_is_the_same_call(sent):
    call = TOOLS.bind(normalise(sent))
    assert (call.tool.name, call.arguments) == ("add", {"amount": 3})


@pytest.mark.parametrize(
    ("sent", "message"),
    [
        ("add three", "The action must be a JSON object."),
        ({"arguments": {}}, "The action names no tool."),
        ({"tool": "add", "arguments": [3]}, "The arguments must be a JSON object."),
        (action("ad"), 'There is no tool "ad". Did you mean add? The tools are: add, done,'),
        (action("add"), "The argument amount is missing. add takes: amount."),
        (action("add", amount="many"), "amount must be a whole number."),
        (action("done", now=True), 'There is no argument "now". done takes: no arguments.'),
    ],
)
def test_bad_move_names_its_cause(sent, message):
    with pytest.raises(BadMove) as raised:
        TOOLS.bind(normalise(sent))
    assert str(raised.value).startswith(message)


@pytest.mark.parametrize("depth", [MAX_NESTING + 1, 600, 100_000])
def test_deep_nesting_is_refused(depth):
    assert parse_json("[" * MAX_NESTING + "]" * MAX_NESTING)
    with pytest.raises(ValueError, match="nested"):
        parse_json("[" * depth + "]" * depth)


def test_schema_comes_from_the_function():
    add = next(iter(TOOLS))
    assert add.description == "Add to the total."
    assert (add.schema["properties"], add.schema["required"]) == ({"amount": {"type": "integer"}}, ["amount"])
