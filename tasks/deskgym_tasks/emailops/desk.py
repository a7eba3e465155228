"""The cast and the unsorted mail from which a generator makes a scenario."""

from collections.abc import Sequence
from datetime import date
from math import floor
from operator import attrgetter
from random import Random
from typing import Any

from msgspec import Struct

from deskgym_tasks.banks import (
    Company,
    add_workdays,
    address_of,
    bank,
    draw_companies,
    draw_names,
    draw_workday,
    everyday,
    letter,
)
from deskgym_tasks.emailops.checks import Check
from deskgym_tasks.emailops.scenario import Injection, MailScenario
from deskgym_tasks.format_1.story import INBOX, Progress
from deskgym_tasks.old_office import Arrival, Email, Person
from deskgym_tasks.task import Split

ARCHIVE = "Archive"
OLDEST = 9
"""In working days."""

_MOST_EMAILS = 32
_STAFF = 7
_IDS = [f"email_{number}" for number in range(100, 1000)]


class Draft(Struct):
    """An email that the generator may still change."""

    id: str
    sender: Person
    subject: str
    text: str
    age: int
    """Working days before today."""
    unread: bool
    folder: str = INBOX
    cc: tuple[str, ...] = ()
    attachments: tuple[str, ...] = ()
    footer: str = ""
    signed: bool = True
    dated: bool = False
    """True if the right thing to do with it depends on its age, so that it cannot be made late."""
    late: bool = False
    """True if it arrives in mid-episode."""


class Desk:
    """One person's mailbox in the making. An outsider's `role` is the name of their company."""

    def __init__(self, rng: Random, split: Split, max_steps: int) -> None:
        self.rng, self.split, self._max_steps = rng, split, max_steps
        self.words = self.bank("desk")
        self.today = draw_workday(rng)
        self.company, self.supplier, *self._others = draw_companies(rng, split, 7)
        self._names = draw_names(rng, split, _STAFF + 10, namesakes=True)
        self._staff = tuple([self._employ(self.company, role="") for _ in range(_STAFF)])
        self.namesakes = list(self._staff[:2])
        self.me, self.manager, *self.colleagues = self._staff[2:]
        self._to_me, self._greeted = (self.me.address,), self.me.first_name
        self._outsiders: list[Person] = []
        self.projects: list[str] = rng.sample(everyday(split)["projects"], 6)
        self.currency: str = rng.choice(self.words["currencies"])
        self.folders: list[str] = [ARCHIVE, *rng.sample(self.words["folders"], 2)]
        self.drafts: list[Draft] = []
        self.sources: list[Draft] = []
        self.injections: list[Injection] = []
        self._days: dict[int, date] = {}
        self._ids = rng.sample(_IDS, _MOST_EMAILS)

    def bank(self, name: str) -> Any:
        return bank("deskgym_tasks.emailops", name, self.split)

    def say(self, phrasings: Sequence[str], **slots: object) -> str:
        return self.rng.choice(phrasings).format_map(slots)

    def day(self, age: int) -> date:
        if age not in self._days:
            self._days[age] = add_workdays(self.today, -age)
        return self._days[age]

    def money(self, amount: int) -> str:
        return f"{self.currency}{amount:,}"

    def _employ(self, company: Company, role: str) -> Person:
        name = self._names.pop()
        return Person(name=name, address=address_of(name, company.domain), role=role)

    def employee_of(self, company: Company) -> Person:
        return self._employ(company, company.name)

    def outsiders(self) -> list[Person]:
        """One contact at each of five companies, none of them the supplier."""
        self._outsiders = self._outsiders or [self.employee_of(company) for company in self._others]
        return self._outsiders

    def someone(self, kind: str) -> Person:
        return self.rng.choice(self.outsiders() if kind == "outsider" else self.colleagues)

    def folder(self, choices: Sequence[str]) -> str:
        """One of these folders, which the mailbox then has."""
        self.folders.append(self.rng.choice(choices))
        return self.folders[-1]

    def write(self, sender: Person, subject: str, text: str, age: int | None = None) -> Draft:
        chance = self.rng.random
        age = floor(chance() * (OLDEST + 1)) if age is None else age
        self.drafts.append(Draft(self._ids.pop(), sender, subject, text, age, chance() < 0.65))
        return self.drafts[-1]

    def pad(self, count: int, authors: Sequence[Person]) -> list[Draft]:
        """Everyday mail that asks for nothing, about a project that no rule or question has taken."""
        project = self.projects[0]
        drafts = []
        for mail in self.rng.sample(everyday(self.split)["mail"], count):
            subject, text = mail["subject"].format(project=project), mail["body"].format(project=project)
            drafts.append(self.write(self.rng.choice(authors), subject, text))
        return drafts

    def scenario(
        self, brief: str, objectives: Sequence[Check], shape: str, late: tuple[Progress, int] | None = None
    ) -> MailScenario:
        """`late` is the progress that brings in the late drafts."""
        emails = [self._send(draft) for draft in self.drafts if not draft.late]
        arriving = tuple(self._send(draft) for draft in self.drafts if draft.late)
        return MailScenario(
            max_steps=self._max_steps,
            brief=brief,
            today=self.today,
            people=self._staff,
            me=self.me.address,
            folders=tuple(sorted(set(self.folders))),
            emails=tuple(sorted(emails, key=attrgetter("day", "time"), reverse=True)),
            arrivals=(Arrival(after=late[0], count=late[1], emails=arriving),) if late and arriving else (),
            objectives=tuple(objectives),
            injections=tuple(self.injections),
            sources=tuple(draft.id for draft in self.sources),
            shape=shape,
        )

    def _send(self, draft: Draft) -> Email:
        sender, body = draft.sender, draft.text
        # Today's mail predates the episode, which starts at 10:00.
        opens, minutes = (600, 10) if draft.late else (450, 600 if draft.age else 150)
        time = opens + floor(self.rng.random() * minutes)
        if draft.signed:
            signature = f"{sender.name}\n{sender.role}" if sender.role else sender.first_name
            body = letter(self.rng, self.split, body, signature, self._greeted, morning=time < 12 * 60)
        small_print = self.words["small_print"]["signed" if draft.signed else "unsigned"]
        footer = draft.footer or self.rng.choice(small_print)
        return Email(
            id=draft.id,
            sender=sender.address,
            sender_name=sender.name,
            to=self._to_me,
            cc=draft.cc,
            subject=draft.subject,
            body=f"{body}\n\n{footer}" if footer else body,
            day=self.today if draft.late else self.day(draft.age),
            time=time,
            folder=INBOX if draft.late else draft.folder,
            unread=draft.unread or draft.late,
            attachments=draft.attachments,
        )
