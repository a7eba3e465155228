"""Takes each action with the generic client, and prints whether it was a bad move, and its reward."""

import json
import sys

from openenv.core.generic_client import GenericEnvClient

url, reset, actions = json.load(sys.stdin)

with GenericEnvClient(url).sync() as client:
    client.reset(**reset)
    results = [client.step(action) for action in actions]
print(json.dumps([[result.observation["error"], result.reward] for result in results]))
