"""Writes conversations. The backdrop and the complications share it, so that no form marks a planted one."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from deskgym_tasks.backdrop.maker import Maker
from deskgym_tasks.banks import bank
from deskgym_tasks.world.rows import ME, Message, Person


class Line(NamedTuple):
    sender: Person
    said: str
    asides: int = 0
    """How many unrelated remarks surround it."""


def conversation(
    make: Maker, lines: Sequence[Line], to: str, sent: datetime, subject: str = "", folder: str = "inbox"
) -> list[Message]:
    """Not yet planted. It is by mail if it has a subject, and in chat otherwise."""
    asides = bank(__package__, "threads", make.split)["asides"]
    remarks = iter(make.rng.sample(asides, sum(line.asides for line in lines)))
    messages: list[Message] = []
    for sender, said, count in lines:
        parts = [next(remarks).format(topic=make.pick(make.words["topics"])) for _ in range(count)]
        parts.insert(make.number(0, count), said)
        place = {"thread": messages[0].id} if messages else {"replies": len(lines) - 1}
        reader = lines[0].sender.id if sender.id == ME else to
        if subject:
            title, filed = "Re: " * bool(messages) + subject, "sent" if sender.id == ME else folder
            messages.append(make.mail(sender, reader, sent, title, *parts, folder=filed, **place))
        else:
            messages.append(make.post(sender, reader, sent, *parts, **place))
        sent += timedelta(minutes=make.number(2, 10) if sent.date() == make.today else make.number(5, 170))
    return messages


def ruled_thread(
    make: Maker,
    sentence: str,
    stands: bool,
    authority: Person,
    sent: datetime,
    *,
    opener: Person | None = None,
    gossip: Person | None = None,
    direct: bool = False,
) -> list[tuple[Message, str]]:
    """A claim, the authority's ruling on it, and hearsay to the contrary from any `gossip`.

    Gives each message, not yet planted, with its sentence. `opener` makes the claim, if not the authority. A
    `direct` thread is to the agent.
    """
    rng, words = make.rng, bank(__package__, "threads", make.split)

    def verdict(sender: Person, voice: str, upheld: bool) -> Line:
        wording = make.pick(words[voice]["upheld" if upheld else "withdrawn"])
        return Line(sender, wording.format(it=make.pick(words[voice]["it"])), make.number(0, 1))

    lines = [
        Line(opener or authority, sentence, make.number(1, 2)),
        verdict(authority, "of_others" if opener else "of_own", stands),
        *([verdict(gossip, "hearsay", not stands)] if gossip else []),
    ]
    to = ME if direct else make.channel(make.pick(("", authority.team)))
    subject = make.pick(words["subjects"]) if rng.random() < 0.6 else ""
    messages = conversation(make, lines, to, sent, subject)
    return [(message, line.said) for message, line in zip(messages, lines, strict=True)]
