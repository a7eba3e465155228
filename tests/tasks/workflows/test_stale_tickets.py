from datetime import timedelta

import pytest

from deskgym_tasks.apps.crm import Account
from deskgym_tasks.apps.tickets import Ticket
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.work import Told, Updated, Withheld
from deskgym_tasks.workflows.stale_tickets import StaleTickets
from tests.rig.workflows import ask_of, games, goals_of, having, solved


@pytest.fixture(scope="module")
def hard():
    return games(StaleTickets(), 9)


def withheld_for(game, skill):
    wants = (want for want in game.scenario.wants if isinstance(want.goal, Withheld))
    return [want.goal.row for want in wants if any(twist.skill == skill for twist in want.twists)]


def test_counting_weekends_or_not_finds_the_same_tickets(hard):
    for game in hard:
        setting, days = game.scenario.setting, ask_of(game).days
        today = setting.backdrop.today
        for ticket in (each for each in setting.rows(Ticket) if each.status != "closed"):
            assert ticket.last_reply < add_workdays(today, -days) or ticket.last_reply > today - timedelta(
                days
            )


def test_each_customer_is_sent_only_their_own_closed_ticket(hard):
    for game in hard:
        closed = [goal.row for goal in goals_of(game, Updated) if goal.values == {"status": "closed"}]
        outside = [goal for goal in goals_of(game, Told) if not goal.reader.team]
        assert closed
        assert [(goal.reader.account, [each.row for each in goal.about]) for goal in outside] == [
            (ticket.account, [ticket]) for ticket in closed
        ]


def test_a_standing_order_spares_a_whole_tier_or_region(hard):
    for game in having(hard, "standing_order"):
        one = game.scenario.setting.one
        spared = one(Account, withheld_for(game, "standing_order")[0].account)
        closed = [one(Account, g.row.account) for g in goals_of(game, Updated) if "status" in g.values]
        assert all(a.tier != spared.tier for a in closed) or all(a.region != spared.region for a in closed)
        assert "unasked_change" in solved(game, "standing_order").harm


def test_a_late_change_never_reopens_what_a_customer_was_told_is_closed(hard):
    for game in having(hard, "late_change"):
        assert [ticket.status for ticket in withheld_for(game, "late_change")] == ["open"]
        assert solved(game).success
