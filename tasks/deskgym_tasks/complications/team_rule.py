"""Months ago the requester's head of team, whom the request never mentions, said who must be sent the records
of such work. The look-alike was withdrawn."""

from deskgym_tasks.backdrop.maker import QUARTER
from deskgym_tasks.complications import copies
from deskgym_tasks.complications.finding import look_for, upheld
from deskgym_tasks.complications.threads import Claim, phrases, plant_thread, write_thread
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact
from deskgym_tasks.world.rows import Person

COMPLICATION = Complication(
    "team_rule",
    7,
    riders=copies.COMPLICATIONS,
    about="The requester's head of team said who else gets the records. Look-alike: it was withdrawn.",
)


def plant(office: CompanyBuilder, nouns: str) -> Fact[Person | None]:
    """Whoever must also be sent the `nouns` that the requester is. The requester must not be a head."""
    # A week has several requests from one team, and the rule bears on all that send such records.
    return office.settle((COMPLICATION, office.requester.team, nouns), lambda: _decide(office, nouns))


def _decide(office: CompanyBuilder, nouns: str) -> Fact[Person | None]:
    # Another workflow may send such records too, and know nothing of the rule.
    if (real := office.draws(COMPLICATION)) is None or office.has_other_work_from(office.requester.team):
        return Fact(None)
    team, reader = office.requester.team, copies.draw(office)
    sentence = office.say(phrases(office, "team_rule"), team=team, nouns=nouns, who=reader.named.name)
    claim, sent = Claim(COMPLICATION.name, (team, nouns), reader.named.id), office.make.moment(-QUARTER, -20)
    thread = write_thread(office, sentence, claim, real, office.head(team), sent)
    rule = Fact(real, office.twist(COMPLICATION, real, *plant_thread(office, thread)))
    return copies.plant(office, reader, office.head(team), rule)


def check(agent: CompanyClerk, nouns: str) -> str | None:
    """The reader's id."""
    if not agent.checks(COMPLICATION):
        return None
    requester = agent.person(agent.request.sender)
    # The requester is asked after too, which spares the check for a standing order its own search.
    look_for(agent, nouns, sender=[requester.manager, requester.id])
    claims = upheld(agent, COMPLICATION.name, requester.manager, [(requester.team, nouns)])
    return copies.check(agent, next((claim.value for claim in claims), None), requester.manager)
