"""Finds the rows that a query matches. The backdrop is indexed; the few rows on top are read through."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain

from deskgym_tasks.world.columns import ChoiceColumn, Column, LinkColumn, ProseColumn, columns
from deskgym_tasks.world.query import Query, Term
from deskgym_tasks.world.rows import Message, Row, RowT
from deskgym_tasks.world.setting import Table, in_order
from deskgym_tasks.world.words import words
from deskgym_tasks.world.world import World


def search(world: World, kind: type[RowT], query: Query) -> list[RowT]:
    """The matching rows as they now stand, in the table's order."""
    setting = world.setting
    planted, changed = setting.planted.get(kind.table, {}), world.changed(kind.table)
    arrived = {i: row for i, row in world.arrived.items() if row.table == kind.table and i not in changed}
    for row_id in planted.keys() - setting.keys.keys():
        setting.keys[row_id] = _joined_keys(planted[row_id])
    above = [(row, setting.keys[row_id]) for row_id, row in planted.items() if row_id not in changed]
    above += [(row, _recent_keys(row)) for row in chain(arrived.values(), changed.values()) if row]
    for clause in query.clauses:
        above = above and _read_through(above, clause)
    below = _look_up(setting.backdrop.tables[kind.table], query.clauses)
    found = [row for row in below if row.id not in planted and row.id not in changed]
    return in_order(kind, [*found, *(row for row, _ in above)])  # type: ignore[list-item]


def with_key(world: World, kind: type[RowT], *keys: str) -> list[RowT]:
    """The rows that have any of these keys: a word, a linked row's id, or `FIELD=VALUE`."""
    return search(world, kind, Query([[Term([list(keys)])]], set()))


def _read_through(rows: list[tuple[Row, str]], clause: Sequence[Term]) -> list[tuple[Row, str]]:
    kept: dict[str, tuple[Row, str]] = {}
    for term in clause:
        left = rows
        for group in term.groups:
            left = list(
                {p[0].id: p for key in map(" {} ".format, group) for p in left if key in p[1]}.values()
            )
        matching = {pair[0].id: pair for pair in left if not term.test or term.test(pair[0])}
        kept |= (
            {pair[0].id: pair for pair in rows if pair[0].id not in matching} if term.negated else matching
        )
    return list(kept.values())


def _look_up(table: Table, clauses: Sequence[Sequence[Term]]) -> Iterable[Row]:
    if not table.index:
        index = defaultdict(list)
        for row in table.rows.values():
            for key in _keys(row):
                index[key].append(row.id)
        table.index = {key: tuple(ids) for key, ids in index.items()}
    found: set[str] | None = None
    # Clauses that the index can answer go first, so that the others test few rows.
    for clause in sorted(clauses, key=lambda clause: any(t.negated or not t.groups for t in clause)):
        found = set().union(*(_matching(table, term, found) for term in clause))
    return table.rows.values() if found is None else map(table.rows.__getitem__, found)


def _matching(table: Table, term: Term, among: set[str] | None) -> set[str]:
    ids = among
    for group in term.groups:
        hits = chain.from_iterable(table.index.get(key, ()) for key in group)
        ids = set(hits) if ids is None else ids.intersection(hits)
    if ids is None:
        ids = set(table.rows)
    if term.test:
        ids = {row_id for row_id in ids if term.test(table.rows[row_id])}
    return (set(table.rows) if among is None else among) - ids if term.negated else ids


def _keys(row: Row) -> set[str]:
    """A linked row is there by its id, to which a query turns any word of its name."""
    # A message is opened by its id, never searched for, and a key for each would double the index.
    keys, texts = set() if isinstance(row, Message) else {row.id}, []
    for name, column in columns(type(row)).items():
        value = getattr(row, name)
        if isinstance(column, LinkColumn):
            for row_id in column.ids(row):
                keys.update((row_id, f"{name}={row_id}"))
        elif isinstance(column, ChoiceColumn):
            keys.add(f"{name}={value}")
            texts.append(value)
        elif type(column) in (Column, ProseColumn):
            texts.append(value)
    return keys.union(words(" ".join(texts)))


def _joined_keys(row: Row) -> str:
    return f" {' '.join(_keys(row))} "


_recent_keys = lru_cache(4096)(_joined_keys)
