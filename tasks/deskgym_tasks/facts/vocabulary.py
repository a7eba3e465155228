"""The word lists of data/words.yaml, as look-up tables."""

import re
from collections.abc import Iterable
from itertools import groupby

import yaml

from deskgym_tasks.banks import packaged

_FILE = yaml.safe_load(packaged(__package__, "data/words.yaml"))


def any_of(words: Iterable[str]) -> str:
    """Match any of the words, the longest first. Shared prefixes are factored out for speed."""
    branches = []
    ordered = sorted(set(words), reverse=True)
    for letter, group in groupby(ordered, key=lambda word: word[:1]):
        branches.append(re.escape(letter) + any_of(word[1:] for word in group) if letter else "")
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches)})"


def _listed(words: str) -> list[str]:
    return [word.strip() for word in words.split(", ")]


def _numbered(lines: list[str]) -> dict[str, int]:
    return {word: number for number, line in enumerate(lines) for word in _listed(line)}


MONTHS: dict[str, int] = {
    spelling: number for number, name in enumerate(_FILE["months"], 1) for spelling in (name, name[:3])
} | {"sept": 9}
WEEKDAYS = _numbered(_FILE["weekdays"])
DAYS_FROM_TODAY: dict[str, int] = _FILE["days_from_today"]
NUMBERS = _numbered(_listed(_FILE["units"])) | {
    word: 20 + 10 * place for place, word in enumerate(_listed(_FILE["tens"]))
}
ORDINALS = {word: number for number, word in enumerate(_listed(_FILE["ordinals"]), 1)}
SCALES: dict[str, int] = _FILE["scales"]
