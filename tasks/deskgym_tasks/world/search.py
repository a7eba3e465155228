"""Finds the rows that a query matches. The backdrop is indexed; the few rows on top are read through."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache

from deskgym_tasks.world.columns import ChoiceColumn, LinkColumn, columns
from deskgym_tasks.world.query import Query, Term, text_fields
from deskgym_tasks.world.rows import Message, Row, RowT
from deskgym_tasks.world.setting import Table, in_order
from deskgym_tasks.world.words import words
from deskgym_tasks.world.world import World


def search(world: World, kind: type[RowT], query: Query) -> list[RowT]:
    """The matching rows as they now stand, in the table's order."""
    table = _Searched(world, kind.table)
    found: set[str] | None = None
    # Keys narrow it down first, so that the tests are put to few rows.
    comparing: list[list[Term]] = []
    reading: list[list[Term]] = []
    for clause in sorted(query.clauses, key=len):
        if not all(term.groups and not term.negated for term in clause):
            comparing.append(clause)
            continue
        found = set().union(*[table.having(term.groups, found) for term in clause])
        if any(term.test for term in clause):
            reading.append(clause)
    if found is None:
        found = table.ids()
    for clause in comparing + reading:
        found = found and set().union(*[table.matching(term, found) for term in clause])
    return in_order(kind, map(table.row, found))  # type: ignore[arg-type]


def with_key(world: World, kind: type[RowT], *keys: str) -> list[RowT]:
    """The rows that have any of these keys: a word, a linked row's id, or `FIELD=VALUE`."""
    return search(world, kind, Query([[Term([list(keys)])]], set()))


class _Searched:
    """One table as it now stands."""

    def __init__(self, world: World, name: str) -> None:
        setting, self._world = world.setting, world
        self._table, planted = setting.backdrop.tables[name], setting.planted.get(name, {})
        if not self._table.index:
            self._table.index = _index(self._table)
        if name not in setting.keys:
            setting.keys[name] = {row_id: _joined_keys(row) for row_id, row in planted.items()}
        self._keys = keys = setting.keys[name].copy()
        """Of the rows that the index does not answer for. A deleted one has none."""
        for place in world.stored.arrived:
            for came in setting.arrivals[place].rows:
                if came.table == name:
                    keys[came.id] = _recent_keys(came)
        for row_id, row in world.changed(name).items():
            keys[row_id] = _recent_keys(row) if row else ""

    def ids(self) -> set[str]:
        return self._table.rows.keys() - self._keys.keys() | {i for i, keys in self._keys.items() if keys}

    def row(self, row_id: str) -> Row:
        return self._world.get(row_id) if row_id in self._keys else self._table.rows[row_id]  # type: ignore[return-value]

    def having(self, groups: Sequence[Sequence[str]], among: set[str] | None) -> set[str]:
        """The ids of the rows that have one key of every group."""
        index, keys = self._table.index, self._keys
        for group in groups:
            if among is not None and not among:
                break
            hits: set[str] = set()
            for key in group:
                hits.update(index.get(key, ()) if among is None else among.intersection(index.get(key, ())))
            hits = hits.difference(keys)
            above = keys if among is None else keys.keys() & among
            for key in group if above else ():
                spaced = f" {key} "
                hits.update([row_id for row_id in above if spaced in keys[row_id]])
            among = hits
        return self.ids() if among is None else among

    def matching(self, term: Term, among: set[str]) -> set[str]:
        ids = self.having(term.groups, among)
        if test := term.test:
            ids = {row_id for row_id in ids if test(self.row(row_id))}
        return among - ids if term.negated else ids


def _index(table: Table) -> dict[str, tuple[str, ...]]:
    index = defaultdict(list)
    for row in table.rows.values():
        for key in dict.fromkeys(_keys(row)):
            index[key].append(row.id)
    return {key: tuple(ids) for key, ids in index.items()}


def _keys(row: Row) -> list[str]:
    """A linked row is there by its id, to which a query turns any word of its name."""
    keys = words(" ".join([getattr(row, name) for name in text_fields(type(row))]))
    # A message is opened by its id, never searched for, and a key for each would double the index.
    if not isinstance(row, Message):
        keys.append(row.id)
    for column in _filtered(type(row)):
        if isinstance(column, LinkColumn):
            for row_id in column.ids(row):
                keys += row_id, f"{column.name}={row_id}"
        else:
            keys.append(f"{column.name}={getattr(row, column.name)}")
    return keys


@cache
def _filtered(kind: type[Row]) -> list[LinkColumn | ChoiceColumn]:
    return [column for column in columns(kind).values() if isinstance(column, LinkColumn | ChoiceColumn)]


def _joined_keys(row: Row) -> str:
    return f" {' '.join(_keys(row))} "


_recent_keys = lru_cache(4096)(_joined_keys)
