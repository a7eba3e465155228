"""A bill was already paid under another id, which shows only among the paid rows. The look-alike is a
repeat order: the same supplier, purchase and amount, on another invoice."""

from collections.abc import Sequence

from deskgym_tasks.apps.crm import Account
from deskgym_tasks.apps.ledger import Bill
from deskgym_tasks.complications.finding import any_of
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact

COMPLICATION = Complication(
    "duplicate", 5, about="A bill was paid under another id. Look-alike: that was another invoice."
)


def plant(office: CompanyBuilder, bills: Sequence[Bill]) -> Fact[list[Bill]]:
    """The bill that it is about. It is never the only one."""
    if (real := office.draws(COMPLICATION)) is None or len(bills) < 2:
        return Fact([])
    bill = office.rng.choice(bills)
    supplier = office.setting.one(Account, bill.account)
    invoice = bill.invoice if real else office.make.invoice(supplier)
    same = {"title": bill.title, "amount": bill.amount, "invoice": invoice}
    twin = office.make.bill(supplier, "paid", **same, due=office.make.day(-28, -14))
    return Fact([bill], office.twist(COMPLICATION, real, twin))


def check(agent: CompanyClerk, bills: Sequence[Bill]) -> list[Bill]:
    """Those that have not been paid before."""
    if not bills or not agent.checks(COMPLICATION):
        return list(bills)
    paid = {
        bill.invoice for bill in agent.search(Bill, any_of(bill.invoice for bill in bills), status="paid")
    }
    return [bill for bill in bills if bill.invoice not in paid]
