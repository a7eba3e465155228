"""One bar's result, and how a sample is judged against a limit without blaming the task for luck."""

from collections.abc import Sequence
from math import exp, fsum, lgamma, log, sqrt
from statistics import NormalDist, fmean, stdev
from typing import Literal, NamedTuple

from msgspec import Struct

DOUBT = 0.01
"""How often a sample from a task that is exactly at a limit may be called a miss."""

Verdict = Literal["pass", "unsure", "untested", "miss"]


class Finding(Struct, frozen=True):
    """One bar, measured for one policy or for the task as a whole."""

    bar: str
    verdict: Verdict
    """`unsure` is past the limit, but by no more than luck explains. Only a `miss` fails the audit."""
    value: float
    says: str
    """The measurement and its limit, in words."""
    policy: str = ""
    seed: int | None = None
    """Where the limit is passed, a seed that shows it."""

    def __str__(self) -> str:
        where = "" if self.seed is None else f" (see seed {self.seed})"
        return ": ".join(filter(None, [self.bar, self.policy, self.says])) + where


Sample = Sequence[tuple[int, float]]
"""Seeds, each with what was measured. One of bools is a rate."""


class Bar(NamedTuple):
    """A limit on a rate or a mean."""

    name: str
    limit: float
    says: str
    """With places for `value`, `count` and `limit`."""
    is_floor: bool = False

    def judge(self, sample: Sample, policy: str = "", remark: str = "") -> Finding:
        values, sign = [value for _, value in sample], -1 if self.is_floor else 1
        value = round(fmean(values), 6) + 0.0
        says = self.says.format(value=value, count=len(values), limit=self.limit) + remark
        if sign * value <= sign * self.limit:
            return Finding(self.name, "pass", value, says, policy)
        verdict: Verdict = "miss" if self._luck(values) <= DOUBT else "unsure"
        worst, _ = max(sample, key=lambda pair: sign * pair[1])
        return Finding(self.name, verdict, value, says, policy, worst)

    def _luck(self, values: Sequence[float]) -> float:
        """The chance of a sample this far past the limit, from a task that is exactly at it."""
        if all(isinstance(value, bool) for value in values):
            bad = values.count(not self.is_floor)
            return chance_of_at_least(bad, len(values), 1 - self.limit if self.is_floor else self.limit)
        error = stdev(values) / sqrt(len(values)) if len(values) > 1 else 0
        return student_tail(abs(fmean(values) - self.limit) / error, len(values) - 1) if error else 0.0


def never(bar: str, value: float, says: str, shown_by: Sequence[int], policy: str = "") -> Finding:
    """A miss if any seed shows one."""
    verdict: Verdict = "miss" if shown_by else "pass"
    return Finding(bar, verdict, round(value, 6), says, policy, next(iter(shown_by), None))


def student_tail(t: float, freedom: int) -> float:
    """By Wallace's approximation, since the standard library has only the normal distribution."""
    return NormalDist().cdf(-(8 * freedom + 1) / (8 * freedom + 3) * sqrt(freedom * log(1 + t**2 / freedom)))


def chance_of_at_least(hits: int, tries: int, rate: float) -> float:
    """The binomial tail, in logarithms so that it holds for any number of tries."""

    def exactly(k: int) -> float:
        ways = lgamma(tries + 1) - lgamma(k + 1) - lgamma(tries - k + 1)
        return exp(ways + k * log(rate) + (tries - k) * log(1 - rate))

    return round(fsum(map(exactly, range(hits, tries + 1))), 9)
