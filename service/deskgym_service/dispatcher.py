"""Gathers the calls of every socket into shared jobs, and hands each socket its replies."""

import asyncio
import itertools
import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from zlib import crc32

from msgspec import DecodeError, Struct, msgpack

from deskgym.errors import Unavailable
from deskgym.protocol import Call, refusal
from deskgym_workers.jobs import RoutedCall, decode_answer, encode_answer, encode_jobs
from deskgym_workers.store import Store, keep_polling

MAX_BACKLOG_BYTES = 64 * 2**20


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
    waiting: list[RoutedCall] = field(default_factory=list)
    wake: asyncio.Event = field(default_factory=asyncio.Event)


class _Address(Struct):
    episode: str


_decode_address = msgpack.Decoder(_Address).decode


class Dispatcher:
    """Holds nothing about a call once it is queued, and nothing at all about episodes."""

    def __init__(self, shards: Sequence[Store]) -> None:
        self._shards = [_Shard(store) for store in shards]
        self._inbox = secrets.token_hex(8)
        self._channel_ids = itertools.count()
        self._channels: dict[int, Channel] = {}

    @contextmanager
    def channel(self, owner: str) -> Iterator[Channel]:
        channel = Channel(next(self._channel_ids), owner)
        self._channels[channel.id] = channel
        try:
            yield channel
        finally:
            del self._channels[channel.id]

    def submit(self, channel: Channel, calls: Iterable[Call]) -> None:
        for call in calls:
            shard = self._shard_of(call)
            shard.waiting.append(RoutedCall(channel.id, channel.owner, call.id, call.operation))
            shard.wake.set()

    async def ping(self) -> None:
        await asyncio.gather(*(shard.store.ping() for shard in self._shards))

    async def run(self) -> None:
        """Carry calls and replies until cancelled."""
        async with asyncio.TaskGroup() as loops:
            for shard in self._shards:
                loops.create_task(self._queue_calls(shard))
                loops.create_task(keep_polling(partial(self._route_replies, shard.store)))

    def _shard_of(self, call: Call) -> _Shard:
        if len(self._shards) == 1:
            return self._shards[0]
        try:
            return self._shards[crc32(_decode_address(call.operation).episode.encode()) % len(self._shards)]
        except (DecodeError, UnicodeDecodeError, RecursionError):
            return self._shards[call.id % len(self._shards)]  # It names no episode, so any worker can answer.

    async def _queue_calls(self, shard: _Shard) -> None:
        # No timer: a lone call leaves at once, and calls that arrive during a round trip share the next.
        while await shard.wake.wait():
            shard.wake.clear()
            calls, shard.waiting = shard.waiting, []
            try:
                await shard.store.submit(encode_jobs(self._inbox, calls))
            except Unavailable as error:
                self._deliver(encode_answer([(call, refusal(call.id, error)) for call in calls]))

    async def _route_replies(self, store: Store) -> None:
        for answer in await store.receive(self._inbox):
            self._deliver(answer)

    def _deliver(self, answer: bytes) -> None:
        for channel_id, frame in decode_answer(answer).items():
            if channel := self._channels.get(channel_id):
                channel.put(frame)
