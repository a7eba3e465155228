"""A chat request as one to OpenAI's Responses API, and its response as a choice of a chat completion."""

from collections.abc import Iterator
from typing import Any

from deskgym.replies import Message

_OUTPUT = "output_items"


def as_responses_request(chat: dict[str, Any]) -> dict[str, Any]:
    """The provider stores nothing, so the model's reasoning travels in the history, encrypted."""
    request: dict[str, Any] = {"store": False, "include": ["reasoning.encrypted_content"]}
    for name, value in chat.items():
        match name, value:
            case "messages", _:
                request["input"] = [item for message in value for item in _items(message)]
            case "tools", _:  # Strict, the default here, would make every optional argument required.
                request["tools"] = [{"type": "function", "strict": False, **t["function"]} for t in value]
            case "max_tokens" | "max_completion_tokens", _:
                request["max_output_tokens"] = value
            case "reasoning_effort", _:
                request["reasoning"] = {"effort": value}
            case "verbosity", _:
                request["text"] = request.get("text", {}) | {"verbosity": value}
            case "response_format", {"json_schema": schema}:
                request["text"] = request.get("text", {}) | {"format": {"type": "json_schema", **schema}}
            case _:
                request[name] = value
    return request


def as_choice(response: dict[str, Any]) -> dict[str, Any]:
    output = response["output"]
    parts = [part for item in output if item["type"] == "message" for part in item["content"]]
    calls = [
        {"id": item["call_id"], "function": {"name": item["name"], "arguments": item["arguments"]}}
        for item in output
        if item["type"] == "function_call"
    ]
    text = "".join(part.get("text") or part.get("refusal") or "" for part in parts)
    message: Message = {"content": text, "tool_calls": calls}
    reason = (response.get("incomplete_details") or {}).get("reason") or response["status"]
    if reason == "completed":
        reason = "tool_calls" if calls else "stop"
        if calls or text:  # Reasoning that led to nothing is refused in a history.
            message[_OUTPUT] = output
    return {"message": message, "finish_reason": "length" if reason == "max_output_tokens" else reason}


def _items(message: Message) -> Iterator[dict[str, Any]]:
    if _OUTPUT in message:
        yield from message[_OUTPUT]
    elif message["role"] == "tool":
        yield {
            "type": "function_call_output",
            "call_id": message["tool_call_id"],
            "output": message["content"],
        }
    else:
        if message["content"]:
            yield {"role": message["role"], "content": message["content"]}
        for call in message.get("tool_calls", ()):
            yield {"type": "function_call", "call_id": call["id"], **call["function"]}
