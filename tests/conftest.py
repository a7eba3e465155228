import itertools

import pytest
from hypothesis import HealthCheck, settings

import deskgym
from deskgym_workers.memory_store import MemoryStore
from deskgym_workers.redis_store import redis_shards
from loadtest.redis_servers import Single
from tests.rig.processes import ROOT, Daemon
from tests.rig.service import in_own_task, serving

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture
def redis_server():
    with Single() as deployment:
        [node] = deployment.nodes
        node.url = deployment.url
        yield node


@pytest.fixture
async def redis_store(redis_server):
    [store] = redis_shards(redis_server.url)
    yield store
    await store.close()


@pytest.fixture(params=["memory", "redis"])
def store(request):
    return MemoryStore() if request.param == "memory" else request.getfixturevalue("redis_store")


@pytest.fixture
async def url(store):
    """A service with the toy tasks, once on each store."""
    address, close = await in_own_task(serving([store]))
    yield address
    await close()


@pytest.fixture
async def gym(url):
    async with deskgym.connect(url) as connected:
        yield connected


@pytest.fixture
def launch(tmp_path):
    """Starts `deskgym` commands in the background, and stops them after the test."""
    started, numbers = [], itertools.count()

    def start(*arguments, **env):
        started.append(Daemon(tmp_path / f"daemon-{next(numbers)}.log", arguments, env))
        return started[-1]

    yield start
    for daemon in reversed(started):
        daemon.stop()


@pytest.fixture
def with_toy(tmp_path):
    """The environment in which a process finds the toy family installed."""
    metadata = tmp_path / "site" / "toy-1.dist-info"
    metadata.mkdir(parents=True)
    (metadata / "METADATA").write_text("Name: toy\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text("[deskgym.families]\ntoy = tests.rig.toy:TASKS\n")
    return {"PYTHONPATH": f"{metadata.parent}:{ROOT}"}
