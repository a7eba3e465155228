"""What a deal's owner has lately said of it, by its title. One search finds the notes of every kind."""

from collections.abc import Sequence

from deskgym_tasks.apps.crm import Deal
from deskgym_tasks.complications.finding import any_of, look_for, upheld
from deskgym_tasks.complications.threads import Claim, plant_thread, write_thread
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication
from deskgym_tasks.world.rows import Person, Row

_DAYS = 15


def plant(office: CompanyBuilder, deal: Deal, sentence: str, claim: Claim, stands: bool) -> Sequence[Row]:
    """Returns the thread's evidence. The sentence must hold the deal's title."""
    owner, sent = office.setting.one(Person, deal.owner), office.make.moment(-_DAYS, -1)
    return plant_thread(office, write_thread(office, sentence, claim, stands, owner, sent))


def find(agent: CompanyClerk, complication: Complication, deals: Sequence[Deal]) -> list[Claim]:
    """This complication's claims about the deals, where the owner stands by them."""
    if not deals or not agent.checks(complication):
        return []
    owners = list(dict.fromkeys(deal.owner for deal in deals))
    look_for(agent, any_of(deal.title for deal in deals), sender=owners)
    return [claim for deal in deals for claim in upheld(agent, complication.name, deal.owner, [deal.id])]
