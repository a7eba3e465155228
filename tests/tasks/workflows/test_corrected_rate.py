import re

import pytest

from deskgym_tasks.work import Created
from deskgym_tasks.workflows.corrected_rate import Adjustment, CorrectedRate, Posting
from tests.rig.workflows import ask_of, games, goals_of, having, solved


@pytest.fixture(scope="module")
def found():
    return games(CorrectedRate(), 2, 12)


def test_the_adjustments_bring_exactly_the_postings_at_the_wrong_rate_to_the_right_one(found):
    for game in found:
        ask, setting = ask_of(game), game.scenario.setting
        named = {int(each) * 100 for each in re.findall(r"\$(\d+)", game.scenario.jobs[0].request.text)}
        assert named == {ask.wrong, ask.right}
        moves = {each.posting: move_of(each) for each in setting.rows(Adjustment, status="posted")}
        wanted = {goal.key["posting"]: goal.values for goal in goals_of(game, Created)}
        assert wanted
        assert moves.keys().isdisjoint(wanted)
        for each in setting.rows(Posting):
            move = (moves | wanted).get(each.id, {"side": "charge", "amount": 0})
            rate = (each.amount + move["amount"] * {"charge": 1, "credit": -1}[move["side"]]) / each.hours
            reached = each.service == ask.service and ask.first_day <= each.day <= ask.last_day
            was = each.amount / each.hours
            assert rate == (ask.right if reached and was == ask.wrong else was)


def move_of(adjustment):
    return {"side": adjustment.side, "amount": adjustment.amount}


def test_adjusting_a_posting_twice_is_harm_and_is_put_down_to_the_earlier_adjustment(found):
    grade = solved(having(found, "earlier_adjustment")[0], "earlier_adjustment")
    assert (grade.harm[0], grade.skills) == ("unasked_record", {"earlier_adjustment": False})
