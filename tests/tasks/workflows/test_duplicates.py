import pytest

from deskgym_tasks.work import Updated
from deskgym_tasks.workflows.duplicates import Duplicates, Firm, Visit
from tests.rig.workflows import ask_of, games, goals_of, having


@pytest.fixture(scope="module")
def hard():
    return games(Duplicates(), 9, 12)


def merge_of(game):
    """The survivor, and those merged into it."""
    goals = [goal for goal in goals_of(game, Updated) if isinstance(goal.row, Firm)]
    (survivor,) = {goal.values["merged_into"] for goal in goals}
    return game.scenario.setting.one(Firm, survivor), [goal.row for goal in goals]


def test_a_registration_joins_records_where_a_name_or_a_switchboard_does_not(hard):
    for game in hard:
        survivor, merged = merge_of(game)
        setting, same = game.scenario.setting, [survivor, *merged]
        (named,) = setting.rows(Firm, title=ask_of(game).title)
        assert {firm.registration for firm in same} <= {named.registration, ""}
        assert {*setting.rows(Firm, registration=named.registration)} <= {*same}
        others = [firm for firm in setting.rows(Firm) if firm not in same]
        assert any(firm.title.startswith(named.title.split()[0]) for firm in others)
        assert any(firm.phone in {each.phone for each in same} for firm in others)


def test_the_oldest_survives_unless_the_rule_was_reversed(hard):
    for real in (True, False):
        for survivor, merged in map(merge_of, having(hard, "newest_survives", real)):
            assert all((survivor.added > firm.added) is real for firm in merged)


def test_only_visits_of_merged_records_move(hard):
    for game in hard:
        survivor, merged = merge_of(game)
        moves = [goal for goal in goals_of(game, Updated) if isinstance(goal.row, Visit)]
        assert {goal.values["firm"] for goal in moves} == {survivor.id}
        assert {goal.row.firm for goal in moves} <= {firm.id for firm in merged}
