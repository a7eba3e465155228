"""Months ago, someone whom only a link in the records leads to asked to be sent whatever is done to theirs.
The look-alike was withdrawn."""

from collections.abc import Iterable, Mapping, Sequence

from deskgym_tasks.backdrop.maker import QUARTER
from deskgym_tasks.complications.finding import look_for, upheld
from deskgym_tasks.complications.threads import Claim, phrases, plant_thread, write_thread
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact, Goal, Told
from deskgym_tasks.world.rows import Person, Row

COMPLICATION = Complication(
    "owners_wish",
    7,
    about="Whoever owns some of the records asked to be sent what is done to them. "
    "Look-alike: it was withdrawn.",
)


def plant(office: CompanyBuilder, nouns: str, theirs: str, owned: Iterable[tuple[str, Goal]]) -> None:
    """`owned` gives each goal with its owner's id. `theirs` is how an owner speaks of their `nouns`, and
    holds that word. The request must have taken their table."""
    if (real := office.draws(COMPLICATION)) is None:
        return
    owned = list(owned)
    owner = office.setting.one(Person, office.rng.choice(owned)[0])
    sentence, sent = (
        office.say(phrases(office, "owners_wish"), theirs=theirs),
        office.make.moment(-QUARTER, -20),
    )
    thread = write_thread(office, sentence, Claim(COMPLICATION.name, nouns), real, owner, sent)
    fact = Fact(owner, office.twist(COMPLICATION, real, *plant_thread(office, thread)))
    if real:
        office.want(Told(owner, [goal for each, goal in owned if each == owner.id]), fact)


def check(agent: CompanyClerk, nouns: str, owners: Mapping[Row, str]) -> dict[str, Sequence[Row]]:
    """Given each changed row's owner's id, the rows to send to each who has asked."""
    people = list(dict.fromkeys(owners.values())) if agent.checks(COMPLICATION) else []
    if people:
        look_for(agent, nouns, sender=[*people, agent.request.sender])
    asking = [person for person in people if upheld(agent, COMPLICATION.name, person, [nouns])]
    return {person: [row for row, owner in owners.items() if owner == person] for person in asking}
