"""The directory is out of date: weeks ago, everyone in a role got a new manager, and the announcement named
none of them. The look-alike was called off."""

from deskgym_tasks.backdrop.maker import QUARTER
from deskgym_tasks.complications.finding import look_for, upheld
from deskgym_tasks.complications.threads import Claim, phrases, plant_thread, write_thread
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact
from deskgym_tasks.world.rows import Person

COMPLICATION = Complication(
    "stale_record",
    5,
    about="Everyone in a role has a new manager, and the announcement names none of them. "
    "Look-alike: it was called off.",
)


def plant(office: CompanyBuilder, person: Person) -> Fact[Person]:
    """The person's manager."""
    listed = office.setting.one(Person, person.manager)

    def decide() -> Fact[Person]:
        if (real := office.draws(COMPLICATION)) is None:
            return Fact(listed)
        announcer = office.rng.choice((office.head("People"), listed))
        teams = [team for team in office.make.words["teams"] if team not in (person.team, announcer.team)]
        new = office.head(office.rng.choice(teams))
        sentence = office.say(phrases(office, "stale_record"), roles=f"{person.role.lower()}s", new=new.name)
        claim, sent = Claim(COMPLICATION.name, person.role, new.id), office.make.moment(10 - QUARTER, -12)
        thread = write_thread(office, sentence, claim, real, announcer, sent)
        right, wrong = (new, listed) if real else (listed, new)
        return Fact(
            right, office.twist(COMPLICATION, real, *plant_thread(office, thread), misleads_to=wrong.id)
        )

    return office.settle((COMPLICATION, person.role), decide)


def check(agent: CompanyClerk, person: Person) -> str:
    """The manager's id."""
    if not agent.checks(COMPLICATION):
        return person.manager
    responsible = [agent.head("People").id, person.manager]
    look_for(agent, f'"{person.role}"', sender=responsible)
    claims = (
        claim for each in responsible for claim in upheld(agent, COMPLICATION.name, each, [person.role])
    )
    return next((claim.value for claim in claims), person.manager)
