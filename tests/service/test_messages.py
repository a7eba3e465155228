import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deskgym_service.messages import NotJson, parse

AWKWARD = st.text('[]{}"\\,: a\ud800')
VALUES = st.recursive(
    st.none() | st.integers() | AWKWARD,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(AWKWARD, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=25)
@given(VALUES, VALUES, VALUES)
def test_nesting_too_deep_for_python_leaves_the_rest_of_a_message_whole(before, inside, after):
    deep = "[" * 12_000 + json.dumps(inside) + "]" * 12_000
    first, cut, last = parse(f"[{json.dumps(before)},{deep},{json.dumps(after)}]")
    assert (first, last) == (before, after)
    assert json.dumps(cut).startswith("[" * 40)


@given(st.binary() | AWKWARD)
def test_any_message_is_read_or_refused(message):
    with suppress(NotJson):
        assert parse(message) == json.loads(message)


@pytest.mark.parametrize("message", ["[" * 100_000, "[" * 50_000 + '"' + '\\"' * 50_000])
def test_deep_message_that_is_cut_short_is_refused(message):
    with pytest.raises(NotJson):
        parse(message)
