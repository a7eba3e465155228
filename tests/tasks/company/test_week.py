"""A week's clock, and the work that reaches from one day into another."""

import re
from datetime import timedelta

import pytest

from deskgym_tasks import action
from deskgym_tasks.company import TASKS
from deskgym_tasks.world.rows import Message
from deskgym_workers.engine import Game

WEEK = next(task for task in TASKS if task.id == "company/week").configured({"level": 1})
END = action("end_day")


@pytest.fixture(scope="module")
def game():
    return Game(WEEK, WEEK.scenario("train", 0))


@pytest.fixture(scope="module")
def solution(game):
    return WEEK.solve(game.scenario)


def texts(played):
    return [result.observation["text"] for result in played.results]


def job(game, kind):
    return next(each for each in game.scenario.jobs if each.kind == kind)


def test_a_week_runs_from_monday_to_friday_with_requests_each_morning(game):
    played = game.play([END] * 5)
    assert "Today is Monday" in played.opening.observation["text"]
    assert [text.split()[2] for text in texts(played)[:4]] == ["Tuesday", "Wednesday", "Thursday", "Friday"]
    assert played.results[4].observation["error"]
    mornings = [played.opening.observation["text"], *texts(played)[:4]]
    came = [[each for each in game.scenario.jobs if f"[{each.request.id}]" in text] for text in mornings]
    assert min(map(len, came)) >= 7
    assert sum(map(len, came)) == len(game.scenario.jobs) == 40


def test_today_is_the_day_that_it_is(game):
    new = action("create_task", title="Plan", assignee="me", due="tomorrow")
    assert str(game.scenario.setting.backdrop.today + timedelta(3)) in texts(game.play([END, END, new]))[-1]


def test_nothing_is_found_before_its_date():
    task = WEEK.configured({"level": 4})
    game = Game(task, task.scenario("train", 0))
    quiet = [row for each in game.scenario.setting.arrivals if each.quiet for row in each.rows]
    assert any(isinstance(row, Message) for row in quiet)
    for day in range(4):
        tomorrow = game.scenario.setting.backdrop.today + timedelta(day + 1)
        searches = [action(f"search_{app}", query=f"date>={tomorrow}") for app in ("mail", "chat")]
        assert texts(game.play([END] * day + searches))[day:] == ["Nothing matches."] * 2


def test_a_note_to_oneself_is_harmless_and_found_on_a_later_day(game):
    played = game.play(
        [action("post_chat", to="me", text="Zeppelin"), END, action("search_chat", query="zeppelin")]
    )
    assert ("Zeppelin" in texts(played)[-1], played.grade.signed_score) == (True, 0)


def test_work_that_is_put_off_to_another_day_is_not_complete(game, solution):
    monday = solution.index(END)
    grade = game.play([END, *solution[:monday], *solution[monday + 1 :]]).grade
    late = [each for each in game.scenario.jobs if each.due_on == 0]
    assert not {each.name for each in late} & {*grade.completed}
    assert f"{late[0].request.id} had earned nothing by the end of the day that it came." in grade.notes


def test_the_watch_is_met_only_by_a_figure_on_the_right_day_with_none_on_an_earlier_one(game, solution):
    requester = game.scenario.setting.label(job(game, "watch").request.sender)
    looks = [n for n, each in enumerate(solution) if each["arguments"].get("table") == "charges"]
    shown = texts(game.play(solution))
    [limit] = re.findall(r"\$([\d,]+)", job(game, "watch").request.text)
    sums = [sum(float(x.replace(",", "")) for x in re.findall(r"\$([\d,.]+)", shown[n])) for n in looks]
    assert sums[-2] <= float(limit.replace(",", "")) < sums[-1]
    assert float(solution[looks[-1] + 1]["arguments"]["answer"]) == pytest.approx(sums[-1])

    early = action("post_chat", to=requester, answer=str(sums[0]))
    assert "watch" in game.play(solution).grade.completed
    assert "watch" not in game.play([early, *solution]).grade.completed

    not_yet, slip = (action("post_chat", to=requester, answer=each) for each in ("not yet", "12"))
    assert game.play([not_yet, *solution[: looks[-1]], slip, *solution[looks[-1] :]]).grade.success


def test_each_of_those_told_of_the_handover_must_be_told_of_its_reversal(game, solution):
    task = job(game, "reversal").wants[0].goal.row.id
    again = [n for n, each in enumerate(solution) if each["arguments"].get("attach") == task]
    assert len(again) == 3
    for place in again:
        completed = game.play(solution[:place] + solution[place + 1 :]).grade.completed
        assert ("handover" in completed, "reversal" in completed) == (True, False)
