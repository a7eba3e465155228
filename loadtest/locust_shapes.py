"""How many users a Locust run has at each moment."""

from collections.abc import Callable
from math import ceil

SHAPES: dict[str, Callable[[float], float]] = {
    "ramp": lambda progress: (progress * 10 // 1 + 1) / 10,
    "spike": lambda progress: 1 if 0.4 <= progress < 0.6 else 0.1,
    "soak": lambda progress: min(1, progress * 10),
}
"""The share of the peak, given the share of the run that has gone."""


def users_at(shape: str, progress: float, peak: int) -> int:
    return max(1, ceil(round(SHAPES[shape](progress) * peak, 6)))
