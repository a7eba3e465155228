"""How an episode is kept in the store, and the digest that stands for its history."""

import zlib
from hashlib import blake2b

from msgspec import Struct, msgpack

from deskgym.errors import BadRequest, EpisodeClosed, VersionUnavailable
from deskgym.protocol import Move, Split
from deskgym.results import StepResult
from deskgym_workers.engine import Position
from deskgym_workers.store import FENCE_BYTES

_PLAIN, _PACKED = FORMATS = (1, 2)
"""An episode takes the second once it has packed moves, which a reader of the first would overlook."""
_MOVES_A_PACK = 64
_SESSION_MARK = b"S"  # Where an episode has its format.
TOMBSTONE_TTL = 60
KEPT_TTL = 600
"""For a tombstone that keeps its episode. No limit on live episodes counts these, so it is short."""
TOMBSTONE = b"closed".ljust(FENCE_BYTES)
"""How a closed episode's value begins."""


class Origin(Struct, array_like=True, frozen=True, gc=False):
    """A `Setup` that has been checked and pinned to one task and version."""

    task: str
    version: int
    split: Split
    seed: int
    options: tuple[tuple[str, str | bool | int], ...]
    """Sorted, and without defaults, so that adding an option to a task changes no digest."""
    scenario: str | None
    """The digest of a user's scenario, whose text is stored once for all its episodes."""


class StoredEpisode(Struct, array_like=True, gc=False):
    origin: Origin
    position: Position
    latest_moves: list[Move]
    digest: str
    previous_digest: str = ""
    last_turn: bytes = b""
    """The encoded answer to the last step, for when that step is sent again."""
    waiting: str | None = None
    """The action that is in the slow lane, if there is one."""
    holder: str = ""
    """Who resumed it last."""
    history: str = ""
    """The store's history id when `Start` made it. It is never stamped again."""
    requests: dict[str, int] = {}
    """Which step each `Step.request` became."""
    packs: list[bytes] = []
    """The moves before the latest, compressed. They are most of a long episode, and a step needs none."""

    @property
    def moves(self) -> list[Move]:
        return [
            move for pack in self.packs for move in _decode_moves(zlib.decompress(pack))
        ] + self.latest_moves

    def add(self, move: Move) -> None:
        if len(self.latest_moves) >= _MOVES_A_PACK:
            self.packs.append(zlib.compress(msgpack.encode(self.latest_moves)))
            self.latest_moves = []
        self.latest_moves.append(move)

    def encode(self) -> bytes:
        fence = self.digest
        if self.waiting is not None or self.holder:
            fence = digest_of(f"{self.digest}{self.waiting}{self.holder}".encode())
        return b"%b%c%b" % (fence.encode(), _PACKED if self.packs else _PLAIN, msgpack.encode(self))


class Tombstone(Struct, array_like=True, frozen=True, gc=False):
    """Stands in for a closed episode, which a late call would otherwise take for lost and rebuild."""

    holder: str = ""
    """Who closed it."""
    kept: bytes = b""
    """The episode's value, if it was closed with `keep`."""

    def encode(self) -> bytes:
        return TOMBSTONE + msgpack.encode(self) if self.holder or self.kept else TOMBSTONE


class StoredSession(Struct, array_like=True, frozen=True, gc=False):
    current: str = ""
    history: str = ""

    def encode(self) -> bytes:
        content = msgpack.encode(self)
        return digest_of(content).encode() + _SESSION_MARK + content


_decode = msgpack.Decoder(StoredEpisode).decode
_decode_moves = msgpack.Decoder(list[Move]).decode


def decode_tombstone(value: bytes | None) -> Tombstone | None:
    """None for any other value."""
    if value is None or not value.startswith(TOMBSTONE):
        return None
    return Tombstone() if value == TOMBSTONE else msgpack.decode(value[FENCE_BYTES:], type=Tombstone)


def decode_episode(value: bytes) -> StoredEpisode:
    if value.startswith(TOMBSTONE):
        raise EpisodeClosed("the episode is closed; reset a new one")
    if value[FENCE_BYTES] not in FORMATS:
        raise VersionUnavailable(
            f"the episode is stored in format {value[FENCE_BYTES]}; this worker reads {_PLAIN} and {_PACKED}"
        )
    return _decode(value[FENCE_BYTES + 1 :])


def decode_session(value: bytes | None) -> StoredSession:
    if value is None:
        return StoredSession()
    if not value.startswith(_SESSION_MARK, FENCE_BYTES):
        raise BadRequest("this id is an episode's, and not a session's")
    return msgpack.decode(value[FENCE_BYTES + 1 :], type=StoredSession)


def digest_of(content: bytes) -> str:
    return blake2b(content, digest_size=FENCE_BYTES // 2).hexdigest()


def chain(past: Origin | str, move: Move | None, result: StepResult) -> str:
    """Extend a history by one turn. Users' files hold these digests, so the recipe can never change."""
    return digest_of(
        msgpack.encode((past, move, result.observation, result.reward, result.score, result.done))
    )


def episode_key(owner: str, episode_id: str) -> str:
    return f"{owner}:{episode_id}"


def scenario_key(origin: Origin) -> str:
    return f"scenario/{origin.scenario}"
