"""From the text that an agent sent to the action that goes on its episode's record.

This happens once, as a step is taken, and never in a replay. So more shapes can be let in here without
changing what any recorded action does.
"""

from hashlib import blake2b
from typing import Any

import msgspec

from deskgym.protocol import MAX_ACTION_BYTES, MAX_ACTION_NESTING

NOT_JSON = "it holds something that JSON does not allow, such as NaN or half of a surrogate pair"
TOO_DEEP = f"it is nested more than {MAX_ACTION_NESTING} deep"
TOO_LONG = f"it is longer than {MAX_ACTION_BYTES:,} bytes"

_KEPT_CHARACTERS = 1000
_OWN_NAME_KEYS = frozenset({"tool", "tool_name", "action_type"})
_WRAPPER_KEYS = ("function", "function_call", "functionCall", "toolUse")
_CALL_TYPES = ("function", "function_call", "tool_use", "tool_call")
_ARGUMENT_KEYS = ("arguments", "input", "args", "parameters")


class Unreadable(ValueError):
    """The message is the reason, in words for the agent."""


def recorded_form(text: str) -> str:
    """JSON text within the limits, whatever was sent. Applying this again changes nothing.

    A tool call in a model API's shape becomes `{"tool", "arguments"}`, and text that cannot be read becomes
    a stand-in that every task takes for a bad move. Anything else is kept as it is.
    """
    try:
        sent = read_action(text)
        is_plain = type(sent) is dict and "tool" in sent and type(sent.get("arguments")) is dict
        if is_plain or (call := _plain_call(sent)) is None:
            return text
        plain = msgspec.json.encode(call).decode()
        read_action(plain)
    except Unreadable as reason:
        return stand_in(str(reason), text)
    return plain


def read_action(text: str) -> Any:
    """Parse JSON, refusing deep nesting at one fixed depth so that every Python agrees. Raises Unreadable."""
    try:
        encoded = text.encode()
        if len(encoded) > MAX_ACTION_BYTES:
            # Depth comes first, since some Pythons run out of stack before such an action becomes text.
            raise Unreadable(TOO_DEEP if _is_too_deep(text[:MAX_ACTION_BYTES]) else TOO_LONG)
        action = msgspec.json.decode(encoded)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        # Whether a parser meets the flaw or runs out of stack first depends on the process.
        raise Unreadable(TOO_DEEP if _is_too_deep(text) else NOT_JSON) from None
    if _is_too_deep(text):
        raise Unreadable(TOO_DEEP)
    return action


def stand_in(reason: str, text: str) -> str:
    """The bad move that goes on record in place of `text`. Its digest keeps two such actions apart."""
    whole = text.encode(errors="backslashreplace")
    fields = {
        "unreadable": reason,
        "start": whole.decode()[:_KEPT_CHARACTERS],
        "digest": blake2b(whole, digest_size=8).hexdigest(),
    }
    return msgspec.json.encode(fields).decode()


def _is_too_deep(text: str) -> bool:
    if text.count("{") + text.count("[") <= MAX_ACTION_NESTING:
        return False
    between_strings = text.replace("\\\\", "").replace('\\"', "").split('"')[::2]
    depth = 0
    for character in "".join(between_strings):
        depth += (character in "{[") - (character in "}]")
        if depth > MAX_ACTION_NESTING:
            return True
    return False


def _plain_call(sent: Any) -> dict[str, Any] | None:
    """None for an action that tasks read as it is, or that is no call at all."""
    fields = _decoded(sent)
    if not isinstance(fields, dict):
        return None
    if _OWN_NAME_KEYS.isdisjoint(fields) and (call := _api_call(fields)):
        arguments: Any = next((call[key] for key in _ARGUMENT_KEYS if call.get(key) is not None), {})
        beside = {"metadata": fields["metadata"]} if "metadata" in fields else {}
        return {"tool": call["name"], "arguments": _decoded(arguments), **beside}
    arguments = fields.get("arguments")
    if _is_encoded_twice(arguments):
        return fields | {"arguments": _decoded(arguments)}
    return fields if _is_encoded_twice(sent) else None


def _api_call(fields: dict[str, Any]) -> dict[str, Any] | None:
    """The object that holds the tool's name, if `fields` is a tool call as some model API gives it."""
    for key in _WRAPPER_KEYS:
        if isinstance(call := fields.get(key), dict) and isinstance(call.get("name"), str):
            return call
    if not isinstance(fields.get("name"), str):
        return None
    # With no `type` to go by, a key that is not the API's may be an argument of a flat action.
    others = [key for key in fields.keys() - {"name", "id", "metadata"} if fields[key] is not None]
    is_bare = (
        len(others) == 1 and others[0] in _ARGUMENT_KEYS and isinstance(_decoded(fields[others[0]]), dict)
    )
    is_ours = others == ["arguments"] and "id" not in fields
    return fields if fields.get("type") in _CALL_TYPES or (is_bare and not is_ours) else None


def _is_encoded_twice(value: object) -> bool:
    return isinstance(value, str) and value.lstrip().startswith('"') and isinstance(_decoded(value), dict)


def _decoded(value: Any) -> Any:
    """The object that `value` spells, in one or more layers of JSON text; or else `value` itself."""
    inner = value
    try:
        while isinstance(inner, str):
            inner = read_action(inner)
    except Unreadable:
        return value
    return inner if isinstance(inner, dict) else value
