"""Gathers the calls of every socket into shared jobs, and hands each socket its replies."""

import asyncio
import itertools
import secrets
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from time import monotonic

from deskgym.errors import Overloaded, Unavailable
from deskgym.protocol import Call, refusal
from deskgym_service import metrics
from deskgym_service.routing import route
from deskgym_workers.jobs import MAX_JOB_BYTES, Answer, Job, RoutedCall, decode_answer, decode_job
from deskgym_workers.store import Store, keep_polling

MAX_BACKLOG_BYTES = 64 * 2**20
DRAIN_SECONDS = 5
_BYTES_TO_HOLD_A_CALL = 200


class Channel:
    """The frames that are waiting to go out on one socket."""

    def __init__(self, channel_id: int, owner: str) -> None:
        self.id = channel_id
        self.owner = owner
        self._frames: asyncio.Queue[bytes] = asyncio.Queue()
        self._backlog = 0

    def put(self, frame: bytes) -> None:
        # Dropping loses nothing: the caller resends what goes unanswered, and gets the first answer again.
        if self._backlog < MAX_BACKLOG_BYTES:
            self._backlog += len(frame)
            self._frames.put_nowait(frame)

    async def get(self) -> bytes:
        frame = await self._frames.get()
        self._backlog -= len(frame)
        return frame


@dataclass
class _Shard:
    store: Store
    waiting: defaultdict[str, list[RoutedCall]] = field(default_factory=lambda: defaultdict(list))
    """For each worker."""
    waiting_bytes: int = 0
    wake: asyncio.Event = field(default_factory=asyncio.Event)


class Dispatcher:
    """Holds nothing about a call once it is queued, and nothing at all about episodes."""

    def __init__(self, shards: Sequence[Store]) -> None:
        self.draining = False
        self._unanswered = 0
        self._shards = [_Shard(store) for store in shards]
        self._rosters: list[tuple[str, ...]] = [() for _ in shards]
        self._inbox = secrets.token_hex(8)
        self._channel_ids = itertools.count()
        self._channels: dict[int, Channel] = {}

    @contextmanager
    def channel(self, owner: str) -> Iterator[Channel]:
        channel = Channel(next(self._channel_ids), owner)
        self._channels[channel.id] = channel
        try:
            with metrics.CHANNELS.track_inprogress():
                yield channel
        finally:
            del self._channels[channel.id]

    def submit(self, channel: Channel, calls: Sequence[Call]) -> None:
        self._unanswered += len(calls)
        refused = []
        for call in calls:
            number, worker = route(call, self._rosters)
            shard, routed = (
                self._shards[number],
                RoutedCall(channel.id, channel.owner, call.id, call.operation),
            )
            if shard.waiting_bytes < MAX_BACKLOG_BYTES:
                shard.waiting[worker].append(routed)
                shard.waiting_bytes += len(call.operation) + _BYTES_TO_HOLD_A_CALL
                shard.wake.set()
            else:
                refused.append(routed)
        if refused:
            self._refuse(Job(self._inbox, monotonic(), refused), Overloaded("the store is not keeping up"))

    async def drain(self) -> None:
        """Stop being ready, and give the calls in flight a few seconds to be answered."""
        self.draining = True
        deadline = monotonic() + DRAIN_SECONDS
        while self._channels and self._unanswered > 0 and monotonic() < deadline:
            await asyncio.sleep(0.01)
        await asyncio.sleep(0.01)  # For the sockets to send the last of them.

    async def run(self) -> None:
        """Carry calls and replies until cancelled."""
        async with asyncio.TaskGroup() as loops:
            for number, shard in enumerate(self._shards):
                loops.create_task(self._queue_calls(number, shard))
                loops.create_task(keep_polling(partial(self._route_replies, shard.store)))

    async def _queue_calls(self, number: int, shard: _Shard) -> None:
        # No timer: a lone call leaves at once, and calls that arrive during a round trip share the next.
        while await shard.wake.wait():
            shard.wake.clear()
            now = monotonic()
            jobs = [
                (name, job)
                for name, calls in shard.waiting.items()
                for job in Job(self._inbox, now, calls).encode()
            ]
            shard.waiting.clear()
            shard.waiting_bytes = 0
            try:
                while jobs:
                    count = _count_to_send(jobs)
                    self._rosters[number] = await shard.store.submit(jobs[:count])
                    del jobs[:count]
            except Unavailable as error:
                for _worker, job in jobs:
                    self._refuse(decode_job(job), error)

    async def _route_replies(self, store: Store) -> None:
        for answer in await store.receive(self._inbox):
            self._deliver(decode_answer(answer))
        await asyncio.sleep(0)  # Callers are waiting, so the sockets send before we ask the store for more.

    def _refuse(self, job: Job, error: Unavailable) -> None:
        self._deliver(job.answer((call, refusal(call.id, error)) for call in job.calls))

    def _deliver(self, answer: Answer) -> None:
        metrics.count(answer)
        self._unanswered -= answer.calls
        for channel_id, frame in answer.frames.items():
            if channel := self._channels.get(channel_id):
                channel.put(frame)


def _count_to_send(jobs: Sequence[tuple[str, bytes]]) -> int:
    """The store checks its limits once for each round trip, so one carries about as much as a full job."""
    sizes = itertools.accumulate(len(job) for _worker, job in jobs)
    return max(1, sum(size <= MAX_JOB_BYTES for size in sizes))
