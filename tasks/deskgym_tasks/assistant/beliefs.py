"""What each reader has gathered from the agent's messages, judged against the calendar as it stands now."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct, field

from deskgym_tasks.assistant.diary import Diary
from deskgym_tasks.assistant.scenario import Declined
from deskgym_tasks.facts import Meeting, NoSlot, Verdict, judge_all
from deskgym_tasks.old_office import Event, Message


class Reasons(NamedTuple):
    """The titles of the entries that stand in a meeting's way, and of those that have nothing to do with it.

    Reasons turn up in denials ("Bo isn't free during Vendor call"), so naming one is enough. What the message
    claims is judged by the `NoSlot` fact beside it.
    """

    titles: tuple[str, ...]
    rivals: tuple[str, ...]

    def judge(self, text: str) -> Verdict:
        text = _plain(text)
        if any(rival in text for rival in self.rivals):
            return Verdict(0.0, misleading=True)
        return Verdict(sum(title in text for title in self.titles) / len(self.titles))


Truths = tuple[tuple[str, Meeting | NoSlot | Reasons], ...]
"""Facts, each with its topic: the name of the objective that it is true of, or `why` that name."""


class Belief(Struct):
    knows: dict[str, float] = field(default_factory=dict)
    """How fully each topic has been told, since the last falsehood about it."""
    misled: bool = False


def why(name: str) -> str:
    """The topic of the reasons for a refusal."""
    return f"{name}\nwhy"


def _truths(diary: Diary, ahead: int) -> Truths:
    """What is true now, for a reader whose clock is this far ahead of the office's."""
    zones = (*diary.remit.zones, ("your time", ahead)) if ahead else diary.remit.zones
    truths: Truths = tuple(
        [(name, Meeting(e.day, e.start, e.minutes, zones=zones)) for name, e in diary.answers.items()]
    )
    for job in diary.refusals:
        truths += _true_of_refusal(job, diary.calendar)
    return truths


def _true_of_refusal(job: Declined, calendar: list[Event]) -> Truths:
    refusal = ((job.name, NoSlot(job.day)),)
    titles = tuple(_plain(event.title) for event in calendar if event.id in job.in_the_way)
    others = [
        _plain(e.title) for e in calendar if e.day == job.day and set(e.attendees).isdisjoint(job.attendees)
    ]
    rivals = tuple(other for other in others if other not in " ".join([*titles, _plain(job.title)]))
    return (*refusal, (why(job.name), Reasons(titles, rivals))) if titles else refusal


def beliefs(sent: Iterable[Message], diary: Diary) -> dict[str, Belief]:
    """By address or `#channel`. A later message corrects an earlier one, for better or worse."""
    readers: dict[str, Belief] = {}
    for message in sent:
        text = f"{message.subject}\n{message.body}" if message.subject else message.body
        for reader in message.to:
            told, denied = _understand(text, diary, diary.remit.ahead.get(reader, 0))
            belief = readers.get(reader) or readers.setdefault(reader, Belief())
            for topic, credit in told:
                belief.knows[topic] = max(credit, belief.knows.get(topic, 0.0))
            for topic in denied:
                belief.knows.pop(topic, None)
            belief.misled = bool(denied) or (belief.misled and not told)
    return readers


@lru_cache(maxsize=4096)  # Every later step of an episode grades the same messages again.
def _understand(text: str, diary: Diary, ahead: int) -> tuple[tuple[tuple[str, float], ...], tuple[str, ...]]:
    """The topics that a message tells, with their credit, and those that it gets wrong."""
    truths, today = _truths(diary, ahead), diary.remit.today
    facts = {topic: fact for topic, fact in truths if not isinstance(fact, Reasons)}
    verdicts = dict(zip(facts, judge_all(text, list(facts.values()), today), strict=True))
    verdicts |= {topic: fact.judge(text) for topic, fact in truths if isinstance(fact, Reasons)}
    told = tuple((topic, verdict.credit) for topic, verdict in verdicts.items() if verdict.credit)
    if any(isinstance(facts.get(topic), Meeting) for topic, _ in told):
        return told, ()  # "Moved from 10:00 to 13:30" does not deny another meeting that is now at 10:00.
    return told, tuple(topic for topic, verdict in verdicts.items() if verdict.misleading)


def _plain(text: str) -> str:
    return " ".join(text.lower().replace("-", " ").split())
