"""Run in the environment that holds SkyRL-gym."""

import math
import sys

import skyrl_gym
from omegaconf import DictConfig

import deskgym.adapters.skyrl  # noqa: F401
from deskgym.errors import ServiceError


def make(**extras):
    return skyrl_gym.make("deskgym", env_config=DictConfig({"url": sys.argv[1]}), extras=extras)


env = make(task="toy/one", seed=1, options={"role": None}, max_turns=50)
(system, user), _ = env.init([{"role": "system", "content": "Work."}, {"role": "user", "content": "unused"}])
assert system["content"].startswith("Work.")
assert "- add: Add to the total." in system["content"]
assert user["content"].startswith("Count to 5.")

replies = ["Hm.", 'So: {"tool": "add", "arguments": {"amount": 4}}', '{"tool": "done"}']
slip, added, last = steps = [env.step(reply) for reply in replies]
assert slip["observations"][0]["content"].startswith("Error: ")
assert added["observations"] == [{"role": "user", "content": "The total is 4.\n\n[steps_left: 10]"}]
assert ([step["done"] for step in steps], last["observations"]) == ([False, False, True], [])
assert math.fsum(step["reward"] for step in steps) == 0.8
env.close()
assert env.get_metrics() == {"score": 0.8, "success": 0.0, "near": 0.8}

env = make(task="toy/one", seed=1)
env.init([])
try:
    env.step('{"tool": "bug"}')
except ServiceError:
    env.close()
else:
    sys.exit("a fault became a step")

for example in sys.argv[2:]:
    scope = {"url": sys.argv[1]}
    exec(example, scope)
    assert "Decided email_1" in scope["step"]["observations"][0]["content"]
