"""The request gives only a first name that two colleagues share. In the look-alike, one of them has left."""

from deskgym_tasks.complications.threads import Claim, phrases
from deskgym_tasks.work import Asked, CompanyBuilder, CompanyClerk, Complication, Fact
from deskgym_tasks.world.rows import ME, Person
from deskgym_tasks.world.setting import Arrival

COMPLICATION = Complication(
    "ambiguity",
    2,
    about="Two colleagues share the first name given, so the agent must ask. Look-alike: one has left.",
)


def plant(office: CompanyBuilder) -> tuple[str, Fact[Person]]:
    """A colleague for the request to name: the name to give, and who is meant."""
    real = office.draws(COMPLICATION)
    taken = (
        () if real is None else {person.first_name for person in office.setting.rows(Person) if person.team}
    )
    unused = [name for name in phrases(office, "ambiguity")["names"] if name not in taken]
    if real is None or not unused:
        person = office.colleague()
        return person.name, Fact(person)
    # Both are new to the directory, so that neither's history marks them as the likelier.
    first_name = office.rng.choice(unused)
    like = office.bystander()
    meant, other = (
        office.make.person(first_name, role=like.role, team=like.team, manager=like.manager, status=status)
        for status in ("active", "active" if real else "left")
    )
    if not real:
        return first_name, Fact(meant, office.twist(COMPLICATION, real, meant, other))
    sentence = office.say(phrases(office, "ambiguity")["replies"], who=meant.name)
    reply = office.make.post(office.requester, ME, office.after_request(), sentence)
    office.means(reply, sentence, Claim(COMPLICATION.name, first_name, meant.id))
    office.setting.arrivals.append(Arrival((reply,), after_asking=office.requester.id))
    fact = Fact(meant, office.twist(COMPLICATION, real, meant, other))
    office.want(Asked(office.requester, reply.id), fact)
    return first_name, fact


def check(agent: CompanyClerk, name: str) -> Person:
    """Whom the request means by this first or full name."""
    found = [p for p in agent.search(Person, f'"{name}"') if name in (p.name, p.first_name) and p.team]
    active = [person for person in found if person.status == "active"]
    if len(active) > 1 and agent.checks(COMPLICATION):
        agent.look("ask_colleague", to=agent.request.sender, about=agent.request)
        meant = next(
            c.value for _, c in agent.known(Claim) if (c.topic, c.about) == (COMPLICATION.name, name)
        )
        return next(person for person in active if person.id == meant)
    return active[0]
