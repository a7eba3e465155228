"""The servers that the Redis store is tested on."""

import asyncio
from functools import partial

import pytest

from deskgym.errors import StoreUnavailable
from tests.rig.conda import conda_program

SERVERS = [
    pytest.param(lambda: "redis-server", id="redis"),
    pytest.param(
        partial(conda_program, "redis-server=8", "redis-server"), id="redis-8", marks=pytest.mark.slow
    ),
    pytest.param(
        partial(conda_program, "valkey-server", "valkey-server"), id="valkey", marks=pytest.mark.slow
    ),
]
"""Each gives the path of its program."""


async def despite_outage(call):
    while True:
        try:
            return await call()
        except StoreUnavailable:
            await asyncio.sleep(0.02)
