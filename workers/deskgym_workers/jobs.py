"""What gateways and workers say to each other through the store."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Raw, Struct, msgpack

from deskgym.protocol import Reply

MAX_CALLS_PER_JOB = 128


class RoutedCall(Struct, array_like=True, gc=False):
    channel: int
    """The socket that it came from, so that the gateway need remember nothing about a call."""
    owner: str
    """Whose episodes the call may reach."""
    id: int
    operation: Raw


class Job(Struct, array_like=True):
    inbox: str
    calls: list[RoutedCall]


Answer = dict[int, bytes]
"""For each channel, a frame of replies that is ready to send."""

decode_job = msgpack.Decoder(Job).decode
decode_answer = msgpack.Decoder(Answer).decode


def encode_jobs(inbox: str, calls: list[RoutedCall], size: int = MAX_CALLS_PER_JOB) -> list[bytes]:
    return [msgpack.encode(Job(inbox, calls[start : start + size])) for start in range(0, len(calls), size)]


def encode_answer(answered: Iterable[tuple[RoutedCall, Reply]]) -> bytes:
    grouped: defaultdict[int, list[Reply]] = defaultdict(list)
    for call, reply in answered:
        grouped[call.channel].append(reply)
    return (
        msgpack.encode({channel: msgpack.encode(frame) for channel, frame in grouped.items()})
        if grouped
        else b""
    )
