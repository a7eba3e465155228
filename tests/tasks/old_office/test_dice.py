"""The generators' quick draws are fair and stay in range."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from deskgym_tasks.old_office.dice import Dice, QuickRandom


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


@pytest.mark.parametrize("kind", [Dice, QuickRandom])
def test_a_sample_larger_than_its_source_is_refused(kind):
    with pytest.raises(ValueError, match="cannot draw 4 from 3"):
        kind(0).sample("abc", 4)


def test_quick_random_draws_what_random_draws():
    def draws(rng):
        for size in (*range(1, 90), 277, 278, 1045, 1046):
            yield rng.choice(range(size)), rng.randint(-3, size - 4)
            yield [rng.sample(range(size), count) for count in (0, 1, 5, 6, 21, 22, 86) if count <= size]
            rng.shuffle(items := list(range(size)))
            yield items

    for seed in range(5):
        assert list(draws(QuickRandom(seed))) == list(draws(Random(seed)))


def test_quick_random_refuses_to_draw_from_nothing():
    with pytest.raises(IndexError):
        QuickRandom(0).choice([])
    with pytest.raises(ValueError, match="no number from 2 to 1"):
        QuickRandom(0).randint(2, 1)
