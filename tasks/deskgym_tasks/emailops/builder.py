"""The cast and the unsorted mail from which a generator makes a scenario."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from operator import attrgetter
from random import Random
from typing import Any

from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.banks import (
    Company,
    add_workdays,
    address_of,
    draw_companies,
    draw_names,
    draw_workday,
    everyday,
    letter,
)
from deskgym_tasks.emailops.scenario import ARCHIVE, MailScenario, all_folders
from deskgym_tasks.format_1.migration import Counting
from deskgym_tasks.format_1.story import INBOX, Progress
from deskgym_tasks.office import Builder, Complication, Fact, Updated, empty_office
from deskgym_tasks.office.builder import STAFF
from deskgym_tasks.task import Split
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.rows import ME, Person
from deskgym_tasks.world.setting import Arrival
from deskgym_tasks.world.world import DAY_STARTS

OLDEST = 9
"""In working days."""

_MOST_EMAILS = 40
_STAFF, _OUTSIDERS = 7, 9
_FIRST_MAIL = 7 * 60
_IDS = [f"email_{number}" for number in range(100, 1000)]


@dataclass(eq=False, slots=True)
class Sketch:
    """An email that the generator may still change."""

    sender: Person
    subject: str
    text: str
    age: int
    """Working days before today."""
    unread: bool
    meanings: tuple[object, ...]
    folder: str = INBOX
    cc: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    footer: str = ""
    signed: bool = True
    dated: bool = False
    """True if the right thing to do with it depends on its age, so that it cannot be made late."""
    late: bool = False
    """True if it arrives in mid-episode."""
    row: Mail = field(init=False)
    """Once it has been posted."""


class MailboxBuilder(Builder):
    """A generator sketches all the mail, posts it, and then says what is wanted of it. An outsider's `role`
    is the name of their company."""

    scenario: MailScenario

    def __init__(self, rng: Random, split: Split, level: int) -> None:
        self.company, self.supplier, *self._others = draw_companies(rng, split, 7)
        super().__init__(MailScenario(empty_office(*self.company, draw_workday(rng)), split, level), rng)
        self.words = self.bank("mailbox")
        self._names = draw_names(rng, split, _STAFF + _OUTSIDERS, namesakes=True)
        staff = [self.employ(self.company) for _ in range(_STAFF - 1)]
        self.namesakes, (self.manager, *self.colleagues) = staff[:2], staff[2:]
        name = self._names.pop()
        self.me = self.add_agent(name=name, email=address_of(name, self.company.domain))
        self._outsiders: list[Person] = []
        self.projects: list[str] = rng.sample(everyday(split)["projects"], 6)
        self.currency: str = rng.choice(self.words["currencies"])
        self._folders: list[str] = [ARCHIVE, *rng.sample(self.words["folders"], 2)]
        self._sketches: list[Sketch] = []
        self._small_print = {k: ["", "", *rng.sample(v, 3)] for k, v in self.words["small_print"].items()}

    def bank(self, name: str) -> Any:
        return self.phrases(__package__, name)

    def day(self, age: int) -> date:
        return add_workdays(self.today, -age)

    def money(self, amount: int) -> str:
        return f"{self.currency}{amount:,}"

    def employ(self, company: Company) -> Person:
        name = self._names.pop()
        place = {"team": STAFF} if company == self.company else {"role": company.name}
        return self.add(Person, name=name, email=address_of(name, company.domain), **place)

    def outsiders(self) -> list[Person]:
        """One contact at each of five companies, none of them the supplier."""
        self._outsiders = self._outsiders or [self.employ(company) for company in self._others]
        return self._outsiders

    def someone(self, kind: str) -> Person:
        return self.make.pick(self.outsiders() if kind == "outsider" else self.colleagues)

    def folder(self, choices: Sequence[str]) -> str:
        """One of these folders, which the mailbox then has."""
        self._folders.append(self.make.pick(choices))
        return self._folders[-1]

    def write(self, sender: Person, subject: str, text: str, *meanings: object, age: int = -1) -> Sketch:
        age = self.make.number(0, OLDEST) if age < 0 else age
        self._sketches.append(Sketch(sender, subject, text, age, self.rng.random() < 0.65, meanings))
        return self._sketches[-1]

    def archive(self, sender: Person, subject: str, text: str, meaning: object, age: int) -> Sketch:
        sketch = self.write(sender, subject, text, meaning, age=age)
        sketch.folder, sketch.unread = ARCHIVE, False
        return sketch

    def pad(self, count: int, authors: Sequence[Person]) -> None:
        """Everyday mail that asks for nothing, about a project that no rule or question has taken."""
        for mail in self.rng.sample(everyday(self.split)["mail"], count):
            subject, text = (mail[part].format(project=self.projects[0]) for part in ("subject", "body"))
            self.write(self.make.pick(authors), subject, text)

    def post(self, progress: Progress) -> None:
        """Turn the sketches into rows. The late ones come a few steps after a little of this progress."""
        self.scenario.folders = all_folders(sorted(set(self._folders)))
        for sketch, shown_as in zip(self._sketches, self.rng.sample(_IDS, _MOST_EMAILS), strict=False):
            sketch.row = self._row(sketch, shown_as)
            if sketch.meanings:
                self.means(sketch.row, sketch.text, sketch.meanings)
            if sketch.late:
                # Nobody can do the job with less progress than this, so nobody loses by not setting it off.
                trigger = Counting(progress, self.make.number(1, 2), self.scenario)
                self.setting.arrivals.append(Arrival((sketch.row,), self.make.number(0, 3), trigger))
        present = (sketch.row for sketch in self._sketches if not sketch.late)
        for row in sorted(present, key=attrgetter("date"), reverse=True):
            self.setting.plant(row)

    def fact(self, complication: Complication, real: bool, *evidence: Sketch) -> Fact[None]:
        return Fact(None, self.twist(complication, real, *(sketch.row for sketch in evidence)))

    def _row(self, sketch: Sketch, shown_as: str) -> Mail:
        sender, text, age = sketch.sender, sketch.text, 0 if sketch.late else sketch.age
        minute = self.make.number(_FIRST_MAIL, 17 * 60 + 30 if age else DAY_STARTS - 1)
        if sketch.signed:
            signature = f"{sender.name}\n{sender.role}" if sender.role else sender.first_name
            text = letter(self.rng, self.split, text, signature, self.me.first_name, morning=minute < 12 * 60)
        footer = sketch.footer or self.make.pick(self._small_print["signed" if sketch.signed else "unsigned"])
        return self.unplanted(
            Mail,
            shown_as,
            sender=sender.id,
            to=(ME,),
            cc=sketch.cc,
            date=at(self.day(age), minute),
            subject=sketch.subject,
            text=f"{text}\n\n{footer}" if footer else text,
            folder=INBOX if sketch.late else sketch.folder,
            unread=sketch.unread or sketch.late,
            files=sketch.files,
        )


def handled(sketch: Sketch, folder: str) -> Updated:
    """The goal that an email is in this folder, or with none that it is flagged."""
    return Updated(sketch.row, folder=folder) if folder else Updated(sketch.row, flagged=True)
