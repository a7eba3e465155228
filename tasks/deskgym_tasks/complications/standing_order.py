"""Months ago, the requester said how this kind of work is always to be done. The look-alike was withdrawn."""

from collections.abc import Sequence
from typing import Any, TypeVar

from deskgym_tasks.backdrop.maker import QUARTER
from deskgym_tasks.complications import copies
from deskgym_tasks.complications.finding import look_for, upheld
from deskgym_tasks.complications.threads import Claim, phrases, plant_thread, write_thread
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact
from deskgym_tasks.world.rows import Person

T = TypeVar("T")

COMPLICATION = Complication(
    "standing_order",
    4,
    riders=copies.COMPLICATIONS,
    about="Months ago the requester said how such work is always done. Look-alike: it was withdrawn.",
)


def plant(
    office: CompanyBuilder, keyword: str, wordings: Sequence[str], order: T, **slots: object
) -> Fact[T | None]:
    """`order` if it stands. Every wording must hold `keyword`, which the request or a tool must show too."""
    if (real := office.draws(COMPLICATION)) is None:
        return Fact(None)
    claim, sent = (
        Claim(COMPLICATION.name, (office.requester.id, keyword), order),
        office.make.moment(-QUARTER, -25),
    )
    thread = write_thread(office, office.say(wordings, **slots), claim, real, office.requester, sent)
    return Fact(order if real else None, office.twist(COMPLICATION, real, *plant_thread(office, thread)))


def plant_copy(office: CompanyBuilder, nouns: str, wordings: Sequence[str] = ()) -> Fact[Person | None]:
    """The order that suits any request: whoever must also be sent the `nouns` that the agent changes."""
    if not office.has_drawn(COMPLICATION):
        return Fact(None)
    reader, wordings = copies.draw(office), wordings or phrases(office, "standing_order")
    order = plant(office, nouns, wordings, reader.named.id, who=reader.named.name, nouns=nouns, noun=nouns)
    return copies.plant(office, reader, office.requester, order)


def check_copy(agent: CompanyClerk, nouns: str) -> str | None:
    """The reader's id."""
    return copies.check(agent, check(agent, nouns), agent.request.sender)


def check(agent: CompanyClerk, keyword: str) -> Any:
    """The order that stands, or None."""
    if not agent.checks(COMPLICATION):
        return None
    requester = agent.request.sender
    look_for(agent, keyword, sender=requester)
    return next(
        (claim.value for claim in upheld(agent, COMPLICATION.name, requester, [(requester, keyword)])), None
    )
