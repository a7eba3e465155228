"""Step 1: text becomes tokens, each a value (a time, a day...), a cue word with its role, or a plain word."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from deskgym_tasks.facts.spellings import find_values
from deskgym_tasks.facts.values import Clock, Date, Number
from deskgym_tasks.facts.vocabulary import MONTHS, ROLES, WEEKDAYS, ZONES


@dataclass(slots=True, eq=False)
class Token:
    """`role` is a role of cues.yaml, one of VALUES, "zone", or "word" for a word in no list."""

    role: str
    value: Any = None


VALUES = frozenset({"clock", "date", "number", "length", "name"})

_KINDS = {Clock: "clock", Date: "date", Number: "number", int: "length"}
_PLAIN_MARKS = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc", "'")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2212", "-")
    | dict.fromkeys("\u21d2\u27a1\u2794\u27f6", "→")
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\u00ad", "")
    | {"\u2014": " - ", "•": "-", "·": ",", "✅": " done, ", "❌": " not "}
)
_REWRITES = [
    ("<!--", re.compile(r"<!--[^<>]*>"), " "),
    ("->", re.compile(r"--?>"), "→"),
    ("=>", re.compile(r"=>"), "→"),
    (">", re.compile(r"^>.*", re.MULTILINE), ""),  # A quotation is someone else's claim.
    ("~~", re.compile(r"~~([^~\n]{1,80})~~"), r"(formerly \1)"),
    ("*", re.compile(r"\*"), ""),
    ("`", re.compile(r"`"), ""),
    ("_", re.compile(r"\b_|_\b"), ""),
    ("\t", re.compile(r"\t"), " "),
    ("  ", re.compile(r"  +"), " "),
    ("\n", re.compile(r"^ ?(?:-|\d\d?[.)]) ", re.MULTILINE), "- "),
    ("-", re.compile(r"t(?<=\d\dt)(?=\d\d:)"), " "),
    ("1:1", re.compile(r"(?<![\d:])1:1(?!\d)"), "1on1"),
    ("no. ", re.compile(r"\bno\. (?=\d)"), "#"),
]
_CONTRACTIONS = {"can't": "can not", "cannot": "can not", "won't": "will not", "let's": "let us"}
_CONTRACTIONS |= {
    "n't": " not",
    "'ve": " have",
    "'ll": " will",
    "'re": " are",
    "i'm": "i am",
    "'d ": " would ",
}
_CONTRACTIONS |= {
    f"{word}'s": f"{word} is"
    for word in ("it", "that", "there", "here", "he", "invite", "thing", "nobody", "meeting", "call")
}
_CONTRACTIONS |= {
    f"{word}nt ": f"{word} not " for word in ("could", "did", "does", "is", "was", "have", "has")
}
_CONTRACTIONS |= {" cant ": " can not ", " wont ": " will not ", " dont ": " do not ", "w/ ": "with "}
_WORDS = re.compile(r"\w+(?:['.@-]\w+)*|[\n.,;:!?()\[\]|/&@#~=+→\u00d7-]")
_LAST_DOT = re.compile(  # The dot of "p.m." may end a sentence as well.
    rf"\.m\. (?=[A-Z])(?!(?i:{'|'.join([*WEEKDAYS, *MONTHS, *ZONES])})\b)"
)
_CODE = re.compile(r"[a-z][-/]")


def normalise(text: str) -> str:
    """Lower-case the text, and take out its markup and contractions."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.replace("½", ".5")).translate(_PLAIN_MARKS)
    if ".m. " in text:
        text = _LAST_DOT.sub(".m.. ", text)
    text = text.lower()
    for sign, pattern, replacement in _REWRITES:
        if sign in text:
            text = pattern.sub(replacement, text)
    for short, full in _CONTRACTIONS.items():
        if short in text:
            text = text.replace(short, full)
    return text


@dataclass(slots=True)
class _Phrase:
    """A node of the tree of cue phrases: what the words so far mean, and the words that may follow."""

    token: Token | None
    longer: dict[str, "_Phrase"]


def _phrase_tree() -> dict[str, _Phrase]:
    cues = {phrase: Token(role, phrase) for role, phrases in ROLES.items() for phrase in phrases}
    cues["\n"] = Token("line")
    for spelling, zone in ZONES.items():
        cues[spelling] = cues[f"{spelling} time"] = Token("zone", zone)
    root: dict[str, _Phrase] = {}
    for phrase, token in cues.items():
        *path, last = _WORDS.findall(phrase)
        level = root
        for word in path:
            level = level.setdefault(word, _Phrase(None, {})).longer
        level[last] = _Phrase(token, level[last].longer if last in level else {})
    return root


_PHRASES = _phrase_tree()


def tokenise(text: str, names: tuple[str, ...] = ()) -> list[Token]:
    """The tokens of a message. Each of `names` that occurs becomes a "name" token that holds its key."""
    text = normalise(text)
    tokens: list[Token] = []
    done = 0
    for found in _name_pattern(names).finditer(text) if names else ():
        _add_values(text[done : found.start()], tokens)
        tokens.append(Token("name", name_key(found[0])))
        done = found.end()
    _add_values(text[done:], tokens)
    return tokens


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


def _add_values(text: str, tokens: list[Token]) -> None:
    done = 0
    for start, end, value in find_values(text):
        if type(value) is Number and start - done >= 2 and _CODE.match(text, start - 2):
            continue  # The digits of INV-2041 are part of a word.
        _add_words(_WORDS.findall(text, done, start), tokens)
        tokens.append(Token(_KINDS[type(value)], value))
        done = end
    _add_words(_WORDS.findall(text, done), tokens)


def _add_words(words: list[str], tokens: list[Token]) -> None:
    words.append("")  # No phrase goes on with this, so looking ahead needs no bound.
    done = 0
    for place, word in enumerate(words):
        if place < done or not word:
            continue
        node = _PHRASES.get(word)
        token = None
        while node:
            place += 1
            if node.token:
                token, done = node.token, place
            node = node.longer.get(words[place])
        tokens.append(token or Token("word", word))
