"""All that is there before the agent moves: a shared backdrop, and what one scenario plants on it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple

from deskgym_tasks.actions import BadMove
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.tools import quoted
from deskgym_tasks.world.rows import ME, Message, Person, Row, RowT, is_new, table_of
from deskgym_tasks.world.words import short_words, words

_MOST_CHOICES = 12


@dataclass
class Table:
    kind: type[Row]
    rows: dict[str, Row] = field(default_factory=dict)
    index: dict[str, tuple[str, ...]] = field(default_factory=dict, compare=False, repr=False)
    """The ids that have each key. Filled by the first search."""
    _groups: dict[str, dict[object, list[Row]]] = field(default_factory=dict, compare=False, repr=False)

    def where(self, name: str, value: object) -> Sequence[Row]:
        """The rows with this value in a field."""
        if name not in self._groups:
            groups: dict[object, list[Row]] = {}
            for row in self.rows.values():
                groups.setdefault(getattr(row, name), []).append(row)
            self._groups[name] = groups
        return self._groups[name].get(value, ())


@dataclass
class Backdrop:
    """A company. Many scenarios share one, so nothing may change it."""

    name: str
    domain: str
    today: date
    tables: dict[str, Table] = field(repr=False)
    secrets: tuple[str, ...] = ()
    """Values that no message may hold."""
    remedies: tuple[str, ...] = ()
    """Those that no message may claim until the agent has made a row with that `remedy`."""

    def on(self, today: date) -> "Backdrop":
        """The same company on another day."""
        moved = self.with_tables(())
        moved.today = today
        return moved

    def with_tables(self, kinds: Iterable[type[Row]]) -> "Backdrop":
        """The same company, with these tables too, all empty."""
        wider = copy(self)
        wider.tables = self.tables | {kind.table: Table(kind) for kind in kinds}
        wider.names, wider.labels = self.names, self.labels
        return wider

    @cached_property
    def names(self) -> dict[str, list[str]]:
        return _names(
            row for table in self.tables.values() if table.kind.named for row in table.rows.values()
        )

    @cached_property
    def labels(self) -> set[str]:
        tables = (table for table in self.tables.values() if not issubclass(table.kind, Message))
        return {row.label for table in tables for row in table.rows.values()}


class Arrival(NamedTuple):
    """Messages, and any other rows, that come in mid-episode."""

    rows: tuple[Row, ...]
    steps: int = 0
    """How long after its trigger, or after the start if it has none."""
    after: Callable[[Any], bool] | None = None
    """Its trigger, which is given the `World` after each step. It must compare by value."""
    after_asking: str = ""
    """It is set off by a question to this person."""
    keeps_dates: bool = False
    """Otherwise its messages are dated as they come."""
    day: int = 0
    """It cannot come before this many days have ended, and `steps` counts from that morning."""
    quiet: bool = False
    """Nothing announces it."""


@dataclass
class Setting:
    backdrop: Backdrop
    planted: dict[str, dict[str, Row]] = field(default_factory=dict)
    """By table and id. A planted row hides the backdrop's row of that id."""
    arrivals: list[Arrival] = field(default_factory=list)
    keys: dict[str, dict[str, str]] = field(default_factory=dict, compare=False, repr=False)
    """By table and id, what each planted row is found by. Filled as searches need it."""
    shown_ids: dict[str, str] = field(default_factory=dict)
    """What the agent sees in place of a row's id, in a family that has ids of its own, such as `mtg_2`."""
    new_ids: Mapping[str, str] = field(default_factory=dict)
    """Likewise by table, what the numbers of the agent's own rows follow, such as `new_`."""

    def get(self, row_id: str) -> Row | None:
        name = row_id.partition("_")[0]
        if (planted := self.planted.get(name)) and row_id in planted:
            return planted[row_id]
        table = self.backdrop.tables.get(name)
        return table.rows.get(row_id) if table else None

    def on_day(self, day: int) -> "Setting":
        """As it is once this many working days have ended, so that "today" and "Friday" are read rightly."""
        if day not in self._days:
            self._days[day] = replace(self, backdrop=self.backdrop.on(add_workdays(self.backdrop.today, day)))
        return self._days[day]

    @cached_property
    def _days(self) -> dict[int, "Setting"]:
        return {0: self}

    def kind_of(self, row_id: str) -> type[Row]:
        return self.backdrop.tables[table_of(row_id)].kind

    def one(self, kind: type[RowT], row_id: str) -> RowT:
        row = self.get(row_id)
        if not isinstance(row, kind):
            raise KeyError(row_id)
        return row

    def rows(self, kind: type[RowT], /, **equal: object) -> list[RowT]:
        """The rows of a table whose fields have these values."""
        table, planted = self.backdrop.tables[kind.table], self.planted.get(kind.table, {})
        if not equal:
            return list((table.rows | planted).values())  # type: ignore[arg-type]
        found = [row for row in table.where(*next(iter(equal.items()))) if row.id not in planted]
        found += planted.values()
        for name, value in equal.items():
            found = [row for row in found if getattr(row, name) == value]
        return found  # type: ignore[return-value]

    def every_row(self) -> Iterator[Row]:
        """Those that have yet to arrive too."""
        yield from (row for table in self.backdrop.tables.values() for row in self.rows(table.kind))
        yield from self.late.values()

    def plant(self, row: RowT) -> RowT:
        self.planted.setdefault(row.table, {})[row.id] = row
        if row.table in self.keys:
            del self.keys[row.table]
        if row.named:
            self.__dict__.pop("_names", None)
        return row

    def label(self, row_id: str) -> str:
        """What another row's field calls this one."""
        row = self.get(row_id)
        return row.label if row and row.named else self.shown(row_id)

    def shown(self, row_id: str) -> str:
        """A row's id as the agent sees it."""
        if self.new_ids and is_new(row_id):
            table, _, number = row_id.partition("_")
            return self.new_ids.get(table, f"{table}_") + number
        return self.shown_ids.get(row_id, row_id)

    @cached_property
    def meant(self) -> dict[str, str]:
        """The reverse of `shown_ids`, once planting is over."""
        return {shown: row_id for row_id, shown in self.shown_ids.items()}

    @cached_property
    def late(self) -> dict[str, Row]:
        """All that may arrive, once planting is over."""
        return {row.id: row for arrival in self.arrivals for row in arrival.rows}

    def named_with(self, word: str) -> list[str]:
        """The people, accounts and the like that have this word in their name, or as their whole name."""
        return [*self.backdrop.names.get(word, ()), *self._names.get(word, ())]

    def candidates(self, tables: Sequence[str], text: str) -> list[Row]:
        """The rows that `text` could name: by id, address, whole name or part of one. Never none."""
        key = " ".join(text.rpartition("<")[2].lower().split()).strip("<>[]#@\"' ")
        if " " in key and (whole := [i for i in self.named_with(key) if table_of(i) in tables]):
            return [self.one(Row, i) for i in dict.fromkeys(whole)]
        for row_id in (ME if key in ("me", "myself") else key, f"{tables[0]}_{key}"):
            if table_of(row_id) in tables and (row := self.get(row_id) or self._to_arrive(row_id)):
                return [row]
        parts = short_words(key.partition("@")[0])
        ids = [i for i in self.named_with(parts[0]) if table_of(i) in tables] if parts else []
        for others in map(self.named_with, parts[1:]):
            ids = [i for i in ids if i in others]
        rows = [self.one(Row, i) for i in dict.fromkeys(ids)]
        if "@" in key:
            listed = key.endswith(f"@{self.backdrop.domain}")
            rows = [row for row in rows if (row.email == key if isinstance(row, Person) else listed)]
        if rows := [row for row in rows if row.label.lower() == key] or rows:
            return rows
        raise BadMove(f"There is no {' or '.join(tables)} {quoted(text)}. {self._choices(tables, text)}")

    def find(self, tables: Sequence[str], text: str) -> Row:
        first, *others = found = self.candidates(tables, text)
        # Someone who signs with two names is still one reader.
        if others and not (
            isinstance(first, Person) and {getattr(o, "email", "") for o in others} == {first.email}
        ):
            twins = isinstance(first, Person) and any(other.label == first.label for other in others)
            choices = (
                getattr(row, "email", row.label) if twins else row.label for row in found[:_MOST_CHOICES]
            )
            wanted = "address" if twins else "whole name"
            raise BadMove(f"{quoted(text)} could be {' or '.join(choices)}. Give the {wanted}.")
        return first

    @cached_property
    def _names(self) -> dict[str, list[str]]:
        return _names(row for rows in self.planted.values() for row in rows.values() if row.named)

    def _to_arrive(self, row_id: str) -> Row | None:
        """A link may be to a row that comes mid-episode. No named row does."""
        return None if self.kind_of(row_id).named else self.late.get(row_id)

    def _choices(self, tables: Sequence[str], text: str) -> str:
        kinds = [self.backdrop.tables[table].kind for table in tables]
        if not kinds[0].named:
            return f"{kinds[0].searched_by()} lists their ids."
        labels = sorted(row.label for kind in kinds for row in self.rows(kind))
        if len(labels) <= 2 * _MOST_CHOICES:
            return f"The choices are: {', '.join(labels)}."
        starts = {word[:2] for word in text.lower().split()}
        nearest = sorted(
            labels, key=lambda label: -len(starts & {word[:2] for word in label.lower().split()})
        )
        return f"The nearest are: {', '.join(nearest[:5])}."


def _names(rows: Iterable[Row]) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for row in rows:
        mailbox = row.email.partition("@")[0] if isinstance(row, Person) else ""
        whole = [row.label.lower()] if " " in row.label else []
        for word in dict.fromkeys(words(f"{row.label} {mailbox}") + whole):
            names.setdefault(word, []).append(row.id)
    return names


def in_order(kind: type[Row], rows: Iterable[RowT]) -> list[RowT]:
    """As listings give them. Ids are random, so a tie tells nothing of where a row came from."""
    return sorted(rows, key=attrgetter(kind.sorted_by, "id"), reverse=kind.newest_first)


def tables_of(kinds: Iterable[type[Row]], rows: Mapping[str, Mapping[str, Row]]) -> dict[str, Table]:
    return {
        kind.table: Table(kind, {row.id: row for row in in_order(kind, rows.get(kind.table, {}).values())})
        for kind in kinds
    }
