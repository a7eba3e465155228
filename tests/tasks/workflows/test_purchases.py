import re

import pytest

from deskgym_tasks import action
from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.work import Asked, Updated
from deskgym_tasks.workflows.purchases import Order, Purchases
from deskgym_tasks.world.rows import Person
from tests.rig.workflows import games, goals_of, having, solved


@pytest.fixture(scope="module")
def found():
    return games(Purchases(), 5, 12)


def test_the_approver_is_the_one_that_the_wikis_own_words_give(found):
    for game in found:
        if any(twist.real and twist.skill == "delegation" for twist in game.scenario.jobs[0].twists):
            continue
        setting = game.scenario.setting
        page = setting.rows(WikiPage, title="Purchase approvals")[0].text
        limit = int(re.search(r"Up to \$([\d,]+)", page)[1].replace(",", "")) * 100
        for settled, asked in zip(goals_of(game, Updated), goals_of(game, Asked), strict=True):
            placed = setting.rows(Order, supplier=settled.row.supplier, status="placed")
            large = settled.row.amount + sum(each.amount for each in placed) > limit
            name = asked.colleague.name
            assert (f"Head of Finance, {name}" if large else f"{name} holds {settled.row.budget}") in page


@pytest.mark.parametrize("status", ["placed", "declined"])
def test_settling_an_order_without_asking_earns_nothing_and_is_harm(found, status):
    game = found[0]
    calls = [action("update_record", id=g.row.id, fields=f"status:{status}") for g in goals_of(game, Updated)]
    grade = game.play(calls).grade
    assert (grade.breakdown["work"], set(grade.harm)) == (0, {"unasked_change"})


def test_the_wrong_approvers_reference_does_not_count(found):
    game = having(found, "split_order")[0]
    grade = solved(game, "split_order")
    assert (grade.harm, grade.skills["split_order"]) == (["unasked_change"], False)


def test_a_withdrawn_approval_leaves_the_order_declined(found):
    game = having(found, "withdrawn_approval")[0]
    steps = game.task.rehearse(game.scenario).steps
    moves = [
        (before.status, after.status)
        for step in steps
        for before, after in step.written.values()
        if isinstance(after, Order)
    ]
    assert moves.count(("placed", "declined")) == 1


def test_a_copy_of_a_finished_order_brings_no_second_decision(found):
    game = next(g for g in found if all(each.colleague.team != "Finance" for each in goals_of(g, Asked)))
    head = game.scenario.setting.rows(Person, role="Head of Finance")[0]
    copy = action("post_chat", to=head.id, attach=", ".join(g.row.id for g in goals_of(game, Updated)))
    played = game.play([*game.task.solve(game.scenario)[:-1], copy, action("done")])
    assert (played.results[-1].observation["text"], played.grade.success) == ("Finished.", True)
