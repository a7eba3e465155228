"""A whole service inside the test's event loop, on real sockets."""

import asyncio
from contextlib import asynccontextmanager

from deskgym_service.server import gateway
from deskgym_tasks.catalog import Catalog
from deskgym_workers.background import alongside
from deskgym_workers.worker import Worker
from tests.rig import toy


@asynccontextmanager
async def working(shards, tasks=toy.TASKS, models=None):
    async with alongside(Worker(shards, Catalog(tasks), models).run(asyncio.Event())):
        yield


@asynccontextmanager
async def serving(shards, tasks=toy.TASKS, models=None, **settings):
    async with working(shards, tasks, models), gateway(shards, **settings) as url:
        yield url


async def until_queued(store):
    while not (await store.measure([])).queued["fast"]:
        await asyncio.sleep(0.01)


async def in_own_task(manager):
    """Enter a context manager in a task that outlives a fixture's set-up. Gives its value, and a closer."""
    entered, leave = asyncio.get_running_loop().create_future(), asyncio.Event()

    async def hold():
        async with manager as value:
            entered.set_result(value)
            await leave.wait()

    async def close():
        leave.set()
        await task

    task = asyncio.create_task(hold())
    await asyncio.wait([entered, task], return_when=asyncio.FIRST_COMPLETED)
    return (entered.result() if entered.done() else task.result()), close
