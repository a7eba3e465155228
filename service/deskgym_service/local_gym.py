"""The ordinary client, run inside the gateway. Every dialect but the native one plays through it."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from time import monotonic
from typing import Literal, TypeVar

from msgspec import msgpack

from deskgym import protocol
from deskgym.connection import Connection, Socket
from deskgym.episode import Episode
from deskgym.errors import BadRequest, Unavailable
from deskgym.gym import Gym
from deskgym.protocol import Call, Opened, Record, Setup, Turn
from deskgym.results import TaskInfo
from deskgym_service import metrics
from deskgym_service.dispatcher import Channel, Dispatcher

PATIENCE = 50.0
DEADLINE = 55.0
"""Seconds for a whole request. Stock clients give up at 60, and then take a late reply for the next one."""

_CATALOG_TTL = 30
_decode_calls = msgpack.Decoder(list[Call]).decode
_decode_record = msgpack.Decoder(Record).decode
_decode_turn = msgpack.Decoder(Turn).decode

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


class _ChannelSocket:
    def __init__(self, dispatcher: Dispatcher, channel: Channel) -> None:
        self._dispatcher = dispatcher
        self._channel = channel

    async def send(self, frame: bytes) -> None:
        self._dispatcher.submit(self._channel, _decode_calls(frame))

    async def recv(self, decode: Literal[False]) -> bytes:
        return await self._channel.get()

    async def close(self) -> None:
        """The channel is closed by whoever opened it."""


class _ChannelConnection(Connection):
    def __init__(self, socket: Socket) -> None:
        super().__init__("gateway", None, PATIENCE)
        self._socket = socket

    async def _dial(self) -> Socket:
        return self._socket


class LocalGym(Gym):
    """Adds the calls that name an episode by id, for callers of whom the gateway keeps nothing."""

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self._catalog: asyncio.Task[list[TaskInfo]] | None = None
        self._catalog_expires = 0.0

    async def catalog(self) -> list[TaskInfo]:
        """`tasks`, asked once for all callers, and again now and then since workers are redeployed."""
        asking = self._catalog
        if not asking or (asking.done() and (asking.exception() or monotonic() > self._catalog_expires)):
            asking = self._catalog = asyncio.create_task(self.tasks())
            self._catalog_expires = monotonic() + _CATALOG_TTL
        return await asyncio.shield(asking)

    async def start(self, episode_id: str, setup: Setup) -> tuple[Episode, Turn]:
        """The episode, and its opening."""
        try:
            episode = await self._open(protocol.Open(episode_id, setup))
        except BaseException as error:
            if not isinstance(error, BadRequest):
                self._connection.post(protocol.Close(episode_id))  # It may have opened all the same.
            raise
        return episode, episode._turns[0]

    async def fetch(self, episode_id: str) -> Record:
        return _decode_record(await self._connection.call(protocol.Fetch(episode_id)))

    async def restore(self, episode_id: str, record: Record) -> Episode:
        return await self._open(protocol.Open(episode_id, record.setup, record.moves, record.digest))

    async def turn_at(self, episode_id: str, record: Record, steps: int) -> Turn:
        request = protocol.Open(episode_id, record.setup, record.moves, record.digest, known=steps)
        return msgpack.decode(await self._connection.call(request), type=Opened).turns[0]

    async def step(self, episode_id: str, digest: str, action: str) -> Turn:
        return _decode_turn(await self._connection.call(protocol.Step(episode_id, digest, action)))

    async def free(self, episode_id: str) -> None:
        await self._connection.call(protocol.Close(episode_id))


class Gyms:
    """One client for each owner, so that the calls of all its sockets and requests travel together."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self.dispatcher = dispatcher
        self._gyms: dict[str, asyncio.Future[LocalGym]] = {}
        self._users: Counter[str] = Counter()
        self._keepers: dict[str, asyncio.Task[None]] = {}

    @asynccontextmanager
    async def of(self, owner: str) -> AsyncIterator[LocalGym]:
        if owner not in self._gyms:
            self._gyms[owner] = asyncio.get_running_loop().create_future()
            self._keepers[owner] = asyncio.create_task(self._keep(owner))
        self._users[owner] += 1
        try:
            with metrics.CHANNELS.track_inprogress():
                yield await asyncio.shield(self._gyms[owner])
        finally:
            self._users[owner] -= 1

    async def _keep(self, owner: str) -> None:
        """Hold the client open until the gateway drains and the last of its users has left."""
        with self.dispatcher.channel(namespace(owner)) as channel:
            gym = await LocalGym(_ChannelConnection(_ChannelSocket(self.dispatcher, channel)))
            self._gyms[owner].set_result(gym)
            while self._users[owner] or not self.dispatcher.draining:
                await asyncio.sleep(0.1)
            del self._gyms[owner]
            await gym.close()
