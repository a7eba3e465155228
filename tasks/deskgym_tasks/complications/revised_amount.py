"""A deal's owner said that it is worth another amount, and left its record alone. The look-alike was taken
back."""

from collections.abc import Sequence

from msgspec.structs import replace

from deskgym_tasks.apps.crm import Deal
from deskgym_tasks.complications import owner_notes
from deskgym_tasks.complications.threads import Claim, phrases
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact
from deskgym_tasks.world.columns import dollars

COMPLICATION = Complication(
    "revised_amount", 1, about="A deal's owner gave another amount. Look-alike: they took it back."
)


def plant(office: CompanyBuilder, deal: Deal) -> Fact[Deal]:
    """The deal at its true amount."""
    if (real := office.draws(COMPLICATION)) is None:
        return Fact(deal)
    amount = deal.amount + office.rng.choice((-1, 1)) * office.make.number(3, 15) * 100_00
    sentence = office.say(phrases(office, "revised_amount"), title=deal.title, amount=dollars(amount))
    evidence = owner_notes.plant(office, deal, sentence, Claim(COMPLICATION.name, deal.id, amount), real)
    return Fact(replace(deal, amount=amount) if real else deal, office.twist(COMPLICATION, real, *evidence))


def check(agent: CompanyClerk, deals: Sequence[Deal]) -> list[Deal]:
    """The deals at their true amounts."""
    amounts = {claim.about: claim.value for claim in owner_notes.find(agent, COMPLICATION, deals)}
    return [replace(deal, amount=amounts.get(deal.id, deal.amount)) for deal in deals]
