"""Deeds on a selection: act on each of its rows, or answer a question about them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from types import ModuleType
from typing import Any

from deskgym_tasks.apps.ledger import Payment
from deskgym_tasks.complications import duplicate, false_claim, flaky_tool, hold, late_change
from deskgym_tasks.work import Answered, CompanyBuilder, CompanyClerk, Complication, Fact
from deskgym_tasks.workflows.errands.actions import Action, Pay
from deskgym_tasks.workflows.errands.deed import Deed, Outcome, Planted, phrases
from deskgym_tasks.workflows.errands.selections import Query, Selection
from deskgym_tasks.workflows.errands.sources import LEAVE, MAIL
from deskgym_tasks.world.rows import Row

_ROWS = (1, 2, 2, 2, 3, 3, 3, 3, 3, 3)
"""By level, how many are planted: one for each complication that takes a row out, and one to be left."""


@dataclass(frozen=True)
class _OnRows(Deed):
    selection: Selection

    @property
    def sends(self) -> type[Row]:
        return self.selection.source.kind

    @property
    def is_about_an_account(self) -> bool:
        return self.selection.style == "account"

    @property
    def needs(self) -> tuple[type[Row], ...]:
        return self.selection.needs


@dataclass(frozen=True)
class ForEach(_OnRows):
    action: Action

    @property
    def sends(self) -> type[Row]:
        return Payment if self._pays else super().sends

    @property
    def closing(self) -> str:
        return "nothing" if not self.action.reversible else "made" if self._pays else "changed"

    @property
    def writes(self) -> bool:
        return self.action.writes

    @property
    def complications(self) -> tuple[Complication, ...]:
        found = [*self.selection.complications, *self.action.complications]
        found += [each.COMPLICATION for each in self._screens]
        found += [false_claim.COMPLICATION] * self.action.writes
        return (*found, *[flaky_tool.COMPLICATION] * self.action.reversible)

    def plant(self, office: CompanyBuilder) -> Planted:
        action = self.action
        selected, target = self.selection.draw(office, 1, untested=action.field), action.target(office)
        start = action.start(office, target)
        selected.fill(
            _ROWS[office.level] + (self._pays and office.level >= duplicate.COMPLICATION.level), start
        )
        found = selected.rows()
        office.involve(*found)
        rows: list[Any] = [row for row in found if action.changes(row, target.value)]

        # Each draws from the rows that the earlier ones leave, so that some work always remains.
        facts: list[Fact[Any]] = []
        for screen in self._screens:
            facts.append(screen.plant(office, [r for r in rows if all(r not in f.value for f in facts)]))
        facts.append(false_claim.plant(office, selected.plant_another(start)))
        left = office.screened(rows + facts[-1].value, *facts)
        flaky = flaky_tool.plant(office, [row for row, _ in left])
        goals = [
            (action.goal(office, row, target.value), (*about, *[flaky] * (row in flaky.value)))
            for row, about in left
        ]
        every = office.say(phrases(office)["every"], rows=selected.text())
        text = office.say(phrases(office)["actions"][action.name], rows=every, value=target.text)
        ask = (selected.ask, target.ask)
        return Planted(text, ask, goals, rows, selected.facts + target.facts, selected.account)

    def do(self, agent: CompanyClerk, ask: tuple[Query, Any]) -> Outcome:
        query, asked = ask
        found, value = query.find(agent), self.action.resolve(agent, asked)
        rows: list[Any] = [row for row in found if self.action.changes(row, value)]
        for screen in self._screens:
            rows = screen.check(agent, rows)
        rows += false_claim.check(agent, query.kind)
        return Outcome([self.action.do(agent, row, value) for row in rows])

    @property
    def _pays(self) -> bool:
        return isinstance(self.action, Pay)

    @property
    def _screens(self) -> list[ModuleType]:
        """The complications that take rows out. A colleague singles a row out by its title."""
        if self.selection.source.name in (LEAVE.name, MAIL.name):
            return []
        return [hold, *[duplicate] * self._pays, *[late_change] * self.action.reversible]


def total(cents: Sequence[int]) -> Decimal:
    return Decimal(sum(cents)) / 100


def largest(cents: Sequence[int]) -> Decimal:
    return Decimal(max(cents)) / 100


@dataclass(frozen=True)
class Question(_OnRows):
    """The rows are to be sent with the answer, since a small count could be guessed."""

    name: str
    field: str
    work_out: Callable[[Sequence[Any]], Any]

    closing, writes = "found", False

    @property
    def complications(self) -> tuple[Complication, ...]:
        return self.selection.complications

    def plant(self, office: CompanyBuilder) -> Planted:
        selected = self.selection.draw(office, 3)
        selected.fill(office.make.number(2, 3 + office.level // 3), {})
        office.scenario.shape.append(f"{self.name} {self.field}")
        rows, words = selected.rows(), phrases(office)
        text = office.say(
            words["questions"][self.name], rows=selected.text(), field=words["fields"][self.field]
        )
        goal = Answered(office.requester, self._answer(rows))
        return Planted(text, selected.ask, [(goal, ())], rows, selected.facts, selected.account)

    def do(self, agent: CompanyClerk, ask: Query) -> Outcome:
        rows = ask.find(agent)
        return Outcome(rows, self._answer(rows) if rows else None)

    def _answer(self, rows: Sequence[Row]) -> Any:
        return self.work_out([getattr(row, self.field) for row in rows])
