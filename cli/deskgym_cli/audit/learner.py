"""A small learner: a regression tree of four leaves."""

from collections.abc import Callable, Mapping, Sequence
from statistics import fmean

Features = Mapping[str, float]
Example = tuple[Features, bool]

_DEPTH = 2
_SMALLEST_LEAF = 8


def fit(examples: Sequence[Example], depth: int = _DEPTH) -> Callable[[Features], float]:
    """A function that gives the share of examples with like features whose label is true."""
    split = best_split(examples) if depth else None
    if split is None:
        share = fmean(label for _, label in examples)
        return lambda features: share
    name, threshold = split
    low = fit([each for each in examples if each[0].get(name, 0) <= threshold], depth - 1)
    high = fit([each for each in examples if each[0].get(name, 0) > threshold], depth - 1)
    return lambda features: low(features) if features.get(name, 0) <= threshold else high(features)


def best_split(examples: Sequence[Example]) -> tuple[str, float] | None:
    """The feature and threshold that leave the least squared error."""
    count, true = len(examples), sum(label for _, label in examples)
    best, split = true**2 / count + 1e-9, None
    for name in examples[0][0]:
        column, below = sorted((features.get(name, 0), label) for features, label in examples), 0
        for size, (value, label) in enumerate(column[: count - _SMALLEST_LEAF], 1):
            below += label
            if size >= _SMALLEST_LEAF and value != column[size][0]:
                purity = below**2 / size + (true - below) ** 2 / (count - size)
                if purity > best:
                    best, split = purity, (name, value)
    return split
