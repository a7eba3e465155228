"""Run in the environment that holds SkyRL-gym."""

import math
import os
import sys
from dataclasses import dataclass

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
assert env.get_metrics() == {"score": 0.8, "signed_score": 0.8, "success": 0.0, "near": 0.8}

env = make(task="toy/one", seed=1)
env.init([])
try:
    env.step('{"tool": "bug"}')
except ServiceError:
    env.close()
else:
    sys.exit("a fault became a step")

env = make(task="toy/one", seed=0)
env.init([])
for odd in ('"\\ud800"', '"\ud800"', "NaN", "[" * 33 + "]" * 33, "[" * 40 + "]" * 40, f'"{"9" * 140_000}"'):
    [told] = env.step(f'{{"tool": "add", "arguments": {{"amount": {odd}}}}}')["observations"]
    assert told["content"].startswith("Error: ")
assert not env.step('I could call {"tool": "done"} now, but first')["done"]
assert env.step('{"tool": "add", "arguments": {"amount": 4}}')["reward"] == 1


@dataclass
class Config:
    url: str


# The trainer looks for us among the fields of a dataclass, and passes an empty dict if we are not there.
for config, variables in ((Config(sys.argv[1]), {}), ({}, {"SKYRL_DESKGYM_URL": sys.argv[1]})):
    os.environ |= variables
    row = {"task": "ladder/climb", "seed": 0, "split": None, "level": 2.0, "max_turns": 2}
    env = skyrl_gym.make("deskgym", env_config=config, extras=row)
    [user], _ = env.init([{"role": "system", "content": ""}])
    assert "- smash: " in user["content"]
    added, smashed = env.step('{"tool": "add", "arguments": {"amount": 2}}'), env.step('{"tool": "smash"}')
    assert (added["done"], smashed["done"], smashed["metadata"]["truncated"]) == (False, True, True)
    assert added["reward"] + smashed["reward"] == env.get_metrics()["signed_score"] == -0.5
    env.close()

for example in sys.argv[2:]:
    scope = {"url": sys.argv[1]}
    exec(example, scope)
    assert "Decided email_1" in scope["step"]["observations"][0]["content"]
