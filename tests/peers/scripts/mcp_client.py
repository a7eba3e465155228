"""Calls an episode's tools with the official MCP client."""

import asyncio
import json
import sys

from mcp import Client

url, mode, actions = json.load(sys.stdin)


async def main():
    async with Client(url, mode=mode) as client:
        tools = (await client.list_tools()).tools
        results = [await client.call_tool(action["tool"], action["arguments"]) for action in actions]
        return {
            "protocol": client.protocol_version,
            "instructions": client.instructions,
            "tools": [
                {"name": t.name, "description": t.description, "parameters": t.input_schema} for t in tools
            ],
            "observations": [result.structured_content for result in results],
            "errors": [result.is_error for result in results],
            "meta": results[-1].meta,
        }


print(json.dumps(asyncio.run(main())))
