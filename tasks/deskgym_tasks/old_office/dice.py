"""A generator's sources of chance, at well under the cost of `Random`: a scenario makes hundreds of draws."""

from collections.abc import MutableSequence, Sequence
from functools import cache
from math import ceil, floor, log
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")


class Dice(Random):
    """Each draw scales one call of `random()`, whose bias is under one part in 10**12 for a list of 9,000."""

    def choice(self, items: Sequence[T]) -> T:  # type: ignore[override]
        return items[floor(self.random() * len(items))]

    def randrange(self, start: int, stop: int | None = None) -> int:  # type: ignore[override]
        if stop is None:
            return floor(self.random() * start)
        return start + floor(self.random() * (stop - start))

    def sample(self, items: Sequence[T], count: int) -> list[T]:  # type: ignore[override]
        chance, size = self.random, len(items)
        if count > size:
            raise ValueError(f"cannot draw {count} from {size}")
        drawn: dict[int, T] = {}
        while len(drawn) < count:
            place = floor(chance() * size)
            drawn[place] = items[place]
        return list(drawn.values())


class QuickRandom(Random):
    """Draws exactly what `Random` draws from the same seed, with one Python call to a draw and not three."""

    def choice(self, items: Sequence[T]) -> T:  # type: ignore[override]
        size = len(items)
        bits = size.bit_length()
        while (place := self.getrandbits(bits)) >= size > 0:
            pass
        return items[place]

    def randint(self, least: int, most: int) -> int:
        size = most - least + 1
        if size < 1:
            raise ValueError(f"there is no number from {least} to {most}")
        bits = size.bit_length()
        while (place := self.getrandbits(bits)) >= size:
            pass
        return least + place

    def shuffle(self, items: MutableSequence[Any]) -> None:
        draw = self.getrandbits
        for last in range(len(items) - 1, 0, -1):
            bits = (last + 1).bit_length()
            while (place := draw(bits)) > last:
                pass
            items[last], items[place] = items[place], items[last]

    def sample(self, items: Sequence[T], count: int) -> list[T]:  # type: ignore[override]
        draw, size = self.getrandbits, len(items)
        if count > size:
            raise ValueError(f"cannot draw {count} from {size}")
        if size > _largest_pool(count):
            bits = size.bit_length()
            drawn: dict[int, T] = {}
            while len(drawn) < count:
                if (place := draw(bits)) < size:
                    drawn[place] = items[place]
            return list(drawn.values())
        pool, taken = list(items), []
        for left in range(size, size - count, -1):
            bits = left.bit_length()
            while (place := draw(bits)) >= left:
                pass
            taken.append(pool[place])
            pool[place] = pool[left - 1]
        return taken


@cache
def _largest_pool(count: int) -> int:
    """Up to this many items, `Random.sample` draws from a shrinking copy. Beyond it, it redraws repeats."""
    return 21 + (1 << 2 * ceil(log(count * 3, 4)) if count > 5 else 0)
