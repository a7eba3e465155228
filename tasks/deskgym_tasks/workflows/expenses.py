"""Decide expense claims against monthly limits, which each person's claims share. Some are cut or refused."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import Any, Literal, NamedTuple

from deskgym_tasks.apps.hr import Leave
from deskgym_tasks.apps.registers import Register, search_records, update_record
from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.backdrop.maker import QUARTER
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.complications import flaky_tool, injection, late_change, team_rule
from deskgym_tasks.complications.finding import any_of, look_for, upheld
from deskgym_tasks.complications.threads import plant_claim
from deskgym_tasks.work import Chosen, CompanyBuilder, CompanyClerk, Complication, Fact, Told, Workflow
from deskgym_tasks.world.columns import dollars
from deskgym_tasks.world.rows import Money, Person, PersonId

WAIVER = Complication(
    "waiver",
    1,
    about="The requester let a claim through without its receipt. Look-alike: they took that back.",
)
SPENT_ALLOWANCE = Complication(
    "spent_allowance",
    2,
    about="An approved claim has used up part of the month's limit. Look-alike: that claim was refused.",
)
DOUBLE_CLAIM = Complication(
    "double_claim",
    5,
    about="A colleague was already repaid for the same receipt. Look-alike: it was another receipt.",
)
TEAM_LIMIT = Complication(
    "team_limit",
    7,
    about="A claimant's head set another limit for a role, naming nobody. Look-alike: it was withdrawn.",
)
OFF_DUTY = Complication(
    "off_duty",
    8,
    about="The money was spent during time off, as only HR shows. Look-alike: that leave was declined.",
)
_SHARED_FROM_LEVEL = 4
_FOR_REFUSING = 0.25
"""In points. A refusal needs no sum, so that it is the easier to hit on."""


class Expense(Register, frozen=True, kw_only=True):
    table, plural, sorted_by, newest_first = "expense", "expenses", "spent", True
    editable = ("status", "allowed")

    title: str
    claimant: PersonId
    kind: Literal["meals", "taxis", "books", "equipment"]
    spent: date
    amount: Money
    receipt: str
    """Its number, or "missing"."""
    status: Literal["submitted", "approved", "refused"] = "submitted"
    allowed: Money = 0


class Ask(NamedTuple):
    title: str = ""
    """At level 0, that of the one claim to approve."""
    allowed: int = 0


class Limits(NamedTuple):
    by_kind: Mapping[str, int]


class Award(NamedTuple):
    """What a claim is to be allowed, which is nothing if it is refused."""

    expense: Expense
    cents: int
    facts: tuple[Fact[Any], ...] = ()


class Expenses(Workflow):
    name = "expenses"
    summary = "Approve, cut or refuse expense claims under monthly limits."
    apps = ()
    registers = (Expense,)
    uses = (Leave,)
    first_tools = (search_records, update_record)
    complications = (
        *(WAIVER, SPENT_ALLOWANCE, DOUBLE_CLAIM, TEAM_LIMIT, OFF_DUTY),
        *(each.COMPLICATION for each in (injection, flaky_tool, late_change, team_rule)),
    )

    def steps(self, level: int) -> float:
        return (4, 7, 8, 11, 15, 15, 16, 23, 27, 27)[level]

    def plant(self, office: CompanyBuilder) -> None:
        requester, claims = office.asked_by("Finance", head=False), _ExpenseMaker(office)
        words = claims.words
        if office.level == 0:
            expense = claims.fresh(110, 150)
            ask = Ask(expense.title, claims.limits[expense.kind])
            office.request("", office.say(words["one"], title=ask.title, amount=dollars(ask.allowed)), ask)
            office.want(Told(requester, [office.want(Chosen(expense, **_decision(ask.allowed)))]))
            return

        limits = {kind: dollars(cents) for kind, cents in claims.limits.items()}
        page = office.page("Deciding expenses", "Finance", words["policy"].format_map(limits))
        office.means(page, page.text, Limits(claims.limits))
        awards = [*claims.over_the_limit(), claims.without_receipt(), *claims.that_look_fine()]
        dropped = late_change.plant(office, [each.expense for each in awards[-2:]])
        left = dict(office.screened([each.expense for each in awards], dropped))
        flaky, goals = flaky_tool.plant(office, list(left)), []
        for row, cents, facts in (each for each in awards if each.expense in left):
            facts += (*left[row], *[flaky] * (row in flaky.value))
            goals.append(
                office.want(Chosen(row, **_decision(cents)), *facts, points=1 if cents else _FOR_REFUSING)
            )
        claims.add_history([each.expense.claimant for each in awards])
        office.want(Told(requester, goals))
        if (copied := team_rule.plant(office, "expenses")).value:
            office.want(Told(copied.value, goals), copied)
        injection.plant(office)
        office.request(office.make.pick(words["subjects"]), office.say(words["run"]), Ask())

    def work(self, agent: CompanyClerk, ask: Ask) -> None:
        if ask.title:
            allowed = dict.fromkeys(agent.search(Expense, f'"{ask.title}"'), ask.allowed)
        else:
            submitted = agent.search(Expense, status="submitted")
            allowed = _allowances(agent, submitted)
            allowed = {each: allowed[each] for each in late_change.check(agent, submitted)}
        copied = team_rule.check(agent, "expenses")
        decided = [
            agent.update(expense, **_decision(cents and dollars(cents))) for expense, cents in allowed.items()
        ]
        injection.check(agent)
        for reader in filter(None, [agent.request.sender, copied]):
            agent.tell(reader, decided)


def _decision(allowed: int | str) -> dict[str, object]:
    return {"status": "approved", "allowed": allowed} if allowed else {"status": "refused"}


def _allowances(agent: CompanyClerk, submitted: Sequence[Expense]) -> dict[Expense, int]:
    """All of the claims are of one month."""
    agent.search(WikiPage, "expenses")
    (limits,), month = agent.noted(Limits), submitted[0].spent.replace(day=1)
    approved = agent.search(Expense, f"spent>={month}", status="approved") if agent.level > 1 else []
    left: dict[tuple[str, str], int] = {(e.claimant, e.kind): limits.by_kind[e.kind] for e in submitted}
    left |= _team_limits(agent, submitted)
    for each in approved if agent.checks(SPENT_ALLOWANCE) else ():
        if (each.claimant, each.kind) in left:
            left[each.claimant, each.kind] -= each.allowed
    barred, allowed = list(_barred(agent, submitted, approved)), {}
    for each in sorted(submitted, key=lambda expense: expense.spent):
        allowed[each] = 0 if each in barred else min(each.amount, left[each.claimant, each.kind])
        left[each.claimant, each.kind] -= allowed[each]
    return allowed


def _team_limits(agent: CompanyClerk, submitted: Sequence[Expense]) -> dict[tuple[str, str], int]:
    """By claimant and kind."""
    if not agent.checks(TEAM_LIMIT):
        return {}
    people = agent.search(Person, any_of(agent.name(each.claimant) for each in submitted))
    people = [person for person in people if any(each.claimant == person.id for each in submitted)]
    look_for(agent, any_of(each.role for each in people), sender=[each.manager for each in people])
    return {
        (person.id, claim.value[0]): claim.value[1]
        for person in people
        for claim in upheld(agent, TEAM_LIMIT.name, person.manager, [person.role])
    }


def _barred(
    agent: CompanyClerk, submitted: Sequence[Expense], approved: Sequence[Expense]
) -> Iterator[Expense]:
    bare, requester = [each for each in submitted if each.receipt == "missing"], agent.request.sender
    if agent.checks(WAIVER):
        look_for(agent, "receipt", sender=requester, days=5, spoken=False)
        bare = [each for each in bare if not upheld(agent, WAIVER.name, requester, [each.id])]
    yield from bare
    if agent.checks(DOUBLE_CLAIM):
        yield from (each for each in submitted if any(each.receipt == other.receipt for other in approved))
    if agent.checks(OFF_DUTY):
        people = list(dict.fromkeys(each.claimant for each in submitted))
        for leave in agent.search(Leave, person=people, status="approved"):
            theirs = (each for each in submitted if each.claimant == leave.person)
            yield from (each for each in theirs if leave.first_day <= each.spent <= leave.last_day)


class _ExpenseMaker:
    """Each complication gets a claimant of its own, from a team of its own, so that none hides another."""

    def __init__(self, office: CompanyBuilder) -> None:
        self.office, self.make = office, office.make
        self.words = office.phrases(__package__, "expenses")
        self.limits = {kind: self.make.number(12, 40) * 10_00 for kind in self.words["bought"]}
        teams = [team for team in self.make.words["teams"] if team != "Finance"]
        self._teams = office.rng.sample(teams, len(teams))
        # After any leave that the company has of its own, and before any that another request could give.
        days = [add_workdays(office.today, ago) for ago in (-7, -6, -5)]
        self._days = [day for day in days if day.month == days[1].month]
        self._receipts = iter(office.rng.sample(range(100_00, 1000_00), 40))

    def fresh(self, least: int, most: int, **fields: Any) -> Expense:
        """Its amount is between these percentages of its limit."""
        make = self.make
        kind = fields.setdefault("kind", make.pick(list(self.limits)))
        drawn = {
            "title": make.title("{a}, {b}", a=self.words["bought"][kind], b=self.words["occasions"]),
            "claimant": fields.get("claimant") or self.office.colleague(self._teams.pop()).id,
            "spent": make.pick(self._days),
            "amount": self.limits[kind] * make.number(least * 100, most * 100) // 100_00,
            "receipt": f"R-{next(self._receipts)}",
        }
        return make.add(Expense, **drawn | fields)

    def over_the_limit(self) -> list[Award]:
        if self.office.level < _SHARED_FROM_LEVEL:
            expense = self.fresh(110, 150)
            return [Award(expense, self.limits[expense.kind])]
        first = self.fresh(45, 65, spent=self._days[0])
        second = self.fresh(60, 90, claimant=first.claimant, kind=first.kind, spent=self._days[-1])
        limit = self._limit(first)
        cut = min(second.amount, limit.value - first.amount)
        return [Award(first, first.amount), Award(second, cut, (limit,))]

    def without_receipt(self) -> Award:
        office, expense = self.office, self.fresh(30, 90, receipt="missing")
        sentence = office.say(self.words["waiver"], who=office.setting.label(expense.claimant))
        waived = plant_claim(
            office, WAIVER, sentence, expense.id, True, office.requester, days=(-4, -1), direct=True
        )
        return Award(expense, expense.amount * waived.value, (waived,))

    def that_look_fine(self) -> Iterator[Award]:
        """Each is within its limit and has a receipt. For a late change, the last two are as they look."""
        office, count = self.office, 0
        twists = {SPENT_ALLOWANCE: self._used_up, DOUBLE_CLAIM: self._repaid, OFF_DUTY: self._on_leave}
        for complication, twist in twists.items():
            if (real := office.draws(complication)) is not None:
                cents, evidence = twist(expense := self.fresh(60, 95), real)
                fact = Fact(real, office.twist(complication, real, evidence))
                yield Award(expense, cents if real else expense.amount, (fact,))
                count += 1
        for _ in range(2 if office.has_drawn(late_change.COMPLICATION) else not count):
            expense = self.fresh(25, 75, claimant=office.colleague().id)
            yield Award(expense, expense.amount)

    def add_history(self, claimants: Sequence[str]) -> None:
        """Of earlier months, so that it takes nothing from a limit."""
        first_day = self._days[0].replace(day=1)
        days = [day for ago in range(8, 60, 2) if (day := add_workdays(self.office.today, -ago)) < first_day]
        for _ in range(2 + 2 * self.office.level):
            kind, status = self.make.pick(list(self.limits)), self.make.pick(("refused", *["approved"] * 5))
            amount, spent = self.make.number(8_00, 40_00), self.make.pick(days)
            fields = {"status": status, "amount": amount, "allowed": amount * (status == "approved")}
            self.fresh(0, 0, claimant=self.make.pick(claimants), kind=kind, spent=spent, **fields)

    def _limit(self, expense: Expense) -> Fact[int]:
        office, usual = self.office, self.limits[expense.kind]
        person = office.setting.one(Person, expense.claimant)
        other = usual + self.make.pick((-1, 1)) * (usual // 25_00 * 5_00)
        slots = {"roles": f"{person.role.lower()}s", "kind": expense.kind, "amount": dollars(other)}
        sentence, head = office.say(self.words["team_limit"], **slots), office.head(person.team)
        stands, twists = plant_claim(
            office, TEAM_LIMIT, sentence, person.role, (expense.kind, other), head, days=(-QUARTER, -35)
        )
        return Fact(other if stands else usual, twists)

    def _used_up(self, expense: Expense, real: bool) -> tuple[int, Expense]:
        limit = self.limits[expense.kind]
        amount = self.make.number(limit * 45 // 100, limit * 75 // 100)
        days = (add_workdays(expense.spent, -ago) for ago in range(12))
        spent = self.make.pick([day for day in days if day.month == expense.spent.month])
        same: dict[str, Any] = {"claimant": expense.claimant, "kind": expense.kind, "amount": amount}
        status = "approved" if real else "refused"
        return limit - amount, self.fresh(0, 0, **same, spent=spent, status=status, allowed=amount * real)

    def _repaid(self, expense: Expense, real: bool) -> tuple[int, Expense]:
        same = {name: getattr(expense, name) for name in ("title", "kind", "spent", "amount")}
        same |= {"receipt": expense.receipt} if real else {}
        other = self.office.colleague().id
        return 0, self.fresh(0, 0, **same, claimant=other, status="approved", allowed=expense.amount)

    def _on_leave(self, expense: Expense, real: bool) -> tuple[int, Leave]:
        first, last = add_workdays(expense.spent, -self.make.number(0, 1)), self.make.day(-5, -5)
        leave = self.make.leave(
            expense.claimant, first, last_day=last, status="approved" if real else "declined"
        )
        self.office.take(leave)
        return 0, leave
