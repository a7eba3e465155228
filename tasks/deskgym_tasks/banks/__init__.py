"""Names and phrases for generators. The test split draws on entries that the train split never shows."""

from datetime import date, timedelta
from functools import cache, lru_cache
from importlib.resources import files
from random import Random
from typing import Any, NamedTuple

import yaml

from deskgym_tasks.task import Split

_FIRST_MONDAY = date(2025, 1, 6)
_WEEKS = 150


def packaged(package: str, path: str) -> str:
    """The text of a file that ships inside a package."""
    return files(package).joinpath(path).read_text(encoding="utf-8")


def parse_yaml(text: str) -> Any:
    """For files that ship in packages. Every scalar stays a string, so that `14:00`, a date or `no` is left
    for its field to read."""
    return yaml.load(text, Loader=yaml.CBaseLoader)


@cache
def bank(package: str, name: str, split: Split) -> Any:
    """The package's `data/NAME.yaml`, with each `{train: ..., test: ...}` in it replaced by one side.

    It is loaded once and shared, so nothing may change it.
    """
    return _side(parse_yaml(packaged(package, f"data/{name}.yaml")), split)


def _side(node: Any, split: Split) -> Any:
    if isinstance(node, list):
        return [_side(item, split) for item in node]
    if not isinstance(node, dict):
        return node
    if node.keys() == {"train", "test"}:
        return _side(node[split], split)
    return {key: _side(value, split) for key, value in node.items()}


def everyday(split: Split) -> Any:
    """The bank that the families share: see `data/everyday.yaml`."""
    return bank("deskgym_tasks.banks", "everyday", split)


class Company(NamedTuple):
    name: str
    domain: str


@cache
def _companies(split: Split) -> list[Company]:
    return [Company(name, f"{name.split()[0].lower()}.example") for name in everyday(split)["companies"]]


def draw_companies(rng: Random, split: Split, count: int = 1) -> list[Company]:
    return rng.sample(_companies(split), count)


@cache
def _names(split: Split) -> list[list[str]]:
    """For each first name, the full names that begin with it. Scenarios share the strings."""
    cultures = bank("deskgym_tasks.banks", "names", split).values()
    return [[f"{first} {last}" for last in names["last"]] for names in cultures for first in names["first"]]


def draw_names(rng: Random, split: Split, count: int, *, namesakes: bool = False) -> list[str]:
    """Full names, no two with the same first name. With `namesakes`, the last two alone share one."""
    drawn = rng.sample(_names(split), count - namesakes)
    names = [rng.choice(alike) for alike in drawn]
    if namesakes:
        names[-1:] = rng.sample(drawn[-1], 2)
    return names


@lru_cache(maxsize=2048)
def numbered(prefix: str, number: int) -> str:
    """An id such as `email_7`, as one string for all the scenarios that use it."""
    return f"{prefix}_{number}"


def address_of(name: str, domain: str) -> str:
    return f"{name.lower().replace(' ', '.')}@{domain}"


def draw_workday(rng: Random) -> date:
    return _FIRST_MONDAY + timedelta(7 * rng.randrange(_WEEKS) + rng.randrange(5))


def add_workdays(day: date, count: int) -> date:
    """The weekday that is `count` weekdays after `day`, itself a weekday; before it if negative."""
    weekends = (day.weekday() + count) // 5
    return date.fromordinal(day.toordinal() + count + 2 * weekends)


def draw_mail(rng: Random, split: Split, count: int) -> list[tuple[str, str]]:
    """The subject and text of everyday mail from colleagues that asks for nothing. See `letter`."""
    words = everyday(split)
    drawn = [(mail, rng.choice(words["projects"])) for mail in rng.sample(words["mail"], count)]
    return [(m["subject"].format(project=project), m["body"].format(project=project)) for m, project in drawn]


@cache
def courtesies(split: Split, morning: bool) -> tuple[list[str], list[str]]:
    """The greetings and the closings."""
    words = everyday(split)
    return [text for text in words["greetings"] if morning or "morning" not in text.lower()], words[
        "closings"
    ]


def letter(
    rng: Random, split: Split, text: str, sender: str, reader: str = "all", *, morning: bool = True
) -> str:
    """`text` between a greeting and a closing. `sender` and `reader` are first names.

    Mail that may be sent later in the day passes `morning=False`.
    """
    greetings, closings = courtesies(split, morning)
    return f"{rng.choice(greetings)} {reader},\n\n{text}\n\n{rng.choice(closings)},\n{sender}"
