"""Some of a table's rows: those of one person or firm that pass a few filters."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Literal, NamedTuple

from deskgym_tasks.apps.crm import Account
from deskgym_tasks.wording import day_name
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication
from deskgym_tasks.workflows.errands import names
from deskgym_tasks.workflows.errands.deed import Facts, phrases
from deskgym_tasks.workflows.errands.names import Named, Style, Who
from deskgym_tasks.world.columns import dollars
from deskgym_tasks.world.rows import Row

Sign = Literal["is", "below", "above", "between"]
Pool = Callable[[CompanyBuilder], Sequence[Any]]
"""The values that a field may have, in order."""

_MOST_EXTRA_FILTERS = (0, 0, 1, 1, 1, 2, 2, 2, 2, 2)
"""By level."""


class Criterion(NamedTuple):
    """A filter as one request gives it."""

    field: str
    sign: Sign
    bounds: tuple[Any, ...]

    def admits(self, value: Any) -> bool:
        value = value.date() if isinstance(value, datetime) else value
        if self.sign == "is":
            return value in self.bounds
        low, high = self.bounds[0], self.bounds[-1]
        if self.sign == "between":
            return bool(low <= value <= high)
        return bool(value < low if self.sign == "below" else value > high)

    def terms(self) -> list[str]:
        signs = {"is": [], "below": ["<"], "above": [">"], "between": [">=", "<="]}[self.sign]
        bounds = (bound // 100 if isinstance(bound, int) else bound for bound in self.bounds)
        return [f"{self.field}{sign}{bound}" for sign, bound in zip(signs, bounds, strict=False)]


class Drawn(NamedTuple):
    name: str
    criterion: Criterion
    passing: Sequence[Any]
    failing: Sequence[Any]


class Filter(NamedTuple):
    field: str
    sign: Sign
    pool: Pool
    bounds: tuple[str, ...] = ()
    """Drawn from the pool, if not given."""
    from_today: bool = False

    def draw(self, office: CompanyBuilder) -> Drawn:
        pool = self.pool(office)
        bounds: tuple[Any, ...] = (office.today,) if self.from_today else self.bounds
        if not bounds:
            inner = pool if self.sign == "is" else pool[2:-2]
            drawn = sorted(office.rng.sample(inner, 2 if self.sign == "between" else 1))
            bounds = tuple(each - each % 100_00 if isinstance(each, int) else each for each in drawn)
        criterion = Criterion(self.field, self.sign, bounds)
        passing = [value for value in pool if criterion.admits(value)]
        name = f"{self.field} {self.sign}{' today' * self.from_today}"
        return Drawn(name, criterion, passing, [value for value in pool if value not in passing])


class Source(NamedTuple):
    """A table, and how its rows are selected."""

    name: str
    kind: type[Row]
    make: Callable[..., Row]
    """Plants a row. It takes the builder, and fields by name."""
    scopes: Mapping[Style, str]
    """For each way of naming whose rows they are, the field that says so."""
    states: Mapping[str, Filter]
    """Every selection has one of these, so that nobody wonders whether finished work is meant too."""
    filters: tuple[Filter, ...] = ()
    team: str = ""
    accounts: str = "customer"
    takes: tuple[type[Row], ...] = ()
    """A table that can be selected from in two ways is taken whole, as the two may overlap."""


class Query(NamedTuple):
    """As the request gives it."""

    kind: type[Row]
    scope: str
    whose: Who
    criteria: tuple[Criterion, ...]

    def find(self, agent: CompanyClerk) -> list[Row]:
        equal = {each.field: each.bounds for each in self.criteria if each.sign == "is"}
        terms = [term for each in self.criteria for term in each.terms()]
        return agent.search(self.kind, *terms, **{self.scope: names.identify(agent, self.whose)}, **equal)


@dataclass
class Selected:
    """A selection as one request has it, which can plant more rows."""

    office: CompanyBuilder
    source: Source
    scope: str
    whose: Named
    filters: list[Drawn]

    @property
    def ask(self) -> Query:
        return Query(self.source.kind, self.scope, self.whose.ask, tuple(f.criterion for f in self.filters))

    @property
    def facts(self) -> Facts:
        return self.whose.facts

    @property
    def account(self) -> Account | None:
        return self.whose.row if isinstance(self.whose.row, Account) else None

    def rows(self) -> list[Row]:
        rows = self.office.setting.rows(self.source.kind, **{self.scope: self.whose.row.id})
        for _, criterion, _, _ in self.filters:
            rows = [row for row in rows if criterion.admits(getattr(row, criterion.field))]
        return rows

    def text(self) -> str:
        office, words = self.office, phrases(self.office)
        clauses = [
            office.make.pick(words["filters"][name]).format(
                *(worded(office, bound) for bound in criterion.bounds),
                any=" or ".join(worded(office, bound) for bound in criterion.bounds),
            )
            for name, criterion, _, _ in self.filters
        ]
        listed = " and ".join(filter(None, [", ".join(clauses[:-1]), clauses[-1]]))
        return (
            f"{office.say(words['sources'][self.source.name][self.scope], who=self.whose.text)} that {listed}"
        )

    def plant(self, owner: Row, start: Mapping[str, Any], but: Drawn | None = None) -> Row:
        """A row that passes every filter `but` one, and otherwise has the values of `start`."""
        choice = self.office.make.pick
        fields = {f.criterion.field: choice(f.failing if f is but else f.passing) for f in self.filters}
        return self.source.make(self.office, **{**start, **fields, self.scope: owner.id})

    def fill(self, count: int, start: Mapping[str, Any]) -> None:
        """Plant rows that are selected, and for each filter one that fails only it. Whoever could be taken
        for their owner gets as many, or one if there are none, so that rows do not settle who is meant."""
        for rival in self.whose.rivals:
            for _ in range(count or 1):
                self.plant(rival, start)
        for _ in range(count):
            self.plant(self.whose.row, start)
        for each in self.filters:
            self.plant(self.whose.row, start, but=each)

    def plant_another(self, start: Mapping[str, Any]) -> Row:
        """A row that is left out only because it is someone else's."""
        if not self.account:
            return self.plant(self.office.requester, start)
        accounts = self.office.setting.rows(Account, kind=self.source.accounts)
        return self.plant(self.office.make.pick([each for each in accounts if each != self.account]), start)


class Selection(NamedTuple):
    source: Source
    style: Style
    state: str

    @property
    def complications(self) -> tuple[Complication, ...]:
        return names.complications(self.style)

    @property
    def needs(self) -> tuple[type[Row], ...]:
        return self.source.takes or (self.source.kind, *[Account] * (self.style == "account"))

    def draw(self, office: CompanyBuilder, most: int, untested: str = "") -> Selected:
        """It gains filters while it holds over `most` of the company's own rows. None is on `untested`."""
        source, rng = self.source, office.rng
        whose = self._account(office) if self.style == "account" else self._colleague(office)
        office.take(*source.takes)
        state = source.states[self.state]
        selected = Selected(office, source, source.scopes[self.style], whose, [state.draw(office)])
        spare = {each.field: each for each in rng.sample(source.filters, len(source.filters))}
        wanted = 1 + office.make.number(0, _MOST_EXTRA_FILTERS[office.level])
        for each in (each for field, each in spare.items() if field not in (untested, state.field)):
            if len(selected.filters) >= wanted and len(selected.rows()) <= most:
                break
            selected.filters.append(each.draw(office))
        extras = sorted(each.name for each in selected.filters[1:])
        office.scenario.shape += [f"{self.state} {source.name} by {whose.ask.style}", *extras]
        return selected

    def _colleague(self, office: CompanyBuilder) -> Named:
        return names.colleague(office, self.style, self.source.team)

    def _account(self, office: CompanyBuilder) -> Named:
        """One none of whose rows another request is about."""
        accounts, rows = office.setting.rows(Account, kind=self.source.accounts), office.setting.rows
        office.rng.shuffle(accounts)
        # A table that is not taken whole is shared out by account.
        claims = ([*[a] * (not self.source.takes), *rows(self.source.kind, account=a.id)] for a in accounts)
        account = next(each for each, claim in zip(accounts, claims, strict=True) if office.take(*claim))
        office.involve(account)
        return Named(account.title, Who("account", account.id), account)


def worded(office: CompanyBuilder, value: object) -> str:
    """A field's value in a request. Every whole number is money."""
    if isinstance(value, date):
        return day_name(value)
    return dollars(value).removesuffix(".00") if isinstance(value, int) else office.setting.label(str(value))
