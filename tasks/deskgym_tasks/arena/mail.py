"""Writes the people and the mail of a day from the phrase bank."""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import Any, TypeVar

from msgspec import Struct

from deskgym_tasks.banks import (
    add_workdays,
    address_of,
    bank,
    draw_companies,
    draw_mail,
    draw_names,
    letter,
    numbered,
)
from deskgym_tasks.old_office import Email, Person
from deskgym_tasks.task import Split
from deskgym_tasks.wording import WEEKDAYS, clock, clock12

T = TypeVar("T")

_MOST_PEOPLE = 32


class Note(Struct, frozen=True, eq=False):
    """An email that has no id or time yet."""

    sender: Person
    subject: str
    body: str


class Mailroom:
    def __init__(self, rng: Random, split: Split, today: date, hours: tuple[int, int]) -> None:
        self.rng, self.split, self.today = rng, split, today
        self.phrases = bank("deskgym_tasks.arena", "phrases", split)
        self.company, self.customer = draw_companies(rng, split, 2)
        self._names = draw_names(rng, split, _MOST_PEOPLE)
        name = self._names.pop()
        self.boss = Person(name=name, address=address_of(name, self.company.domain), hours=hours)
        self.people = [self.boss]
        self._threads: list[list[Note]] = []
        self._used: list[object] = []
        self._common = {"boss": self.boss.first_name, "day": WEEKDAYS[today.weekday()]}

    def colleague(self) -> Person:
        """Someone new, so that what one person writes bears on one meeting only."""
        name = self._names.pop()
        self.people.append(Person(name=name, address=address_of(name, self.company.domain)))
        return self.people[-1]

    def time(self, minutes: int) -> str:
        return self.rng.choice((clock, clock12))(minutes)

    def say(self, phrases: Sequence[str], **blanks: object) -> str:
        return self._fresh(phrases).format_map(self._common | blanks)

    def write(self, kind: str, sender: Person | None = None, more: str = "", **blanks: object) -> Note:
        """One of the bank's mails of this kind, with `more` at its end. By default a colleague sends it."""
        mail: dict[str, Any] = self._fresh(self.phrases["mail"][kind])
        blanks |= self._common
        subject, text = mail["subject"].format_map(blanks), mail["body"].format_map(blanks)
        if mail.get("from") == "boss":
            return Note(self.boss, subject, f"{text}\n\n{self.boss.first_name}")
        return self._letter(sender or self.colleague(), subject, f"{text} {more}", self.boss.first_name)

    def post(self, *thread: Note) -> None:
        """Put mail in the inbox. The notes of one call keep their order."""
        self._threads.append(list(thread))

    def post_filler(self, count: int) -> None:
        for subject, text in draw_mail(self.rng, self.split, count):
            self.post(self._letter(self.rng.choice(self.people[1:]), subject, text, "all"))

    def deliver(self) -> dict[Note, Email]:
        """The inbox, with threads shuffled together over the last working day."""
        turns = [thread for thread in self._threads for _ in thread]
        self.rng.shuffle(turns)
        times = sorted(self.rng.sample(range(8 * 60, 19 * 60), len(turns)))
        day, notes = add_workdays(self.today, -1), [thread.pop(0) for thread in turns]
        return {note: as_email(note, n + 1, day, times[n]) for n, note in enumerate(notes)}

    def _fresh(self, options: Sequence[T]) -> T:
        """Two senders do not use the same words, while others are left."""
        choice = self.rng.choice([option for option in options if option not in self._used] or options)
        self._used.append(choice)
        return choice

    def _letter(self, sender: Person, subject: str, text: str, reader: str) -> Note:
        body = letter(self.rng, self.split, text.strip(), sender.first_name, reader, morning=False)
        return Note(sender, subject, body)


def as_email(note: Note, number: int, day: date, time: int) -> Email:
    email_id, sender = numbered("email", number), note.sender.address
    return Email(id=email_id, sender=sender, subject=note.subject, body=note.body, day=day, time=time)
