"""From what a model wrote to the actions that it asked for.

Every reply gives at least one action. Nonsense gives one that the service refuses as a bad move, so the
model pays for it and is told how to do better.
"""

import json
import re
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from deskgym.protocol import MAX_ACTION_BYTES

Message = dict[str, Any]
"""One chat message, in OpenAI's shape."""

_OBJECT_START = re.compile(r'\{\s*"')
_STARTS_TRIED = 32
_MAX_BRACKETS = 200  # Far more than any tool takes, and too few to exhaust a parser's stack.
_MAX_CALL_BYTES = MAX_ACTION_BYTES // 2
_KEPT_CHARACTERS = 8000  # At six bytes each at worst, this fits in an action beside the longest call.
_NAME_KEYS = ("tool", "tool_name", "name", "action_type")
_decoder = json.JSONDecoder()


class Call(NamedTuple):
    action: dict[str, Any] | str
    """Text when the reply named no tool."""
    id: str | None = None
    """Of a native tool call, whose result must quote it."""


def read_reply(message: Message) -> list[Call]:
    """The native tool calls of an assistant's message, or else the first call written in its text.

    Words beside the calls travel as the first action's `metadata`, which tasks ignore and trajectories keep.
    """
    text, native = text_of(message), message.get("tool_calls")
    if isinstance(native, list) and native:
        calls, said = [_native_call(each) for each in native], text
    else:
        action, said = _written_call(text)
        calls = [Call(action)]
    if said.strip() and isinstance(first := calls[0].action, dict):
        first["metadata"] = {"said": said.strip()[:_KEPT_CHARACTERS]}
    return calls


def text_of(message: Message) -> str:
    content = message.get("content")
    if isinstance(content, list):
        content = "".join(str(part.get("text") or "") for part in content if isinstance(part, dict))
    return _encodable(content) if isinstance(content, str) else ""


def tool_action(name: object, arguments: object) -> dict[str, Any]:
    """The action for a call whose arguments are data or JSON text, however broken or long."""
    written = _encodable(
        arguments if isinstance(arguments, str) else json.dumps(arguments or {}, default=str)
    )
    parsed = _small_object(written.strip() or "{}")
    tool = _encodable(str(name or ""))[:64]
    return {"tool": tool, "arguments": _spoiled(written) if parsed is None else parsed}


def _native_call(sent: object) -> Call:
    fields = sent if isinstance(sent, dict) else {}
    function = found if isinstance(found := fields.get("function"), dict) else {}
    return Call(tool_action(function.get("name"), function.get("arguments")), str(fields.get("id") or ""))


def _written_call(text: str) -> tuple[dict[str, Any] | str, str]:
    """The first JSON object that names a tool, outside any thinking, and the words before it."""
    thought, end_of_thought, answer = text.rpartition("</think>")
    answer, resume_at = answer.partition("<think>")[0], 0
    for start in islice((found.start() for found in _OBJECT_START.finditer(answer)), _STARTS_TRIED):
        if start < resume_at:
            continue
        try:
            fields, resume_at = _decoder.raw_decode(answer, start)
        except (ValueError, RecursionError):
            continue
        if key := next((key for key in _NAME_KEYS if isinstance(fields.get(key), str)), None):
            name = fields.pop(key)
            before = answer[:start].rstrip().removesuffix("<tool_call>").removesuffix("```json")
            arguments = fields.get("arguments", fields.get("parameters", fields))
            return tool_action(name, arguments), thought + end_of_thought + before
    return _spoiled(text), ""


def _small_object(text: str) -> dict[str, Any] | None:
    if text.count("{") + text.count("[") > _MAX_BRACKETS:
        return None
    try:
        parsed = msgspec.json.decode(text, type=dict[str, Any])
    except msgspec.DecodeError:
        return None
    return parsed if len(msgspec.json.encode(parsed)) <= _MAX_CALL_BYTES else None


def _spoiled(text: str) -> str:
    """Text to put on record. It is marked where it is cut, so that cutting cannot make it valid."""
    return text if len(text) <= _KEPT_CHARACTERS else f"{text[:_KEPT_CHARACTERS]} [cut]"


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
