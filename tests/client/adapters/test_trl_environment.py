"""The environment as TRL uses it. This adapter imports nothing of TRL, so these are quick."""

import asyncio
import inspect
import pickle
from functools import reduce

import pytest

from deskgym.adapters.service import Service
from deskgym.adapters.trl import Outage, environment_factory, environment_rows
from deskgym.errors import BadOption

pytestmark = pytest.mark.parametrize("store", ["memory"], indirect=True)


@pytest.fixture
async def service(url):
    shared = Service(url)
    await asyncio.to_thread(lambda: shared.gym)
    yield shared
    await asyncio.to_thread(shared.gym.close)


def nested(depth):
    return reduce(lambda inner, _: [inner], range(depth), 0)


async def test_pickled_factory_plays_the_rows_episode_afresh_each_time(service):
    def check():
        environment = pickle.loads(pickle.dumps(environment_factory("toy/one", service)))()
        first, second = environment_rows(["toy/one"], [0, 1], "test")
        assert environment.reset(**first) == "Count to 4.\n\n[steps_left: 12]"
        assert environment.add(amount=4).startswith("The total is 4.")
        assert environment.done().endswith("Call no more tools.")
        assert environment.add(amount=1) == "The episode is over. Call no more tools."
        assert (environment.get_reward(), environment.trajectory.split) == (1.0, "test")

        environment.reset(**second)
        environment.add(amount=2)
        assert environment.add(self=1).startswith("Error: ")
        for odd in ("9" * 200_000, "\ud800", float("nan"), *map(nested, (33, 40, 5000))):
            assert environment.add(amount=odd).startswith("Error: ")
        assert (environment.get_reward(), environment.trajectory.success) == (0.4, False)
        with pytest.raises(BadOption, match="seed column"):
            environment.reset(prompt=[])

        public = {
            name for name, _ in inspect.getmembers(type(environment), inspect.isfunction) if name[0] != "_"
        }
        assert public == {"add", "done", "bug", "kill_worker", "reset", "get_reward"}

    await asyncio.to_thread(check)


async def test_fault_is_never_text_or_a_reward(service):
    def check():
        environment = environment_factory("toy/one", service)()
        environment.reset(seed=0)
        for attempt in (environment.bug, environment.done, environment.get_reward):
            with pytest.raises(Outage):
                attempt()

    assert not issubclass(Outage, Exception)
    await asyncio.to_thread(check)
