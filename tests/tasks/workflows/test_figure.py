from decimal import Decimal
from types import SimpleNamespace

import pytest

from deskgym_tasks.work import Answered
from deskgym_tasks.workflows.figure import Figure, total
from tests.rig.workflows import ask_of, games, goals_of, having, solved

SKILLS = ["revised_amount", "double_entry", "changed_terms", "second_tab", "standing_order", "false_claim"]


@pytest.fixture(scope="module")
def hard():
    return games(Figure(), 9)


def test_total_takes_each_kinds_share_and_rate():
    deals = [
        SimpleNamespace(kind=kind, amount=cents)
        for kind, cents in (("new", 1000_00), ("renewal", 300_00), ("pilot", 700_00))
    ]
    assert total(deals, {}, {}) == 2000
    assert total(deals, {"pilot": 0}, {}) == 1300
    assert total(deals, {"renewal": 50}, {"new": 40, "renewal": 25, "pilot": 10}) == Decimal("507.50")


@pytest.mark.parametrize("skill", SKILLS)
def test_missing_one_thing_gives_another_answer(hard, skill):
    for game in having(hard, skill):
        actions = game.task.solve(game.scenario, [skill])
        answers = [each["arguments"]["answer"] for each in actions if "answer" in each["arguments"]]
        assert Decimal(answers[-1]) != goals_of(game, Answered)[0].value


@pytest.mark.parametrize("skill", SKILLS[:-1])
def test_what_was_taken_back_leaves_the_answer_alone(hard, skill):
    assert all(solved(game, skill).success for game in having(hard, skill, real=False))


def test_the_sheet_takes_the_figure_written_as_money(hard):
    game = hard[0]
    actions = game.task.solve(game.scenario)
    entry = [each for each in actions if each["tool"] == "set_cell"][-1]["arguments"]
    figure = Decimal(entry["value"])
    entry["value"] = f"${figure:,.2f}"
    assert game.play(actions).grade.success
    entry["value"] = f"${figure + 1:,.2f}"
    assert not game.play(actions).grade.success


def test_only_a_margin_has_a_second_tab(hard):
    assert all(ask_of(game).rates for game in having(hard, "second_tab"))
    assert not all(ask_of(game).rates for game in hard)
