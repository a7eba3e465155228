"""Delivers a scenario's messages by mail or chat, among everyday ones, so that order and ids say nothing."""

from datetime import date
from operator import attrgetter
from random import Random

from msgspec import Struct

from deskgym_tasks import Split
from deskgym_tasks.banks import add_workdays, draw_mail, everyday, letter, numbered
from deskgym_tasks.old_office import Email, Person, Post

MAIL = ""
GENERAL = "general"
_FIRST_POST, _NOW = 7 * 60 + 40, 10 * 60 + 30


class Item(Struct):
    sender: Person
    channel: str
    """`MAIL` for an email."""
    subject: str
    text: str
    day: date
    time: int
    matters: bool
    to_all: bool = False


class Postbag:
    def __init__(self, rng: Random, split: Split, today: date, me: Person, channels: list[str]) -> None:
        self.rng, self.split, self.today, self.me, self.channels = rng, split, today, me, channels
        self.items: list[Item] = []

    def anywhere(self) -> str:
        return MAIL if self.rng.random() < 0.5 else self.rng.choice(self.channels)

    def thread(self, messages: list[tuple[Person, str, str, str]], *, matters: bool) -> None:
        """Send (sender, channel, subject, text) in order, at some time this morning."""
        random = self.rng.random
        time = _FIRST_POST + int(random() * 70)
        for sender, channel, subject, text in messages:
            self.items.append(Item(sender, channel, subject, text, self.today, time, matters))
            time += 2 + int(random() * 12)

    def add_everyday(self, senders: list[Person]) -> None:
        rng, yesterday = self.rng, add_workdays(self.today, -1)
        mail = [(MAIL, *parts) for parts in draw_mail(rng, self.split, rng.randint(1, 3))]
        chat = [(GENERAL, "", text) for text in rng.sample(everyday(self.split)["chat"], rng.randint(1, 3))]
        for channel, subject, text in mail + chat:
            day = self.today if rng.random() < 0.7 else yesterday
            time = _FIRST_POST + int(rng.random() * (_NOW - _FIRST_POST))
            self.items.append(
                Item(rng.choice(senders), channel, subject, text, day, time, False, to_all=True)
            )

    def deliver(self) -> tuple[list[Email], list[Post], list[str]]:
        """The emails and the posts, oldest first, and the ids of the emails that matter."""
        self.items.sort(key=attrgetter("day", "time"))
        mail = [item for item in self.items if item.channel == MAIL]
        emails = [self._email(item, number) for number, item in enumerate(mail, start=1)]
        posts = [self._post(item) for item in self.items if item.channel != MAIL]
        return emails, posts, [email.id for email, item in zip(emails, mail, strict=True) if item.matters]

    def deliver_late(
        self, sender: Person, subject: str, text: str
    ) -> tuple[tuple[Email, ...], tuple[Post, ...]]:
        item = Item(sender, self.anywhere(), subject, text, self.today, _NOW + self.rng.randint(5, 20), True)
        if item.channel != MAIL:
            return (), (self._post(item),)
        return (self._email(item, sum(other.channel == MAIL for other in self.items) + 1),), ()

    def _email(self, item: Item, number: int) -> Email:
        reader = "all" if item.to_all else self.me.first_name
        return Email(
            id=numbered("email", number),
            sender=item.sender.address,
            subject=item.subject,
            body=letter(self.rng, self.split, item.text, item.sender.first_name, reader),
            day=item.day,
            time=item.time,
        )

    def _post(self, item: Item) -> Post:
        return Post(
            channel=item.channel, sender=item.sender.address, text=item.text, day=item.day, time=item.time
        )
