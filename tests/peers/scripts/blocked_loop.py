"""A stock client whose loop is blocked, as by a long generation, for longer than pings usually allow."""

import asyncio
import json
import sys
import time

from openenv.core.generic_client import GenericEnvClient

url, reset, action = json.load(sys.stdin)


async def main():
    async with GenericEnvClient(url) as client:
        await client.reset(**reset)
        time.sleep(45)
        return (await client.step(action)).observation


print(json.dumps(asyncio.run(main())))
