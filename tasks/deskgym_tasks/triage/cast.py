"""The people, firms and projects that a policy and its mail speak of."""

from datetime import date
from operator import attrgetter
from random import Random
from typing import NamedTuple

from msgspec import Struct

from deskgym_tasks.banks import (
    Company,
    add_workdays,
    address_of,
    draw_companies,
    draw_names,
    draw_workday,
    everyday,
)
from deskgym_tasks.old_office import Person
from deskgym_tasks.task import Split
from deskgym_tasks.triage.policy import words
from deskgym_tasks.triage.tiers import Tier
from deskgym_tasks.wording import day_name

DESKS = ("accounts", "purchasing", "sales", "security")
PARTNERS = (("supplier", True), ("supplier", False), ("customer", True), ("customer", False))
"""Each partner's kind, and whether it is a key one."""


class Partner(NamedTuple):
    company: Company
    contacts: list[Person]


class Leave(Struct, frozen=True):
    desk: str
    cover: Person
    first: date
    last: date


class Notes(NamedTuple):
    """What the policy's notes say of one project."""

    budget: int
    launch: date
    room: str


class Cast(Struct, frozen=True):
    today: date
    company: Company
    currency: str
    me: Person
    boss: Person
    colleagues: list[Person]
    desks: dict[str, Person]
    leave: Leave | None
    partners: dict[tuple[str, bool], Partner]
    projects: list[str]
    """The first is the one that the policy watches."""
    notes: dict[str, Notes]

    def people(self) -> tuple[Person, ...]:
        """In alphabetical order, which says nothing of their parts."""
        contacts = [person for partner in self.partners.values() for person in partner.contacts]
        return tuple(sorted([self.me, self.boss, *self.colleagues, *contacts], key=attrgetter("name")))

    def on_desk(self, desk: str) -> Person:
        """Who takes this desk's mail today."""
        leave = self.leave
        if leave and leave.desk == desk and leave.first <= self.today <= leave.last:
            return leave.cover
        return self.desks[desk]

    def spell(self, value: int | date | str) -> str:
        if isinstance(value, int):
            return f"{self.currency}{value:,}"
        return day_name(value) if isinstance(value, date) else value


def draw_cast(rng: Random, split: Split, tier: Tier, forwarded: list[str]) -> Cast:
    """`forwarded` names the desks that the policy sends mail to."""
    today = draw_workday(rng)
    company, *firms = draw_companies(rng, split, 1 + len(PARTNERS) * bool(tier.requests))
    staff = 7 if tier.threads else 5
    domains = [company.domain] * staff + [firm.domain for firm in firms] * 2
    names = draw_names(rng, split, len(domains))
    people = [Person(name=n, address=address_of(n, d)) for n, d in zip(names, domains, strict=True)]
    me, boss, *colleagues = people[:staff]
    partners = {PARTNERS[n]: Partner(firm, people[staff + n :: len(firms)]) for n, firm in enumerate(firms)}
    projects = rng.sample(everyday(split)["projects"], 3)
    desks, leave, notes = {}, None, {}
    if tier.threads:
        desks = dict(zip(DESKS, colleagues, strict=False))
        first = add_workdays(today, rng.choice(range(-5, 3)))
        leave = Leave(rng.choice(forwarded or DESKS), colleagues[-1], first, add_workdays(first, 4))
        budgets, leads = rng.sample(range(12_000, 96_000, 500), 3), rng.sample(range(15, 50), 3)
        rooms = rng.sample(words("mail", split)["rooms"], 3)
        notes = {
            p: Notes(budgets[n], add_workdays(today, leads[n]), rooms[n]) for n, p in enumerate(projects)
        }
    return Cast(
        today, company, rng.choice("$£€"), me, boss, colleagues, desks, leave, partners, projects, notes
    )
