"""One socket that batches calls, reconnects, and resends whatever has not been answered."""

import asyncio
import itertools
import random
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from msgspec import Raw, msgpack
from websockets.exceptions import ConnectionClosed, InvalidStatus, InvalidURI, WebSocketException

from deskgym.errors import (
    BadRequest,
    DeskgymError,
    Overloaded,
    Pending,
    TooLarge,
    Unauthorized,
    Unavailable,
    from_code,
)
from deskgym.link import TICK, Link, dial
from deskgym.protocol import (
    CALL_OVERHEAD,
    MAX_CALLS_PER_FRAME,
    MAX_FRAME_BYTES,
    SOCKET_PATH,
    Call,
    Close,
    Open,
    Operation,
    Reply,
    batched,
)
from deskgym.waiting_line import WaitingLine

_RESEND_AFTER = 5.0
_OVERTAKEN_AFTER = 1.0
_FRAME_BYTES = 256 * 2**10  # Well under the limit: a frame that is cut off is sent again whole.
_LONGEST_BACKOFF = 2.0
_CLOSING_GRACE = 2.0
_SCHEMES = {"ws": "ws", "wss": "wss", "http": "ws", "https": "wss"}

_decode_replies = msgpack.Decoder(list[Reply]).decode
# Our own generator: drawing from the global one would disturb a trainer's seeded run.
_jitter = random.Random()


@dataclass(slots=True)
class _Pending:
    operation: Operation
    call: Call
    answer: asyncio.Future[Raw] | None
    """None when nobody waits for it."""
    made_at: float
    resend_at: float
    sent_at: float | None = None
    """None while no reply to it is on its way."""
    resends: int = 0
    obstacle: DeskgymError | None = None

    @property
    def is_reset(self) -> bool:
        """Other opens carry on an episode that may hold a place already, so they never wait in line."""
        operation = self.operation
        return (
            type(operation) is Open and operation.digest is None and not (operation.moves or operation.after)
        )


class Connection:
    def __init__(self, url: str, token: str | None, patience: float) -> None:
        self._url, self._address = _locate(url)
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._patience = patience
        self._ids = itertools.count()
        self._pending: dict[int, _Pending] = {}
        self._unsent: list[Call] = []
        self._line = WaitingLine()
        self._line_moved_at = 0.0
        self._wake_writer = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self._closed_lately: deque[Close] = deque(maxlen=MAX_CALLS_PER_FRAME)
        self._link: Link | None = None
        self._outage: DeskgymError | None = None
        # Counted in ticks, not read from a clock, so that time for which the trainer blocked the loop
        # is not held against the service.
        self._now = 0.0
        self._answered_up_to = 0.0
        """When the latest call to be answered was sent."""

    async def open(self) -> None:
        """Connect, failing at once if nothing answers. Later outages are waited out."""
        if not self._tasks:
            link = await self._dial()
            self._tasks = [
                asyncio.create_task(self._stay_connected(link)),
                asyncio.create_task(self._watch()),
            ]

    async def close(self) -> None:
        """Give posted calls a moment to land, then hang up. Calls that are still waiting fail."""
        deadline = self._now + _CLOSING_GRACE
        while self._tasks and self._pending and not self._outage and self._now < deadline:
            await asyncio.sleep(0.01)
        tasks, self._tasks = self._tasks, []
        for task in tasks:
            task.cancel()
        for call_id in list(self._pending):
            self._fail(call_id, Unavailable("the client was closed before the service answered"))
        await asyncio.gather(*tasks, return_exceptions=True)

    def call(self, operation: Operation) -> asyncio.Future[Raw]:
        """Send with every other call made in this turn of the loop, and resend until answered."""
        loop = asyncio.get_running_loop()
        if not self._tasks:
            raise BadRequest("the client is not connected; use `async with deskgym.connect(url) as gym`")
        if loop is not self._tasks[0].get_loop():
            raise BadRequest(
                "the client belongs to another event loop; connect again, or use connect_blocking"
            )
        answer: asyncio.Future[Raw] = loop.create_future()
        self._enqueue(operation, answer)
        return answer

    def close_again(self) -> None:
        """A store that rolled back may have revived episodes that we closed, and would keep them."""
        while self._closed_lately:
            self._enqueue(self._closed_lately.pop(), None, again=True)

    def post(self, operation: Operation) -> None:
        """Like `call`, for clean-up that nobody waits on and whose failure would change nothing."""
        if self._tasks:
            self._enqueue(operation, None)

    def _enqueue(self, operation: Operation, answer: asyncio.Future[Raw] | None, again: bool = False) -> None:
        try:
            encoded = msgpack.encode(operation)
        except (TypeError, ValueError, OverflowError, RecursionError) as error:
            raise BadRequest(f"the request cannot be sent: {error}") from error
        if len(encoded) + CALL_OVERHEAD > MAX_FRAME_BYTES:
            raise TooLarge(f"the request takes {len(encoded):,} bytes; the limit is {MAX_FRAME_BYTES:,}")
        if isinstance(operation, Close) and not again:
            self._closed_lately.append(operation)
        call = Call(next(self._ids), Raw(encoded))
        pending = _Pending(operation, call, answer, self._now, self._now + _RESEND_AFTER)
        self._pending[call.id] = pending
        if self._line and pending.is_reset:
            pending.obstacle = self._line.refusal
            self._line.join(call.id)
        else:
            self._send(pending)

    def _send(self, pending: _Pending) -> None:
        pending.sent_at = self._now
        self._unsent.append(pending.call)
        self._wake_writer.set()

    def _send_waiting_reset(self) -> None:
        for call_id in self._line.oldest_first():
            pending = self._pending[call_id]
            if pending.answer and not pending.answer.cancelled():
                pending.resend_at = self._now + _RESEND_AFTER
                self._send(pending)
                return
            del self._pending[call_id]

    async def _dial(self) -> Link:
        try:
            return await dial(self._url, self._headers)
        except InvalidURI as error:
            raise BadRequest(f"{self._address} is not a valid address: {error.msg}") from None
        except (OSError, WebSocketException, ImportError) as error:  # A SOCKS proxy needs a package.
            if isinstance(error, InvalidStatus) and error.response.status_code == 401:
                raise Unauthorized(f"the service at {self._address} needs a valid token") from None
            reason = str(error) or "timed out"
            raise Unavailable(f"no deskgym service answers at {self._address} ({reason})") from error

    async def _stay_connected(self, link: Link) -> None:
        while True:
            self._link, self._outage = link, None
            self._unsent = []
            for pending in self._pending.values():
                if pending.call.id not in self._line:
                    pending.resend_at = self._now + _RESEND_AFTER
                    self._send(pending)
            writer = asyncio.create_task(self._write(link))
            try:
                await self._read(link)
            finally:
                writer.cancel()
                await link.close()
            self._outage = Unavailable(f"the connection to {self._address} was lost")
            link = await self._redial()

    async def _redial(self) -> Link:
        attempts = itertools.count()
        while True:
            await asyncio.sleep(_backoff(next(attempts)))
            try:
                return await self._dial()
            except DeskgymError as error:
                self._outage = error

    async def _write(self, link: Link) -> None:
        with suppress(ConnectionClosed):
            while await self._wake_writer.wait():
                self._wake_writer.clear()
                calls, self._unsent = self._unsent, []
                for frame in batched(calls, MAX_CALLS_PER_FRAME, _FRAME_BYTES):
                    await link.send_frame(msgpack.encode(frame))

    async def _read(self, link: Link) -> None:
        with suppress(ConnectionClosed):
            while True:
                for reply in _decode_replies(await link.recv(decode=False)):
                    self._receive(reply)

    def _receive(self, reply: Reply) -> None:
        if reply.id is None or (pending := self._pending.get(reply.id)) is None:
            return  # The second answer to a call that was sent twice.
        self._answered_up_to = max(self._answered_up_to, pending.sent_at or 0.0)
        pending.sent_at = None
        if reply.fault is None:
            del self._pending[reply.id]
            if pending.answer and not pending.answer.done():
                pending.answer.set_result(reply.value)
            if self._line:
                self._move_line(pending)
        elif not reply.fault.retryable:
            self._fail(reply.id, from_code(reply.fault.code, reply.fault.message))
        else:
            if pending.obstacle is None or reply.fault.code != Pending.code:  # Keep the more telling one.
                pending.obstacle = from_code(reply.fault.code, reply.fault.message)
            pending.resend_at = self._now + _backoff(pending.resends)
            if reply.fault.code == Overloaded.code and pending.is_reset:
                self._line.refusal = pending.obstacle
                self._line.join(reply.id)

    def _move_line(self, answered: _Pending) -> None:
        self._line.leave(answered.call.id)
        if isinstance(answered.operation, Close):
            self._send_waiting_reset()
        elif answered.is_reset:
            self._line_moved_at = self._now
            # Two for one, so that the line empties quickly once there is room for all.
            self._send_waiting_reset()
            self._send_waiting_reset()

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(TICK)
            self._now += TICK
            busy = not self._outage and self._link and self._link.tick()
            for call_id, pending in list(self._pending.items()):
                if busy and self._may_be_in_transit(pending):  # A slow link is no outage, and loses nothing.
                    pending.made_at += TICK
                    pending.resend_at += TICK
                in_line = call_id in self._line
                if in_line:  # Waiting one's turn in a line that moves is no reason to give up.
                    pending.made_at = max(pending.made_at, self._line_moved_at)
                if self._now - pending.made_at > self._patience:
                    cause = self._outage or pending.obstacle or Unavailable("no answer; is a worker running?")
                    self._fail(call_id, type(cause)(f"gave up after {self._patience:g} s: {cause}"))
                elif self._now >= pending.resend_at and not (self._outage or in_line):
                    pending.resends += 1
                    # Each wait is longer, or a service that is merely slow would be buried in copies.
                    pending.resend_at = self._now + _RESEND_AFTER * min(pending.resends + 1, 4)
                    self._send(pending)
            if not self._outage:
                self._send_waiting_reset()  # Another client may have made room.

    def _may_be_in_transit(self, pending: _Pending) -> bool:
        """The link keeps order, so a call that a later one has overtaken is not waiting for the link."""
        return pending.sent_at is not None and self._answered_up_to < pending.sent_at + _OVERTAKEN_AFTER

    def _fail(self, call_id: int, error: DeskgymError) -> None:
        self._line.leave(call_id)
        answer = self._pending.pop(call_id).answer
        if answer and not answer.done():
            answer.set_exception(error)


def _locate(url: str) -> tuple[str, str]:
    """The socket's URL, and an address without credentials to show in errors."""
    try:
        parts = urlsplit(url if "://" in url else f"ws://{url}")
        scheme, _port = _SCHEMES[parts.scheme], parts.port
    except (KeyError, ValueError):
        raise BadRequest("the URL must look like ws://127.0.0.1:8000 (or http, wss or https)") from None
    socket = parts._replace(scheme=scheme, path=parts.path.rstrip("/") + SOCKET_PATH)
    return socket.geturl(), parts.netloc.rpartition("@")[2]


def _backoff(attempt: int) -> float:
    return min(_LONGEST_BACKOFF, 0.1 * 1.5 ** min(attempt, 10)) * _jitter.uniform(0.5, 1)
