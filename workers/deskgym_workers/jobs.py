"""What gateways and workers say to each other through the store."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Raw, Struct, msgpack

from deskgym.protocol import Reply, batched

MAX_CALLS_PER_JOB = 128
MAX_JOB_BYTES = 2**20


class RoutedCall(Struct, array_like=True, gc=False):
    channel: int
    """The socket that it came from, so that the gateway need remember nothing about a call."""
    owner: str
    """Whose episodes the call may reach."""
    id: int
    operation: Raw


class Job(Struct, array_like=True):
    inbox: str
    sent_at: float
    """On the gateway's own clock, and handed back to it in the answer."""
    calls: list[RoutedCall]

    def encode(self, calls: Sequence[RoutedCall] | None = None, size: int = MAX_CALLS_PER_JOB) -> list[bytes]:
        """Its calls, or only the given ones, in jobs of at most `size`."""
        parts = batched(self.calls if calls is None else calls, size, MAX_JOB_BYTES)
        return [msgpack.encode(Job(self.inbox, self.sent_at, part)) for part in parts]

    def answer(self, answered: Iterable[tuple[RoutedCall, Reply]], steps: int = 0) -> "Answer":
        grouped: defaultdict[int, list[Reply]] = defaultdict(list)
        for call, reply in answered:
            grouped[call.channel].append(reply)
        errors = Counter(reply.fault.code for replies in grouped.values() for reply in replies if reply.fault)
        frames = {channel: msgpack.encode(replies) for channel, replies in grouped.items()}
        return Answer(frames, self.sent_at, sum(map(len, grouped.values())), steps, dict(errors))


class Answer(Struct, array_like=True):
    """Beside the frames is what the gateway counts, so that it need not open them."""

    frames: dict[int, bytes]
    """For each channel, replies that are ready to send."""
    sent_at: float
    calls: int
    steps: int
    errors: dict[str, int]

    def encode(self) -> bytes:
        return msgpack.encode(self) if self.frames else b""


decode_job = msgpack.Decoder(Job).decode
decode_answer = msgpack.Decoder(Answer).decode
