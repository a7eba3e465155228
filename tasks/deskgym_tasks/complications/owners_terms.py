"""Months ago an account's owner gave other terms to their customers in one region, naming none. The
look-alike was withdrawn."""

from collections.abc import Sequence
from typing import Any, TypeVar

from deskgym_tasks.apps.crm import Account
from deskgym_tasks.backdrop.maker import QUARTER
from deskgym_tasks.complications.finding import any_of, look_for, upheld
from deskgym_tasks.complications.threads import plant_claim
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact
from deskgym_tasks.world.rows import Person

T = TypeVar("T")

COMPLICATION = Complication(
    "owners_terms",
    7,
    about="An owner gave a region's customers other terms, naming none. Look-alike: they were withdrawn.",
)


def plant(
    office: CompanyBuilder, account: Account, wordings: Sequence[str], terms: T, **slots: object
) -> Fact[T | None]:
    """`terms` if they stand. Every wording must hold `{region}`, the owner must be this request's own
    colleague, and the wiki must give owners the say."""
    owner, days = office.setting.one(Person, account.owner), (-QUARTER, -35)
    sentence = office.say(wordings, region=account.region, **slots)
    stands, twists = plant_claim(office, COMPLICATION, sentence, account.region, terms, owner, days=days)
    return Fact(terms if stands else None, twists)


def check(agent: CompanyClerk, accounts: Sequence[Account]) -> dict[str, Any]:
    """By account id, the terms of those that have any."""
    if not accounts or not agent.checks(COMPLICATION):
        return {}
    look_for(agent, any_of(each.region for each in accounts), sender=[each.owner for each in accounts])
    return {
        account.id: claim.value
        for account in accounts
        for claim in upheld(agent, COMPLICATION.name, account.owner, [account.region])
    }
