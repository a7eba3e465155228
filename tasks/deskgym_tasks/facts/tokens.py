"""Step 1: text becomes tokens, each a value (a time, a day...), a cue word with its role, or a plain word."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress, count, pairwise
from typing import Any

from deskgym_tasks.facts.layout import normalise
from deskgym_tasks.facts.spellings import find_values
from deskgym_tasks.facts.values import Clock, Date, Number
from deskgym_tasks.facts.vocabulary import ROLES, ZONES


@dataclass(slots=True, eq=False)
class Token:
    """`role` is a role of cues.yaml, one of VALUES, "zone", or "word" for a word in no list."""

    role: str
    value: Any = None


VALUES = frozenset({"clock", "date", "number", "length", "name"})

_KINDS = {Clock: "clock", Date: "date", Number: "number", int: "length"}
_GAP = "\0"  # Stands for a value while the words around it are looked up.
_WORDS = re.compile(r"\w++(?:['.@-]\w++)*+|[\0\n.,;:!?()\[\]|/&@#~=+→\u00d7-]")
_CODE = re.compile(r"[a-z][-/]")


def _cues() -> dict[tuple[str, ...], Token]:
    cues = {phrase: Token(role, phrase) for role, phrases in ROLES.items() for phrase in phrases}
    cues["\n"] = Token("line")
    for spelling, zone in ZONES.items():
        cues[spelling] = cues[f"{spelling} time"] = Token("zone", zone)
    return {tuple(_WORDS.findall(phrase)): token for phrase, token in cues.items()}


_CUES = _cues()


def _phrase_lengths() -> dict[tuple[str, ...], list[int]]:
    """By their first two words, the lengths that cue phrases have, the longest first."""
    lengths: dict[tuple[str, ...], set[int]] = {}
    for phrase in _CUES:
        if len(phrase) > 1:
            lengths.setdefault(phrase[:2], set()).add(len(phrase))
    return {opening: sorted(found, reverse=True) for opening, found in lengths.items()}


_PHRASE_LENGTHS = _phrase_lengths()


def tokenise(text: str, names: tuple[str, ...] = ()) -> list[Token]:
    """The tokens of a message. Each of `names` that occurs becomes a "name" token that holds its key."""
    text = normalise(text).replace(_GAP, " ")
    between: list[str] = []
    values: list[Token] = []
    done = 0
    for found in _name_pattern(names).finditer(text) if names else ():
        _take_values(text[done : found.start()], between, values)
        values.append(Token("name", name_key(found[0])))
        done = found.end()
    _take_values(text[done:], between, values)
    words = tuple(_WORDS.findall(_GAP.join(between)))
    tokens = list(map(_token, words))
    place = -1
    for value in values:
        place = words.index(_GAP, place + 1)
        tokens[place] = value
    return _join_phrases(words, tokens)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """A name without its case, spaces and punctuation."""
    return "".join(_name_parts(name))


def _name_parts(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", normalise(name))


@lru_cache(maxsize=1024)
def _name_pattern(names: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted(filter(name_key, names), key=lambda name: -len(name_key(name)))
    spellings = "|".join(r"[ _.,:#@&'/+-]{0,3}".join(_name_parts(name)) for name in longest_first)
    return re.compile(rf"(?<!\w)(?:{spellings or '(?!)'})(?!\w|[-.]\d)")


def _take_values(text: str, between: list[str], values: list[Token]) -> None:
    done = 0
    for start, end, value in find_values(text):
        if type(value) is Number and start - done >= 2 and _CODE.match(text, start - 2):
            continue  # The digits of INV-2041 are part of a word.
        between.append(text[done:start])
        values.append(Token(_KINDS[type(value)], value))
        done = end
    between.append(text[done:])


@lru_cache(maxsize=8192)
def _token(word: str) -> Token:
    return _CUES.get((word,)) or Token("word", word)


def _join_phrases(words: tuple[str, ...], tokens: list[Token]) -> list[Token]:
    """Make one token of each cue phrase. Only the few places where one may start are looked at."""
    joined: list[Token] = []
    done = 0
    for place in compress(count(), map(_PHRASE_LENGTHS.__contains__, pairwise(words))):
        for length in _PHRASE_LENGTHS[words[place : place + 2]] if place >= done else ():
            if cue := _CUES.get(words[place : place + length]):
                joined += tokens[done:place]
                joined.append(cue)
                done = place + length
                break
    return joined + tokens[done:]
