"""The generators' quick draws are fair and stay in range."""

from collections import Counter
from itertools import permutations

import pytest

from deskgym_tasks.office.dice import Dice


@pytest.mark.parametrize(
    ("draw", "outcomes"),
    [
        (lambda dice: dice.choice("abc"), "abc"),
        (lambda dice: dice.randrange(3), [0, 1, 2]),
        (lambda dice: dice.randrange(-2, 1), [-2, -1, 0]),
        (lambda dice: tuple(dice.sample("abc", 2)), list(permutations("abc", 2))),
    ],
)
def test_every_outcome_is_about_as_likely(draw, outcomes):
    dice = Dice(0)
    counts = Counter(draw(dice) for _ in range(1000 * len(outcomes)))
    assert sorted(counts) == sorted(outcomes)
    assert all(900 < count < 1100 for count in counts.values())


def test_a_sample_larger_than_its_source_is_refused():
    with pytest.raises(ValueError, match="cannot draw 4 from 3"):
        Dice(0).sample("abc", 4)
