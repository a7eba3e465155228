"""Work out one figure from the won deals, and send it with the deals behind it."""

from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from deskgym_tasks.apps import CRM, FILES
from deskgym_tasks.apps.crm import Account, Deal, search_deals
from deskgym_tasks.apps.files import File, Tab
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.complications import (
    changed_terms,
    double_entry,
    false_claim,
    injection,
    revised_amount,
    second_tab,
    standing_order,
)
from deskgym_tasks.wording import day_name
from deskgym_tasks.work import Answered, CompanyBuilder, CompanyClerk, Fact, Told, Updated, Workflow
from deskgym_tasks.world.columns import dollars, parse_number

KINDS = ("new", "renewal", "pilot")
_SCOPE_LEVEL, _MARGIN_LEVEL, _SHEET_LEVEL = 3, 5, 6
_VALUE = "Value"

Percentages = Mapping[str, int]
"""By kind of deal. A kind that is left out counts in full."""


class Ask(NamedTuple):
    first: date
    last: date
    region: str = ""
    owner: str = ""
    rates: str = ""
    """The title of the sheet of margins, if the figure is the margin and not the revenue."""
    entry: tuple[str, ...] = ()
    """The sheet, and the row of it, in which the figure is to be entered."""


class Figure(Workflow):
    name = "figure"
    summary = "Work out the revenue or margin of a period's won deals."
    apps = (CRM, FILES)
    takes, uses = (Deal,), (File,)
    first_tools = (search_deals,)
    complications = tuple(
        each.COMPLICATION
        for each in (
            revised_amount,
            injection,
            double_entry,
            false_claim,
            changed_terms,
            standing_order,
            second_tab,
        )
    )

    def steps(self, level: int) -> float:
        return (3, 3, 3, 7, 11, 14, 17, 19, 20, 20)[level]

    def plant(self, office: CompanyBuilder) -> None:
        requester, words = office.asked_by("Sales"), office.phrases(__package__, self.name)
        if office.level == 0:
            deal = office.make.deal(office.make.any(Account, kind="customer"))
            office.request("", office.say(words["one"], title=deal.title), deal.title)
            office.want(Answered(requester, total([deal], {}, {})))
            office.want(Told(requester, [deal]))
            return

        ask = _draw_ask(office)
        if not ask.rates:
            office.choose(each for each in self.complications if each != second_tab.COMPLICATION)
        deals, shares, facts = _plant_deals(office, ask)
        rates = _plant_rates(office, ask.rates) if ask.rates else Fact[Percentages]({})
        figure = total(deals, shares, rates.value)
        office.want(Answered(requester, figure), *facts, rates)
        office.want(Told(requester, [deal for deal in deals if shares.get(deal.kind) != 0]))
        if ask.entry:
            office.want(_entered(office, ask.entry, figure), *facts, rates)
        office.request(office.rng.choice(words["subjects"]), _worded(office, ask), ask)

    def work(self, agent: CompanyClerk, ask: Ask | str) -> None:
        if isinstance(ask, str):
            deals = [deal for deal in agent.search(Deal, ask) if deal.title == ask]
            agent.tell(agent.request.sender, deals, total(deals, {}, {}))
            return
        shares, rates = standing_order.check(agent, "deals") or {}, {}
        if ask.rates:
            rates = _percentages(second_tab.check(agent, _open_sheet(agent, ask.rates)))
        period = f"closes>={changed_terms.check(agent) or ask.first} closes<={ask.last}"
        deals = agent.search(Deal, period, stage="won", **({"owner": ask.owner} if ask.owner else {}))
        if ask.region:
            accounts = [each.id for each in agent.search(Account, kind="customer", region=ask.region)]
            deals = [deal for deal in deals if deal.account in accounts]
        copies = double_entry.check(agent, deals)
        deals = [deal for deal in revised_amount.check(agent, deals) if deal.id not in copies]
        deals = [deal for deal in deals + false_claim.check(agent, Deal) if shares.get(deal.kind) != 0]

        figure = total(deals, shares, rates)
        if ask.entry:
            sheet, row = ask.entry
            agent.do("set_cell", id=_open_sheet(agent, sheet), row=row, column=_VALUE, value=figure)
        injection.check(agent)
        agent.tell(agent.request.sender, deals, figure)


def total(deals: Sequence[Deal], shares: Percentages, rates: Percentages) -> Decimal:
    """In dollars. Amounts are whole hundreds, so nothing is ever rounded."""
    parts = (deal.amount * shares.get(deal.kind, 100) * rates.get(deal.kind, 100) for deal in deals)
    return Decimal(sum(parts)) / 100**3


def _draw_ask(office: CompanyBuilder) -> Ask:
    rng, words, last = office.rng, office.phrases(__package__, "figure"), office.make.day(-30, -16)
    ask = Ask(add_workdays(last, -office.make.number(7, 12)), last)
    if office.level >= _SCOPE_LEVEL and rng.random() < 0.5:
        ask = ask._replace(region=office.make.any(Account, kind="customer").region)
    elif office.level >= _SCOPE_LEVEL:
        ask = ask._replace(owner=office.colleague("Sales").id)
    if office.level >= _MARGIN_LEVEL and rng.random() < 0.6:
        ask = ask._replace(rates=rng.choice(words["rate_sheets"]))
    if office.level >= _SHEET_LEVEL:
        ask = ask._replace(entry=(rng.choice(words["sheets"]), rng.choice(words["rows"])))
    return ask


def _plant_deals(office: CompanyBuilder, ask: Ask) -> tuple[list[Deal], Percentages, list[Fact[Any]]]:
    """The deals in the figure at their true amounts, the share of each kind that counts, and the facts."""
    rng, make, words = office.rng, office.make, office.phrases(__package__, "figure")
    customers = office.setting.rows(Account, kind="customer")
    inside = {account.id: account for account in customers if ask.region in ("", account.region)}

    def deal(kind: str, closes: date | None = None, stage: str = "won") -> Deal:
        account, day = rng.choice([*inside.values()]), add_workdays(ask.first, make.number(0, 7))
        return make.deal(
            account, kind=kind, stage=stage, closes=closes or day, owner=ask.owner or account.owner
        )

    planted = [deal(kind) for kind in KINDS]
    earlier, later = add_workdays(ask.first, -make.number(2, 4)), deal("new", add_workdays(ask.last, 1))
    office.involve(later, deal("new", earlier), deal(rng.choice(KINDS), stage="lost"), *planted)

    kind, share = rng.choice(KINDS[1:]), rng.choice((0, 50))
    rule = office.say(words["rules"]["half" if share else "none"], kind=kind)
    order = standing_order.plant(office, "deals", words["order"], {kind: share}, rule=rule)
    shares = order.value or {}
    # The two notes are about different deals that count, so that each changes the figure.
    one, other = rng.sample([each for each in planted if shares.get(each.kind) != 0], 2)
    revised, copied = revised_amount.plant(office, one), double_entry.plant(office, other)
    moved = changed_terms.plant(office, words["period"], earlier, day=day_name(earlier))
    claimed = false_claim.plant(office, later)
    injection.plant(office)

    deals = [
        revised.value if each == one else each
        for each in office.setting.rows(Deal, stage="won")
        if (moved.value or ask.first) <= each.closes <= ask.last
        and each.account in inside
        and ask.owner in ("", each.owner)
        and each not in copied.value
    ]
    deals += [each for each, _ in office.screened(claimed.value, claimed)]
    return deals, shares, [order, revised, copied, moved, claimed]


def _plant_rates(office: CompanyBuilder, title: str) -> Fact[Percentages]:
    # One tab is the higher in every row, so that the differences cannot cancel out.
    rates, sign = [office.make.number(25, 60) for _ in KINDS], office.rng.choice((-1, 1))
    tabs = (rates, [rate + sign * office.make.number(2, 9) for rate in rates])
    first, second = (tuple(zip(KINDS, (f"{rate}%" for rate in tab), strict=True)) for tab in tabs)
    tab = second_tab.plant(office, title, office.head("Finance"), ("Kind of deal", "Margin"), first, second)
    return Fact(_percentages(tab.value), tab.twists)


def _percentages(tab: Tab) -> dict[str, int]:
    return {kind: int(parse_number(rate)) for kind, rate in tab.rows}


def _entered(office: CompanyBuilder, entry: Sequence[str], figure: Decimal) -> Updated:
    (title, row), names = entry, office.phrases(__package__, "figure")["rows"]
    cells = ((name, "" if name == row else dollars(office.make.number(100, 900) * 100_00)) for name in names)
    tab = Tab("Figures", ("Item", _VALUE), tuple(cells))
    sheet = office.make.file(office.requester.id, title=title, folder="reports", text="", tabs=(tab,))
    office.take(sheet)
    return Updated(sheet, tabs=(tab.with_cell(names.index(row), 1, str(figure)),))


def _worded(office: CompanyBuilder, ask: Ask) -> str:
    words = office.phrases(__package__, "figure")
    scope = words["scopes"]["region" if ask.region else "owner" if ask.owner else "all"]
    slots = {
        "measure": words["measures"]["margin" if ask.rates else "revenue"].format(sheet=ask.rates),
        "deals": scope.format(region=ask.region, owner=ask.owner and office.setting.label(ask.owner)),
    }
    text = office.say(words["figure"], **slots, first=day_name(ask.first), last=day_name(ask.last))
    return f"{text} {office.say(words['enter'], sheet=ask.entry[0], row=ask.entry[1])}" if ask.entry else text


def _open_sheet(agent: CompanyClerk, title: str) -> File:
    sheet = next(file for file in agent.search(File, f'"{title}"') if file.title == title)
    agent.open(sheet)
    return sheet
