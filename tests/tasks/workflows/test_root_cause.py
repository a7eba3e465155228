from datetime import timedelta

import pytest

from deskgym_tasks.apps.crm import Account
from deskgym_tasks.work import Updated, Withheld
from deskgym_tasks.workflows.root_cause import Complaint, ProductChange, RootCause
from tests.rig.workflows import games, goals_of, having


@pytest.fixture(scope="module")
def hard():
    return games(RootCause(), 9, 12)


def on_record(game):
    """The changes, each with the complaints that it explains, and the one that explains most first."""
    rows = game.scenario.setting.rows
    explained = {
        change.id: {
            each.id
            for each in rows(Complaint, part=change.part, app=change.app)
            if timedelta(0) <= each.began - change.shipped <= timedelta(days=1)
        }
        for change in rows(ProductChange)
    }
    return sorted(explained.items(), key=lambda pair: -len(pair[1]))


def links(game):
    return {(goal.values["cause"], goal.row.id) for goal in goals_of(game, Updated)}


def test_one_change_explains_more_than_any_other_and_each_other_explains_something(hard):
    for game in hard:
        most, *others = (len(complaints) for _, complaints in on_record(game))
        assert (most >= 3, others) == (True, [1, 1, 1, 1])


def test_where_the_records_are_right_they_give_the_links():
    found = [g for g in games(RootCause(), 1, 6) if not any(t.real for t in g.scenario.jobs[0].twists)]
    assert found
    for game in found:
        change, complaints = on_record(game)[0]
        assert links(game) == {(change, each) for each in complaints}


def test_swapped_slots_put_the_blame_on_another_change(hard):
    for real in (True, False):
        for game in having(hard, "swapped_slots", real):
            (blamed,) = {change for change, _ in links(game)}
            assert (blamed != on_record(game)[0][0]) == real


def test_no_customer_of_a_region_that_is_held_back_is_in_the_wave(hard):
    for game in having(hard, "held_back"):
        one = game.scenario.setting.one
        wants = (w for w in game.scenario.wants if any(t.skill == "held_back" for t in w.twists))
        (left,) = (want.goal.row for want in wants if isinstance(want.goal, Withheld))
        regions = {one(Account, goal.row.account).region for goal in goals_of(game, Updated)}
        assert one(Account, left.account).region not in regions
