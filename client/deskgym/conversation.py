"""An episode as a chat model sees it: a system prompt, tools and messages, for each role."""

import json
from collections import deque
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from deskgym.actions import Unreadable, read_action
from deskgym.errors import BadRecord
from deskgym.prompts import Prompts, phrases
from deskgym.replies import Call, Message, read_reply, text_of
from deskgym.templates import without_system
from deskgym.trajectory import Trajectory

Tools = list[dict[str, Any]]
Style = Literal["native", "text"]
"""Whether tools go through the API's tool calling, or are listed in the prompt and called by JSON in text."""

_LONGEST_FIELD = 200  # Longer fields, such as a whole inbox, repeat what the text has already said.
_SHARED_TOOLS = "lookup_"


class View(NamedTuple):
    messages: list[Message]
    tools: list[dict[str, Any]]
    """In OpenAI's shape. Empty in the text style."""


def render(observation: Mapping[str, Any], previous: Mapping[str, Any] | None = None) -> str:
    """The observation's text, then a line of its short fields that have changed."""
    changed = {
        name: json.dumps(value, ensure_ascii=False)
        for name, value in observation.items()
        if name not in ("text", "error") and value != (previous or {}).get(name)
    }
    status = ", ".join(f"{name}: {value}" for name, value in changed.items() if len(value) <= _LONGEST_FIELD)
    return f"{observation['text']}\n\n[{status}]" if status else str(observation["text"])


class Conversation:
    """Show the model `view` and pass its reply to `say`. Then, while there is a `pending` action, step
    with it and pass the observation to `hear`.

    Where one caller plays several roles, each has a view of its own, with its own prompt and tools. It sees
    its colleagues' actions and their results, and never their reasoning.
    """

    def __init__(
        self, tools: Tools, prompts: Prompts, opening: Mapping[str, Any], style: Style = "native"
    ) -> None:
        roles = [name for name in prompts if name != "system"]
        self._observation = opening
        self._calls: deque[Call] = deque()
        self._count = 0
        self.views = {
            role: _first_view(tools, prompts, role, roles, opening, style) for role in roles or [""]
        }

    @property
    def role(self) -> str:
        """Whose turn it is. Empty when the task has no roles, or they share one view."""
        return "" if "" in self.views else str(self._observation["active_role"])

    @property
    def view(self) -> View:
        return self.views[self.role]

    @property
    def pending(self) -> dict[str, Any] | str | None:
        return self._calls[0].action if self._calls else None

    def say(self, reply: Message, finish_reason: str | None = None) -> None:
        calls = read_reply(reply, finish_reason)
        # Fields of the provider's own, such as signed reasoning, must go back to it as they came.
        message = {key: _sendable(value) for key, value in reply.items() if value and key != "tool_calls"}
        message |= {"role": "assistant", "content": text_of(reply)}
        if calls[0].id is not None:
            ids = (f"call{self._count + place:05}" for place in range(len(calls)))
            calls = [Call(call.action, call.id or spare) for call, spare in zip(calls, ids, strict=True)]
            message["tool_calls"] = list(map(_well_formed, calls, reply["tool_calls"]))
        elif not message["content"].strip():  # Mistral and Anthropic refuse a history with an empty reply.
            message["content"] = phrases()["no_reply"]
        self._count += len(calls)
        self._calls.extend(calls)
        self.view.messages.append(message)

    def hear(self, observation: Mapping[str, Any]) -> None:
        """Take in the result of the pending action."""
        actor, own, call = self.role, self.view, self._calls.popleft()
        text, self._observation = render(observation, self._observation), observation
        _tell(own, text, call.id)
        if not observation["error"]:
            for view in self.views.values():
                if view is not own:
                    _tell(view, f"The {actor} called {_written(call.action)}\n{text}")
        while self._calls and self.role != actor:
            _tell(own, phrases()["not_run"], self._calls.popleft().id)


def recorded_views(
    trajectory: Trajectory, style: Style = "native", system: str | None = None
) -> dict[str, View]:
    """A trajectory as chat messages, for each role that acted. Each view ends with that role's last move."""
    if trajectory.observation is None or trajectory.tools is None or trajectory.prompts is None:
        raise BadRecord("this trajectory lacks its first observation, its tools or its prompts")
    prompts = trajectory.prompts if system is None else trajectory.prompts | {"system": system}
    conversation = Conversation(trajectory.tools, prompts, trajectory.observation, style)
    lengths = {}
    for step in trajectory.steps:
        conversation.say(_as_reply(step.action, style), "stop")
        lengths[conversation.role] = len(conversation.view.messages)
        conversation.hear(step.observation)
    views = conversation.views
    return {role: View(views[role].messages[:end], views[role].tools) for role, end in lengths.items()}


def _first_view(
    every_tool: Tools, prompts: Prompts, role: str, roles: list[str], opening: Mapping[str, Any], style: Style
) -> View:
    tools = [tool for tool in every_tool if not role or _may_use(role, tool["name"], roles)]
    parts = [prompts["system"], prompts.get(role)]
    if style == "text":
        parts.append("\n".join([phrases()["json_in_text"], *map(_listed, tools)]))
    messages = [
        {"role": "system", "content": "\n\n".join(filter(None, parts))},
        {"role": "user", "content": render(opening)},
    ]
    return View(
        messages if prompts["system"] else without_system(messages),
        [{"type": "function", "function": tool} for tool in tools if style == "native"],
    )


def _may_use(role: str, tool: str, roles: list[str]) -> bool:
    """A tool named after a role is that role's, look-ups are for all, and the rest are the first role's."""
    owner = next((each for each in roles if tool.startswith(f"{each}_")), roles[0])
    return role == owner or tool.startswith(_SHARED_TOOLS)


def _listed(tool: dict[str, Any]) -> str:
    schema = tool["parameters"]
    lines = [f"- {tool['name']}: {tool['description']}"]
    for name, argument in schema["properties"].items():
        kind = " | ".join(map(str, argument.get("enum", [argument.get("type", "any")])))
        optional = "" if name in schema.get("required", ()) else ", optional"
        lines.append(f"  {name} ({kind}{optional}) {argument.get('description', '')}".rstrip())
    return "\n".join(lines)


def _tell(view: View, text: str, call_id: str | None = None) -> None:
    if call_id is not None:
        view.messages.append({"role": "tool", "tool_call_id": call_id, "content": text})
    elif (last := view.messages[-1])["role"] != "assistant":
        # Many chat templates refuse a user's message after another, and Mistral's after a tool's too.
        view.messages[-1] = last | {"content": f"{last['content']}\n\n{text}"}
    else:
        view.messages.append({"role": "user", "content": text})


def _well_formed(call: Call, sent: object) -> dict[str, Any]:
    """Servers refuse a history that holds a broken call, which would turn the model's slip into an outage."""
    assert isinstance(call.action, dict), "a native call always names a tool"
    arguments = call.action["arguments"] if isinstance(call.action["arguments"], dict) else {}
    function = {
        "name": call.action["tool"] or "unnamed",
        "arguments": json.dumps(arguments, ensure_ascii=False),
    }
    extras = sent.items() if isinstance(sent, dict) else ()
    return {
        **{key: _sendable(value) for key, value in extras if key != "function"},
        "id": call.id,
        "type": "function",
        "function": function,
    }


def _sendable(value: object) -> Any:
    """A server that passed on a model's lone surrogate may still be unable to read it back."""
    return json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))


def _written(action: dict[str, Any] | str) -> str:
    if isinstance(action, str):
        return action
    return json.dumps({"tool": action["tool"], "arguments": action["arguments"]}, ensure_ascii=False)


def _as_reply(recorded: object, style: Style) -> Message:
    """The message of a model that asks for this action, which may be in any shape that the service takes."""
    said = ""
    if isinstance(recorded, dict):
        recorded = dict(recorded)
        if isinstance(metadata := recorded.pop("metadata", None), dict):
            said = str(metadata.get("said", ""))
    text = recorded if isinstance(recorded, str) else json.dumps(recorded)
    [(action, _)] = read_reply({"content": text}, "stop")
    if isinstance(action, str) or not _is_json(text):  # The service finds no call amid other words.
        return {"content": text}
    if style == "text":
        return {"content": f"{said}\n{_written(action)}".lstrip()}
    function = {"name": action["tool"], "arguments": action["arguments"]}
    return {"content": said, "tool_calls": [{"function": function}]}


def _is_json(text: str) -> bool:
    try:
        read_action(text)
    except Unreadable:
        return False
    return True
