"""Episodes as this worker last committed them, which spares their next step a trip to the store."""

from collections import OrderedDict
from collections.abc import Mapping

from deskgym_workers.store import FENCE_BYTES, Write

_EPISODES_KEPT = 4096
_LARGEST_KEPT = 16 * 2**10


class Recent:
    """Another worker may have changed any of them since, so a value from here is only a guess."""

    def __init__(self) -> None:
        self._values: OrderedDict[str, bytes] = OrderedDict()

    def keep(self, writes: Mapping[str, Write]) -> None:
        for key, write in writes.items():
            if FENCE_BYTES < len(write.value) <= _LARGEST_KEPT:
                self._values[key] = write.value
            else:
                self._values.pop(key, None)
        while len(self._values) > _EPISODES_KEPT:
            self._values.popitem(last=False)

    def take(self, key: str, digest: str | None) -> bytes | None:
        """The episode, if it is at this digest. It is forgotten, so that no wrong guess is made twice."""
        value = self._values.pop(key, None)
        return value if value and value[:FENCE_BYTES].decode() == digest else None
