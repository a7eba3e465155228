"""One sale is in the CRM under two names, as its owner has said. In the look-alike they took that back."""

from collections.abc import Sequence

from deskgym_tasks.apps.crm import Account, Deal
from deskgym_tasks.complications import owner_notes
from deskgym_tasks.complications.threads import Claim, phrases
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact

COMPLICATION = Complication(
    "double_entry", 3, about="One sale is in the CRM twice. Look-alike: they are two sales."
)


def plant(office: CompanyBuilder, deal: Deal) -> Fact[list[Deal]]:
    """Adds a twin of the deal. The fact holds it if it is a mere copy, and not a sale of its own."""
    if (real := office.draws(COMPLICATION)) is None:
        return Fact([])
    same = {name: getattr(deal, name) for name in ("owner", "stage", "kind", "amount", "closes")}
    twin = office.make.deal(office.setting.one(Account, deal.account), **same)
    sentence = office.say(phrases(office, "double_entry"), copy=twin.title, title=deal.title)
    evidence = owner_notes.plant(office, twin, sentence, Claim(COMPLICATION.name, twin.id), real)
    return Fact([twin] if real else [], office.twist(COMPLICATION, real, twin, *evidence))


def check(agent: CompanyClerk, deals: Sequence[Deal]) -> list[str]:
    """The ids of those that are copies."""
    return [claim.about for claim in owner_notes.find(agent, COMPLICATION, deals)]
