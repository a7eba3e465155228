from datetime import timedelta

import pytest

from deskgym_tasks.banks import add_workdays
from deskgym_tasks.work import Told, Updated
from deskgym_tasks.workflows.debtors import Debtors, Invoice, InvoiceActivity, Respite
from tests.rig.workflows import games, goals_of, having


@pytest.fixture(scope="module")
def hard():
    return games(Debtors(), 9, count=12)


def test_counting_weekends_or_not_finds_the_same_invoices(hard):
    for game in hard:
        setting, meanings = game.scenario.setting, game.scenario.meanings.values()
        (days,) = (each.content.days for each in meanings if isinstance(each.content, Respite))
        today, chased = setting.backdrop.today, {goal.row for goal in goals_of(game, Updated)}
        overdue = [each for each in setting.rows(Invoice, status="open") if each.due < today]
        for since in (today - timedelta(days), add_workdays(today, -days)):
            assert {each for each in overdue if each.last_sent < since} == chased


def test_a_payment_counts_towards_the_invoice_that_it_quotes(hard):
    for game in having(hard, "misposted"):
        (goal,) = (each for each in goals_of(game, Updated) if each.row.step == "none")
        (payment,) = (a for a in game.scenario.setting.rows(InvoiceActivity) if goal.row.title in a.title)
        assert payment.invoice != goal.row.id
        assert goal.values["demanded"] == goal.row.amount - payment.amount


def test_a_customer_who_is_paying_gets_the_same_step_again_unless_the_payment_bounced(hard):
    for real, step in ((True, "warning"), (False, "final")):
        for game in having(hard, "part_payment", real):
            (goal,) = (each for each in goals_of(game, Updated) if each.row.step == "warning")
            assert goal.values.get("step", goal.row.step) == step


def test_each_customer_is_sent_only_their_own_invoice(hard):
    for game in hard:
        outside = [goal for goal in goals_of(game, Told) if not goal.reader.team]
        assert [[each.row.account for each in g.about] for g in outside] == [
            [g.reader.account] for g in outside
        ]
        assert len(outside) == 3
