"""Neither a fork nor a policy that hangs can hang the client."""

import asyncio
import sys
import threading
from subprocess import PIPE

import pytest

import deskgym
from deskgym_workers.memory_store import MemoryStore
from tests.rig.processes import environment
from tests.rig.service import in_own_task, serving
from tests.rig.toy import DONE

FORKING = """
import os, sys, deskgym
ONE = {"tool": "add", "amount": 1}
with deskgym.connect_blocking(sys.argv[1]) as gym, gym.reset("toy/one") as parents:
    for _ in range(2):
        if os.fork() == 0:
            try:
                parents.step(ONE)
            except deskgym.errors.BadRequest as error:
                print(error)
            print([t.score for t in gym.rollouts(lambda episode: None, "toy/one", [0])], flush=True)
            sys.exit()
        assert os.wait()[1] == 0
        print(parents.step(ONE).observation["text"], flush=True)
"""
LEAVING = """
import sys, threading, deskgym
def policy(episode):
    return threading.Event().wait() if episode.seed == 0 else None
with deskgym.connect_blocking(sys.argv[1]) as gym:
    for trajectory in gym.rollouts(policy, "toy/one", range(2)):
        break
print(trajectory.seed)
"""


@pytest.fixture
async def url():
    address, close = await in_own_task(serving([MemoryStore()]))
    yield address
    await close()


async def output_of(program, url):
    command = (sys.executable, "-W", "ignore::DeprecationWarning", "-c", program, url)
    process = await asyncio.create_subprocess_exec(*command, stdout=PIPE, stderr=PIPE, env=environment())
    try:
        printed, complaints = await asyncio.wait_for(process.communicate(), 60)
    finally:
        if process.returncode is None:
            process.kill()
    assert (process.returncode, complaints.decode()) == (0, "")
    return printed.decode().splitlines()


async def test_forked_child_connects_afresh_and_leaves_its_parents_episodes_alone(url):
    child = ["this episode belongs to the parent process; resume it here by its id", "[0.0]"]
    assert await output_of(FORKING, url) == [*child, "The total is 1.", *child, "The total is 2."]


async def test_policy_that_hangs_holds_up_neither_break_nor_exit(url):
    assert await output_of(LEAVING, url) == ["1"]


@pytest.mark.parametrize("kind", ["async", "plain", "blocking"])
async def test_turn_past_its_limit_fails_its_episode_and_frees_its_group(gym, url, kind):
    released, hangs = threading.Event(), [True]

    def plain(_episode):
        return released.wait() if hangs and hangs.pop() else DONE

    async def awaiting(_episode):
        return await asyncio.Event().wait() if hangs and hangs.pop() else DONE

    settings = {"group_size": 2, "concurrency": 1, "turn_timeout": 0.7}

    def blocking():
        with deskgym.connect_blocking(url) as own:
            return list(own.rollouts(plain, "toy/one", [0], **settings))

    try:
        if kind == "blocking":
            played = await asyncio.to_thread(blocking)
        else:
            run = gym.rollouts(plain if kind == "plain" else awaiting, "toy/one", [0], **settings)
            played = [trajectory async for trajectory in run]
    finally:
        released.set()
    assert [(t.error and t.error.code, t.score) for t in played] == [("policy_timeout", None), (None, 0.0)]


@pytest.mark.parametrize("error", [StopIteration, SystemExit, TimeoutError])
async def test_whatever_a_policy_raises_on_its_thread_is_its_own_failure(gym, error):
    def policy(_episode):
        raise error

    [played] = [t async for t in gym.rollouts(policy, "toy/one", [0], turn_timeout=30)]
    assert (played.error.code, error.__name__ in played.error.message) == ("policy_error", True)
