"""Keeping a number of worker processes running."""

import asyncio
import logging
import os
import sys
from contextlib import suppress
from time import monotonic

logger = logging.getLogger(__name__)

_GRACE = 10.0
_LEAST_TIME_BETWEEN_STARTS = 1.0


async def supervise(redis_url: str, count: int) -> None:
    """Restart any worker that exits, until cancelled; then stop them all."""
    async with asyncio.TaskGroup() as keepers:
        for _ in range(count):
            keepers.create_task(_keep_running(redis_url))


async def _keep_running(redis_url: str) -> None:
    while True:
        began = monotonic()
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "deskgym_cli", "worker", "--until-stdin-closes"),
            # In the environment, where `ps` does not show its password.
            env={**os.environ, "DESKGYM_REDIS": redis_url},
            # The pipe closes however we die, so even SIGKILL leaves no worker behind.
            stdin=asyncio.subprocess.PIPE,
            start_new_session=True,  # Ctrl-C is for us; the workers stop after the gateway has.
        )
        try:
            status = await process.wait()
        finally:
            await _stop(process)
        logger.warning("worker %d exited with status %d; starting another", process.pid, status)
        await asyncio.sleep(began + _LEAST_TIME_BETWEEN_STARTS - monotonic())


async def _stop(process: asyncio.subprocess.Process) -> None:
    if process.stdin:
        process.stdin.close()
    try:
        await asyncio.wait_for(process.wait(), _GRACE)
    except TimeoutError:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
