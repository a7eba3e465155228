"""A company, with a quarter's records and messages that agree with each other. Seeds share a few of them.

- `maker`: draws one plausible row. Workflows plant with it too, so that their rows look like the rest.
- `records`: the people, customers, books and wiki.
- `occasions`: what those records gave people to write about.
- `chatter`: the mail and chat.
- `threads`: writes one conversation, for the chatter and the complications alike.
"""

from datetime import timedelta
from functools import cache
from random import Random

from deskgym_tasks.apps import TABLES
from deskgym_tasks.backdrop.chatter import add_chatter
from deskgym_tasks.backdrop.maker import Maker
from deskgym_tasks.backdrop.records import Size, add_records
from deskgym_tasks.banks import draw_companies, draw_workday
from deskgym_tasks.task import Split
from deskgym_tasks.world.setting import Backdrop, Setting, tables_of

COMPANIES = 48
"""Of each size, in each split. All of them fit in a worker's memory, so none is ever built twice."""
_SEEDS_IN_A_ROW = 8
_MONDAYS_APART = 3
"""One company in this many begins on a Monday, for a week to use."""

SMALL = Size(staff=24, accounts=12, work=2, messages=120)
MEDIUM = Size(staff=44, accounts=24, work=3, messages=500)
LARGE = Size(staff=60, accounts=40, work=4, messages=2000)


def backdrop_for(split: Split, seed: int, level: int) -> Backdrop:
    size = SMALL if level <= 2 else MEDIUM if level <= 4 else LARGE
    # Neighbouring seeds share a company, so that a cold worker's first batch builds only a few.
    return company(split, seed // _SEEDS_IN_A_ROW % COMPANIES, size)


def backdrop_on_a_monday(split: Split, seed: int, level: int) -> Backdrop:
    return backdrop_for(split, seed // _SEEDS_IN_A_ROW * _SEEDS_IN_A_ROW * _MONDAYS_APART, level)


@cache
def company(split: Split, number: int, size: Size) -> Backdrop:
    rng = Random(f"company/{split}/{number}/{size.staff}")
    (name, domain), today = draw_companies(rng, split)[0], draw_workday(rng)
    today -= timedelta(0 if number % _MONDAYS_APART else today.weekday())
    make = Maker(Setting(Backdrop(name, domain, today, tables_of(TABLES, {}))), rng, split)
    secrets = add_records(make, size)
    add_chatter(make, size.messages)
    return Backdrop(
        name, domain, today, tables_of(TABLES, make.setting.planted), secrets, remedies=("payment",)
    )
