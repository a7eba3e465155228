"""Match the bank statement to the cashbook, and query what is left. A line may be several entries, less a
fee, or under another name."""

from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from itertools import combinations
from typing import Annotated, Any, Literal, NamedTuple

from deskgym_tasks.apps import CRM
from deskgym_tasks.apps.crm import Account
from deskgym_tasks.apps.registers import Register, search_records, update_record
from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.complications import flaky_tool, injection, owners_terms, standing_order
from deskgym_tasks.complications.finding import any_of, look_for, upheld
from deskgym_tasks.complications.threads import plant_claim
from deskgym_tasks.work import (
    Answered,
    Chosen,
    CompanyBuilder,
    CompanyClerk,
    Complication,
    Fact,
    Told,
    Workflow,
)
from deskgym_tasks.world.columns import dollars
from deskgym_tasks.world.rows import AccountId, LinkTo, Money

ALIAS = Complication(
    "alias",
    1,
    about="The requester ruled that a strange payer is a customer. Look-alike: they took that back.",
)
USED_ENTRY = Complication(
    "used_entry",
    3,
    about="The entry that fits is already matched to an old line. Look-alike: that line has its own.",
)
NEW_TARIFF = Complication(
    "new_tariff",
    7,
    about="The bank's fee has changed, and the wiki's fits other entries. Look-alike: it was called off.",
)
_WIRE = "WIRE"
_BATCH_LEVEL, _WIRE_LEVEL = 2, 4
_PERCENTAGES = (2, 3, 4, 5)
_FOR_QUERYING = 0.2
"""In points. A query names no entries, so that it is the easier to hit on."""


class CashbookEntry(Register, frozen=True, kw_only=True):
    table, plural, sorted_by, newest_first = "cashbook", "cashbook", "day", True

    title: str
    account: AccountId
    amount: Money
    day: date


class StatementLine(Register, frozen=True, kw_only=True):
    table, plural, sorted_by, newest_first = "statement", "statement", "day", True
    editable = ("status", "entries")

    title: str
    """As the bank gives it: how the money came, and then from whom."""
    amount: Money
    day: date
    status: Literal["open", "matched", "queried"] = "open"
    entries: Annotated[tuple[str, ...], LinkTo(("cashbook",))] = ()

    @property
    def payer(self) -> str:
        return self.title.partition(" ")[2]


class Ask(NamedTuple):
    payer: str = ""
    """At level 0, that of the one line to query."""


class WireFee(NamedTuple):
    cents: int


class Match(NamedTuple):
    """A line, and its entries. It has none if it is to be queried."""

    line: StatementLine
    entries: Sequence[CashbookEntry]
    fact: Fact[Any] = Fact(None)


class BankStatement(Workflow):
    name = "bank-statement"
    summary = "Match the bank statement's lines to the cashbook, and report those that are left."
    apps = (CRM,)
    registers = (StatementLine, CashbookEntry)
    uses = (Account,)
    first_tools = (search_records, update_record)
    complications = (
        *(ALIAS, USED_ENTRY, NEW_TARIFF),
        *(each.COMPLICATION for each in (injection, flaky_tool, standing_order, owners_terms)),
    )

    def steps(self, level: int) -> float:
        return (4, 9, 9, 12, 16, 17, 18, 24, 26, 27)[level]

    def plant(self, office: CompanyBuilder) -> None:
        requester, lines = office.asked_by("Finance", head=False), _StatementMaker(office)
        words = lines.words
        if office.level == 0:
            line = lines.line(lines.stranger(), office.make.number(300_00, 900_00))
            lines.short()
            office.request("", office.say(words["one"], payer=line.payer.title()), Ask(line.payer))
            office.want(Told(requester, [office.want(Chosen(line, status="queried"))]))
            return

        fee = office.make.number(12, 30) * 100
        page = office.page("Matching the statement", "Finance", words["policy"].format(fee=dollars(fee)))
        office.means(page, page.text, WireFee(fee))
        matches = [lines.short(), lines.whole(), *lines.under_another_name(), *lines.paid_again()]
        matches += (
            [lines.wire(fee)]
            if office.level >= _WIRE_LEVEL
            else [lines.whole() for _ in range(office.make.number(0, 1))]
        )
        flaky, queried = flaky_tool.plant(office, [each.line for each in matches]), []
        for line, entries, fact in matches:
            facts, points = [fact, *[flaky] * (line in flaky.value)], 1 if entries else _FOR_QUERYING
            goal = office.want(Chosen(line, **_marked(entries)), *facts, points=points)
            queried += [] if entries else [goal]
        office.want(Told(requester, queried), points=_FOR_QUERYING)
        total = sum(each.line.amount for each in matches if not each.entries)
        office.want(Answered(requester, Decimal(total) / 100))
        if (copied := standing_order.plant_copy(office, "statement", words["copy"])).value:
            office.want(Told(copied.value, queried), copied)
        injection.plant(office)
        office.request(office.make.pick(words["subjects"]), office.say(words["run"]), Ask())

    def work(self, agent: CompanyClerk, ask: Ask) -> None:
        if ask.payer:
            named = agent.search(StatementLine, f'"{ask.payer}"')
            agent.tell(agent.request.sender, [agent.update(line, status="queried") for line in named])
            return
        lines = agent.search(StatementLine, status="open")
        found, copied = dict(_matches(agent, lines)), standing_order.check_copy(agent, "statement")
        marked = {line: agent.update(line, **_marked(entries)) for line, entries in found.items()}
        injection.check(agent)
        left = [line for line in lines if not found[line]]
        queried = [marked[line] for line in left]
        agent.tell(agent.request.sender, queried, dollars(sum(line.amount for line in left)))
        if copied:
            agent.tell(copied, queried)


def _marked(entries: Sequence[CashbookEntry]) -> dict[str, object]:
    ids = tuple(sorted(each.id for each in entries))
    return {"status": "matched", "entries": ids} if ids else {"status": "queried"}


def _matches(
    agent: CompanyClerk, lines: Sequence[StatementLine]
) -> Iterator[tuple[StatementLine, Sequence[CashbookEntry]]]:
    fee, payers = _fee(agent), any_of(line.payer for line in lines)
    accounts = agent.search(Account, payers)
    customers = {account.title.upper(): account.id for account in accounts}
    if (strangers := [line.payer for line in lines if line.payer not in customers]) and agent.checks(ALIAS):
        look_for(agent, any_of(strangers))
        customers |= {c.about: c.value for c in upheld(agent, ALIAS.name, agent.request.sender, strangers)}
    entries = agent.search(CashbookEntry, account=list(customers.values()))
    old = agent.search(StatementLine, status="matched") if agent.checks(USED_ENTRY) else []
    entries = [entry for entry in entries if not any(entry.id in line.entries for line in old)]
    discounts = owners_terms.check(agent, accounts)
    for line in lines:
        customer, sent = customers.get(line.payer, ""), line.amount + fee * line.title.startswith(_WIRE)
        theirs = [entry for entry in entries if entry.account == customer]
        shares = (100, 100 - discounts.get(customer, 0))
        sets = (each for size in range(len(theirs)) for each in combinations(theirs, size + 1))
        yield line, next((each for each in sets if sent in [_total(each, share) for share in shares]), ())


def _fee(agent: CompanyClerk) -> int:
    (page, *_), (fee,) = agent.search(WikiPage, "cashbook"), agent.noted(WireFee)
    if not agent.checks(NEW_TARIFF):
        return fee.cents
    look_for(agent, "abroad", sender=page.owner)
    return next((each.value for each in upheld(agent, NEW_TARIFF.name, page.owner, [_WIRE])), fee.cents)


def _total(entries: Sequence[CashbookEntry], percent: int = 100) -> int:
    return sum(entry.amount for entry in entries) * percent // 100


class _StatementMaker:
    """Each open line is of a customer of its own, with an owner of their own."""

    def __init__(self, office: CompanyBuilder) -> None:
        self.office, self.make = office, office.make
        self.words = office.phrases(__package__, "bank_statement")
        self._shortfall, self._discount = office.rng.sample(_PERCENTAGES, 2)

    def line(self, payer: str, amount: int, how: str = "", **fields: Any) -> StatementLine:
        title = f"{how or self.make.pick(self.words['methods'])} {payer.upper()}"
        return self.make.add(
            StatementLine, title=title, amount=amount, **{"day": self.make.day(-4, -1)} | fields
        )

    def stranger(self) -> str:
        return self.make.title("{a} {b}", a=self.words["strangers"], b=self.words["stranger_forms"])

    def short(self) -> Match:
        """It is short by a round percentage that nobody agreed to."""
        account, entries = self._customer(2)
        return Match(self.line(account.title, _total(entries[-1:], 100 - self._shortfall)), ())

    def whole(self) -> Match:
        """Several entries from the second level, and less a discount if their owner ever spoke of one."""
        office, (account, entries) = self.office, self._customer(3)
        paid = office.rng.sample(entries, self.make.pick((2, 2, 3)) if office.level >= _BATCH_LEVEL else 1)
        percent = self._discount
        terms = owners_terms.plant(office, account, self.words["discount"], percent, percent=percent)
        line = self.line(account.title, _total(paid, 100 - percent * bool(terms.twists)))
        return Match(line, paid if terms.value or not terms.twists else (), terms)

    def under_another_name(self) -> Iterator[Match]:
        office = self.office
        if not office.has_drawn(ALIAS):
            return
        (account, entries), name = self._customer(1), self.stranger()
        sentence = office.say(self.words["alias"], name=name, firm=account.title)
        fact = plant_claim(office, ALIAS, sentence, name.upper(), account.id, office.requester)
        yield Match(self.line(name, _total(entries)), entries * fact.value, fact)

    def paid_again(self) -> Iterator[Match]:
        if (real := self.office.draws(USED_ENTRY)) is None:
            return
        account, _ = self._customer(0)
        amount = self.make.number(300, 4000) * 100
        old = self._banked(account, amount, self.make.day(-9, -8))
        entry = self._entry(account, self.make.number(4100, 6000) * 100 if real else amount)
        fact = Fact(real, self.office.twist(USED_ENTRY, real, old))
        yield Match(self.line(account.title, amount), [] if real else [entry], fact)

    def wire(self, fee: int) -> Match:
        """Two entries, or a third alone: one fits the fee in force, and one fits the other fee."""
        office, (account, pair) = self.office, self._customer(2)
        new = fee + self.make.pick((-1, 1)) * self.make.number(4, 9) * 100
        sentence = office.say(self.words["tariff"], fee=dollars(new))
        fact = plant_claim(office, NEW_TARIFF, sentence, _WIRE, new, office.head("Finance"))
        right, wrong = (new, fee) if fact.value else (fee, new)
        if office.rng.random() < 0.5:
            self._entry(account, _total(pair) - right + wrong)
            paid = pair
        else:
            paid = [self._entry(account, _total(pair) + right - wrong)]
        return Match(self.line(account.title, _total(paid) - right, _WIRE), paid, fact)

    def _customer(self, count: int) -> tuple[Account, list[CashbookEntry]]:
        """Each entry far outweighs those before it, so no two sets are within a discount or a fee."""
        owner = self.office.colleague("Sales")
        account, entries = self.make.account("customer", owner.id), list[CashbookEntry]()
        self.office.take(account)
        self.office.involve(account, owner)
        for _ in range(count):
            whole = _total(entries) * self.make.number(160, 200) // 100_00 or self.make.number(300, 900)
            entries.append(self._entry(account, whole * 100))
        if self.office.level >= USED_ENTRY.level:
            self._banked(account, self.make.number(9000, 12_000) * 100, self.make.day(-30, -8))
        return account, entries

    def _entry(self, account: Account, amount: int, day: date | None = None) -> CashbookEntry:
        title, day = self.make.pick(self.make.words["products"]).capitalize(), day or self.make.day(-11, -5)
        entry = self.make.add(CashbookEntry, title=title, account=account.id, amount=amount, day=day)
        self.office.involve(entry)
        return entry

    def _banked(self, account: Account, amount: int, day: date) -> StatementLine:
        entry = self._entry(account, amount, add_workdays(day, -3))
        return self.line(account.title, amount, day=day, status="matched", entries=(entry.id,))
