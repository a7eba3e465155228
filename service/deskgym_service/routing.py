"""Where a call goes: to the shard that holds its episode, and the worker that has the scenario cached."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b
from zlib import crc32

from msgspec import DecodeError, Struct, msgpack

from deskgym.protocol import KIN_CHARACTERS, Call
from deskgym_workers.store import ANY_WORKER

_BUCKETS = 4096


class _Address(Struct):
    episode: str


_decode_address = msgpack.Decoder(_Address).decode


def route(call: Call, rosters: Sequence[tuple[str, ...]]) -> tuple[int, str]:
    """The number of a shard, and one of the workers on that shard's roster."""
    try:
        episode = _decode_address(call.operation).episode.encode()
    except (DecodeError, UnicodeDecodeError, RecursionError):
        return call.id % len(rosters), ANY_WORKER  # It names no episode.
    shard = crc32(episode) % len(rosters)
    return shard, _worker_for(crc32(episode[-KIN_CHARACTERS:]) % _BUCKETS, rosters[shard])


@lru_cache(4 * _BUCKETS)
def _worker_for(bucket: int, roster: tuple[str, ...]) -> str:
    """Rendezvous hashing: every gateway agrees, and a worker that comes or goes moves only its own share."""
    return max(roster, key=lambda name: blake2b(f"{name}/{bucket}".encode()).digest(), default=ANY_WORKER)
