"""Text as a search sees it."""

import re
from functools import lru_cache
from itertools import islice

_WORD = re.compile(r"\b\w+")
_BLANKED = "".join(each if _WORD.match(each) else " " for each in map(chr, range(128)))
_THOUSANDS = re.compile(r",(?<=\d,)(?=\d{3})")  # With the comma first, the rest is tried only at commas.
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ies|ied|ing|ed|es|ey?|y|(?<!s)s)$")
_WORDS_OF_THEIR_OWN = ("accounting", "briefing", "marketing", "recording")
"""Whoever looks for accounts or records does not mean these."""


def words(text: str) -> list[str]:
    """In lower case and without endings, so that "invoices" finds "invoiced"."""
    text = _THOUSANDS.sub("", text).lower()
    # The two agree on ASCII, which is nearly all text, and the first takes a third of the time.
    return list(map(_stem, text.translate(_BLANKED).split() if text.isascii() else _WORD.findall(text)))


short_words = lru_cache(4096)(words)
"""For a name or a query's term, of which the same few recur. Nothing may change the list."""


def has_phrase(text: str, phrase: list[str]) -> bool:
    """Whether `words(text)` has these in a row. It splits only the parts that begin like them."""
    text, start = _THOUSANDS.sub("", text).lower(), -1
    while (start := text.find(phrase[0], start + 1)) >= 0:
        if [_stem(word[0]) for word in islice(_WORD.finditer(text, start), len(phrase))] == phrase:
            return True
    return False


@lru_cache(16384)
def _stem(word: str) -> str:
    if (singular := word.removesuffix("s")) in _WORDS_OF_THEIR_OWN:
        return singular
    # Twice, so that a plural such as "meetings" ends where its singular does.
    return _ENDING.sub("", _ENDING.sub("", word))
