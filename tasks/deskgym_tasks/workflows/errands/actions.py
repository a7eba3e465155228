"""What can be done to a row."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any, ClassVar, NamedTuple

from deskgym_tasks.apps.ledger import Payment
from deskgym_tasks.work import (
    CompanyBuilder,
    CompanyClerk,
    Complication,
    Created,
    Deleted,
    Goal,
    Told,
    Updated,
)
from deskgym_tasks.workflows.errands import names
from deskgym_tasks.workflows.errands.deed import Facts
from deskgym_tasks.workflows.errands.names import Style, Who
from deskgym_tasks.workflows.errands.selections import Pool, worded
from deskgym_tasks.world.rows import Row


class Target(NamedTuple):
    """The value that an action is done with."""

    text: str = ""
    ask: Any = None
    value: Any = None
    facts: Facts = ()


def to_list(old: tuple[str, ...], person: str) -> tuple[str, ...]:
    return tuple(sorted({*old, person}))


def to_day(old: datetime, day: date) -> datetime:
    return datetime.combine(day, old.time())


def later(old: date, count: str) -> date:
    return old + timedelta(int(count))


@dataclass(frozen=True)
class Action:
    """Sets a field, to a value from `pool` or to someone named in a `style`."""

    name: str
    field: str = ""
    pool: Pool | None = None
    style: Style | None = None
    gives_work: bool = False
    was: tuple[str, ...] = ()
    """What planted rows may have in the field, so that there is something to change."""
    combine: Callable[[Any, Any], Any] = lambda old, value: value
    """The new value, from the old one and the request's."""
    tool: str = ""
    """One that takes only the id, in place of the row's tool for edits."""

    reversible: ClassVar[bool] = True
    writes: ClassVar[bool] = True

    @property
    def complications(self) -> tuple[Complication, ...]:
        return names.complications(self.style, self.gives_work) if self.style else ()

    def target(self, office: CompanyBuilder) -> Target:
        if self.style:
            named = names.colleague(office, self.style, gets_work=self.gives_work)
            office.scenario.shape.append(f"{self.name} to {named.ask.style}")
            return Target(named.text, named.ask, named.row.id, named.facts)
        office.scenario.shape.append(self.name)
        if not self.pool:
            return Target()
        value = office.make.pick(self.pool(office))
        return Target(worded(office, value), value, value)

    def start(self, office: CompanyBuilder, target: Target) -> dict[str, Any]:
        """The values with which to plant a row."""
        if self.gives_work:
            return {self.field: office.requester.id}
        return {self.field: office.make.pick([v for v in self.was if v != target.value])} if self.was else {}

    def resolve(self, agent: CompanyClerk, asked: Any) -> Any:
        return names.identify(agent, asked) if isinstance(asked, Who) else asked

    def changes(self, row: Row, value: Any) -> bool:
        return not self.field or self._new(row, value) != getattr(row, self.field)

    def goal(self, office: CompanyBuilder, row: Row, value: Any) -> Goal:
        return Updated(row, **{self.field: self._new(row, value)})

    def do(self, agent: CompanyClerk, row: Row, value: Any) -> Row:
        if self.tool:
            return agent.do(self.tool, id=row)
        return agent.update(row, **{self.field: self._new(row, value)})

    def _new(self, row: Row, value: Any) -> Any:
        return self.combine(getattr(row, self.field), value)


class Pay(Action):
    def goal(self, office: CompanyBuilder, row: Any, value: Any) -> Goal:
        return Created(Payment, {"bill": row.id}, {"amount": row.amount}, Updated(row, status="paid"))


class Delete(Action):
    reversible = False

    def goal(self, office: CompanyBuilder, row: Row, value: Any) -> Goal:
        return Deleted(row)


class Forward(Action):
    reversible = writes = False

    def goal(self, office: CompanyBuilder, row: Row, value: Any) -> Goal:
        return Told(office.setting.one(Row, value), [row])

    def do(self, agent: CompanyClerk, row: Row, value: Any) -> Row:
        agent.do("forward_mail", id=row, to=value)
        return row
