from random import Random

import pytest

from deskgym.estimates import estimate, pass_at_k, pass_hat_k


def test_interval_is_students_with_a_seed_added_at_each_extreme():
    # Nine halves, a 0 and a 1: the deviation is sqrt(0.05), and tables give t = 2.228 at 10 degrees.
    margin = 2.228 * (0.05 / 11) ** 0.5
    assert estimate([[0.5]] * 9) == pytest.approx((0.5, 0.5 - margin, 0.5 + margin), abs=1e-4)


def test_few_seeds_never_claim_certainty():
    assert estimate([[0.0]]) == (0, 0, 1)
    assert estimate([[0.0]] * 5).high > 0.4


def test_repeating_a_seed_does_not_narrow_the_interval():
    seeds = [[0.0], [1.0], [0.25]] * 5
    assert estimate([group * 8 for group in seeds]) == pytest.approx(estimate(seeds))


def test_mean_is_over_episodes_when_groups_differ_in_size():
    assert estimate([[1.0, 1.0, 1.0], [0.0]]).mean == 0.75


@pytest.mark.parametrize(
    ("seeds", "trials", "rate"), [(5, 1, 0.1), (20, 1, 0.05), (20, 4, 0.5), (60, 2, 0.9)]
)
def test_interval_covers_the_truth_about_19_times_in_20(seeds, trials, rate):
    rng, covered = Random(0), 0
    for _ in range(400):
        chances = (rng.betavariate(rate, 1 - rate) for _ in range(seeds))
        found = estimate([[rng.random() < chance for _ in range(trials)] for chance in chances])
        assert found.low <= found.mean <= found.high
        covered += found.low <= rate <= found.high
    assert covered / 400 >= 0.93


def test_pass_rates_count_the_ways_to_draw_k_trials():
    groups = [[True, True, False, False], [True] * 4, [False]]
    assert pass_at_k(groups) == pytest.approx([1.5 / 3, (5 / 6 + 1) / 2, 1, 1])
    assert pass_hat_k(groups) == pytest.approx([1.5 / 3, (1 / 6 + 1) / 2, 0.5, 0.5])
