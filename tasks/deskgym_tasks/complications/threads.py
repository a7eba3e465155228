"""A claim made in an ordinary thread, and the ruling on it. Most complications are one of these.

Who writes, where, when and at what length are all drawn without regard to whether the claim stands, so only
the meaning of the ruling tells a complication from its look-alike.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from deskgym_tasks.backdrop.maker import QUARTER
from deskgym_tasks.backdrop.minutes import minutes
from deskgym_tasks.backdrop.threads import Motion, ruled_thread
from deskgym_tasks.work import CompanyBuilder, Complication, Fact
from deskgym_tasks.world.rows import Message, Person, Row

HIDDEN_FROM_LEVEL = 3
MINUTED_FROM_LEVEL = 7
_MINUTED = 0.4


class Claim(NamedTuple):
    topic: str
    about: Any
    value: Any = True


class Ruling(NamedTuple):
    stands: bool


class Minute(NamedTuple):
    """What a meeting's minutes say."""

    claim: Any
    stands: bool
    authority: str


@dataclass
class Thread:
    office: CompanyBuilder
    motion: Motion
    claim: object
    sent: datetime
    direct: bool

    @cached_property
    def messages(self) -> list[Message]:
        """Written when first asked for, since a motion that goes into minutes needs none."""
        office, motion = self.office, self.motion
        contested = office.level >= 6 and not self.direct and office.rng.random() < 0.4
        gossip = office.bystander(motion.authority) if contested else None
        messages, lines = ruled_thread(office.make, motion, self.sent, gossip, self.direct)
        contents = (self.claim, Ruling(motion.stands), Ruling(not motion.stands))
        for message, line, content in zip(messages, lines, contents, strict=False):
            office.means(message, line.said, content)
        return messages

    @property
    def evidence(self) -> list[Message]:
        """The ruling comes last."""
        claim, ruling, *hearsay = self.messages
        return [claim, *hearsay, ruling]


def phrases(office: CompanyBuilder, name: str) -> Any:
    return office.phrases("deskgym_tasks.complications", name)


def write_thread(
    office: CompanyBuilder,
    sentence: str,
    claim: object,
    stands: bool,
    authority: Person,
    sent: datetime,
    *,
    opener: Person | None = None,
    direct: bool = False,
) -> Thread:
    """Not yet planted. `opener` makes the claim, if not the authority. A `direct` one is to the agent."""
    return Thread(office, Motion(sentence, stands, authority, opener), claim, sent, direct)


def plant_thread(office: CompanyBuilder, thread: Thread) -> Sequence[Row]:
    """Returns its evidence. At the lowest levels it comes with the request, and at the highest it may have
    been said in a meeting instead, unless it is for the agent alone."""
    day, motion = thread.sent.date(), thread.motion
    spoken = office.level >= MINUTED_FROM_LEVEL and day < office.first_day and not thread.direct
    if spoken and office.rng.random() < _MINUTED:
        others = [office.bystander() for _ in range(office.make.number(2, 4))]
        file, paragraph = minutes(office.make, motion, day, others)
        office.means(file, paragraph, Minute(thread.claim, motion.stands, motion.authority.id))
        office.involve(motion.authority)
        return [file]
    for message in thread.messages:
        if office.level < HIDDEN_FROM_LEVEL:
            office.with_request(message)
        else:
            office.setting.plant(message)
    return thread.evidence


def plant_claim(
    office: CompanyBuilder,
    complication: Complication,
    sentence: str,
    about: object,
    value: object,
    by: Person,
    *,
    days: tuple[int, int] = (10 - QUARTER, -25),
    direct: bool = False,
) -> Fact[bool]:
    """If it is drawn: something that `by` laid down, between these working `days` from today, and whether it
    stands."""
    if (real := office.draws(complication)) is None:
        return Fact(False)
    claim, sent = Claim(complication.name, about, value), office.make.moment(*days)
    evidence = plant_thread(office, write_thread(office, sentence, claim, real, by, sent, direct=direct))
    return Fact(real, office.twist(complication, real, *evidence))
