"""Writes the people and the mail of a day from the phrase bank."""

from collections.abc import Sequence

from msgspec.structs import replace

from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.arena.conflicts import Span
from deskgym_tasks.banks import add_workdays, address_of, draw_mail, draw_names, letter, numbered
from deskgym_tasks.office import Builder
from deskgym_tasks.office.builder import STAFF
from deskgym_tasks.wording import WEEKDAYS, clock, clock12
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.rows import ME, Person

_MOST_PEOPLE = 40


class Mailroom:
    def __init__(self, office: Builder, hours: Span) -> None:
        self.office, self.rng = office, office.rng
        self.phrases = office.phrases(__package__, "phrases")
        self._names = draw_names(self.rng, office.split, _MOST_PEOPLE)
        self.boss = office.add_agent(**self._identity(), hours=hours)
        self._threads: list[list[Mail]] = []
        self._used: set[str] = set()
        self._common = {"boss": self.boss.first_name, "day": WEEKDAYS[office.today.weekday()]}

    def colleague(self) -> Person:
        """Someone new, so that what one person writes bears on one meeting only."""
        return self.office.add(Person, **self._identity(), team=STAFF)

    def time(self, minutes: int) -> str:
        return self.rng.choice((clock, clock12))(minutes)

    def say(self, wordings: Sequence[str], **blanks: object) -> str:
        """Two senders do not use the same words, while others are left."""
        wording = self.rng.choice([each for each in wordings if each not in self._used] or wordings)
        self._used.add(wording)
        return wording.format_map(self._common | blanks)

    def write(
        self, kind: str, *means: object, sender: Person | None = None, more: str = "", **blanks: object
    ) -> Mail:
        """One of the bank's mails of this kind, with `more` at its end. By default a colleague sends it."""
        *from_boss, subject, text = self.say(self.phrases["mail"][kind], **blanks).split(" | ")
        text = f"{text} {more}".strip()
        asides = self.phrases["boss_asides" if from_boss else "asides"]
        body = "\n\n".join(self.rng.sample([text, self.say(asides)], 2)) if self.rng.random() < 0.6 else text
        if from_boss:
            mail = self._mail(self.boss, subject, f"{body}\n\n{self.boss.first_name}")
        else:
            mail = self._letter(sender or self.colleague(), subject, body, self.boss.first_name)
        self.office.means(mail, text, list(means))
        return mail

    def post(self, *thread: Mail) -> None:
        """Put mail in the inbox. The mails of one call keep their order."""
        self._threads.append(list(thread))

    def post_filler(self, count: int) -> None:
        colleagues = [each for each in self.office.setting.rows(Person) if each.id != ME]
        for subject, text in draw_mail(self.rng, self.office.split, count):
            self.post(self._letter(self.rng.choice(colleagues), subject, text, "all"))

    def deliver(self, late: Sequence[tuple[Mail, int]]) -> list[Mail]:
        """Plant the inbox, with threads shuffled together over the last working day. Returns the late mail,
        numbered after it and dated with the minutes given."""
        office, turns = self.office, [thread for thread in self._threads for _ in thread]
        self.rng.shuffle(turns)
        times, day = (
            sorted(self.rng.sample(range(8 * 60, 19 * 60), len(turns))),
            add_workdays(office.today, -1),
        )
        old = [replace(thread.pop(0), date=at(day, time)) for thread, time in zip(turns, times, strict=True)]
        new = [replace(mail, date=at(office.today, time)) for mail, time in late]
        for number, mail in enumerate([*map(office.setting.plant, old), *new], 1):
            office.setting.shown_ids[mail.id] = numbered("email", number)
        return new

    def _identity(self) -> dict[str, str]:
        name = self._names.pop()
        return {"name": name, "email": address_of(name, self.office.setting.backdrop.domain)}

    def _letter(self, sender: Person, subject: str, text: str, reader: str) -> Mail:
        body = letter(self.rng, self.office.split, text, sender.first_name, reader, morning=False)
        return self._mail(sender, subject, body)

    def _mail(self, sender: Person, subject: str, text: str) -> Mail:
        undated = at(self.office.today, 0)
        return self.office.unplanted(
            Mail, sender=sender.id, to=(ME,), date=undated, subject=subject, text=text, unread=True
        )
