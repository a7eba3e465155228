"""Whoever is to be given work is on leave today, so it goes to their cover. The look-alike was declined."""

from deskgym_tasks.apps.hr import Leave
from deskgym_tasks.work import Builder, Clerk, Complication, Fact
from deskgym_tasks.world.rows import Person

COMPLICATION = Complication("cover", 5)


def plant(office: Builder, person: Person) -> Fact[Person]:
    """Who takes the work that is meant for `person`."""

    def decide() -> Fact[Person]:
        # Whoever has asked for something today is plainly not away.
        if person.role.startswith("Head of") or (real := office.draws(COMPLICATION)) is None:
            return Fact(person)
        cover, status = office.colleague(), "approved" if real else "declined"
        days = {"first_day": office.make.day(-4, 0), "last_day": office.make.day(1, 8)}
        leave = office.make.leave(person.id, **days, cover=cover.id, status=status)
        office.involve(person)
        return Fact(cover if real else person, office.twist(COMPLICATION, real, leave))

    return office.settle((COMPLICATION, person.id), decide)


def check(agent: Clerk, person: str) -> str:
    """Takes and returns a person's id."""
    found = agent.search(Leave, person=person) if agent.checks(COMPLICATION) else []
    away = (
        each for each in found if each.status == "approved" and each.first_day <= agent.today <= each.last_day
    )
    return next((leave.cover for leave in away), person)
