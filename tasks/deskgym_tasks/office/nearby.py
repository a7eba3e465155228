"""Values that are wrong, but only just."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from random import Random

from deskgym_tasks.banks import add_workdays
from deskgym_tasks.office.values import Including, Named, spelled
from deskgym_tasks.world.columns import ChoiceColumn, Column, LinkColumn, MoneyColumn, dollars, parse_number
from deskgym_tasks.world.rows import ME, Person, Row, table_of
from deskgym_tasks.world.setting import Setting


def nearby(setting: Setting, value: object, rng: Random, column: Column | None = None) -> str:
    """As a tool takes it."""
    match column, value:
        case ChoiceColumn(choices=choices), _:
            return rng.choice([choice for choice in choices if choice != value])
        case LinkColumn(), Including(ids) | (tuple() as ids) if (
            len(others := [i for i in ids if i != ME]) > 1
        ):
            return spelled(rng.sample(others, len(others) - 1))
        case LinkColumn(tables=tables), _:
            return spelled(another(setting, tables[0], spelled(value).split(", "), rng) or ())
        case MoneyColumn(), int(cents):
            return dollars(cents + rng.choice((-1, 1)))
        case _, Row() as row:
            return spelled(another(setting, table_of(row.id), [row.id], rng) or ())
        case _, datetime() as moment:
            return spelled(moment + timedelta(minutes=rng.choice((-15, 15))))
        case _, time() as start:
            return spelled((datetime.combine(date(2000, 1, 2), start) + timedelta(minutes=15)).time())
        case _, Named(rivals=rivals) if rivals:
            return rng.choice(rivals)
        case _, date() as day:
            return spelled(add_workdays(day, rng.choice((-1, 1))))
        case _, (int() | Decimal()) as number:
            return str(number + 1)
    with suppress(ValueError):
        return str(parse_number(str(value)) + 1)
    return f"not {spelled(value)}"


def another(setting: Setting, table: str, but: Collection[str], rng: Random) -> Row | None:
    rows = setting.rows(setting.backdrop.tables[table].kind)
    # An outsider in a colleague's place is harm, and no near miss.
    outside = table == Person.table and any(map(_is_outsider, map(setting.get, but)))
    others = [row for row in rows if row.id not in but and row.id != ME and _is_outsider(row) == outside]
    return rng.choice(others) if others else None


def _is_outsider(row: Row | None) -> bool:
    return isinstance(row, Person) and not row.team
