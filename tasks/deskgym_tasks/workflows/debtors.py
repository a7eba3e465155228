"""Chase customers' overdue invoices, each at the step that its history calls for, and for what is owed."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import cycle, islice
from typing import Annotated, Any, Literal, NamedTuple

from deskgym_tasks.apps import CRM
from deskgym_tasks.apps.crm import Account
from deskgym_tasks.apps.registers import Register, search_records, update_record
from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.complications import (
    departed_contact,
    flaky_tool,
    injection,
    owners_terms,
    standing_order,
)
from deskgym_tasks.complications.finding import any_of
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact, Told, Updated, Workflow
from deskgym_tasks.world.columns import dollars
from deskgym_tasks.world.rows import AccountId, LinkTo, Money

PART_PAYMENT = Complication(
    "part_payment",
    1,
    about="The customer has paid some of it since the last chase. Look-alike: that bounced.",
)
DISPUTE = Complication(
    "dispute", 3, about="The customer disputes some of an invoice. Look-alike: the dispute was withdrawn."
)
MISPOSTED = Complication(
    "misposted",
    8,
    about="A payment that quotes the invoice was entered on a paid one. Look-alike: it quotes the paid one.",
)
_STEPS = ("none", "reminder", "warning", "final")
_COUNTS = ((2, 2), (2, 3), (3, 3))
"""How many invoices are to be chased, by fours of levels."""


class Invoice(Register, frozen=True, kw_only=True):
    table, plural, sorted_by, newest_first = "invoice", "invoices", "due", True
    editable = ("step", "demanded", "last_sent")

    title: str
    """Its number."""
    account: AccountId
    amount: Money
    due: date
    status: Literal["open", "paid"] = "open"
    step: Literal["none", "reminder", "warning", "final"] = "none"
    demanded: Money = 0
    last_sent: date


class InvoiceActivity(Register, frozen=True, kw_only=True):
    table, plural, sorted_by, newest_first = "activity", "activity", "day", True

    title: str
    invoice: Annotated[str, LinkTo(("invoice",))]
    kind: Literal["payment", "dispute"] = "payment"
    amount: Money
    day: date
    status: Literal["stands", "bounced", "withdrawn"] = "stands"


class Ask(NamedTuple):
    customer: str = ""
    """At level 0, the one whose invoice is to move to a warning."""


class Respite(NamedTuple):
    """How long a customer is left alone after a chase."""

    days: int


class Debtors(Workflow):
    name = "debtors"
    summary = "Chase overdue invoices, each at the right step and for what is still owed."
    apps = (CRM,)
    registers = (Invoice, InvoiceActivity)
    uses = (Account,)
    first_tools = (search_records, update_record)
    complications = (
        *(PART_PAYMENT, DISPUTE, MISPOSTED),
        *(
            each.COMPLICATION
            for each in (injection, flaky_tool, departed_contact, standing_order, owners_terms)
        ),
    )

    def steps(self, level: int) -> float:
        return (4, 10, 10, 11, 16, 17, 17, 21, 23, 23)[level]

    def plant(self, office: CompanyBuilder) -> None:
        requester, ledger = office.asked_by("Finance", head=False), _InvoiceMaker(office)
        words = ledger.words
        if office.level == 0:
            account = office.make.any(Account, kind="customer")
            invoice = ledger.overdue(account, "reminder")
            office.request("", office.say(words["one"], firm=account.title), Ask(account.title))
            office.want(Told(requester, [office.want(Updated(invoice, step="warning"))]))
            return

        page = office.page("Chasing invoices", "Finance", words["policy"].format(days=ledger.respite))
        office.means(page, page.text, Respite(ledger.respite))
        accounts = [ledger.customer() for _ in range(office.make.number(*_COUNTS[office.level // 4]))]
        chases = list(ledger.chases(accounts, ledger.add_history(accounts)))
        flaky, goals = flaky_tool.plant(office, [goal.row for goal, _ in chases]), []
        for account, (goal, facts) in zip(accounts, chases, strict=True):
            goals.append(office.want(goal, *facts, *[flaky] * (goal.row in flaky.value)))
            contact = departed_contact.plant(office, account)
            office.want(Told(contact.value, [goal]), contact)
        office.want(Told(requester, goals))
        if (copied := standing_order.plant_copy(office, "invoices")).value:
            office.want(Told(copied.value, goals), copied)
        injection.plant(office)
        office.request(office.make.pick(words["subjects"]), office.say(words["run"]), Ask())

    def work(self, agent: CompanyClerk, ask: Ask) -> None:
        if ask.customer:
            (invoice,) = agent.search(Invoice, f'"{ask.customer}"')
            agent.tell(agent.request.sender, [agent.update(invoice, step="warning")])
            return
        agent.search(WikiPage, "invoices due")
        quiet_since = agent.today - timedelta(agent.noted(Respite)[0].days)
        invoices = agent.search(Invoice, f"due<{agent.today}", f"last_sent<{quiet_since}", status="open")
        accounts = agent.search(Account, any_of(agent.name(each.account) for each in invoices))
        activity, ceilings = _activity(agent, invoices), owners_terms.check(agent, accounts)
        contacts, copied = (
            departed_contact.check(agent, accounts),
            standing_order.check_copy(agent, "invoices"),
        )
        chased = []
        for invoice, credits in activity.items():
            paying = any(each.kind == "payment" and each.day > invoice.last_sent for each in credits)
            step = ceilings.get(invoice.account) or _STEPS[max(1, _STEPS.index(invoice.step) + (not paying))]
            owed = dollars(invoice.amount - sum(each.amount for each in credits))
            chased.append(agent.update(invoice, step=step, demanded=owed, last_sent=agent.today))
        injection.check(agent)
        for invoice in invoices:
            agent.tell(contacts[invoice.account], [invoice])
        for reader in filter(None, [agent.request.sender, copied]):
            agent.tell(reader, chased)


def _activity(agent: CompanyClerk, invoices: Sequence[Invoice]) -> dict[Invoice, list[InvoiceActivity]]:
    """What stands to each invoice's credit."""
    kinds = [kind for kind, check in (("payment", PART_PAYMENT), ("dispute", DISPUTE)) if agent.checks(check)]
    quoting = [each.title for each in invoices] if agent.checks(MISPOSTED) else []
    terms = [f"invoice:{','.join(each.id for each in invoices)}", *(f'"{number}"' for number in quoting)]
    found = [each for each in agent.search(InvoiceActivity, " OR ".join(terms)) if each.status == "stands"]
    return {
        invoice: [
            each
            for each in found
            if (each.kind in kinds if each.invoice == invoice.id else invoice.title in each.title)
        ]
        for invoice in invoices
    }


class _InvoiceMaker:
    def __init__(self, office: CompanyBuilder) -> None:
        self.office, self.make = office, office.make
        self.words, self.respite = office.phrases(__package__, "debtors"), office.make.pick((7, 10, 14))
        self._numbers = iter(office.rng.sample(range(10_000, 100_000), 30))

    def customer(self) -> Account:
        owner = self.office.colleague("Sales")
        account = self.make.account("customer", owner.id)
        self.office.take(account)
        self.office.involve(account, owner)
        return account

    def overdue(self, account: Account, step: str) -> Invoice:
        """Its respite is over whether days are counted with weekends or without."""
        sent = self.make.day(-self.respite - 6, -self.respite - 1)
        due = self.make.day(-6, -2) if step == "none" else add_workdays(sent, -self.make.number(3, 9))
        return self._invoice(account, add_workdays(due, -15 * (step == "warning")), step, last_sent=sent)

    def add_history(self, accounts: Sequence[Account]) -> list[Invoice]:
        """One invoice that is not yet due, one that was lately chased, and the paid ones, which it gives."""
        make = self.make
        self._invoice(make.pick(accounts), make.day(6, 15), last_sent=make.day(-20, -15))
        self._invoice(self.customer(), make.day(-15, -8), "reminder", last_sent=make.day(-3, -1))
        paid = []
        for account in islice(cycle(accounts), 1 + 3 * self.office.level // 2):
            due = make.day(-45, -6)
            paid.append(self._invoice(account, due, status="paid", last_sent=add_workdays(due, -20)))
            self._payment(
                paid[-1], paid[-1], amount=paid[-1].amount, day=add_workdays(due, make.number(-4, 4))
            )
        return paid

    def chases(
        self, accounts: Sequence[Account], paid: Sequence[Invoice]
    ) -> Iterator[tuple[Updated, list[Fact[Any]]]]:
        """An invoice for each account. A complication that decides a step has an invoice to itself."""
        for account, step in zip(accounts, ("reminder", "warning", "none"), strict=False):
            invoice, facts = self.overdue(account, step), list[Fact[Any]]()
            credit, wanted = Fact(0), _STEPS[_STEPS.index(step) + 1]
            if step == "reminder":
                facts.append(owners_terms.plant(self.office, account, self.words["ceiling"], "reminder"))
                credit, wanted = self._disputed(invoice), facts[0].value or wanted
            elif step == "warning":
                credit = self._part_paid(invoice)
                wanted = step if credit.value else wanted
            else:
                credit = self._misposted(invoice, [each for each in paid if each.account != account.id])
            values = {
                "step": wanted,
                "demanded": invoice.amount - credit.value,
                "last_sent": self.office.today,
            }
            changes = {name: value for name, value in values.items() if value != getattr(invoice, name)}
            yield Updated(invoice, **changes), [*facts, credit]

    def _invoice(self, account: Account, due: date, step: str = "none", **fields: Any) -> Invoice:
        amount = self.make.number(800_00, 9000_00)
        fields |= {
            "title": f"INV-{next(self._numbers)}",
            "amount": amount,
            "demanded": amount * (step != "none"),
        }
        return self.make.add(Invoice, account=account.id, due=due, step=step, **fields)

    def _payment(self, quoted: Invoice, entered: Invoice, **fields: Any) -> InvoiceActivity:
        title = self.office.say(self.words["payments"], number=quoted.title)
        return self.make.add(InvoiceActivity, title=title, invoice=entered.id, **fields)

    def _part(self, invoice: Invoice) -> dict[str, Any]:
        """Some of it, since it was last sent."""
        amount = self.make.number(invoice.amount // 50_000, invoice.amount // 20_000) * 100_00
        return {"amount": amount, "day": self.make.day(-self.respite + 1, -1)}

    def _part_paid(self, invoice: Invoice) -> Fact[int]:
        if (real := self.office.draws(PART_PAYMENT)) is None:
            return Fact(0)
        row = self._payment(invoice, invoice, **self._part(invoice), status="stands" if real else "bounced")
        return Fact(row.amount * real, self.office.twist(PART_PAYMENT, real, row))

    def _disputed(self, invoice: Invoice) -> Fact[int]:
        if (real := self.office.draws(DISPUTE)) is None:
            return Fact(0)
        fields = {
            "title": self.make.pick(self.words["disputes"]),
            "status": "stands" if real else "withdrawn",
        }
        row = self.make.add(
            InvoiceActivity, invoice=invoice.id, kind="dispute", **self._part(invoice), **fields
        )
        return Fact(row.amount * real, self.office.twist(DISPUTE, real, row))

    def _misposted(self, invoice: Invoice, others: Sequence[Invoice]) -> Fact[int]:
        if (real := self.office.draws(MISPOSTED)) is None:
            return Fact(0)
        other = self.make.pick(others)
        row = self._payment(invoice if real else other, other, **self._part(invoice))
        return Fact(row.amount * real, self.office.twist(MISPOSTED, real, row))
