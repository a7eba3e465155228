"""Each rule of the contract can be broken, and the failure names it."""

from dataclasses import replace
from itertools import count
from typing import Any

import pytest
from msgspec import Struct

from deskgym_tasks import Toolbox, action, tool
from deskgym_workers.contract import check_task
from examples.stockroom.deskgym_stockroom import Restock

SOUND = Restock()
TICKS = count()


@tool
def rename(room: object, name: str) -> str:
    """Rename."""
    return name


@tool
def undocumented(room: object) -> str:
    return "Done."


class Lossy(Struct):
    packs: dict[str, int] = {}
    placed: bool = False
    history: Any = ()  # Comes back as a list.


def act_and_restock(_, shelves, order, call):
    text = SOUND.act(shelves, order, call)
    if order.placed:
        item = next(iter(shelves))
        shelves[item] = shelves[item]._replace(left=shelves[item].left + 1, minimum=shelves[item].minimum + 1)
    return text


def act_on_a_first_letter(_, shelves, order, call):
    return call.arguments.get("item", "x").strip()[0] + SOUND.act(shelves, order, call)


def grade_by_calls(_, shelves, order):
    """Pays a little more each time it is asked, but only off the solver's path."""
    sound = SOUND.grade(shelves, order)
    return replace(sound, standing=next(TICKS)) if sound.harm else sound


def toggle(_, shelves, rng):
    spare = next(item for item, shelf in shelves.items() if not shelf.packs_needed)
    return action("set_packs", item=spare, packs=rng.randint(1, 2))


def regraded(**changes):
    def grade(_, shelves, order):
        sound = SOUND.grade(shelves, order)
        return replace(sound, **{field: change(sound) for field, change in changes.items()})

    return grade


@pytest.mark.parametrize(
    ("flaw", "rule"),
    [
        ({"id": "Stockroom"}, "family/tier"),
        ({"step_cost": -0.1}, "must not be negative"),
        ({"free_tools": frozenset({"look"})}, "free_tools"),
        ({"models": lambda _: ["judge"]}, "no model"),
        ({"tools": Toolbox(rename)}, "no argument called name"),
        ({"tools": Toolbox(undocumented)}, "docstring"),
        ({"scenario": lambda _, split, seed: SOUND.scenario(split, next(TICKS))}, "equal scenario"),
        ({"brief": lambda *_: f"It is {next(TICKS)} o'clock."}, "same episode"),
        ({"act": act_and_restock}, "nothing may change a scenario"),
        ({"solve": lambda _, shelves: SOUND.solve(shelves)[-1:]}, "train seed 0: the solver must score 1.0"),
        ({"solve": lambda _, shelves: [{"tool": "", "arguments": {}}, *SOUND.solve(shelves)]}, "no bad move"),
        ({"finished": lambda *_: False}, "must finish"),
        ({"view": lambda *_: {"seen": {1}}}, "must be JSON"),
        ({"view": lambda *_: {"error": "none"}}, "leave these fields to the engine: error"),
        ({"act": act_on_a_first_letter}, r"step \d+, .*only BadMove may be raised, but got IndexError"),
        ({"grade": regraded(score=lambda grade: grade.score * 2)}, r"outside \[0, 1\]"),
        ({"grade": grade_by_calls, "random_action": toggle, "max_steps": 40}, "a return to an earlier state"),
        ({"state_type": Lossy, "start": lambda *_: Lossy()}, "survive encoding"),
    ],
)
def test_a_broken_rule_is_named(flaw, rule):
    with pytest.raises(AssertionError, match=rule):
        check_task(type("Flawed", (Restock,), flaw)())
