"""Draws plausible rows, and plants them. Any field may be given in place of the drawn one."""

from collections.abc import Sequence
from datetime import date, datetime
from functools import cache, cached_property, lru_cache
from math import floor
from random import Random
from sys import intern
from typing import Any, TypeVar

from msgspec.structs import replace

from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.chat import Post
from deskgym_tasks.apps.crm import Account, Deal
from deskgym_tasks.apps.files import File
from deskgym_tasks.apps.hr import Leave
from deskgym_tasks.apps.ledger import Bill, Payment
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.apps.projects import Project, ProjectTask
from deskgym_tasks.apps.tickets import Ticket
from deskgym_tasks.banks import add_workdays, address_of, bank, courtesies
from deskgym_tasks.task import Split
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.rows import ME, Channel, Person, RowT
from deskgym_tasks.world.setting import Setting

T = TypeVar("T")

QUARTER = 63
"""Working days."""
EVERYONE = "general"
"""The channel, and the mailing list."""
_TRIES = 200


@cache
def _names(split: Split) -> tuple[list[str], list[str]]:
    cultures = bank("deskgym_tasks.banks", "names", split).values()
    return [n for names in cultures for n in names["first"]], [n for names in cultures for n in names["last"]]


@lru_cache(256)
def _only(reader: str) -> tuple[str]:
    """Shared by the messages to one reader, which saves a twentieth of a company's memory."""
    return (reader,)


class Maker:
    def __init__(self, setting: Setting, rng: Random, split: Split) -> None:
        self.setting, self.rng, self.today = setting, rng, setting.backdrop.today
        self.split: Split = split
        self.words: Any = bank("deskgym_tasks.backdrop", "records", split)
        self.first_names, self._last_names = _names(split)
        self._labels: set[str] = set()
        self._ids: set[str] = set()

    def add(self, table: type[RowT], /, **fields: Any) -> RowT:
        return self.setting.plant(table(id=self._new_id(table.table), **fields))

    def unplanted(self, table: type[RowT], /, **fields: Any) -> RowT:
        return table(id=self._new_id(table.table), **fields)

    def _new_id(self, table: str) -> str:
        """It is random, so that it tells nothing of when or why the row was made."""
        old, planted = self.setting.backdrop.tables[table].rows, self.setting.planted.get(table, ())
        while True:
            row_id = f"{table}_{self.number(1001, 99999)}"
            if row_id not in self._ids and row_id not in old and row_id not in planted:
                self._ids.add(row_id)
                return row_id

    def number(self, least: int, most: int) -> int:
        return least + floor(self.rng.random() * (most - least + 1))

    def pick(self, choices: Sequence[T]) -> T:
        """As `Random.choice`, in a third of the time."""
        return choices[floor(self.rng.random() * len(choices))]

    def day(self, earliest: int, latest: int) -> date:
        """A working day, between these many after today."""
        return add_workdays(self.today, self.number(earliest, latest))

    def moment(self, earliest: int, latest: int) -> datetime:
        return at(self.day(earliest, latest), self.number(8 * 60, 18 * 60))

    def any(self, table: type[RowT], /, **equal: object) -> RowT:
        return self.pick(self.setting.rows(table, **equal))

    def channel(self, team: str = "") -> str:
        """The id of the team's channel, or of everyone's if it has none."""
        return self._channels.get(team.lower(), self._channels[EVERYONE])

    @cached_property
    def _channels(self) -> dict[str, str]:
        return {channel.title: channel.id for channel in self.setting.rows(Channel)}

    def title(self, pattern: str, **parts: Sequence[str]) -> str:
        """A label that no other row has, with each slot drawn from its choices."""
        drawn = {}
        for attempt in range(2 * _TRIES):
            for name, choices in parts.items():
                drawn[name] = self.pick(choices)
            title = pattern.format_map(drawn)
            if attempt >= _TRIES:
                title += f" {self.number(2, 99)}"
            if title not in self._labels and title not in self.setting.backdrop.labels:
                self._labels.add(title)
                return title
        raise ValueError(f"the choices for {pattern!r} are used up")

    def person(self, first_name: str = "", domain: str = "", **fields: Any) -> Person:
        name = self.title("{a} {b}", a=[first_name] if first_name else self.first_names, b=self._last_names)
        return self.add(
            Person, name=name, email=address_of(name, domain or self.setting.backdrop.domain), **fields
        )

    def firm(self, kind: str = "customer") -> str:
        """A firm's name that the company has not met."""
        name = self.title("{a}{b}", a=self.words["firm_starts"], b=self.words["firm_ends"])
        if self.setting.backdrop.domain.startswith(f"{name.lower()}."):  # Its people would pass for staff.
            return self.firm(kind)
        return f"{name} {self.pick(self.words['trades'][kind])}"

    def account(self, kind: str, owner: str, **fields: Any) -> Account:
        """A new customer or supplier, with two contacts."""
        drawn = {
            "title": self.firm(kind),
            "region": self.pick(("north", "south", "east", "west")),
            "tier": self.pick(("standard", "standard", "gold")),
        }
        account = self.unplanted(Account, kind=kind, owner=owner, contact="", **drawn | fields)
        self.contact(account)
        return self.setting.plant(replace(account, contact=self.contact(account).id))

    def contact(self, account: Account) -> Person:
        domain, role = (
            f"{account.title.split()[0].lower()}.example",
            self.pick(self.words["contact_roles"]),
        )
        return self.person(domain=domain, account=account.id, role=role)

    def task(self, assignee: str, **fields: Any) -> ProjectTask:
        drawn = {
            "title": self.title(
                "{verb} {thing}", verb=self.words["task_verbs"], thing=self.words["task_things"]
            ),
            "project": self.any(Project).id,
            "priority": self.pick(("low", "normal", "normal", "high")),
            "due": self.day(-10, 20),
        }
        return self.add(ProjectTask, assignee=assignee, **drawn | fields)

    def ticket(self, account: Account, assignee: str, **fields: Any) -> Ticket:
        words = self.words
        drawn = {
            "title": self.title("{part} {fault}", part=words["ticket_parts"], fault=words["ticket_faults"]),
            "priority": self.pick(("low", "normal", "normal", "high")),
            "last_reply": self.day(-3, 0),
            "text": self.pick(words["ticket_texts"]),
        }
        return self.add(Ticket, account=account.id, assignee=assignee, **drawn | fields)

    def deal(self, account: Account, **fields: Any) -> Deal:
        drawn = {
            "title": self.title("{who} {what}", who=account.title.split()[:1], what=self.words["products"]),
            "owner": account.owner,
            "stage": self.pick(("lead", "proposal", "negotiation")),
            "kind": self.pick(("new", "new", "renewal", "pilot")),
            "amount": self.number(20, 900) * 100_00,
            "closes": self.day(3, 50),
        }
        return self.add(Deal, account=account.id, **drawn | fields)

    def bill(self, account: Account, status: str, **fields: Any) -> Bill:
        """A paid one comes with its payment."""
        drawn = {
            "title": self.pick(self.words["purchases"]),
            "invoice": self.invoice(account),
            "amount": self.number(120_00, 9000_00),
            "due": self.day(-QUARTER, -3) if status == "paid" else self.day(12, 30),
        }
        bill = self.add(Bill, account=account.id, status=status, **drawn | fields)
        if status == "paid":
            day = add_workdays(min(bill.due, self.today), -self.number(1, 4))
            self.add(
                Payment, reference=bill.invoice, bill=bill.id, account=account.id, amount=bill.amount, day=day
            )
        return bill

    def invoice(self, account: Account) -> str:
        """One that no bill has, since a repeat means a duplicate."""
        while (invoice := f"{account.title[:2].upper()}-{self.number(10000, 99999)}") in self._invoices:
            pass
        self._invoices.add(invoice)
        return invoice

    @cached_property
    def _invoices(self) -> set[str]:
        return {bill.invoice for bill in self.setting.rows(Bill)}

    def event(self, attendees: Sequence[str], day: date, **fields: Any) -> Event:
        """The first attendee organises it."""
        drawn = {
            "title": self.title(
                "{topic} {form}", topic=self.words["topics"], form=self.words["meeting_forms"]
            ),
            "start": at(day, 30 * self.number(18, 31)),
            "minutes": self.pick((30, 30, 45, 60, 60, 90)),
            "organizer": attendees[0],
        }
        return self.add(Event, attendees=tuple(sorted(set(attendees))), **drawn | fields)

    def file(self, owner: str, **fields: Any) -> File:
        drawn = {
            "title": self.title("{topic} {form}", topic=self.words["topics"], form=self.words["file_forms"]),
            "folder": self.pick(("drafts", "team", "team", "contracts", "reports", "archive")),
            "text": self.pick(self.words["file_texts"]),
        }
        return self.add(File, owner=owner, **drawn | fields)

    def leave(self, person: str, first_day: date, **fields: Any) -> Leave:
        drawn = {
            "title": self.pick(self.words["leave_kinds"]),
            "last_day": add_workdays(first_day, self.number(0, 7)),
            "status": "approved",
        }
        return self.add(Leave, person=person, first_day=first_day, **drawn | fields)

    def mail(
        self, sender: Person, to: str, date: datetime, subject: str, *paragraphs: str, **fields: Any
    ) -> Mail:
        """Not yet planted, since it may arrive later."""
        reader, (greetings, closings) = self.setting.get(to), courtesies(self.split, morning=False)
        name = reader.first_name if isinstance(reader, Person) else "all"
        greeting = "Hello," if to == ME else f"{self.pick(greetings)} {name},"
        signature = f"{self.pick(closings)},\n{sender.name if sender.id == ME else sender.first_name}"
        text = "\n\n".join((greeting, *paragraphs, signature))
        row_id, subject = self._new_id(Mail.table), intern(subject)
        return Mail(
            id=row_id, sender=sender.id, to=_only(to), date=date, subject=subject, text=text, **fields
        )

    def post(self, sender: Person, to: str, date: datetime, *sentences: str, **fields: Any) -> Post:
        """Not yet planted, since it may arrive later."""
        row_id, text = self._new_id(Post.table), intern(" ".join(sentences))
        return Post(id=row_id, sender=sender.id, to=_only(to), date=date, text=text, **fields)
