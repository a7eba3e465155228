"""The world as it stands: a setting, seen through the rows that the agent has changed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cached_property, lru_cache
from itertools import count
from typing import Any, NamedTuple

from msgspec import Struct, convert, msgpack, to_builtins
from msgspec.structs import replace

from deskgym_tasks.actions import BadMove
from deskgym_tasks.tools import quoted
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.lookup import match_id
from deskgym_tasks.world.rows import Message, Row, RowT, is_new, table_of
from deskgym_tasks.world.setting import Setting

DAY_STARTS = 9 * 60
MINUTES_A_STEP = 2


class Changes(Struct, omit_defaults=True):
    """All that is stored of a world. It is keyed by name, so a new app shifts no stored field."""

    rows: dict[str, dict[str, bytes]] = {}
    """By table and id, the fields of each row that differ from the setting's. A deleted row is empty."""
    arrived: dict[int, int] = {}
    """The step at which each of the setting's arrivals came."""
    mornings: list[int] = []
    """The step at which each day after the first began."""
    seen: list[str] = []
    """What has been read, in the families that mark it: ids, or any other keys."""


class Change(NamedTuple):
    """One field of a row that differs from how it began; or, with no field, a row created or deleted."""

    id: str
    field: str
    before: Row | None
    after: Row | None


class World:
    """What a tool gets. It lasts for one step."""

    def __init__(self, setting: Setting, changes: Changes, step: int = 0) -> None:
        self._first_day = setting
        self.setting = setting.on_day(len(changes.mornings)) if changes.mornings else setting
        self.stored = changes
        self.step = step
        self.written: dict[str, Row | None] = {}
        """The rows that this step wrote, each as it was before."""
        self.shown: list[Row] = []
        self.newly_seen: list[str] = []
        self._changed: dict[str, dict[str, Row | None]] = {}
        self._created: dict[type[Row], list[Any]] = {}

    @property
    def today(self) -> date:
        return self.setting.backdrop.today

    @property
    def now(self) -> datetime:
        return _time_of(self.today, self.step - self.morning)

    @property
    def day(self) -> int:
        """How many days have ended."""
        return len(self.stored.mornings)

    @property
    def morning(self) -> int:
        """The step at which today began."""
        return self.stored.mornings[-1] if self.stored.mornings else 0

    def begin_next_day(self) -> None:
        self.stored.mornings.append(self.step)
        self.setting = self._first_day.on_day(self.day)

    def get(self, row_id: str) -> Row | None:
        stored = self.stored.rows.get(table_of(row_id))
        if not stored or row_id not in stored:
            return self.original(row_id)
        return self.as_of(row_id, stored[row_id]) if stored[row_id] else None

    def original(self, row_id: str) -> Row | None:
        """The row as it would be had the agent changed nothing."""
        return None if is_new(row_id) else self.setting.get(row_id) or self.arrived.get(row_id)

    def find(self, kind: type[RowT], text: str) -> RowT:
        """The row that an agent means, as it now stands. With `Row` as the kind, of any table."""
        if self.setting.shown_ids and not kind.named:
            return self._find_shown(kind, text)
        key = text.strip("#[] ").lower().replace(" ", "_").replace("-", "_")
        row = self.get(f"{kind.table}_{key}" if key.isdigit() and kind is not Row else key)
        if row is None and kind.named:
            row = self.get(self.setting.find([kind.table], text).id)
        if isinstance(row, kind):
            return row
        if kind is not Row:
            raise BadMove(f"There is no {kind.table} {quoted(text)}. {kind.searched_by()} lists their ids.")
        if table := self.setting.backdrop.tables.get(table_of(key)):
            return self.find(table.kind, text)  # type: ignore[return-value]
        with suppress(BadMove):
            named = [name for name, each in self.setting.backdrop.tables.items() if each.kind.named]
            return self.find(Row, self.setting.find(named, text).id)  # type: ignore[return-value]
        prefixes = ", ".join(f"{name}_" for name in self.setting.backdrop.tables)
        raise BadMove(f"There is no record {quoted(text)}. An id begins with one of: {prefixes}.")

    def _find_shown(self, kind: type[RowT], text: str) -> RowT:
        setting = self.setting
        if isinstance(row := self.get(setting.meant.get(text, text)), kind):
            return row
        kinds = [each.kind for each in setting.backdrop.tables.values()] if kind is Row else [kind]
        rows = {setting.shown(row.id): row for each in kinds if not each.named for row in self.rows(each)}
        try:
            return rows[match_id(rows, text, kind.noun())]  # type: ignore[return-value]
        except BadMove:
            if kind is not Row:
                raise
        # To list every record would show those that the agent has yet to find.
        own = [shown for shown, row in rows.items() if self.version(row.id) and not isinstance(row, Message)]
        hint = f" You have made or changed: {', '.join(own)}." if own else ""
        raise BadMove(f"There is no record {quoted(text)}. Give an id that a tool has shown.{hint}")

    def rows(self, kind: type[RowT]) -> list[RowT]:
        """A whole table as it now stands: as planted, then as arrived, then as made. For small worlds."""
        now: dict[str, Row | None] = {row.id: row for row in self.setting.rows(kind)}
        now |= self.arrived | self.changed(kind.table)
        return [row for row in now.values() if isinstance(row, kind)]

    def see(self, *keys: str) -> None:
        new = [key for key in dict.fromkeys(keys) if key not in self.stored.seen]
        self.stored.seen += new
        self.newly_seen += new

    def changed(self, table: str) -> dict[str, Row | None]:
        """The table's rows that differ from the setting's, new ones oldest first. None is a deleted one."""
        if table not in self._changed:
            changed = self._changed[table] = {}
            if stored := self.stored.rows.get(table):
                kind = self.setting.backdrop.tables[table].kind
                for i, fields in stored.items():
                    changed[i] = (
                        _made(kind, fields) if is_new(i) else self.as_of(i, fields) if fields else None
                    )
        return self._changed[table]

    def version(self, row_id: str) -> bytes:
        """Equal for equal states of a row that exists, and enough for `as_of` to bring that state back."""
        return self.stored.rows.get(table_of(row_id), {}).get(row_id, b"")

    def as_of(self, row_id: str, version: bytes) -> Row | None:
        original = self.original(row_id)
        if not version:
            return original
        return _patched(original, version) if original else _made(self.setting.kind_of(row_id), version)

    def created(self, kind: type[RowT]) -> list[RowT]:
        if kind not in self._created:
            self._created[kind] = [row for row_id, row in self.changed(kind.table).items() if is_new(row_id)]
        return self._created[kind]

    def changes(self, row_id: str) -> Iterator[Change]:
        before, after = self.original(row_id), self.get(row_id)
        if before is not None and after is not None:
            fields = (f for f in before.__struct_fields__ if getattr(before, f) != getattr(after, f))
            yield from (Change(row_id, field, before, after) for field in fields)
        elif before is not after:
            yield Change(row_id, "", before, after)

    def new_id(self, kind: type[Row]) -> str:
        taken = self.changed(kind.table)
        return next(
            row_id for n in count(len(self.created(kind)) + 1) if (row_id := f"{kind.table}_{n}") not in taken
        )

    def put(self, row: RowT) -> RowT:
        self.write(row.id, row)
        return row

    def write(self, row_id: str, row: Row | None) -> None:
        """Store a row, or with None delete it. Putting one back as it was leaves no trace."""
        table = table_of(row_id)
        self._created.clear()
        self.written.setdefault(row_id, self.get(row_id))
        changed, stored = self.changed(table), self.stored.rows.setdefault(table, {})
        original = self.original(row_id)
        changed[row_id], stored[row_id] = row, b"" if row is None else _difference(original, row)
        if row == original:
            del changed[row_id], stored[row_id]
            if not stored:
                del self.stored.rows[table]

    @cached_property
    def arrived(self) -> dict[str, Row]:
        """The rows that have come since the start, as they came."""
        come = (self._as_it_came(index, step) for index, step in self.stored.arrived.items())
        return {row.id: row for rows in come for row in rows}

    def deliver(self, index: int) -> Sequence[Row]:
        self.stored.arrived[index] = self.step
        self.__dict__.pop("arrived", None)
        return self._as_it_came(index, self.step)

    def _as_it_came(self, index: int, step: int) -> Sequence[Row]:
        arrival = self.setting.arrivals[index]
        if arrival.keeps_dates:
            return arrival.rows
        if not (ended := [morning for morning in self.stored.mornings if morning <= step]):
            return _dated(arrival.rows, self._first_day.backdrop.today, step)
        return _dated(arrival.rows, self._first_day.on_day(len(ended)).backdrop.today, step - ended[-1])


def _time_of(day: date, step: int) -> datetime:
    return at(day, DAY_STARTS) + timedelta(minutes=step * MINUTES_A_STEP)


@lru_cache(4096)
def _dated(messages: tuple[Row, ...], day: date, step: int) -> list[Row]:
    """A minute apart, the last one now."""
    return [
        replace(each, date=_time_of(day, step) + timedelta(minutes=n))
        for n, each in enumerate(messages, 1 - len(messages))
    ]


def _difference(original: Row | None, row: Row) -> bytes:
    if original is None:
        return msgpack.encode(row)
    fields = ((name, getattr(row, name)) for name in row.__struct_fields__)
    return msgpack.encode({name: value for name, value in fields if value != getattr(original, name)})


@lru_cache(8192)  # Every step of an episode reads the same stored rows again.
def _patched(original: Row, fields: bytes) -> Row:
    return convert(to_builtins(original) | msgpack.decode(fields), type(original))


@lru_cache(8192)
def _made(kind: type[Row], fields: bytes) -> Row:
    return msgpack.decode(fields, type=kind)
