"""The people, firms and projects that a policy and its mail speak of."""

from datetime import date
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct

from deskgym_tasks.banks import Company, add_workdays, address_of, draw_names, everyday
from deskgym_tasks.office import Builder
from deskgym_tasks.office.builder import STAFF
from deskgym_tasks.triage.policy import words
from deskgym_tasks.triage.tiers import Tier
from deskgym_tasks.wording import day_name
from deskgym_tasks.world.rows import Person

DESKS = ("accounts", "purchasing", "sales", "security")
PARTNERS = (("supplier", True), ("supplier", False), ("customer", True), ("customer", False))
"""Each partner's kind, and whether it is a key one."""


class Partner(NamedTuple):
    company: Company
    contacts: list[Person]


class Absence(Struct, frozen=True):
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
    leave: Absence | None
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


def draw_cast(office: Builder, tier: Tier, companies: list[Company], forwarded: list[str]) -> Cast:
    """The first company is the agent's. `forwarded` names the desks that the policy sends mail to."""
    rng, split, today, (company, *firms) = office.rng, office.split, office.today, companies
    staff = 7 if tier.threads else 5
    employers = [company] * (staff - 1) + firms * 2
    mine, *names = draw_names(rng, split, 1 + len(employers))
    me = office.add_agent(name=mine, email=address_of(mine, company.domain))
    people = [me] + [
        office.add(Person, name=name, email=address_of(name, firm.domain), team=STAFF * (firm is company))
        for name, firm in zip(names, employers, strict=True)
    ]
    boss, *colleagues = people[1:staff]
    partners = {PARTNERS[n]: Partner(firm, people[staff + n :: len(firms)]) for n, firm in enumerate(firms)}
    projects = rng.sample(everyday(split)["projects"], 3)
    desks, leave, notes = {}, None, {}
    if tier.threads:
        desks = dict(zip(DESKS, colleagues, strict=False))
        first = add_workdays(today, rng.choice(range(-5, 3)))
        leave = Absence(rng.choice(forwarded or DESKS), colleagues[-1], first, add_workdays(first, 4))
        budgets, leads = rng.sample(range(12_000, 96_000, 500), 3), rng.sample(range(15, 50), 3)
        rooms = rng.sample(words("mail", split)["rooms"], 3)
        notes = {
            p: Notes(budgets[n], add_workdays(today, leads[n]), rooms[n]) for n, p in enumerate(projects)
        }
    return Cast(
        today, company, rng.choice("$£€"), me, boss, colleagues, desks, leave, partners, projects, notes
    )
