"""Sending an `Open` whose record may be longer than any frame."""

from collections.abc import Awaitable
from typing import Protocol

from msgspec import Raw, msgpack
from msgspec.structs import replace

from deskgym.errors import Conflict
from deskgym.protocol import Move, Open, Opened, Operation, Turn

_PART_CHARACTERS = 2**20  # At four bytes each at worst, a part fits in a frame beside its scenario.
_TRIES = 3
_decode_opened = msgpack.Decoder(Opened).decode


class Carrier(Protocol):
    """What takes an episode's operations to the workers: a `Connection`, or a gateway's own dispatcher."""

    def call(self, operation: Operation, /) -> Awaitable[Raw]: ...

    def post(self, operation: Operation, /) -> None: ...

    def close_again(self) -> None: ...


async def send_open(connection: Carrier, request: Open) -> Opened:
    if _fitting(request.moves) == len(request.moves):
        return _decode_opened(await connection.call(request))
    for _ in range(_TRIES - 1):
        try:
            return await _send_in_parts(connection, request)
        except Conflict:
            continue  # The store may have lost the earlier parts. A true conflict comes again.
    return await _send_in_parts(connection, request)


async def _send_in_parts(connection: Carrier, whole: Open) -> Opened:
    moves, setup, sent = whole.moves, whole.setup, 0
    turns: list[Turn] = []
    while True:
        end = sent + _fitting(moves[sent:])
        part = replace(
            whole,
            setup=setup,
            moves=moves[sent:end],
            digest=whole.digest if end == len(moves) else None,
            known=sent + 1 if sent else 0,
            after=turns[sent].digest if sent else None,
        )
        opened = _decode_opened(await connection.call(part))
        turns[part.known :] = opened.turns
        if end == len(moves):
            return replace(opened, turns=turns[whole.known :])
        setup, sent = replace(setup, task=opened.task, task_version=opened.task_version), end
        for stored, ours in zip(opened.further_moves, moves[end:], strict=False):
            if stored != ours:
                break
            sent += 1  # The store has this one already.


def _fitting(moves: list[Move]) -> int:
    """How many of the first moves make one part."""
    size = 0
    for count, move in enumerate(moves):
        size += len(move.action) + sum(map(len, move.outputs))
        if count and size > _PART_CHARACTERS:
            return count
    return len(moves)
