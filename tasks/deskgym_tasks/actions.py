"""What an agent sends, in any of the shapes that clients and models use."""

from typing import Any, TypedDict

import msgspec

MAX_NESTING = 32

_NAME_KEYS = ("tool", "tool_name", "action_type", "name")
# OpenEnv clients put these beside the arguments of a flat action.
_ENVELOPE_KEYS = ("type", "metadata")
_LONGEST_REASON = 120
_EXPECTED = 'An action looks like {"tool": "TOOL", "arguments": {...}}.'


class BadMove(Exception):
    """The agent's own mistake. Its message is shown to the agent, so it says how to do better."""


class Action(TypedDict):
    tool: str
    arguments: dict[str, Any]


def action(tool: str, /, **arguments: Any) -> Action:
    return {"tool": tool, "arguments": arguments}


def normalise(sent: object) -> Action:
    """Read `{"tool", "arguments"}`, `{"tool_name", "arguments"}`, `{"name", "arguments"}` or flat
    `{"action_type", ...}`. The action or its arguments may be JSON text, as models write them."""
    if type(sent) is dict and len(sent) == 2:  # Nearly every action is in our own shape already.
        name, given = sent.get("tool"), sent.get("arguments")
        if type(name) is str and type(given) is dict and None not in given.values():
            return {"tool": name, "arguments": given.copy()}
    fields = _as_object(sent, "action")
    name_key = next((key for key in _NAME_KEYS if fields.get(key) is not None), None)
    if name_key is None and isinstance(reason := fields.get("unreadable"), str):
        # The service's stand-in for an action that could not go on a record.
        raise BadMove(f"The action cannot be read: {reason[:_LONGEST_REASON]}. {_EXPECTED}")
    if name_key is None or not isinstance(fields[name_key], str):
        raise BadMove(f"The action names no tool. {_EXPECTED}")
    arguments = {
        key: value
        for key, value in fields.items()
        if value is not None and key not in (name_key, "arguments", *_ENVELOPE_KEYS)
    }
    if fields.get("arguments") not in (None, ""):
        nested = _as_object(fields["arguments"], "arguments")
        arguments |= {key: value for key, value in nested.items() if value is not None}
    return {"tool": fields[name_key], "arguments": arguments}


def parse_json(text: str) -> Any:
    """Parse JSON, refusing deep nesting at one fixed depth so that every Python agrees on the result."""
    try:
        value = msgspec.json.decode(text)
        if text.count("{") + text.count("[") > MAX_NESTING and _depth(value) > MAX_NESTING:
            raise RecursionError
    except (RecursionError, msgspec.MsgspecError):
        raise ValueError(f"not JSON, or nested more than {MAX_NESTING} deep") from None
    return value


def _as_object(value: object, what: str) -> dict[str, Any]:
    if isinstance(value, str):
        try:
            value = parse_json(value)
        except ValueError:
            value = None
    if not isinstance(value, dict):
        raise BadMove(f"The {what} must be a JSON object. {_EXPECTED}")
    return value


def _depth(value: object) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    return 1 + max(map(_depth, value), default=0) if isinstance(value, list) else 0
