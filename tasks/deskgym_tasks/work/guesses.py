"""Well-formed actions on things that exist, chosen without regard to the answer."""

from random import Random

from deskgym_tasks.actions import Action, action
from deskgym_tasks.apps.registers import Register, search_records, update_record, written
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.office.scenario import Scenario
from deskgym_tasks.office.values import spelled
from deskgym_tasks.tools import Tool, Toolbox
from deskgym_tasks.world.columns import (
    ChoiceColumn,
    DayColumn,
    LinkColumn,
    MoneyColumn,
    NumberColumn,
    columns,
)
from deskgym_tasks.world.rows import Row
from deskgym_tasks.world.setting import Setting

_TABLES = {"post_chat": "post", "append_to_page": "page", "set_cell": "file", "delete_record": "task"}
_PEOPLE = ("to", "who")


def random_action(scenario: Scenario, tools: Toolbox, rng: Random) -> Action:
    tool = rng.choice(list(tools))
    if "table" in tool.schema["properties"] or tool is update_record:
        return _on_a_register(scenario, tool, rng)
    kind, schema = _kind(scenario.setting, tool, rng), tool.schema
    optional = [name for name in schema["properties"] if name not in schema.get("required", ("page",))]
    names = [*schema.get("required", ()), *rng.sample(optional, min(1, len(optional)))]
    return action(tool.name, **{name: _value(scenario, kind, name, rng) for name in names if name != "page"})


def _on_a_register(scenario: Scenario, tool: Tool, rng: Random) -> Action:
    kinds = [each.kind for each in scenario.setting.backdrop.tables.values()]
    kind = rng.choice([each for each in kinds if issubclass(each, Register)] or [Register])
    if kind is Register or tool is search_records or not scenario.setting.rows(kind):
        return action(search_records.name, table=getattr(kind, "plural", "none"))
    names = rng.sample(kind.editable, min(1, len(kind.editable))) if tool is update_record else kind.creatable
    target = (
        {"id": _any(scenario.setting, kind.table, rng).id}
        if tool is update_record
        else {"table": kind.plural}
    )
    return action(
        tool.name, **target, fields=written({name: _value(scenario, kind, name, rng) for name in names})
    )


def _kind(setting: Setting, tool: Tool, rng: Random) -> type[Row]:
    tables, noun = setting.backdrop.tables, _TABLES.get(tool.name, tool.name.rpartition("_")[2])
    kinds = [table.kind for table in tables.values() if table.rows]
    return next((kind for kind in kinds if noun in (kind.table, kind.plural)), None) or rng.choice(kinds)


def _value(scenario: Scenario, kind: type[Row], name: str, rng: Random) -> str:
    setting, column = scenario.setting, columns(kind).get(name)
    day = add_workdays(setting.backdrop.today, rng.randrange(10))
    if name in ("id", "attach", "about"):
        return _any(setting, kind.table, rng).id
    if name in _PEOPLE or isinstance(column, LinkColumn):
        return _any(setting, column.tables[0] if isinstance(column, LinkColumn) else "person", rng).label
    if isinstance(column, ChoiceColumn):
        return rng.choice(column.choices)
    if isinstance(column, DayColumn):
        return spelled(day)
    if isinstance(column, MoneyColumn | NumberColumn):
        return str(15 * rng.randrange(1, 9))
    match name:
        case "unfinished":
            return rng.choice(scenario.inbox).id
        case "query":
            return rng.choice(_any(setting, kind.table, rng).label.split())
        case "start":
            return f"{day} {rng.randrange(9, 17)}:00"
        case "day":
            return spelled(day)
        case "amount" | "answer" | "value":
            return str(15 * rng.randrange(1, 9))
        case _:
            return _any(setting, "task", rng).label


def _any(setting: Setting, table: str, rng: Random) -> Row:
    return rng.choice(setting.rows(setting.backdrop.tables[table].kind))
