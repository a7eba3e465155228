from hypothesis import given
from hypothesis import strategies as st

from deskgym_workers.cache import SizedCache


@given(st.lists(st.integers(1, 12)))
def test_value_is_made_again_only_once_later_ones_have_filled_the_cache(sizes):
    made, newest_first = [], []
    cache = SizedCache(lambda size: made.append(size) or "x" * size, lambda _, text: len(text), limit=10)
    for size in sizes:
        made.clear()
        assert cache.get(size) == "x" * size
        depth = newest_first.index(size) + 1 if size in newest_first else None
        is_kept = depth == 1 or (depth and sum(newest_first[:depth]) <= 10)
        assert made == ([] if is_kept else [size])
        newest_first = [size, *(each for each in newest_first if each != size)]
