"""A worker: it serves both lanes of every shard, and holds nothing that it cannot drop."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from functools import partial

from deskgym.errors import Unavailable
from deskgym_tasks.catalog import Catalog
from deskgym_workers.fast_lane import FastLane
from deskgym_workers.games import Games
from deskgym_workers.models import Models
from deskgym_workers.recent import Recent
from deskgym_workers.slow_lane import SlowLane
from deskgym_workers.store import POLL_SECONDS, Store, keep_polling

WORKER_LABEL = "worker/"
"""Begins the label by which a worker announces itself."""


class Worker:
    def __init__(
        self,
        shards: Sequence[Store],
        catalog: Catalog,
        models: Models | None = None,
        show_solver: bool = False,
    ) -> None:
        self._shards = shards
        self._models = models
        self._games = Games(catalog, models.names if models else (), show_solver)
        self._recent = Recent()
        self._pausing = asyncio.Lock()
        self._name = secrets.token_hex(8)
        self._labels = {WORKER_LABEL + self._name, *self._games.labels()}
        # Suspects are tried one at a time, so that a call that kills its worker takes no other suspect along.
        self._one_suspect = asyncio.Lock()

    async def run(self, stop: asyncio.Event) -> None:
        """Work until `stop` is set, then commit the jobs in hand."""
        async with AsyncExitStack() as cleanup, asyncio.TaskGroup() as loops:
            for store in self._shards:
                fast = FastLane(store, self._games, self._recent, self._name, self._pausing)
                polls = [
                    partial(fast.take_own),
                    partial(fast.take_shared),
                    partial(fast.renew_claims),
                    partial(self._take_abandoned, fast),
                    partial(self._announce, store),
                ]
                if self._models and self._models.names:
                    slow = SlowLane(store, self._games, self._models, self._name)
                    cleanup.push_async_callback(slow.close)
                    polls += [partial(slow.take_new), partial(slow.tend), partial(slow.finish_ready)]
                for poll in polls:
                    loops.create_task(keep_polling(poll, stop))
        with suppress(Unavailable):  # Then the others will notice our silence.
            await asyncio.gather(*(store.heartbeat(self._name, staying=False) for store in self._shards))

    async def _announce(self, store: Store) -> None:
        await store.heartbeat(self._name)
        await store.announce(self._labels)
        await asyncio.sleep(POLL_SECONDS)

    async def _take_abandoned(self, fast: FastLane) -> None:
        async with self._one_suspect:
            found = await fast.take_abandoned()
        if not found:
            await asyncio.sleep(POLL_SECONDS)
