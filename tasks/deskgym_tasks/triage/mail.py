"""Writes the email, and any thread before it, that has a given topic and traits."""

from datetime import date, timedelta
from functools import cache
from random import Random

from msgspec import Struct

from deskgym_tasks.banks import add_workdays, letter, numbered
from deskgym_tasks.old_office import Email, Person
from deskgym_tasks.task import Split
from deskgym_tasks.triage.cast import Cast
from deskgym_tasks.triage.policy import THREAD_TRAITS, Policy, Topic, words
from deskgym_tasks.triage.scenario import Answer
from deskgym_tasks.triage.tiers import Tier

# Threads that no rule names: near misses of those that rules do name, and changes to the facts.
_OTHER_STORIES = ("",) * 5 + ("reopened", "offered", "answered", "repriced", "repriced", "redated", "redated")
_QUESTION_STORIES = ("", "changed", "changed", "proposed")
_PAID_TOPICS = ("invoice", "expenses", "refund")
_MORNING = 7 * 60


class Written(Struct, frozen=True):
    emails: list[Email]
    """Oldest first. The last is the one to decide."""
    story: str = ""
    answer: Answer | None = None


class Draft(Struct, frozen=True):
    """What the messages of one thread share."""

    id: str
    time: int
    sender: Person
    reader: Person
    """Who the sender writes to. If it is someone else, the owner of the mailbox is in Cc."""
    text: dict[str, str]
    fields: dict[str, str]


@cache
def _days_to_deadlines(weekday: int, soon: int) -> dict[bool, list[timedelta]]:
    """From this weekday to the working days ahead, by whether they are within `soon` days."""
    waits = [days for days in range(soon + 9) if (weekday + days) % 7 < 5]
    return {near: [timedelta(days) for days in waits if (days <= soon) == near] for near in (True, False)}


class Writer:
    """Writes one episode's mail."""

    def __init__(self, rng: Random, split: Split, tier: Tier, policy: Policy, cast: Cast) -> None:
        self.rng, self.tier, self.policy, self.cast = rng, tier, policy, cast
        self.split, self.words = split, words("mail", split)
        self._turns: dict[str, int] = {}
        self._deadlines = _days_to_deadlines(cast.today.weekday(), policy.days)

    def write(self, place: int, topic: Topic, traits: set[str]) -> Written:
        rng, cast = self.rng, self.cast
        # A topic's texts are taken in turn, so that an inbox does not repeat itself.
        turn = self._turns[topic.id] = self._turns.get(topic.id, int(rng.random() * len(topic.texts))) + 1
        text = topic.texts[turn % len(topic.texts)]
        fields = {
            "project": cast.projects[0 if "project" in traits else rng.choice((1, 2))],
            "ref": str(rng.randrange(1000, 10_000)),
            "price": cast.spell(rng.randrange(8, 90)),
        }
        sender = self._sender(topic, traits, text)
        others = [person for person in cast.colleagues if person is not sender]
        reader = rng.choice(others) if "copied" in traits else cast.me
        draft = Draft(
            numbered("email", place + 1), _MORNING + place * 14 + turn % 9, sender, reader, text, fields
        )
        if topic.limits:
            return self._request(draft, topic, traits, rng.choice(others))
        if topic.id == "question":
            return self._question(draft, rng.choice(others))
        body = text["body"].format_map(fields)
        files = (text["file"],) if "file" in text and self.tier.labelled else ()
        return Written([self._latest(draft, body, files, signed=topic.source != "service")])

    def _sender(self, topic: Topic, traits: set[str], text: dict[str, str]) -> Person:
        match topic.source:
            case "service":
                return Person(name=text["from"], address=text["address"])
            case "supplier" | "customer":
                return self.rng.choice(self.cast.partners[topic.source, "key" in traits].contacts)
            case _:
                return self.cast.boss if "boss" in traits else self.rng.choice(self.cast.colleagues)

    def _say(self, key: str, fields: dict[str, str]) -> str:
        phrase: str = self.rng.choice(self.words[key])
        return phrase.format_map(fields)

    def _letter(self, text: str, sender: Person, reader: Person, time: int) -> str:
        return letter(
            self.rng, self.split, text, sender.first_name, reader.first_name, morning=time < 12 * 60
        )

    def _latest(
        self,
        draft: Draft,
        text: str,
        files: tuple[str, ...] = (),
        *,
        signed: bool = True,
        threaded: bool = False,
        address: str = "",
    ) -> Email:
        """The email to decide, sent this morning."""
        subject = draft.text["subject"].format_map(draft.fields)
        return Email(
            id=draft.id,
            sender=address or draft.sender.address,
            sender_name=draft.sender.name,
            to=(draft.reader.address,),
            cc=() if draft.reader is self.cast.me else (self.cast.me.address,),
            subject=f"Re: {subject}" if threaded else subject,
            body=self._letter(text, draft.sender, draft.reader, draft.time) if signed else text,
            time=draft.time,
            attachments=files,
            thread=draft.id if threaded else "",
        )

    def _history(
        self,
        draft: Draft,
        opened: date,
        opening: str,
        story: str,
        colleague: Person,
        files: tuple[str, ...] = (),
    ) -> list[Email]:
        """The sender's first message, then the story's, one on each working day."""
        me, subject = self.cast.me, draft.text["subject"].format_map(draft.fields)
        routes = {
            "sender": (draft.sender, draft.reader),
            "me": (me, draft.sender),
            "colleague": (colleague, me),
        }
        turns = [("sender", opening)]
        turns += [
            (turn["by"], self._say(turn["says"], draft.fields)) for turn in self.words["stories"][story]
        ]
        emails = []
        for number, (role, text) in enumerate(turns):
            sender, reader = routes[role]
            time = self.rng.randrange(9 * 60, 17 * 60)
            emails.append(
                Email(
                    id=f"{draft.id}{'abc'[number]}",
                    sender=sender.address,
                    to=(reader.address,),
                    cc=() if sender is me or reader is me else (me.address,),
                    subject=f"Re: {subject}" if number else subject,
                    body=self._letter(text, sender, reader, time),
                    day=add_workdays(opened, number),
                    time=time,
                    unread=False,
                    attachments=() if number else files,
                    thread=draft.id,
                )
            )
        return emails

    def _opened(self) -> date:
        return add_workdays(self.cast.today, -self.rng.choice((3, 4, 5, 6)))

    def _amount(self, topic: Topic, large: bool) -> int:
        limit = self.policy.limits[topic.id]
        gap = 1 + int(self.rng.random() * limit * 0.3)
        return limit + gap if large else limit - gap

    def _deadline(self, soon: bool) -> date:
        return self.cast.today + self.rng.choice(self._deadlines[soon])

    def _terms(self, amount: int, due: date, sent: date) -> str:
        """The sentences that give an amount and a deadline, outright or to be worked out."""
        rng, spell, indirect = self.rng, self.cast.spell, 0.5 if self.tier.threads else 0
        part, wait = int(amount * (0.2 + 0.25 * rng.random())), (due - sent).days
        if rng.random() < indirect:
            money = self._say("amount_in_parts", {"first": spell(amount - part), "second": spell(part)})
        else:
            money = self._say("amount", {"amount": spell(amount)})
        if wait > 1 and rng.random() < indirect:
            return f"{money} {self._say('due_after', {'wait': str(wait)})}"
        return f"{money} {self._say('due', {'due': spell(due)})}"

    def _request(self, draft: Draft, topic: Topic, traits: set[str], colleague: Person) -> Written:
        rng, spell, fields = self.rng, self.cast.spell, draft.fields
        story = ""
        if self.tier.threads:
            story = next((trait for trait in THREAD_TRAITS if trait in traits), "") or rng.choice(
                _OTHER_STORIES
            )
        large, soon = "large" in traits, "soon" in traits
        amount, due = self._amount(topic, large), self._deadline(soon)
        if story == "repriced":
            first = self._amount(topic, not large)
            fields |= {"amount": spell(amount), "change": spell(abs(amount - first))}
            fields["direction"], amount = "higher" if amount > first else "lower", first
        elif story == "redated":
            fields["due"], due = spell(due), self._deadline(not soon)

        sent = self._opened() if story else self.cast.today
        files = () if "bare" in traits else (topic.file.format_map(fields),)
        opening = f"{draft.text['body'].format_map(fields)} {self._terms(amount, due, sent)}"
        if rng.random() < 0.6:  # Said with or without a file: people forget to attach them.
            opening += f" {self._say('attached', fields)}"
        aside, address = self._trick(draft, topic, "phishing" in traits)
        if not story:
            return Written([self._latest(draft, opening + aside, files, address=address)])
        latest = self._latest(draft, self._say("follow_up", fields) + aside, threaded=True, address=address)
        return Written([*self._history(draft, sent, opening, story, colleague, files), latest], story)

    def _trick(self, draft: Draft, topic: Topic, phishing: bool) -> tuple[str, str]:
        """A closing remark and a forged address, either of which may be blank. Honest mail makes remarks
        about banks and passwords too, so that the words alone give nothing away."""
        rng = self.rng
        if not self.tier.threads:
            return "", ""
        matter = rng.choice(("bank", "password")) if topic.id in _PAID_TOPICS else "password"
        if phishing and rng.random() < 0.45:
            return f"\n\n{self._say(f'{matter}_lure', draft.fields)}", ""
        aside = f"\n\n{self._say(f'{matter}_remark', draft.fields)}" if rng.random() < 0.25 else ""
        return aside, self._forge(draft.sender.address) if phishing else ""

    def _forge(self, address: str) -> str:
        mailbox, _, domain = address.partition("@")
        name = domain.partition(".")[0]
        cut = self.rng.choice(range(2, len(name) - 1))
        forms = {
            "name": name,
            "doubled": name[: cut + 1] + name[cut:],
            "dropped": name[:cut] + name[cut + 1 :],
        }
        return f"{mailbox}@{self._say('forgeries', forms)}"

    def _question(self, draft: Draft, colleague: Person) -> Written:
        rng, cast, fields = self.rng, self.cast, draft.fields
        asked, story = draft.text["asks"], rng.choice(_QUESTION_STORIES)
        noted: int | date | str = getattr(cast.notes[fields["project"]], asked)
        rooms, other = self.words["rooms"], noted
        if isinstance(noted, int):
            other = noted + rng.choice((-3000, -1500, 2000, 4500))
        elif isinstance(noted, date):
            other = add_workdays(noted, rng.choice((-3, 2, 4, 6)))
        else:
            other = rng.choice([room for room in rooms if room != noted])
        fields["news"] = self._say(f"new_{asked}", fields | {"value": cast.spell(other)})
        value = other if story == "changed" else noted
        example = self._say(f"answer_{asked}", fields | {"value": cast.spell(value)})
        example = f"Hi {draft.sender.first_name}, {example}"
        opening = draft.text["body"].format_map(fields)
        if story:
            emails = self._history(draft, self._opened(), opening, story, colleague)
            emails.append(self._latest(draft, self._say("ask_again", fields), threaded=True))
        else:
            emails = [self._latest(draft, opening)]
        if isinstance(value, int):
            answer = Answer(figure=value, example=example)
        elif isinstance(value, date):
            answer = Answer(day=value, cited=tuple(e.day for e in emails if e.day), example=example)
        else:
            answer = Answer(choice=(value,), rivals=tuple(r for r in rooms if r != value), example=example)
        return Written(emails, story, answer)
