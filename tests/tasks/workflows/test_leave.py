from datetime import date

import pytest

from deskgym_tasks import action
from deskgym_tasks.apps.hr import Leave
from deskgym_tasks.workflows.leave import Balances, DayAway, LeaveRequests, LeaveVerdict, RotaRules, decide
from tests.rig.workflows import games, goals_of

JOINED = {"ana": date(2020, 1, 6), "bo": date(2022, 1, 3), "cy": date(2024, 1, 8)}


def leave(person, first, last, status="requested"):
    """In March 2027, which begins on a Monday."""
    days = {"first_day": date(2027, 3, first), "last_day": date(2027, 3, last)}
    return Leave(id=f"leave_{person}{first}", title="Annual leave", person=person, status=status, **days)


def approved(entries, order="longest_serving", absences=(), **left):
    balances = Balances(date(2027, 3, 3), dict.fromkeys(JOINED, 9) | left, JOINED)
    decided = decide(RotaRules("cy", 2, order), balances, entries, absences)
    return sorted(request.person for request, status in decided.items() if status == "approved")


@pytest.mark.parametrize(
    ("order", "winners"),
    [("longest_serving", ["ana", "cy"]), ("longest", ["bo"]), ("shortest", ["ana", "cy"])],
)
def test_the_order_decides_who_gets_the_one_place(order, winners):
    assert approved([leave("ana", 8, 9), leave("bo", 9, 11), leave("cy", 11, 12)], order) == winners


def test_a_request_that_overdraws_leaves_its_place_to_the_next():
    assert approved([leave("ana", 8, 10), leave("bo", 10, 11)], ana=2) == ["bo"]


def test_a_balance_pays_for_working_days_since_it_was_counted():
    entries = [leave("ana", 1, 2, "approved"), leave("ana", 4, 4, "approved"), leave("ana", 12, 15)]
    assert (approved(entries, ana=3), approved(entries, ana=2)) == (["ana"], [])


def test_someone_away_for_another_reason_is_not_cover():
    assert approved([leave("ana", 8, 10)], absences=[DayAway("cy", date(2027, 3, 10))]) == []


def test_refusing_everything_earns_nothing():
    for game in games(LeaveRequests(), 1, count=3):
        ids = [goal.row.id for goal in goals_of(game, LeaveVerdict)]
        refusals = [action("update_leave", id=each, status="declined") for each in ids]
        report = action("post_chat", to=game.scenario.jobs[0].request.sender, attach=", ".join(ids))
        assert game.play([*refusals, report, action("done")]).grade.signed_score == 0
