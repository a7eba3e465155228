"""The native operations, as the gateway itself calls them for every dialect but the native one."""

import asyncio
import itertools
import random
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from functools import cache
from time import monotonic
from typing import Any, TypeVar

from msgspec import Raw, msgpack

from deskgym.errors import BadRequest, DeskgymError, Pending, Unavailable, from_code
from deskgym.protocol import Call, ListTasks, Operation, Reply
from deskgym.results import TaskInfo
from deskgym_service.dispatcher import Channel, Dispatcher

RESEND_AFTER = 5.0
"""Seconds of silence after which the store is taken to have lost a call."""
PATIENCE = 50.0
"""Seconds for one call."""
DEADLINE = 55.0
"""Seconds for a whole request. Stock clients give up at 60, and then take a late reply for the next one."""

_CATALOG_TTL = 30
_POSTS_KEPT = 4096
_decoder: Callable[[Any], msgpack.Decoder[Any]] = cache(msgpack.Decoder)
_decode_replies = msgpack.Decoder(list[Reply]).decode
_jitter = random.Random()  # An embedded gateway must not disturb its trainer's seeded run.

T = TypeVar("T")


def namespace(owner: str) -> str:
    """Where an owner's OpenEnv and MCP episodes are kept.

    An agent sees the stored id of its episode in its MCP URL. The native socket, which would tell it the
    seed and the score, reaches only the owner's own namespace, and so none of these.
    """
    return f"{owner}/openenv"


async def in_time(work: Awaitable[T]) -> T:
    try:
        async with asyncio.timeout(DEADLINE):
            return await work
    except TimeoutError:
        raise Unavailable(f"no answer within {DEADLINE:g} s") from None


class _SharedChannel:
    """Open while any call is in hand. One for all of them, so that their replies come in one frame."""

    def __init__(self, dispatcher: Dispatcher, owner: str) -> None:
        self._dispatcher = dispatcher
        self._owner = owner
        self._users = 0
        self._opened = ExitStack()
        self._waiting: dict[int | None, asyncio.Future[Reply | None]] = {}

    def __enter__(self) -> None:
        if not self._users:
            self._channel = self._opened.enter_context(self._dispatcher.channel(self._owner))
            self._opened.callback(asyncio.create_task(self._read(self._channel)).cancel)
        self._users += 1

    def __exit__(self, *_: object) -> None:
        self._users -= 1
        if not self._users:
            self._opened.close()

    def send(self, call: Call) -> None:
        self._dispatcher.submit(self._channel, [call])

    async def next_reply(self, call_id: int, seconds: float) -> Reply | None:
        loop = asyncio.get_running_loop()
        self._waiting[call_id] = loop.create_future()
        timer = loop.call_later(seconds, self._hand_over, call_id, None)
        try:
            return await self._waiting[call_id]
        finally:
            timer.cancel()
            del self._waiting[call_id]

    async def _read(self, channel: Channel) -> None:
        while True:
            for reply in _decode_replies(await channel.get()):
                self._hand_over(reply.id, reply)

    def _hand_over(self, call_id: int | None, reply: Reply | None) -> None:
        if (waiting := self._waiting.get(call_id)) and not waiting.done():
            waiting.set_result(reply)


class Backend:
    """One owner's way to the workers. The dispatcher batches its calls with everyone's."""

    def __init__(self, dispatcher: Dispatcher, owner: str) -> None:
        self._dispatcher = dispatcher
        self._channel = _SharedChannel(dispatcher, namespace(owner))
        self._ids = itertools.count()
        self._posted: deque[Operation] = deque(maxlen=_POSTS_KEPT)
        self._posting: set[asyncio.Task[None]] = set()
        self._catalog: asyncio.Task[list[TaskInfo]] | None = None
        self._catalog_expires = 0.0

    @property
    def draining(self) -> bool:
        return self._dispatcher.draining

    async def ask(self, operation: Operation, answer: type[T]) -> T:
        decoded: T = _decoder(answer).decode(await self.call(operation))
        return decoded

    async def call(self, operation: Operation) -> Raw:
        """Send until answered, since an agent that is shown a passing outage may act on it."""
        call, attempts = Call(next(self._ids), _encode(operation)), itertools.count(1)
        give_up_at = monotonic() + PATIENCE
        obstacle: DeskgymError | None = None
        with self._channel:
            while True:
                self._channel.send(call)
                attempt = next(attempts)
                # Each wait is longer, or a service that is merely slow would be buried in copies.
                wait = RESEND_AFTER * min(attempt, 4)
                while reply := await self._channel.next_reply(call.id, min(wait, give_up_at - monotonic())):
                    if reply.fault is None:
                        return reply.value
                    error = from_code(reply.fault.code, reply.fault.message)
                    if not reply.fault.retryable:
                        raise error
                    obstacle = obstacle if obstacle and isinstance(error, Pending) else error
                    wait = min(2.0, 0.1 * attempt) * _jitter.uniform(0.5, 1)
                if self.draining or monotonic() >= give_up_at:
                    raise obstacle or Unavailable("no answer; is a worker running?")

    def post(self, operation: Operation) -> None:
        """Like `call`, for a close that nobody waits on."""
        self._posted.append(operation)
        self._in_background(operation)

    def close_again(self) -> None:
        """A store that went back may have revived the episodes of sockets that have since gone."""
        while self._posted:
            self._in_background(self._posted.pop())

    async def catalog(self) -> list[TaskInfo]:
        """Asked once for all callers, and again now and then since workers are redeployed."""
        asking = self._catalog
        if not asking or (asking.done() and (asking.exception() or monotonic() > self._catalog_expires)):
            asking = self._catalog = asyncio.create_task(self.ask(ListTasks(), list[TaskInfo]))
            self._catalog_expires = monotonic() + _CATALOG_TTL
        return await asyncio.shield(asking)

    def _in_background(self, operation: Operation) -> None:
        async def send() -> None:
            with suppress(DeskgymError):  # An episode that stays open expires.
                await self.call(operation)

        task = asyncio.create_task(send())
        self._posting.add(task)
        task.add_done_callback(self._posting.discard)


def _encode(operation: Operation) -> Raw:
    try:
        return Raw(msgpack.encode(operation))
    except (ValueError, OverflowError, RecursionError) as error:
        raise BadRequest(f"the request cannot be read: {error}") from None
