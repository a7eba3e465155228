"""A seat is a caller's place at one episode: held in the gateway's memory, or found in the store by id."""

import asyncio
import re
import secrets
from abc import ABC, abstractmethod
from hashlib import blake2b
from typing import Any, NamedTuple, Self

from deskgym.episode import Episode
from deskgym.episode_ids import new_episode_id
from deskgym.errors import BadRequest, Conflict, EpisodeClosed, UnknownEpisode
from deskgym.protocol import Record, Setup, Turn
from deskgym.records import encode_action
from deskgym.results import StepResult
from deskgym_service.local_gym import LocalGym

SESSION_SLOTS = 512

_ROLLED_BACK = "the store has lost steps of this episode, so it cannot go on; reset a new one"


class Seat(ABC):
    @abstractmethod
    async def reset(self, setup: Setup) -> tuple[Episode, Turn]:
        """The new episode and its opening."""

    @abstractmethod
    async def step(self, action: dict[str, Any]) -> StepResult: ...

    @abstractmethod
    async def episode(self) -> Episode:
        """The episode as it now is, for reading."""

    @abstractmethod
    async def close(self) -> None:
        """Free the episode, if there is one."""


class HeldSeat(Seat):
    """For a socket. It holds the whole record, so an episode that the store loses is rebuilt."""

    def __init__(self, gym: LocalGym) -> None:
        self._gym = gym
        self._episode: Episode | None = None

    async def reset(self, setup: Setup) -> tuple[Episode, Turn]:
        self._episode, opening = await self._gym.start(new_episode_id(setup), setup)
        return self._episode, opening

    async def step(self, action: dict[str, Any]) -> StepResult:
        return await (await self.episode()).step(action)

    async def episode(self) -> Episode:
        if self._episode is None:
            raise UnknownEpisode(
                "there is no episode here; reset first. An episode ends when its socket drops"
            )
        return self._episode

    async def close(self) -> None:
        if self._episode:
            self._episode.abandon()
            self._episode = None


class Position(NamedTuple):
    """How far a caller has seen an episode go. The caller carries it, as text."""

    episode: str
    steps: int
    digest: str

    def __str__(self) -> str:
        return f"{self.episode}.{self.steps}.{self.digest}"

    @classmethod
    def read(cls, text: str) -> Self:
        if not (found := re.fullmatch(r"([0-9a-f]{32}(?:-[0-9]{1,3})?)\.([0-9]{1,9})\.([0-9a-f]{32})", text)):
            raise BadRequest("the position is not one that this service gave")
        return cls(found[1], int(found[2]), found[3])


class StoredSeat(Seat):
    """For a request, on any gateway. The episode may be past `position`, but never behind or beside it."""

    def __init__(self, gym: LocalGym, episode_id: str, position: Position | None = None) -> None:
        self.episode_id = episode_id
        self.position = position if position and position.episode == episode_id else None
        self._gym = gym

    async def reset(self, setup: Setup) -> tuple[Episode, Turn]:
        episode, opening = await self._gym.start(self.episode_id, setup)
        self.position = Position(self.episode_id, 0, opening.digest)
        return episode, opening

    async def step(self, action: dict[str, Any], request_id: str | None = None) -> StepResult:
        """Apply the action wherever the episode now is, once for each `request_id`."""
        # Unmarked, two equal calls made at once would pass for one call and its resend.
        marked = encode_action({**action, "metadata": request_id or secrets.token_hex(8)})
        while True:
            record = await self._record()
            for steps, move in enumerate(record.moves, start=1):
                if move.action == marked:
                    return (await self._gym.turn_at(self.episode_id, record, steps)).result
            try:
                return await self._step_from(len(record.moves), record.digest, marked)
            except Conflict:
                continue  # Another call came first. The step limit bounds how often that can happen.

    async def step_from(self, position: Position, action: dict[str, Any]) -> StepResult:
        """Apply the action at exactly this position, so that a resend gets the first reply."""
        try:
            return await self._step_from(position.steps, position.digest, encode_action(action))
        except Conflict:
            steps = len((await self._record()).moves)
            raise Conflict(
                f"the episode is at step {steps}, but the cookie or position is from step {position.steps}; "
                "keep the one that each reply gives, or read /state to catch up"
            ) from None

    async def episode(self) -> Episode:
        record = await self._record()
        return await self._gym.restore(self.episode_id, record)

    async def close(self) -> None:
        await self._gym.free(self.episode_id)

    async def _step_from(self, steps: int, digest: str, action: str) -> StepResult:
        turn = await self._gym.step(self.episode_id, digest, action)
        self.position = Position(self.episode_id, steps + 1, turn.digest)
        return turn.result

    async def _record(self) -> Record:
        record, seen = await self._fetch(), self.position
        if seen and record.digest != seen.digest:
            is_longer = len(record.moves) > seen.steps
            if (
                not is_longer
                or (await self._gym.turn_at(seen.episode, record, seen.steps)).digest != seen.digest
            ):
                raise Conflict(_ROLLED_BACK)
        self.position = Position(self.episode_id, len(record.moves), record.digest)
        return record

    async def _fetch(self) -> Record:
        return await self._gym.fetch(self.episode_id)


class SessionSeat(StoredSeat):
    """An OpenEnv session: one id for a run of episodes, shared by a socket and by requests to any gateway.

    The store knows only episodes, so a session's take the slots of a ring in turn, each closed before the
    next opens. The current episode is the one slot that is open.
    """

    def __init__(self, gym: LocalGym, session_id: object, position: Position | None = None) -> None:
        if not (isinstance(session_id, str) and re.fullmatch("[0-9a-f]{32}", session_id)):
            raise BadRequest("this is not a session_id that openenv/session/create gave")
        self._ring = one_way(f"session/{session_id}")
        ring, _, slot = position.episode.partition("-") if position else ("", "", "")
        self._slot = int(slot) if ring == self._ring and slot else -1
        super().__init__(gym, self._id_of(self._slot), position)

    async def reset(self, setup: Setup) -> tuple[Episode, Turn]:
        self._move_to(self._slot + 1)
        try:
            return await super().reset(setup)
        except EpisodeClosed:
            raise EpisodeClosed(
                f"the session is closed, or was reset {SESSION_SLOTS} times in a minute; open another"
            ) from None

    async def close(self) -> None:
        if found := await self._search():
            self._move_to(self._slot + found[0])
            await super().close()
        self.position = None

    async def _fetch(self) -> Record:
        if (found := await self._search()) is None:
            raise UnknownEpisode("the session has no episode: it was not reset, or has expired or been lost")
        distance, record = found
        if distance:
            if self.position and distance > SESSION_SLOTS // 2:
                raise Conflict(_ROLLED_BACK)  # So far ahead is behind: an earlier episode has come back.
            self._move_to(self._slot + distance)
        return record

    async def _search(self) -> tuple[int, Record] | None:
        """The open slot, as its distance from the one last seen."""
        for distances in (range(1), range(1, 8), range(8, SESSION_SLOTS)):
            records = await asyncio.gather(*(self._look(self._slot + distance) for distance in distances))
            for distance, record in zip(distances, records, strict=True):
                if record:
                    return distance, record
        return None

    async def _look(self, slot: int) -> Record | None:
        try:
            return await self._gym.fetch(self._id_of(slot))
        except (UnknownEpisode, EpisodeClosed):
            return None

    def _move_to(self, slot: int) -> None:
        self._slot, self.episode_id, self.position = slot % SESSION_SLOTS, self._id_of(slot), None

    def _id_of(self, slot: int) -> str:
        return f"{self._ring}-{slot % SESSION_SLOTS}"


def one_way(secret: str) -> str:
    """A stored episode's id, which does not give away the secret that it comes from."""
    return blake2b(secret.encode(), digest_size=16).hexdigest()
