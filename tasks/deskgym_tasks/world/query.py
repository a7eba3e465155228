"""Reads a search's `query`: words, "a phrase", field:value, field<value, a leading minus, and OR."""

import operator
import re
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from deskgym_tasks.actions import BadMove
from deskgym_tasks.tools import quoted
from deskgym_tasks.world.columns import (
    ChoiceColumn,
    Column,
    DayColumn,
    LinkColumn,
    MomentColumn,
    ProseColumn,
    ZoneColumn,
    columns,
    links,
)
from deskgym_tasks.world.rows import Person, Row, table_of
from deskgym_tasks.world.setting import Setting
from deskgym_tasks.world.words import has_phrase, short_words, words

MAX_TERMS = 40

_TERM = re.compile(r"""(-?)(?:([A-Za-z_]+)(:?[<>]=?|[:=]) ?)?(?:"([^"]*)"|'([^']*)'(?!\w)|([^\s()]+))""")
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
# As mail and chat programs spell them.
_SPELLINGS = {"from": "sender", "in": "to", "channel": "to", "title": "subject", "subject": "title"}
_DATE_FILTERS = {"after": ">=", "since": ">=", "before": "<", "on": ":"}


class Term(NamedTuple):
    """A row matches if it has one key of every group, and passes the test."""

    groups: list[list[str]]
    test: Callable[[Row], bool] | None = None
    negated: bool = False


class Query(NamedTuple):
    clauses: list[list[Term]]
    """A row must match one term of each."""
    words: set[str]
    """Those that were searched for, by which a listing picks what to quote."""


def parse_query(setting: Setting, kind: type[Row], text: str) -> Query:
    query, joined = Query([], set()), False
    found = _TERM.findall(text)
    if sum(each[-1] != "OR" for each in found) > MAX_TERMS:
        raise BadMove(f"The query is too long: the limit is {MAX_TERMS} terms.")
    for minus, name, sign, *spellings in found:
        value, in_quotes = "".join(spellings), not spellings[2]
        if not name and spellings[2] in ("OR", "AND"):
            joined = value == "OR" and bool(query.clauses)
            continue
        if not name and spellings[2] == "NOT":
            raise BadMove("To leave something out, put a minus before it, as -status:closed.")
        if name:
            term = _filter(setting, kind, name.lower(), sign.lstrip(":=") or ":", value, in_quotes)
        elif parts := short_words(value):
            query.words.update(parts)
            term = (
                _phrase(setting, kind, parts) if in_quotes and parts[1:] else _any_order(setting, kind, parts)
            )
        else:
            continue
        if not joined:
            query.clauses.append([])
        query.clauses[-1].append(term._replace(negated=True) if minus else term)
        joined = False
    return query


@cache
def text_fields(kind: type[Row]) -> list[str]:
    """Those in which words are looked for."""
    plain = (Column, ProseColumn, ChoiceColumn)
    return [name for name, column in columns(kind).items() if type(column) in plain]


def _named(setting: Setting, kind: type[Row], word: str) -> list[str]:
    """The ids that a word of a name stands for. Mail from a firm's people is that firm's."""
    ids = setting.named_with(word)
    firms = [each for each in ids if table_of(each) == "account"] if kind.table == "mail" else ()
    return [*ids, *(person.id for firm in firms for person in setting.rows(Person, account=firm))]


def _any_order(setting: Setting, kind: type[Row], parts: list[str]) -> Term:
    return Term([[word, *_named(setting, kind, word)] for word in parts])


def _phrase(setting: Setting, kind: type[Row], parts: list[str]) -> Term:
    """The words are in a row in one field, or all in the name of one thing that the row is or links to."""
    named, fields = set(_named(setting, kind, parts[0])), text_fields(kind)
    for word in parts[1:]:
        named.intersection_update(_named(setting, kind, word))

    def test(row: Row) -> bool:
        if named and (row.id in named or not named.isdisjoint(links(row))):
            return True
        return any(has_phrase(getattr(row, name), parts) for name in fields)

    return Term([[word, *named] for word in parts], test)


def _filter(setting: Setting, kind: type[Row], name: str, sign: str, value: str, in_quotes: bool) -> Term:
    known = columns(kind)
    if name in _DATE_FILTERS and isinstance(known.get(kind.sorted_by), DayColumn | MomentColumn):
        name, sign = kind.sorted_by, _DATE_FILTERS[name]
    column = known.get(name) or known.get(_SPELLINGS.get(name, ""))
    if column is None:
        raise BadMove(f"There is no filter {quoted(name)}. The filters are: {', '.join(known)}.")
    if column.ordered or isinstance(column, ZoneColumn):
        return _comparison(setting, column, _COMPARISONS.get(sign, operator.eq), value)
    if sign != ":":
        raise BadMove(f"{column.name} has no order; write {column.name}:VALUE.")
    if isinstance(column, LinkColumn):
        if value.lower() in ("none", "nobody", "unassigned"):
            return Term([], lambda row: not getattr(row, column.name))
        rows = [row for part in value.split(",") for row in _linked(setting, column, part)]
        return Term([[f"{column.name}={row.id}" for row in rows]])
    if isinstance(column, ChoiceColumn):
        return Term([[f"{column.name}={column.read(setting, part.strip())}" for part in value.split(",")]])
    wanted = words(value)
    phrases = [wanted] if in_quotes and wanted else [[word] for word in wanted]
    return Term(
        [[word] for word in wanted],
        lambda row: all(has_phrase(getattr(row, column.name), phrase) for phrase in phrases),
    )


def _linked(setting: Setting, column: LinkColumn, text: str) -> Sequence[Row]:
    """A filter may name everyone at a domain."""
    if "." in text and Person.table in column.tables:
        domain = f"@{text.strip().lstrip('*@').lower()}"
        if people := [person for person in setting.rows(Person) if person.email.endswith(domain)]:
            return people
    return setting.candidates(column.tables, text)


def _comparison(setting: Setting, column: Column, compare: Callable[[Any, Any], bool], text: str) -> Term:
    reader = DayColumn(column.name) if isinstance(column, MomentColumn) else column
    wanted = reader.read(setting, text)

    def test(row: Row) -> bool:
        value = getattr(row, column.name)
        return value is not None and compare(value.date() if isinstance(value, datetime) else value, wanted)

    return Term([], test)
