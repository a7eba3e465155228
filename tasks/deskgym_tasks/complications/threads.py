"""A claim made in an ordinary thread, and the ruling on it. Most complications are one of these.

Who writes, where, when and at what length are all drawn without regard to whether the claim stands, so only
the meaning of the ruling tells a complication from its look-alike.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from deskgym_tasks.apps.chat import Post
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.backdrop.threads import ruled_thread
from deskgym_tasks.office.banks import add_workdays
from deskgym_tasks.work import Builder, Clerk
from deskgym_tasks.world.rows import Message, Person

HIDDEN_FROM_LEVEL = 3


class Claim(NamedTuple):
    topic: str
    about: Any
    value: Any = True


class Ruling(NamedTuple):
    stands: bool


class Thread(NamedTuple):
    messages: list[Message]
    ruling: Message

    @property
    def evidence(self) -> list[Message]:
        return [*(message for message in self.messages if message is not self.ruling), self.ruling]


def phrases(office: Builder, name: str) -> Any:
    return office.phrases("deskgym_tasks.complications", name)


def write_thread(
    office: Builder,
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
    contested = office.level >= 6 and not direct and office.rng.random() < 0.4
    gossip = office.bystander(authority) if contested else None
    written = ruled_thread(
        office.make, sentence, stands, authority, sent, opener=opener, gossip=gossip, direct=direct
    )
    for (message, said), content in zip(written, (claim, Ruling(stands), Ruling(not stands)), strict=False):
        office.means(message, said, content)
    messages = [message for message, _ in written]
    return Thread(messages, messages[1])


def plant_thread(office: Builder, thread: Thread) -> list[Message]:
    """Returns its evidence. At the lowest levels nobody has to look for it: it comes with the request."""
    for message in thread.messages:
        if office.level < HIDDEN_FROM_LEVEL:
            office.with_request(message)
        else:
            office.setting.plant(message)
    return thread.evidence


def look_for(agent: Clerk, *terms: str, days: int = 0, **filters: object) -> None:
    """Search mail and chat, over the last few working days or all of them."""
    if agent.level < HIDDEN_FROM_LEVEL:
        return
    since = [f"date>={add_workdays(agent.today, -days)}"] if days else []
    for kind in (Mail, Post):
        agent.search(kind, *terms, *since, **filters)


def any_of(phrases: Iterable[str]) -> str:
    return " OR ".join(f'"{phrase}"' for phrase in dict.fromkeys(phrases))


def upheld(agent: Clerk, topic: str, authority: str, about: Sequence[Any]) -> list[Claim]:
    """The claims seen so far on these things that the authority stands by. It reads each one's thread."""
    standing = []
    for message, claim in agent.known(Claim):
        if claim.topic == topic and claim.about in about:
            if sum(reply.thread == message.id for reply, _ in agent.known(Ruling)) < message.replies:
                agent.open(message)
            rulings = [r for m, r in agent.known(Ruling) if m.thread == message.id and m.sender == authority]
            if rulings[-1].stands if rulings else message.sender == authority:
                standing.append(claim)
    return standing
