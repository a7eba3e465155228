"""Months ago the requester's head of team, whom the request never mentions, said who must be sent the records
of such work. The look-alike was withdrawn."""

from deskgym_tasks.backdrop.maker import QUARTER
from deskgym_tasks.complications.finding import look_for, upheld
from deskgym_tasks.complications.threads import Claim, phrases, plant_thread, write_thread
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact
from deskgym_tasks.world.rows import Person

COMPLICATION = Complication("team_rule", 7)


def plant(office: CompanyBuilder, nouns: str) -> Fact[Person | None]:
    """Whoever must also be sent the `nouns` that the requester is. The requester must not be a head."""
    if (real := office.draws(COMPLICATION)) is None:
        return Fact(None)
    team, reader = office.requester.team, office.colleague()
    sentence = office.say(phrases(office, "team_rule"), team=team, nouns=nouns, who=reader.name)
    claim, sent = Claim(COMPLICATION.name, (team, nouns), reader.id), office.make.moment(-QUARTER, -20)
    thread = write_thread(office, sentence, claim, real, office.head(team), sent)
    return Fact(reader if real else None, office.twist(COMPLICATION, real, *plant_thread(office, thread)))


def check(agent: CompanyClerk, nouns: str) -> str | None:
    """The reader's id."""
    if not agent.checks(COMPLICATION):
        return None
    requester = agent.person(agent.request.sender)
    look_for(agent, nouns, sender=requester.manager)
    claims = upheld(agent, COMPLICATION.name, requester.manager, [(requester.team, nouns)])
    return next((claim.value for claim in claims), None)
