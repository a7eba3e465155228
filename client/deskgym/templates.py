"""The same chat, rearranged for chat templates that refuse its usual shape."""

import json
from typing import Any

from deskgym.replies import Message


def without_system(messages: list[Message]) -> list[Message]:
    """For templates with no system role, such as Gemma 2's. The prompt opens the first user message."""
    match messages:
        case [{"role": "system", "content": system}, {"role": "user", "content": user}, *rest]:
            return [{"role": "user", "content": f"{system}\n\n{user}".lstrip()}, *rest]
    return messages


def one_call_each(messages: list[Message]) -> list[Message]:
    """For templates with no parallel calls, such as Llama 3.1's. Each call comes just before its result."""
    arranged: list[Message] = []
    waiting: list[dict[str, Any]] = []
    for message in messages:
        if calls := message.get("tool_calls"):
            arranged.append(message | {"tool_calls": calls[:1]})
            waiting = calls[1:]
            continue
        arranged.append(message)
        if waiting:
            arranged.append({"role": "assistant", "content": "", "tool_calls": [waiting.pop(0)]})
    return arranged


def with_arguments_as_data(messages: list[Message]) -> list[Message]:
    """OpenAI's API holds a call's arguments as JSON text. Hugging Face's templates want them as data."""

    def decoded(call: dict[str, Any]) -> dict[str, Any]:
        function = call["function"]
        return call | {"function": function | {"arguments": json.loads(function["arguments"])}}

    return [
        m | {"tool_calls": list(map(decoded, m["tool_calls"]))} if "tool_calls" in m else m for m in messages
    ]
