"""Someone whom a standing order or a team's rule names is no longer the one to send to.

Nothing in the request leads to them, so these are found only by following up what an earlier check found.
"""

from typing import NamedTuple

from deskgym_tasks.complications.finding import look_for, look_in_minutes, upheld
from deskgym_tasks.complications.threads import Claim, phrases, plant_thread, write_thread
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact
from deskgym_tasks.world.rows import Person, Row

FORWARDING = Complication(
    "forwarding",
    8,
    about="The reader whom such an order names has asked for their copies to go to someone else. "
    "Look-alike: it was withdrawn.",
)
LATER_ORDER = Complication(
    "later_order",
    8,
    about="Whoever gave the order has since named another reader, in another thread. "
    "Look-alike: it was withdrawn.",
)
DEPARTED_READER = Complication(
    "departed_reader",
    8,
    about="That reader has left, as only the directory shows. Look-alike: a namesake has.",
)
COMPLICATIONS = (FORWARDING, LATER_ORDER, DEPARTED_READER)
_DAYS = 16
_REAL = 0.65


class Reader(NamedTuple):
    named: Person
    complication: Complication | None = None
    real: bool = False


def draw(office: CompanyBuilder) -> Reader:
    """Whom an order is to name. A complication is about a new hire, whom no other request involves."""
    complication, like = office.make.pick(COMPLICATIONS), office.bystander()
    if complication.level > office.level:
        return Reader(like)
    real = office.rng.random() < _REAL
    status = "left" if real and complication is DEPARTED_READER else "active"
    # A leaver's copies go to their head, which would change nothing if that were the requester.
    while status == "left" and like.manager == office.requester.id:
        like = office.bystander()
    named = office.make.person(role=like.role, team=like.team, manager=like.manager, status=status)
    office.take(named)
    return Reader(named, complication, real)


def plant(
    office: CompanyBuilder, reader: Reader, authority: Person, order: Fact[object]
) -> Fact[Person | None]:
    """Who is to be sent the copies, given the order that names `reader`."""
    named, complication, real = reader
    if not order.value or not complication:
        return Fact(named if order.value else None, order.twists)
    if complication is DEPARTED_READER:
        other = office.head(named.team)
        fields = {"role": named.role, "team": named.team, "manager": named.manager, "status": "left"}
        evidence: list[Row] = [named if real else office.make.person(named.first_name, **fields)]
    else:
        other, speaker = office.bystander(authority), named if complication is FORWARDING else authority
        sentence = office.say(phrases(office, complication.name), old=named.name, new=other.name)
        claim, sent = Claim(complication.name, named.id, other.id), office.make.moment(-_DAYS, -3)
        evidence = [*plant_thread(office, write_thread(office, sentence, claim, real, speaker, sent))]
    right, wrong = (other, named) if real else (named, other)
    office.involve(named)
    return Fact(right, order.twists + office.twist(complication, real, *evidence, misleads_to=wrong.id))


def check(agent: CompanyClerk, named: str | None, authority: str) -> str | None:
    """Takes and returns the reader's id."""
    if named is None or agent.level < min(each.level for each in COMPLICATIONS):
        return named
    if agent.checks(DEPARTED_READER) and (person := agent.person(named)).status == "left":
        return person.manager
    name = f'"{agent.name(named)}"'
    look_for(agent, f"{name} OR assistant", sender=[authority, named], days=_DAYS, spoken=False)
    look_in_minutes(agent, name)
    for complication, speaker in ((FORWARDING, named), (LATER_ORDER, authority)):
        for claim in upheld(agent, complication.name, speaker, [named]) if agent.checks(complication) else ():
            return str(claim.value)
    return named
