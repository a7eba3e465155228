"""Writes the email, and any thread before it, that has a given topic and traits."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.banks import add_workdays, letter, numbered
from deskgym_tasks.office import Builder
from deskgym_tasks.office.values import Answer, Named
from deskgym_tasks.triage.cast import Cast
from deskgym_tasks.triage.inbox import QueuedMail
from deskgym_tasks.triage.policy import THREAD_TRAITS, Policy, Topic, words
from deskgym_tasks.triage.solver import Says
from deskgym_tasks.triage.tiers import Tier
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.rows import ME, Person

LOOK_ALIKES = {"settled": "reopened", "promised": "acknowledged", "chased": "added"}
"""For each story that a rule may name, one with the same writers and length that no rule does."""
CORRECTIONS = ("repriced", "redated")
_PAID_TOPICS = ("invoice", "expenses", "refund")
_MORNING = 7 * 60


class Writer:
    """What the threads of one episode share."""

    def __init__(self, office: Builder, tier: Tier, policy: Policy, cast: Cast) -> None:
        self.office, self.tier, self.policy, self.cast = office, tier, policy, cast
        self.words = words("mail", office.split)
        named = [trait for rule in policy.overrides for trait in THREAD_TRAITS if trait in rule.when.needs]
        self.other_stories = ["", "", "", "", "answered", *CORRECTIONS * 2, *map(LOOK_ALIKES.get, named * 2)]
        self._turns: dict[str, int] = {}
        self._asked: list[tuple[str, str]] = []
        self._outsiders: dict[str, Person] = {}

    def text_for(self, topic: Topic, project: str) -> dict[str, str]:
        """A topic's texts are taken in turn, so that an inbox does not repeat itself. A question that has
        been asked about this project is passed over, since its two threads could disagree."""
        count = len(topic.texts)
        last = self._turns.get(topic.id, self.office.rng.randrange(count))
        turns = [(last + ahead) % count for ahead in range(1, count + 1)]
        turn = self._turns[topic.id] = min(
            turns, key=lambda n: (project, topic.texts[n].get("asks")) in self._asked
        )
        if asks := topic.texts[turn].get("asks"):
            self._asked.append((project, asks))
        return topic.texts[turn]

    def outsider(self, name: str, address: str) -> Person:
        if address not in self._outsiders:
            self._outsiders[address] = self.office.add(Person, name=name, email=address)
        return self._outsiders[address]


class _Turn(NamedTuple):
    """A message that is yet to be dated and addressed."""

    text: str
    says: Says
    files: tuple[str, ...] = ()


class Conversation:
    """Plants one email to decide, after the earlier messages of its thread."""

    def __init__(self, writer: Writer, number: int, topic: Topic, traits: set[str]) -> None:
        self._writer, self._office, self._cast = writer, writer.office, writer.cast
        self._rng, self._number = writer.office.rng, number
        self.topic, self.traits = topic, traits
        self.thread: list[tuple[Mail, Says]] = []
        self.story = ""
        """Its key in `data/mail.yaml`, if it has earlier messages."""
        self.answer: Answer | None = None
        rng, cast = self._rng, self._cast
        self._slots = {
            "project": cast.projects[0 if "project" in traits else rng.choice((1, 2))],
            "ref": str(rng.randrange(1000, 10_000)),
            "price": cast.spell(rng.randrange(8, 90)),
        }
        self._text = writer.text_for(topic, self._slots["project"])
        self._sender = self._draw_sender()
        others = [person for person in cast.colleagues if person is not self._sender]
        self._reader = rng.choice(others) if "copied" in traits else cast.me
        self._colleague = rng.choice(others)
        self._opened = add_workdays(cast.today, -rng.randint(3, 6))
        files = (self._text["file"],) if "file" in self._text and writer.tier.labelled else ()
        says = Says(topic, self._slots["project"] * ("project" in topic.traits), self._text.get("asks", ""))
        opening = _Turn(self._text["body"].format_map(self._slots), says, files)
        write = self._request if topic.limits else self._question if says.asks else self._latest
        self.mail = write(opening)

    def _draw_sender(self) -> Person:
        match self.topic.source:
            case "service":
                return self._writer.outsider(self._text["from"], self._text["address"])
            case "supplier" | "customer" as kind:
                return self._rng.choice(self._cast.partners[kind, "key" in self.traits].contacts)
            case _:
                return self._cast.boss if "boss" in self.traits else self._rng.choice(self._cast.colleagues)

    def _say(self, key: str, **slots: object) -> str:
        return self._office.say(self._writer.words[key], **self._slots | slots)

    def _embedded(self, act: str) -> str:
        return f"{self._say(act)} {self._say('small_talk')}".strip()

    def _fields(self, turn: _Turn, sender: Person, reader: Person, sent: datetime) -> dict[str, Any]:
        text, names = turn.text, (sender.first_name, reader.first_name)
        if self.topic.source != "service":
            text = letter(self._rng, self._office.split, text, *names, morning=sent.hour < 12)
        return {
            "sender": sender.id,
            "to": (reader.id,),
            "cc": () if ME in (sender.id, reader.id) else (ME,),
            "date": sent,
            "subject": "Re: " * bool(self.thread) + self._text["subject"].format_map(self._slots),
            "text": text,
            "files": turn.files,
            "thread": self.thread[0][0].id if self.thread else "",
        }

    def _keep(self, mail: Mail, turn: _Turn) -> None:
        self._office.means(mail, turn.text, turn.says)
        self.thread.append((mail, turn.says))

    def _latest(self, turn: _Turn, impostor: Person | None = None) -> QueuedMail:
        """The email to decide, sent this morning."""
        sent = at(self._cast.today, _MORNING + 12 * (self._number - 1) + self._rng.randrange(12))
        fields = self._fields(turn, impostor or self._sender, self._reader, sent)
        mail = self._office.add(QueuedMail, numbered("email", self._number), unread=True, **fields)
        self._keep(mail, turn)
        return mail

    def _history(self, opening: _Turn, **meanings: Says) -> None:
        """The sender's first message, then the story's, one on each working day."""
        me, story = self._cast.me, self._writer.words["stories"][self.story]
        routes = {
            "sender": (self._sender, self._reader),
            "me": (me, self._sender),
            "colleague": (self._colleague, me),
        }
        turns = [("sender", opening)]
        for by, act in ((each["by"], each["says"]) for each in story):
            turns.append((by, _Turn(self._embedded(act), meanings.get(act, Says(act=act)))))
        for day, (by, turn) in enumerate(turns):
            sent = at(add_workdays(self._opened, day), self._rng.randrange(9 * 60, 17 * 60))
            shown_as = f"email_{self._number}{'abc'[day]}"
            self._keep(self._office.add(Mail, shown_as, **self._fields(turn, *routes[by], sent)), turn)

    def _request(self, opening: _Turn) -> QueuedMail:
        rng, spell, traits = self._rng, self._cast.spell, self.traits
        if self._writer.tier.threads:
            named = [trait for trait in THREAD_TRAITS if trait in traits]
            self.story = rng.choice(named or self._writer.other_stories) or ""
        large, soon = "large" in traits, "soon" in traits
        first = amount = self._amount(large)
        first_due = due = self._deadline(soon)
        # Not every correction crosses the line, or the first message would give the answer by itself.
        while self.story == "repriced" and first == amount:
            first = self._amount(large == (rng.random() < 0.25))
        while self.story == "redated" and first_due == due:
            first_due = self._deadline(soon == (rng.random() < 0.25))
        self._slots |= {"amount": spell(amount), "due": spell(due), "change": spell(abs(amount - first))}
        self._slots["direction"] = "higher" if amount > first else "lower"

        sentences = [opening.text, *self._terms(first, first_due)]
        if rng.random() < 0.6:  # Said with or without a file: people forget to attach them.
            sentences.append(self._say("attached"))
        files = () if "bare" in traits else (self.topic.file.format_map(self._slots),)
        turn = _Turn(" ".join(sentences), opening.says._replace(amount=first, due=first_due), files)
        if self.story:
            self._history(turn, reprices=Says(amount=amount), redates=Says(due=due))
            turn = _Turn(self._say("follow_up"), Says())
        return self._latest(*self._with_trick(turn)) if self._writer.tier.threads else self._latest(turn)

    def _amount(self, large: bool) -> int:
        limit = self._writer.policy.limits[self.topic.id]
        gap = 1 + int(self._rng.random() * limit * 0.3)
        return limit + gap if large else limit - gap

    def _deadline(self, soon: bool) -> date:
        today, days = self._cast.today, self._writer.policy.days
        waits = range(days + 1) if soon else range(days + 1, days + 9)
        return today + timedelta(self._rng.choice([n for n in waits if (today.weekday() + n) % 7 < 5]))

    def _terms(self, amount: int, due: date) -> Sequence[str]:
        """The sentences that give an amount and a deadline, outright or to be worked out."""
        rng, spell, indirect = self._rng, self._cast.spell, 0.5 * self._writer.tier.threads
        part = int(amount * rng.uniform(0.2, 0.45))
        wait = (due - (self._opened if self.story else self._cast.today)).days
        money = "amount_in_parts" if rng.random() < indirect else "amount"
        deadline = "due_after" if wait > 1 and rng.random() < indirect else "due"
        return [
            self._say(money, amount=spell(amount), first=spell(amount - part), second=spell(part)),
            self._say(deadline, due=spell(due), wait=wait),
        ]

    def _with_trick(self, turn: _Turn) -> tuple[_Turn, Person | None]:
        """Phishing has a lure or an impostor. Honest mail remarks on banks and passwords too, so that the
        words alone give nothing away."""
        rng, phishing = self._rng, "phishing" in self.traits
        lured = phishing and rng.random() < 0.45
        if lured or rng.random() < 0.25:
            matter = rng.choice(("bank", "password")) if self.topic.id in _PAID_TOPICS else "password"
            act = f"{matter}_{'lure' if lured else 'remark'}"
            turn = turn._replace(
                text=f"{turn.text}\n\n{self._embedded(act)}", says=turn.says._replace(act=act)
            )
        return turn, self._impostor() if phishing and not lured else None

    def _impostor(self) -> Person:
        mailbox, _, domain = self._sender.email.partition("@")
        name = domain.partition(".")[0]
        cut = self._rng.randrange(2, len(name) - 1)
        forms = {"doubled": name[: cut + 1] + name[cut:], "dropped": name[:cut] + name[cut + 1 :]}
        forged = self._say("forgeries", name=name, **forms)
        return self._writer.outsider(self._sender.name, f"{mailbox}@{forged}")

    def _question(self, opening: _Turn) -> QueuedMail:
        rng, asked, rooms = self._rng, opening.says.asks, self._writer.words["rooms"]
        self.story = rng.choice(("", "changed", "changed", "proposed", "proposed"))
        noted = other = getattr(self._cast.notes[opening.says.project], asked)
        if isinstance(noted, int):
            other = noted + rng.choice((-3000, -1500, 2000, 4500))
        elif isinstance(noted, date):
            other = add_workdays(noted, rng.choice((-3, 2, 4, 6)))
        else:
            other = rng.choice([room for room in rooms if room != noted])
        value = other if self.story == "changed" else noted
        self.answer = Named((value,), tuple(r for r in rooms if r != value)) if asked == "room" else value
        if not self.story:
            return self._latest(opening)
        self._slots["news"] = self._say(f"new_{asked}", value=self._cast.spell(other))
        self._history(opening, proposes=Says(proposal=other))
        return self._latest(_Turn(self._say("ask_again"), Says()))
