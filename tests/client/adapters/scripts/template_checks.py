"""Run in the TRL environment, which has many models' own chat templates.

A server renders each request with one of them, and refuses with the template's words, as vLLM does.
"""

import asyncio
import json
from importlib.resources import files

from jinja2 import TemplateError
from transformers.utils.chat_template_utils import render_jinja_template

from deskgym.conversation import Conversation
from deskgym.prompts import phrases
from deskgym.templates import with_arguments_as_data
from deskgym_workers.chat import ChatEndpoint
from deskgym_workers.chat_dialect import Dialect
from tests.rig.model_server import ModelServer, refuses, says

TOOLS = [
    {"name": name, "description": "Does it.", "parameters": {"type": "object", "properties": {}}}
    for name in ("respond", "lookup_order", "supervisor_approve")
]
ROLES = {"system": "Work.", **phrases()["roles"]}
# What the model replies, and whose turn it is after each of its calls.
TURNS = [
    ([], ["support_agent"]),
    (["lookup_order", "lookup_order"], ["support_agent"] * 2),
    (["respond"], ["supervisor"]),
    (["supervisor_approve"], ["support_agent"]),
    (["respond"], ["supervisor"]),
]


def reply(names, style):
    if style == "text":
        return {"content": "".join(json.dumps({"tool": name}) for name in names)}
    return {"tool_calls": [{"function": {"name": name, "arguments": "{}"}} for name in names]}


async def dialect_after_an_episode(name, style):
    template, shown = files("trl").joinpath(f"chat_templates/{name}.jinja").read_text(), []

    async def rendering(body, _key):
        try:
            [prompt], _ = render_jinja_template(
                [with_arguments_as_data(body["messages"])],
                tools=body["tools"] or None,
                chat_template=template,
                add_generation_prompt=True,
                bos_token="<s>",
                eos_token="</s>",
            )
        except TemplateError as error:
            return refuses(400, str(error))
        shown.append(prompt)
        return says("Fine.")

    chat = Conversation(TOOLS, ROLES, {"text": "The brief.", "active_role": "support_agent"}, style)
    async with ModelServer(rendering) as server, ChatEndpoint(server.url, name, quoting=True) as endpoint:
        for names, next_roles in TURNS:
            await endpoint.complete(chat.view._asdict(), tuple)
            chat.say(reply(names, style))
            for role in next_roles if style == "native" else next_roles[:1]:
                chat.hear({"text": "A result.", "error": not names, "active_role": role})
    assert all(words in shown[-1] for words in ("Work.", "The brief.", "The supervisor called")), name
    return endpoint.dialect


async def main():
    needs = {"gemma": Dialect.NO_SYSTEM_ROLE, "mistral_v3": Dialect.NO_SYSTEM_ROLE}
    for name in (
        "gemma",
        "gemma3",
        "gemma4",
        "mistral",
        "mistral_v2",
        "mistral_v3",
        "llama3_1",
        "phi3",
        "qwen3",
    ):
        assert await dialect_after_an_episode(name, "text") == needs.get(name, Dialect.PLAIN), name
    needs = {"llama3_1": Dialect.ONE_CALL_EACH, "llama3_2": Dialect.ONE_CALL_EACH}
    for name in ("gemma4", "llama3_1", "llama3_2", "mistral_large_4", "mistral_medium_3_5", "qwen3"):
        assert await dialect_after_an_episode(name, "native") == needs.get(name, Dialect.PLAIN), name


asyncio.run(main())
