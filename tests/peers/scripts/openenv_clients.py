"""Plays a job with whichever OpenEnv release is installed, and prints what each of its clients saw."""

import asyncio
import json
import sys
from importlib.metadata import packages_distributions, version

from openenv.core.env_server.mcp_types import CallToolAction
from openenv.core.generic_client import GenericEnvClient
from openenv.core.mcp_client import MCPToolClient

url, family, reset, actions = json.load(sys.stdin)


async def refusal(call):
    try:
        await call
    except RuntimeError as error:
        return str(error)
    return None


async def generic():
    async with GenericEnvClient(url) as client:
        early = await refusal(client.step(actions[0]))
        unknown = await refusal(client.reset(**reset, colour="red"))
        opening = await client.reset(**reset, episode_id="mine")
        results = [await client.step(action) for action in actions]
        return {
            "refusals": [early, unknown],
            "opening": opening.observation,
            "observations": [result.observation for result in results],
            "rewards": [result.reward for result in results],
            "metadata": getattr(results[-1], "metadata", None),
            "state": await client.state(),
        }


async def tool_client():
    async with MCPToolClient(f"{url}/envs/{family}") as client:
        tools = [tool.name for tool in await client.list_tools()]
        opening = (await client.reset(**reset)).observation
        calls = [
            CallToolAction(tool_name=action["tool"], arguments=action["arguments"]) for action in actions
        ]
        rewards = [(await client.step(call)).reward for call in calls]

        await client.reset(**reset)
        called = []
        for action in actions[:-1]:
            try:
                called.append(await client.call_tool(action["tool"], **action["arguments"]))
            except RuntimeError as error:
                called.append(str(error))
        last = await client.step(calls[-1])
        return {
            "tools": tools,
            "prompt": opening.metadata.get("prompt") or opening.text,
            "rewards": rewards,
            "called": called,
            "last": [last.reward, last.done, (await client.state()).step_count],
        }


release = version(packages_distributions()["openenv"][0])
print(
    json.dumps({"release": release, "generic": asyncio.run(generic()), "tools": asyncio.run(tool_client())})
)
