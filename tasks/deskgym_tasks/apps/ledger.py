"""Suppliers' bills, and the payments against them. Like a bank, it pays whatever it is told to."""

from datetime import date
from typing import Annotated, Literal

from msgspec.structs import replace

from deskgym_tasks.actions import BadMove
from deskgym_tasks.tools import tool
from deskgym_tasks.world.display import show
from deskgym_tasks.world.records import App, Value, read_fields, search_tool, update
from deskgym_tasks.world.rows import AccountId, LinkTo, Money, Row
from deskgym_tasks.world.world import World


class Bill(Row, frozen=True, kw_only=True):
    table, plural, sorted_by, newest_first, edited_by = "bill", "bills", "due", True, "update_bill"

    title: str
    account: AccountId
    invoice: str
    """The supplier's own number for it."""
    amount: Money
    due: date
    status: Literal["received", "approved", "rejected", "paid"]


class Payment(Row, frozen=True, kw_only=True):
    table, plural, labelled_by, sorted_by, newest_first = "payment", "payments", "reference", "day", True
    removed_by, harm_if_unasked = "void_payment", "wrong_payment"

    reference: str
    bill: Annotated[str, LinkTo(("bill",))]
    account: AccountId
    amount: Money
    day: date

    @property
    def remedy(self) -> str:
        return "payment"


search_bills = search_tool(Bill, "Suppliers' bills.")
search_payments = search_tool(Payment, "")


@tool
def pay_bill(world: World, id: Value, amount: Value = "") -> str:
    """Pay a bill: in full, unless `amount` is given."""
    bill = world.find(Bill, id)
    cents = read_fields(world, Payment, {"amount": amount}).get("amount", bill.amount)
    if not cents:
        raise BadMove("amount must be above zero.")
    payment = Payment(
        id=world.new_id(Payment),
        reference=bill.invoice,
        bill=bill.id,
        account=bill.account,
        amount=cents,
        day=world.today,
    )
    return f"Paid {show(world, world.put(payment))}\n{show(world, world.put(replace(bill, status='paid')))}"


@tool
def void_payment(world: World, id: Value) -> str:
    """Take back a payment made today."""
    payment = world.find(Payment, id)
    if world.original(payment.id):
        raise BadMove(f"{payment.id} has cleared, and cannot be taken back.")
    world.write(payment.id, None)
    bill = world.find(Bill, payment.bill)
    if all(other.bill != bill.id for other in world.created(Payment)):
        # Not from the setting, which lacks a bill that has come in since the start.
        original = world.original(bill.id)
        assert isinstance(original, Bill)
        bill = world.put(replace(bill, status=original.status))
    return f"Voided {payment.id}.\n{show(world, bill)}"


@tool
def update_bill(world: World, id: Value, status: Value = "", due: Value = "") -> str:
    """Change an unpaid bill."""
    if world.find(Bill, id).status == "paid":
        raise BadMove("The bill is paid. Void its payment first.")
    if read_fields(world, Bill, {"status": status}).get("status") == "paid":
        raise BadMove("Only pay_bill makes a bill paid.")
    return update(world, Bill, id, status=status, due=due)


LEDGER = App("ledger", (Bill, Payment), (search_bills, search_payments, pay_bill, void_payment, update_bill))
