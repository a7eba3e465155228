import asyncio
import os
import signal
import socket
import subprocess
import sys

import psutil
import pytest

import deskgym
from deskgym import errors
from deskgym_tasks import action
from tests.rig import processes
from tests.rig.processes import free_port, wait_until
from tests.rig.toy import ONE


def gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_serve_leaves_no_process_behind(launch, redis_server, ending):
    service = launch("serve", "--port", 0, "--redis", redis_server.url, "--workers", 2)
    workers = service.workers(2)
    os.killpg(service.process.pid, ending)
    assert service.process.wait(30) == (-ending if ending == signal.SIGKILL else 0)
    wait_until(lambda: all(map(gone, workers)), "the workers to exit")
    assert "Traceback" not in service.output


@pytest.mark.slow
async def test_step_that_kills_workers_fails_alone(launch, redis_server, with_toy):
    service = launch("serve", "--port", 0, "--redis", redis_server.url, "--workers", 2, **with_toy)
    async with deskgym.connect(service.url, patience=200) as gym:
        poisoned, *others = (await gym.reset_batch("toy/one", range(20))).episodes
        steps = [poisoned.step(action("kill_worker")), *(episode.step(ONE) for episode in others)]
        failure, *results = await asyncio.gather(*steps, return_exceptions=True)
    assert type(failure) is errors.ServiceError
    assert "workers died" in str(failure)
    assert [result.observation["text"] for result in results] == ["The total is 1."] * 19


def test_embedded_service_says_that_it_is(launch):
    assert launch("serve", DESKGYM_PORT="0").wait_for("embedded: episodes are in memory")


@pytest.mark.parametrize("command", ["serve", "gateway", "worker"])
def test_redis_that_cannot_be_reached_is_one_line_without_the_password(command):
    ran = processes.deskgym(command, "--redis", f"redis://:hunter2@127.0.0.1:{free_port()}")
    [line] = ran.stderr.splitlines()
    assert ran.returncode == 1
    assert line.startswith("deskgym: cannot use Redis at 127.0.0.1")
    assert line.endswith("; start Redis there, or correct --redis [store_unavailable]")
    assert "hunter2" not in line


def test_port_in_use_is_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = processes.deskgym("serve", "--port", taken.getsockname()[1])
    [line] = ran.stderr.splitlines()
    assert "Address already in use" in line


def test_worker_whose_step_never_returns_exits_and_shows_where():
    program = """
import asyncio
from deskgym_cli import servers

def endless_step():
    while True:
        pass

async def work():
    async with servers.alongside(servers._exit_if_hung()):
        await asyncio.sleep(0.01)
        endless_step()

servers._HANG_LIMIT = 0.5
asyncio.run(work())
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60)
    assert ran.returncode == 1
    assert "in endless_step" in ran.stderr
