"""A generator's source of chance, at well under the cost of `Random`: a scenario makes hundreds of draws."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice(Random):
    """Each draw scales one call of `random()`, whose bias is under one part in 10**12 for a list of 9,000."""

    def choice(self, items: Sequence[T]) -> T:  # type: ignore[override]
        return items[int(self.random() * len(items))]

    def randrange(self, start: int, stop: int | None = None) -> int:  # type: ignore[override]
        if stop is None:
            return int(self.random() * start)
        return start + int(self.random() * (stop - start))

    def sample(self, items: Sequence[T], count: int) -> list[T]:  # type: ignore[override]
        chance, size = self.random, len(items)
        if count > size:
            raise ValueError(f"cannot draw {count} from {size}")
        drawn: dict[int, T] = {}
        while len(drawn) < count:
            place = int(chance() * size)
            drawn[place] = items[place]
        return list(drawn.values())
