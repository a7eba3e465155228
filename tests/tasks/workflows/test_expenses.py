from collections import Counter

import pytest

from deskgym_tasks.apps.hr import Leave
from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.work import Chosen
from deskgym_tasks.workflows.expenses import Expense, Expenses
from deskgym_tasks.world.columns import dollars
from tests.rig.workflows import games, goals_of, having


@pytest.fixture(scope="module")
def hard():
    return games(Expenses(), 9, count=12)


def test_a_claim_is_cut_to_where_its_claimants_month_meets_the_wikis_limit(hard):
    for game in having(hard, "team_limit", real=False):
        setting, goals, month = game.scenario.setting, goals_of(game, Chosen), Counter()
        (page,) = setting.rows(WikiPage, title="Deciding expenses")
        for row in setting.rows(Expense, status="approved"):
            month[row.claimant, row.kind] += row.allowed * (row.spent.month == goals[0].row.spent.month)
        for goal in goals:
            month[goal.row.claimant, goal.row.kind] += goal.values.get("allowed", 0)
        cut = [goal.row for goal in goals if 0 < goal.values.get("allowed", 0) < goal.row.amount]
        assert cut
        assert all(f"{dollars(month[row.claimant, row.kind])} for {row.kind}" in page.text for row in cut)


def test_nothing_is_approved_from_a_day_off_or_on_a_receipt_that_was_repaid(hard):
    for game in hard:
        rows = game.scenario.setting.rows
        for row in (goal.row for goal in goals_of(game, Chosen) if goal.values["status"] == "approved"):
            away = rows(Leave, person=row.claimant, status="approved")
            assert not any(each.first_day <= row.spent <= each.last_day for each in away)
            assert not rows(Expense, receipt=row.receipt, status="approved")
