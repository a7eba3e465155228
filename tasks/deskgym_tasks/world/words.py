"""Text as a search sees it."""

import re
from functools import lru_cache

_WORD = re.compile(r"\w+")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ies|ied|ing|ed|es|e|y|(?<!s)s)$")


def words(text: str) -> list[str]:
    """In lower case and without endings, so that "invoices" finds "invoiced"."""
    return list(map(_stem, _WORD.findall(_THOUSANDS.sub("", text).lower())))


short_words = lru_cache(4096)(words)
"""For a name or a query's term, of which the same few recur. Nothing may change the list."""


@lru_cache(16384)
def _stem(word: str) -> str:
    # Twice, so that a plural such as "meetings" ends where its singular does.
    return _ENDING.sub("", _ENDING.sub("", word))
