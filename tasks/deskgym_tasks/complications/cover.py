"""Whoever is to be given work is on leave today, so it goes to their cover. The look-alike was declined.

At the top levels HR may still show a later start, which the colleague has said was brought forward.
"""

from deskgym_tasks.apps.hr import Leave
from deskgym_tasks.complications.finding import look_for, upheld
from deskgym_tasks.complications.threads import Claim, phrases, write_thread
from deskgym_tasks.wording import day_name
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact
from deskgym_tasks.world.rows import Person, Row

COMPLICATION = Complication(
    "cover",
    5,
    about="Whoever is to get the work is on leave, perhaps earlier than HR shows. "
    "Look-alike: it was declined, or not moved after all.",
)
_BROUGHT_FORWARD_FROM_LEVEL = 7


def plant(office: CompanyBuilder, person: Person) -> Fact[Person]:
    """Who takes the work that is meant for `person`."""

    def decide() -> Fact[Person]:
        # Whoever has asked for something today is plainly not away.
        if person.role.startswith("Head of") or (real := office.draws(COMPLICATION)) is None:
            return Fact(person)
        cover, last_day = office.colleague(), office.make.day(6, 10)
        # With other leave ahead, it would be unclear which had moved.
        ahead = any(each.first_day > office.today for each in office.setting.rows(Leave, person=person.id))
        if office.level >= _BROUGHT_FORWARD_FROM_LEVEL and office.rng.random() < 0.6 and not ahead:
            leave = office.make.leave(person.id, office.make.day(2, 5), last_day=last_day, cover=cover.id)
            evidence = [leave, *_bring_forward(office, person, leave, real)]
        else:
            status = "approved" if real else "declined"
            evidence = [
                office.make.leave(person.id, office.today, last_day=last_day, cover=cover.id, status=status)
            ]
        office.involve(person)
        right, wrong = (cover, person) if real else (person, cover)
        return Fact(right, office.twist(COMPLICATION, real, *evidence, misleads_to=wrong.id))

    return office.settle((COMPLICATION, person.id), decide)


def check(agent: CompanyClerk, person: str) -> str:
    """Takes and returns a person's id."""
    found = agent.search(Leave, person=person, status="approved") if agent.checks(COMPLICATION) else []
    coming = [leave for leave in found if agent.today <= leave.last_day]
    away = [leave for leave in coming if leave.first_day <= agent.today]
    if coming and not away and agent.level >= _BROUGHT_FORWARD_FROM_LEVEL:
        look_for(agent, "leave", sender=person, spoken=False)
        away = [leave for leave in coming if upheld(agent, COMPLICATION.name, person, [leave.id])]
    return away[0].cover if away else person


def _bring_forward(office: CompanyBuilder, person: Person, leave: Leave, stands: bool) -> list[Row]:
    sentence, sent = (
        office.say(phrases(office, "cover"), day=day_name(office.today)),
        office.make.moment(-12, -3),
    )
    thread = write_thread(office, sentence, Claim(COMPLICATION.name, leave.id), stands, person, sent)
    return [office.setting.plant(message) for message in thread.evidence]
