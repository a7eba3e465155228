"""A cache that is bounded by the size of what it holds, since one scenario can be a hundred times another."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class SizedCache(Generic[K, V]):
    """Drops the least recently used, but always keeps the newest."""

    def __init__(self, make: Callable[[K], V], size_of: Callable[[K, V], int], limit: int) -> None:
        self._make = make
        self._size_of = size_of
        self._room = limit
        self._values: OrderedDict[K, V] = OrderedDict()

    def get(self, key: K) -> V:
        if (value := self._values.get(key)) is not None:
            self._values.move_to_end(key)
            return value
        value = self._values[key] = self._make(key)
        self._room -= self._size_of(key, value)
        while self._room < 0 and len(self._values) > 1:
            self._room += self._size_of(*self._values.popitem(last=False))
        return value
