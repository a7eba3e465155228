"""Writes conversations. The backdrop and the complications share it, so that no form marks a planted one."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple

from deskgym_tasks.backdrop.maker import Maker
from deskgym_tasks.banks import bank
from deskgym_tasks.task import Split
from deskgym_tasks.world.rows import ME, Message, Person

_SOON, _LATER = ([timedelta(minutes=n) for n in minutes] for minutes in (range(2, 11), range(5, 171)))
"""How long a reply takes this morning, and on any other day."""


class Line(NamedTuple):
    sender: Person
    said: str
    asides: int = 0
    """How many unrelated remarks surround it."""


class Motion(NamedTuple):
    """A claim, and what came of it."""

    sentence: str
    stands: bool
    authority: Person
    opener: Person | None = None
    """Who said it, if not the authority."""


def asides(make: Maker, count: int) -> list[str]:
    """Remarks that decide nothing, no two alike."""
    remarks, drawn = _asides(make.split), dict[str, str]()
    while len(drawn) < count:
        wording, filled = make.pick(remarks)
        drawn[wording] = make.pick(filled) if filled else wording
    return list(drawn.values())


def conversation(
    make: Maker, lines: Sequence[Line], to: str, sent: datetime, subject: str = "", folder: str = "inbox"
) -> list[Message]:
    """Not yet planted. It is by mail if it has a subject, and in chat otherwise."""
    remarks, delays = asides(make, sum([line.asides for line in lines])), _LATER
    if sent.date() == make.today:
        delays = _SOON
    messages: list[Message] = []
    thread, replies = "", len(lines) - 1
    for sender, said, count in lines:
        parts, remarks = remarks[:count], remarks[count:]
        parts.insert(make.number(0, count) if count else 0, said)
        if messages:
            thread, replies, sent = messages[0].id, 0, sent + make.pick(delays)
        reader, filed = (lines[0].sender.id, "sent") if sender.id == ME else (to, folder)
        if subject:
            title = f"Re: {subject}" if thread else subject
            messages.append(
                make.mail(sender, reader, sent, title, *parts, folder=filed, thread=thread, replies=replies)
            )
        else:
            messages.append(make.post(sender, reader, sent, *parts, thread=thread, replies=replies))
    return messages


def ruled_thread(
    make: Maker, motion: Motion, sent: datetime, gossip: Person | None = None, direct: bool = False
) -> tuple[list[Message], list[Line]]:
    """A claim, the authority's ruling on it, and hearsay to the contrary from any `gossip`.

    Gives the messages, not yet planted, and what each says. A `direct` thread is to the agent.
    """
    sentence, stands, authority, opener = motion
    ruling = make.pick(_verdicts(make.split, "of_others" if opener else "of_own", stands))
    lines = [
        Line(opener or authority, sentence, make.number(1, 2)),
        Line(authority, ruling, make.number(0, 1)),
    ]
    if gossip:
        lines.append(Line(gossip, make.pick(_verdicts(make.split, "hearsay", not stands)), make.number(0, 1)))
    to = ME if direct else make.channel(authority.team if make.rng.random() < 0.5 else "")
    subject = (
        make.pick(bank(__package__, "threads", make.split)["subjects"]) if make.rng.random() < 0.6 else ""
    )
    return conversation(make, lines, to, sent, subject), lines


@cache
def _asides(split: Split) -> list[tuple[str, list[str]]]:
    """Each wording, and if it has a slot, all the ways to fill it."""
    topics = bank(__package__, "records", split)["topics"]
    return [
        (wording, [wording.format(topic=topic) for topic in topics if "{topic}" in wording])
        for wording in bank(__package__, "threads", split)["asides"]
    ]


@cache
def _verdicts(split: Split, voice: str, upheld: bool) -> list[str]:
    words = bank(__package__, "threads", split)[voice]
    return [
        wording.format(it=it) for wording in words["upheld" if upheld else "withdrawn"] for it in words["it"]
    ]
