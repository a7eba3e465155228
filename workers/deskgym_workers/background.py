"""Running a coroutine for as long as a block does."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress


@asynccontextmanager
async def alongside(work: Coroutine[object, object, None]) -> AsyncIterator[None]:
    """If `work` fails, the block is cancelled and that failure is raised: nothing may die unnoticed.

    Unlike a TaskGroup, this lets the block's own exceptions out unwrapped.
    """
    owner, task = asyncio.current_task(), asyncio.create_task(work)

    def interrupt(done: asyncio.Task[None]) -> None:
        if owner and not done.cancelled() and done.exception():
            owner.cancel()

    task.add_done_callback(interrupt)
    try:
        yield
    finally:
        task.remove_done_callback(interrupt)
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
