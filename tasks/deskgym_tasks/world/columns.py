"""How each type of field is read from an agent's words, and shown."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, time
from decimal import Decimal
from functools import cache, lru_cache
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from deskgym_tasks.actions import BadMove
from deskgym_tasks.facts import parse_day, parse_time
from deskgym_tasks.tools import quoted
from deskgym_tasks.wording import WEEKDAYS, clock
from deskgym_tasks.world.arguments import MAX_LINE
from deskgym_tasks.world.rows import LinkTo, OneOf, Row
from deskgym_tasks.world.setting import Setting

_AMOUNT = re.compile(
    r"(?:usd|\$)? ?(-?(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,6})?) ?(k|%|usd|dollars)?"
)
_ZONE = re.compile(r"(?:utc|gmt|z)? ?(?:([+-])(\d|0\d|1[0-4])(?::?([0-5]\d))?)?")
_ISO_WITH_ZONE = re.compile(r"20\d\d-\d\d-\d\dT\d\d:\d\d(?::\d\d)?(?:Z|[+-]\d\d:\d\d)")
_DAY_AND_TIME = re.compile(
    r"(.+?)(?:T|,? (?:at )?)(\d\d?(?::\d\d){1,2}(?: ?[ap]m)?|\d\d? ?[ap]m|noon)(?: UTC)?", re.I
)
_SEPARATOR = re.compile(r"[,;\n]| and ")
_MOST_CENTS = 10**14
_YEARS = range(2000, 2100)


class Column:
    """Plain text, and the base of the other types."""

    ordered = False
    """A filter may compare it with < and >."""

    def __init__(self, name: str) -> None:
        self.name = name

    def read(self, setting: Setting, text: str) -> Any:
        try:
            return self._read(setting, text)
        except ValueError as error:
            raise BadMove(f"{self.name}: {error}.") from None

    def _read(self, setting: Setting, text: str) -> Any:
        if len(text) > MAX_LINE:
            raise ValueError(f"it is too long: the limit is {MAX_LINE}")
        return text

    def show(self, setting: Setting, value: Any) -> str:
        return str(value)


class ProseColumn(Column):
    pass


class ChoiceColumn(Column):
    def __init__(self, name: str, choices: tuple[str, ...]) -> None:
        super().__init__(name)
        self.choices = choices

    def _read(self, setting: Setting, text: str) -> str:
        key = re.sub(r"[ -]", "_", text.lower())
        for choice in self.choices:
            if choice.lower() == key:
                return choice
        raise ValueError(f"{quoted(text)} is not one of: {', '.join(self.choices)}")


class NumberColumn(Column):
    ordered = True

    def _read(self, setting: Setting, text: str) -> int:
        if (number := parse_number(text)) != int(number):
            raise ValueError(f"{quoted(text)} is not a whole number")
        return int(number)


class MoneyColumn(Column):
    ordered = True

    def _read(self, setting: Setting, text: str) -> int:
        cents = parse_number(text) * 100
        if cents != int(cents) or not 0 <= cents < _MOST_CENTS or "%" in text:
            raise ValueError(f"{quoted(text)} is not an amount of money; write it as 1250.50")
        return int(cents)

    def show(self, setting: Setting, value: int) -> str:
        return dollars(value)


class DayColumn(Column):
    ordered = True

    def _read(self, setting: Setting, text: str) -> date:
        return read_day(text, setting.backdrop.today)

    def show(self, setting: Setting, value: date) -> str:
        return show_day(value)


class MomentColumn(Column):
    ordered = True

    def _read(self, setting: Setting, text: str) -> datetime:
        if _ISO_WITH_ZONE.fullmatch(text):
            return datetime.fromisoformat(text).astimezone(UTC).replace(tzinfo=None, second=0)
        if not (found := _DAY_AND_TIME.fullmatch(text)):
            raise ValueError(f"{quoted(text)} is not a day and a time; write it as 2026-03-04 14:00")
        return at(read_day(found[1], setting.backdrop.today), read_time(found[2]))

    def show(self, setting: Setting, value: datetime) -> str:
        return f"{show_day(value.date())} {clock(minute_of(value))}"


class ZoneColumn(Column):
    def _read(self, setting: Setting, text: str) -> int:
        if not (found := _ZONE.fullmatch(text.lower())):
            raise ValueError(f"{quoted(text)} is not a time zone; write it as UTC+2 or UTC-5")
        return (int(found[2] or 0) * 60 + int(found[3] or 0)) * (-1 if found[1] == "-" else 1)

    def show(self, setting: Setting, value: int) -> str:
        return f"UTC{'-' if value < 0 else '+'}{clock(abs(value))}"


class LinkColumn(Column):
    def __init__(self, name: str, tables: tuple[str, ...], many: bool) -> None:
        super().__init__(name)
        self.tables, self.many = tables, many

    def _read(self, setting: Setting, text: str) -> str | tuple[str, ...]:
        nobody = text.lower() in ("none", "nobody", "unassigned")
        if not self.many:
            return "" if nobody else setting.find(self.tables, text).id
        # Sorted, so that putting a list back in another order leaves no trace.
        return () if nobody else tuple(sorted({setting.find(self.tables, part).id for part in items(text)}))

    def show(self, setting: Setting, value: str | tuple[str, ...]) -> str:
        return setting.label(value) if isinstance(value, str) else ", ".join(map(setting.label, value))

    def ids(self, row: Row) -> Iterable[str]:
        value = getattr(row, self.name)
        return value if self.many else [value] if value else []


_MARKED = {"money": MoneyColumn, "prose": ProseColumn, "zone": ZoneColumn}
_PLAIN = {str: Column, int: NumberColumn, date: DayColumn, date | None: DayColumn, datetime: MomentColumn}


@cache
def columns(kind: type[Row]) -> dict[str, Column]:
    """Fields of any other type are the row's own affair: they are neither shown nor searched."""
    hints = get_type_hints(kind, include_extras=True)
    found = {name: _column(name, hints[name]) for name in kind.__struct_fields__ if name != "id"}
    return {name: column for name, column in found.items() if column}


def _column(name: str, hint: Any) -> Column | None:
    if get_origin(hint) is Literal:
        return ChoiceColumn(name, get_args(hint))
    if get_origin(hint) is Annotated:
        held, mark = get_args(hint)
        if isinstance(mark, LinkTo):
            return LinkColumn(name, mark.tables, held is not str)
        if isinstance(mark, OneOf):
            return ChoiceColumn(name, mark.choices)
        return None if mark == "hidden" else _MARKED[mark](name)
    return _PLAIN[hint](name) if hint in _PLAIN else None


def links(row: Row) -> list[str]:
    """The ids that a row's fields hold."""
    return [row_id for column in _link_columns(type(row)) for row_id in column.ids(row)]


@cache
def _link_columns(kind: type[Row]) -> list[LinkColumn]:
    return [column for column in columns(kind).values() if isinstance(column, LinkColumn)]


def items(text: str) -> list[str]:
    return [item for part in _SEPARATOR.split(text) if (item := part.strip("[]\"' "))]


def ids_in(text: str) -> list[str]:
    return [item for item in items(text.lower().replace(" ", ",")) if item != "none"]


def parse_number(text: str) -> Decimal:
    """From "12", "$1,250.50", "12.5k" or "40%". Raises ValueError."""
    if not (found := _AMOUNT.fullmatch(text.strip().lower())):
        raise ValueError(f"{quoted(text)} is not one number; write it as 1250.50")
    return Decimal(found[1].replace(",", "")) * (1000 if found[2] == "k" else 1)


def dollars(cents: int) -> str:
    return f"${cents // 100:,}.{cents % 100:02}"


@lru_cache(1024)
def read_day(text: str, today: date) -> date:
    day = parse_day(text, today)
    if day.year not in _YEARS:  # Any sum of days then stays on the calendar.
        raise ValueError(f"{quoted(text)} is not in this century")
    return day


read_time = lru_cache(1024)(parse_time)


@lru_cache(2048)
def show_day(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()][:3]} {day}"


def at(day: date, minute: int) -> datetime:
    return datetime.combine(day, time(*divmod(minute, 60)))


def minute_of(moment: datetime) -> int:
    return moment.hour * 60 + moment.minute
