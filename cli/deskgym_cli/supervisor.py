"""Keeping a number of worker processes running."""

import asyncio
import logging
import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from time import monotonic

logger = logging.getLogger(__name__)

_GRACE = 10.0
_LEAST_TIME_BETWEEN_STARTS = 1.0


async def supervise(pool: Sequence[Mapping[str, str]]) -> None:
    """Run a worker with each of these environments, restarting any that exits, until cancelled."""
    async with asyncio.TaskGroup() as keepers:
        for settings in pool:
            keepers.create_task(_keep_running(settings))


async def _keep_running(settings: Mapping[str, str]) -> None:
    while True:
        began = monotonic()
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "deskgym_cli", "worker", "--until-stdin-closes"),
            env={**os.environ, **settings},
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
