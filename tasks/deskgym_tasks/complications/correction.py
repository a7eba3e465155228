"""After asking, the requester named someone else, in another thread. The look-alike was then taken back."""

from deskgym_tasks.complications.finding import look_for, upheld
from deskgym_tasks.complications.threads import Claim, phrases, plant_thread, write_thread
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact
from deskgym_tasks.world.rows import Person

COMPLICATION = Complication(
    "correction",
    2,
    about="The requester named someone else, in another thread. Look-alike: they took it back.",
)


def plant(office: CompanyBuilder, named: Person) -> Fact[Person]:
    """Whom the requester now wants in place of `named`, whose full name the request gives."""
    if office.arrives_late or (real := office.draws(COMPLICATION)) is None:
        return Fact(named)
    other = office.colleague()
    sentence = office.say(phrases(office, "correction"), old=named.name, new=other.name)
    claim = Claim(COMPLICATION.name, named.id, other.id)
    thread = write_thread(office, sentence, claim, real, office.requester, office.after_request())
    office.involve(named, other)
    right, wrong = (other, named) if real else (named, other)
    return Fact(right, office.twist(COMPLICATION, real, *plant_thread(office, thread), misleads_to=wrong.id))


def check(agent: CompanyClerk, named: str) -> str:
    """Takes and returns a person's id."""
    if not agent.checks(COMPLICATION):
        return named
    look_for(agent, f'"{agent.name(named)}"', days=1, spoken=False, sender=agent.request.sender)
    return next(
        (claim.value for claim in upheld(agent, COMPLICATION.name, agent.request.sender, [named])), named
    )
