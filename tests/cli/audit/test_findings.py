"""Luck is not a miss, and a real flaw is."""

from math import comb
from random import Random

import pytest

from deskgym_cli.audit.bars import NO_WORK_SCORE, NO_WORK_SUCCESS, SIGNAL
from deskgym_cli.audit.findings import chance_of_at_least, student_tail


def sample(true, count=100):
    return [(seed, seed >= count - true) for seed in range(count)]


@pytest.mark.parametrize(
    ("lucky", "count", "verdict"),
    [
        (1, 100, "pass"),
        (2, 100, "unsure"),
        (4, 100, "unsure"),
        (5, 100, "miss"),
        (1, 1, "miss"),
        (200, 10_000, "miss"),
    ],
)
def test_a_rate_above_its_limit_is_a_miss_only_beyond_luck(lucky, count, verdict):
    finding = NO_WORK_SUCCESS.judge(sample(lucky, count))
    assert (finding.verdict, finding.seed) == (verdict, None if verdict == "pass" else count - lucky)


@pytest.mark.parametrize(("differ", "verdict"), [(90, "pass"), (83, "unsure"), (81, "miss")])
def test_a_floor_is_judged_alike(differ, verdict):
    assert SIGNAL.judge(sample(differ)).verdict == verdict


@pytest.mark.parametrize(
    ("bar", "draw", "least", "most"),
    [
        (NO_WORK_SUCCESS, lambda rng: rng.random() < 0.01, 0, 0.02),
        (NO_WORK_SUCCESS, lambda rng: rng.random() < 0.10, 0.95, 1),
        (NO_WORK_SCORE, lambda rng: rng.choice([0, 0, 0.3]), 0, 0.02),
        (NO_WORK_SCORE, lambda rng: rng.choice([0, 0.2, 0.3]), 0.95, 1),
    ],
)
def test_a_hundred_seeds_spare_a_task_at_its_limit_and_catch_a_flawed_one(bar, draw, least, most):
    rng = Random(0)
    verdicts = [bar.judge([(seed, draw(rng)) for seed in range(100)]).verdict for _ in range(300)]
    assert least <= verdicts.count("miss") / len(verdicts) <= most


@pytest.mark.parametrize(("t", "freedom"), [(4.541, 3), (2.998, 7), (2.364, 100)])
def test_the_tail_of_a_mean_is_students_at_its_tabled_points(t, freedom):
    assert student_tail(t, freedom) == pytest.approx(0.01, abs=0.001)


def test_the_tail_of_a_rate_is_the_binomials():
    for hits in range(21):
        exact = sum(comb(20, k) * 0.3**k * 0.7 ** (20 - k) for k in range(hits, 21))
        assert chance_of_at_least(hits, 20, 0.3) == pytest.approx(exact, abs=1e-8)
