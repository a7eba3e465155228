"""From what a model wrote to the actions that it asked for.

Every reply gives at least one action. Nonsense gives one that the service refuses as a bad move, so the
model pays for it and is told how to do better.
"""

import json
import re
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from deskgym.actions import Unreadable, read_action, recorded_form
from deskgym.protocol import MAX_ACTION_BYTES

Message = dict[str, Any]
"""One chat message, in OpenAI's shape."""

_OBJECT_START = re.compile(r'\{\s*"')
_STARTS_TRIED = 32
_MAX_CALL_BYTES = MAX_ACTION_BYTES // 2
_KEPT_CHARACTERS = 8000  # At six bytes each at worst, this fits in an action beside the longest call.
_NAME_KEYS = ("tool", "tool_name", "name", "action_type")
_THOUGHT_START = re.compile(r"<think(?:ing)?>|\[THINK\]")
_THOUGHT_END = re.compile(r"</think(?:ing)?>|\[/THINK\]")
_CALL_OPENER = re.compile(r"(?:<tool_call>|```(?:json)?)\Z")
# Servers for gpt-oss can leave its namespace before a name, and its markers after.
_AROUND_A_NAME = re.compile(r"\Afunctions\.|<\|.*", re.DOTALL)
_decoder = json.JSONDecoder()


class Call(NamedTuple):
    action: dict[str, Any] | str
    """Text when the reply named no tool."""
    id: str | None = None
    """Of a native tool call, whose result must quote it."""


def read_reply(message: Message, finish_reason: str | None = None) -> list[Call]:
    """The native tool calls of an assistant's message, or else the first call written in its text.

    Words beside the calls travel as the first action's `metadata`, which tasks ignore and trajectories keep.
    """
    text, native = text_of(message), message.get("tool_calls")
    if isinstance(native, list) and native:
        calls, said, cut_off = [_native_call(each) for each in native], text, finish_reason == "length"
    else:
        action, said = _written_call(text)
        # With no word from the server, text that stops in mid-sentence is taken to have been cut off.
        cut_off = finish_reason == "length" if finish_reason else _stops_short(text)
        calls = [Call(action)]
    if not said.strip() or not isinstance(first := calls[0].action, dict):
        return calls
    # A chat template may open the thinking in the prompt, and then only its end shows that it was thinking.
    thought_apart = message.get("reasoning_content") or message.get("reasoning")
    if cut_off and not (thought_apart or _THOUGHT_END.search(said)):
        return [Call(_spoiled(text))]
    first["metadata"] = {"said": said.strip()[:_KEPT_CHARACTERS]}
    return calls


def text_of(message: Message) -> str:
    content = message.get("content")
    if isinstance(content, list):
        content = "".join(str(part.get("text") or "") for part in content if isinstance(part, dict))
    return _encodable(content) if isinstance(content, str) else ""


def split_thought(text: str) -> tuple[str, str]:
    """A reply's thinking, and the answer that follows it. Thinking that never ends is in neither."""
    end = max((found.end() for found in _THOUGHT_END.finditer(text)), default=0)
    return text[:end], _THOUGHT_START.split(text[end:], maxsplit=1)[0]


def tool_action(name: object, arguments: object) -> dict[str, Any]:
    """The action for a call whose arguments are data or JSON text, however broken or long."""
    try:
        written = arguments if isinstance(arguments, str) else json.dumps(arguments or {}, default=str)
    except (RecursionError, ValueError, TypeError):
        written = "(Arguments that JSON cannot hold.)"
    written = _encodable(written)
    parsed = _small_object(written)
    tool = _AROUND_A_NAME.sub("", _encodable(str(name or ""))).strip()[:64]
    return {"tool": tool, "arguments": _spoiled(written) if parsed is None else parsed}


def _native_call(sent: object) -> Call:
    fields = sent if isinstance(sent, dict) else {}
    function = found if isinstance(found := fields.get("function"), dict) else {}
    return Call(tool_action(function.get("name"), function.get("arguments")), str(fields.get("id") or ""))


def _written_call(text: str) -> tuple[dict[str, Any] | str, str]:
    """The first JSON object that names a tool, outside any thinking, and the words before it."""
    (thought, answer), resume_at = split_thought(text), 0
    for start in islice((found.start() for found in _OBJECT_START.finditer(answer)), _STARTS_TRIED):
        if start < resume_at:
            continue
        try:
            _, resume_at = _decoder.raw_decode(answer, start)
        except (ValueError, RecursionError):
            continue
        fields = read_action(recorded_form(answer[start:resume_at]))
        if key := next((key for key in _NAME_KEYS if isinstance(fields.get(key), str)), None):
            name = fields.pop(key)
            arguments = fields.get("arguments", fields.get("parameters", fields))
            return tool_action(name, arguments), thought + _CALL_OPENER.sub("", answer[:start].rstrip())
        if "unreadable" in fields:
            break
    return _spoiled(text), ""


def _stops_short(text: str) -> bool:
    last = text.rstrip()[-1:]
    return last.isalnum() or last == ","


def _small_object(text: str) -> dict[str, Any] | None:
    try:
        parsed = read_action(text.strip() or "{}")
        while isinstance(parsed, str):  # Some servers encode the text that the model wrote a second time.
            parsed = read_action(parsed)
    except Unreadable:
        return None
    return (
        parsed if isinstance(parsed, dict) and len(msgspec.json.encode(parsed)) <= _MAX_CALL_BYTES else None
    )


def _spoiled(text: str) -> str:
    """Text to put on record. It is marked where it is cut, so that cutting cannot make it valid."""
    return text if len(text) <= _KEPT_CHARACTERS else f"{text[:_KEPT_CHARACTERS]} [cut]"


def _encodable(text: str) -> str:
    """A lone surrogate becomes its escape, which spoils a call that holds it, as it would from any client."""
    return text.encode(errors="backslashreplace").decode()
