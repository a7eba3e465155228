"""Runs verifiers' OpenEnv task set and environment, with a player who replies from a list."""

import asyncio
import json
import sys
from contextlib import asynccontextmanager
from types import SimpleNamespace

from verifiers.v1.tasksets.openenv import OpenEnvConfig, OpenEnvEnv, OpenEnvTaskset

url, reset, replies = json.load(sys.stdin)


class Player:
    def __init__(self):
        self.shown = []
        self.rewards = {}
        self.trace = SimpleNamespace(record_reward=self.rewards.__setitem__)

    @asynccontextmanager
    async def interaction(self, _task):
        yield self

    async def turn(self, message):
        self.shown.append(json.loads(message))
        return SimpleNamespace(terminated=False, last_reply=replies[len(self.shown) - 1])


player = Player()
[task] = OpenEnvTaskset(OpenEnvConfig(base_url=url, resets=[reset])).load()
# The environment's constructor only sets up agents, which this player stands in for.
asyncio.run(OpenEnvEnv.run(None, task, SimpleNamespace(player=player)))
print(json.dumps({"shown": player.shown, "rewards": player.rewards}))
