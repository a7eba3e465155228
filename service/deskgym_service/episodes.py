"""The ways in which an OpenEnv or MCP caller has an episode: on a socket, by a handle, in a session."""

import asyncio
import re
import secrets
from abc import ABC, abstractmethod
from hashlib import blake2b
from typing import Any, Self

from msgspec.structs import asdict, replace

from deskgym import protocol
from deskgym.episode import Episode
from deskgym.episode_ids import new_episode_id
from deskgym.errors import BadRequest, EpisodeLost, ServiceError, Unavailable, UnknownEpisode
from deskgym.protocol import Brief, SessionState, Setup, Started, Status, Turn
from deskgym.records import encode_action
from deskgym.results import StepResult
from deskgym_service.backend import Backend

HANDLE = r"[0-9a-f]{32}(?:-[0-9a-f]{1,32})?"
"""An id or a secret, and then the history id of the store when the episode started."""


class ServedEpisode(ABC):
    @abstractmethod
    async def step(self, action: object) -> StepResult: ...

    @abstractmethod
    async def brief(self) -> Brief:
        """All that the agent may be told without taking a step."""

    @abstractmethod
    async def state(self) -> dict[str, Any]:
        """The trainer's view."""

    @abstractmethod
    async def close(self) -> None:
        """Free the episode, if there is one."""


class SocketEpisode(ServedEpisode):
    """A socket's latest episode. The gateway holds its record, and so rebuilds it if the store loses it."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._held: Episode | None = None

    async def reset(self, setup: Setup) -> Started:
        episode_id = new_episode_id(setup)
        started = await _start_or_close(self._backend, episode_id, setup)
        pinned = replace(setup, task=started.info.id, task_version=started.info.version)
        self._held = Episode(self._backend, episode_id, pinned, started.info, [], [started.opening])
        return started

    async def step(self, action: object) -> StepResult:
        return await self._episode().step(action)

    async def brief(self) -> Brief:
        episode = self._episode()
        return Brief(episode.info, episode.first_observation, episode.done)

    async def state(self) -> dict[str, Any]:
        episode = self._episode()
        return (await episode.state()).model_dump() | {"grade": await episode.grade()}

    async def close(self) -> None:
        if self._held:
            self._held.abandon()
            self._held = None

    def _episode(self) -> Episode:
        if self._held is None:
            raise UnknownEpisode(
                "there is no episode here; reset first. An episode ends when its socket drops"
            )
        return self._held


class HttpEpisode(ServedEpisode):
    """An episode that any gateway finds by its handle. Nobody holds its record, so a loss is an error."""

    def __init__(self, backend: Backend, episode_id: str, history: str) -> None:
        self.id = episode_id
        self.history = history
        self._backend = backend

    @classmethod
    def named(cls, backend: Backend, handle: str) -> Self:
        episode_id, _, history = handle.partition("-")
        return cls(backend, episode_id, history)

    @classmethod
    async def start(
        cls, backend: Backend, episode_id: str, setup: Setup, *, may_be_resent: bool = False
    ) -> tuple[Self, Started]:
        if may_be_resent:
            started = await backend.ask(protocol.Start(episode_id, setup), Started)
        else:
            started = await _start_or_close(backend, episode_id, setup)
        return cls(backend, episode_id, started.history), started

    @property
    def handle(self) -> str:
        return f"{self.id}-{self.history}"

    async def step(self, action: object) -> StepResult:
        return (await self.step_once(action, None)).result

    async def step_once(self, action: object, request_id: str | None) -> Turn:
        """Apply the action wherever the episode now is, once for each `request_id`."""
        text = encode_action(action)
        request = one_way(f"{request_id!r}{text}")[:16] if request_id else secrets.token_hex(8)
        return await self._backend.ask(protocol.Step(self.id, None, text, request, self.history), Turn)

    async def step_from(self, action: object, digest: str) -> Turn:
        """Apply the action after exactly this turn, so that a resend gets the first reply."""
        step = protocol.Step(self.id, digest, encode_action(action), history=self.history)
        return await self._backend.ask(step, Turn)

    async def brief(self) -> Brief:
        return await self._backend.ask(protocol.GetBrief(self.id, self.history), Brief)

    async def status(self) -> Status:
        return await self._backend.ask(protocol.GetStatus(self.id, self.history), Status)

    async def state(self) -> dict[str, Any]:
        return state_of(self.id, await self.status())

    async def close(self) -> None:
        await self._backend.call(protocol.Close(self.id))


class AgentEpisode(HttpEpisode):
    """As its MCP URL gives it. The trainer does not see these steps fail, and so must find no grade."""

    async def step(self, action: object) -> StepResult:
        try:
            return await super().step(action)
        except Unavailable:
            self._backend.post(protocol.Close(self.id))  # Waiting would take the reply past its deadline.
            raise
        except ServiceError:
            await self.close()
            raise


class SessionEpisode(ServedEpisode):
    """The latest episode of an OpenEnv session, which a socket resets and requests to any gateway play."""

    def __init__(self, backend: Backend, session_id: object) -> None:
        if not (isinstance(session_id, str) and re.fullmatch("[0-9a-f]{32}", session_id)):
            raise BadRequest("this is not a session_id that openenv/session/create gave")
        self._backend = backend
        self._id = one_way(f"session/{session_id}")

    async def reset(self, setup: Setup) -> Started:
        session = await self._read()
        episode, started = await HttpEpisode.start(self._backend, new_episode_id(setup), setup)
        try:
            await self._backend.call(protocol.SetSession(self._id, session.version, episode.handle))
        except BaseException:
            self._backend.post(protocol.Close(episode.id))
            raise
        return started

    async def step(self, action: object) -> StepResult:
        return await (await self._episode()).step(action)

    async def brief(self) -> Brief:
        return await (await self._episode()).brief()

    async def state(self) -> dict[str, Any]:
        return await (await self._episode()).state()

    async def close(self) -> None:
        if (session := await self._read()).current:
            await asyncio.gather(
                HttpEpisode.named(self._backend, session.current).close(),
                self._backend.call(protocol.SetSession(self._id, session.version, "")),
            )

    async def _episode(self) -> HttpEpisode:
        session = await self._read()
        if not session.current:
            raise UnknownEpisode("the session has no episode: it was not reset, or has expired or been lost")
        if session.stale:
            raise EpisodeLost("the store has restarted or failed over since the session's reset; reset again")
        return HttpEpisode.named(self._backend, session.current)

    async def _read(self) -> SessionState:
        return await self._backend.ask(protocol.GetSession(self._id), SessionState)


def state_of(episode_id: str, status: Status) -> dict[str, Any]:
    """The fields of `deskgym.models.State`, and the whole grade."""
    fields = {name: value for name, value in asdict(status).items() if name != "digest"}
    return {
        "episode_id": episode_id,
        **fields,
        "score": status.grade.score,
        "completed": status.grade.completed,
    }


def one_way(secret: str) -> str:
    """A stored episode's id, which does not give away the secret that it comes from."""
    return blake2b(secret.encode(), digest_size=16).hexdigest()


async def _start_or_close(backend: Backend, episode_id: str, setup: Setup) -> Started:
    try:
        return await backend.ask(protocol.Start(episode_id, setup), Started)
    except BaseException as error:
        if not isinstance(error, BadRequest):
            backend.post(protocol.Close(episode_id))  # It may start all the same, where nobody can reach it.
        raise
