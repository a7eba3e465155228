import pytest

from deskgym_tasks import action
from deskgym_tasks.work import Created, Withheld
from deskgym_tasks.workflows.refunds import Agreement, Cancellation, Refund, Refunds, RefundTerms
from tests.rig.workflows import ask_of, games, goals_of, having


@pytest.fixture(scope="module")
def found():
    return games(Refunds(), 3, 12)


def terms_of(game, account):
    row = game.scenario.setting.rows(Agreement, account=account, title="Terms of sale")[0]
    return game.scenario.meanings[row.id].content


@pytest.mark.parametrize(("refunded", "owed"), [(0, 1550_00), (1450_00, 1550_00), (2600_00, 400_00)])
def test_the_fee_comes_off_the_share_and_the_cap_counts_earlier_refunds(refunded, owed):
    assert RefundTerms("", 30, share=80, fee=50_00, cap=3000_00).owed(2000_00, refunded) == owed


def test_exactly_the_cancellations_that_came_in_time_are_refunded(found):
    for game in found:
        new = [c for c in game.scenario.setting.rows(Cancellation) if c.logged >= ask_of(game).since]
        timely = {c.id for c in new if (c.logged - c.bought).days <= terms_of(game, c.account).days}
        assert {goal.key["cancellation"] for goal in goals_of(game, Created)} == timely
        assert {g.row.id for g in goals_of(game, Withheld) if g.cited_in} == {c.id for c in new} - timely


def test_after_an_earlier_refund_the_customer_gets_just_what_is_left_of_the_cap(found):
    for game in having(found, "earlier_refund"):
        (old,) = game.scenario.setting.rows(Refund)
        (new,) = (goal for goal in goals_of(game, Created) if goal.key["account"] == old.account)
        assert old.amount + new.values["amount"] == terms_of(game, old.account).cap


def test_refusing_everything_earns_nothing(found):
    for game in found[:6]:
        every = ", ".join(each.id for each in game.scenario.setting.rows(Cancellation))
        refusal = action("post_chat", to=game.scenario.jobs[0].request.sender, attach=every)
        assert game.play([refusal, action("done")]).grade.signed_score == 0
