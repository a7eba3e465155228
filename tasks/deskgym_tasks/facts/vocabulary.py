"""The word lists of cues.yaml, as look-up tables."""

from importlib.resources import files

import yaml

_FILE = yaml.safe_load(files(__package__).joinpath("cues.yaml").read_text(encoding="utf-8"))


def _listed(words: str) -> list[str]:
    return [word.strip() for word in words.split(", ")]


def _numbered(lines: list[str]) -> dict[str, int]:
    return {word: number for number, line in enumerate(lines) for word in _listed(line)}


ROLES: dict[str, list[str]] = {role: _listed(words) for role, words in _FILE["roles"].items()}
SHADES = {shade: frozenset(_listed(words)) for shade, words in _FILE["shades"].items()}
ZONES: dict[str, str] = {word: _listed(line)[0] for line in _FILE["zones"] for word in _listed(line)}
OFFICE_ZONE = next(iter(ZONES))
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
