"""Means with confidence intervals, and pass rates, from episodes that are grouped by seed."""

from collections.abc import Callable, Sequence
from math import comb, fsum, sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A mean, and the ends of its 95% confidence interval."""

    mean: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        return f"{self.mean:{spec}} [{self.low:{spec}}, {self.high:{spec}}]"


def estimate(groups: Sequence[Sequence[float]], least: float = 0.0, most: float = 1.0) -> Estimate:
    """The mean of values that lie from `least` to `most`, given one group of them for each seed.

    Trials on one seed are alike, so the seed is the unit of the interval. It is Student's, taken after adding
    one imaginary seed at each extreme: without those, five zeros in a row would claim certainty.
    """
    count = sum(map(len, groups))
    mean = fsum(value for group in groups for value in group) / count
    # Each seed's pull on the mean. With groups of one size, this is the group's own mean.
    pulls = [mean + (fsum(group) - mean * len(group)) * len(groups) / count for group in groups]
    padded = [*pulls, least, most]
    centre, margin = fmean(padded), _student(len(padded) - 1) * stdev(padded) / sqrt(len(padded))
    return Estimate(mean, max(least, centre - margin), min(most, centre + margin))


def pass_at_k(groups: Sequence[Sequence[bool]]) -> list[float]:
    """For k = 1, 2, ...: the chance that at least one of k trials on a seed succeeds."""
    return _by_k(groups, lambda trials, wins, k: 1 - comb(trials - wins, k) / comb(trials, k))


def pass_hat_k(groups: Sequence[Sequence[bool]]) -> list[float]:
    """For k = 1, 2, ...: the chance that all of k trials on a seed succeed."""
    return _by_k(groups, lambda trials, wins, k: comb(wins, k) / comb(trials, k))


def _by_k(groups: Sequence[Sequence[bool]], chance: Callable[[int, int, int], float]) -> list[float]:
    """A seed counts towards each k for which it has enough trials."""
    chances: list[list[float]] = [[] for _ in max(groups, key=len, default=())]
    for group in groups:
        wins = sum(group)
        for k in range(1, len(group) + 1):
            chances[k - 1].append(chance(len(group), wins, k))
    return list(map(fmean, chances))


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t, by its series in 1/freedom: within 1% from 2 degrees of freedom."""
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
        (79 * _Z**9 + 776 * _Z**7 + 1482 * _Z**5 - 1920 * _Z**3 - 945 * _Z) / 92160,
    )
    return fsum(term / freedom**power for power, term in enumerate(terms))
