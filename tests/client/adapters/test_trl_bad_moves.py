"""TRL hands a tool whatever its parser made of a model's text, and none of it may stop training."""

import asyncio
import json

from deskgym.adapters.service import Service
from deskgym.adapters.trl import environment_factory
from deskgym_tasks import assistant
from deskgym_workers.memory_store import MemoryStore
from tests.rig.service import serving

BODIES = ["\ud83d", float("nan"), "x" * 140_000, *(json.loads("[" * n + "]" * n) for n in range(29, 41))]


async def test_unreadable_arguments_are_bad_moves_in_an_episode_that_has_a_reward():
    def play(service):
        with service.gym:
            environment = environment_factory("assistant/hard", service)()
            environment.reset(seed=0)
            for body in BODIES:
                assert environment.send_message(channel="#general", message=body).startswith("Error: ")
            return environment.get_reward(), [step.reward < 0 for step in environment.trajectory.steps]

    async with serving([MemoryStore()], assistant.TASKS) as url:
        assert await asyncio.to_thread(play, Service(url)) == (0.0, [True] * len(BODIES))
