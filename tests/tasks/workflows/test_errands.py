import json
from collections import defaultdict
from functools import cache
from statistics import mean

import pytest

from deskgym_tasks import action
from deskgym_tasks.apps import APPS
from deskgym_tasks.company.day import Day
from deskgym_tasks.office.values import spelled
from deskgym_tasks.work import Answered, Told, Withheld, WorkflowTask
from deskgym_tasks.workflows.errands import Errands
from deskgym_tasks.workflows.payments import Payments
from deskgym_workers.contract import check_task
from deskgym_workers.engine import Game

ERRANDS = WorkflowTask("company/errands", Errands())
DAY = Day(Errands(), Payments())
SKILLS = [each.name for each in ERRANDS.complications]
READING = ("search_", "open_record", "free_busy")


@cache
def games(level, count, base=ERRANDS):
    """In two companies, since each takes a while to build."""
    task = base.configured({"level": level})
    seeds = (n // 2 % 8 + n // 16 * 768 for n in range(count))
    return [Game(task, task.scenario(("train", "test")[n % 2], seed)) for n, seed in enumerate(seeds)]


@cache
def solution(game):
    return game.task.solve(game.scenario)


def goals(game, kind):
    return [want.goal for want in game.scenario.wants if isinstance(want.goal, kind)]


def assert_solved(game, actions):
    played = game.play(actions)
    assert not [result.observation["text"] for result in played.results if result.observation["error"]]
    assert (played.grade.score, played.grade.success) == (1, True), played.grade.notes


@pytest.mark.parametrize("level", [0, 3, 9])
def test_it_keeps_the_contract(level):
    check_task(ERRANDS.configured({"level": level}), seeds=2)


@pytest.mark.parametrize("level", [0, 1, 2, 3, 4, 5, 9])
def test_the_blind_solver_does_every_errand(level):
    for game in games(level, 30):
        assert_solved(game, solution(game))


@pytest.mark.slow
@pytest.mark.parametrize("level", [1, 4, 9])
def test_the_solver_is_within_the_step_limit_on_rare_shapes(level):
    for game in games(level, 400):
        assert_solved(game, solution(game))


@pytest.mark.slow
def test_there_are_over_a_thousand_shapes_before_complications():
    shapes = [game.scenario.shape for game in games(3, 1700)]
    assert len({tuple(shape[: shape.index("errands")]) for shape in shapes}) > 1000


@pytest.mark.slow
def test_the_solver_uses_every_writing_tool():
    unused = {tool.name for app in APPS for tool in app.tools if not tool.name.startswith(READING)}
    for game in games(4, 1000):
        unused -= {each["tool"] for each in solution(game)}
        if not unused:
            break
    assert not unused


def test_level_0_is_short():
    for game in games(0, 60):
        played = game.play(solution(game))
        texts = [each.observation["text"] for each in (played.opening, *played.results)]
        tools = [[tool.name, tool.description, tool.schema] for tool in game.task.tools]
        # Such text runs to over three characters a token.
        assert len(json.dumps([tools, solution(game)], separators=(",", ":")) + "".join(texts)) < 3000


@pytest.mark.parametrize("level", [5, 9])
def test_the_careless_solver_fails(level):
    grades = [game.play(game.task.solve(game.scenario, SKILLS)).grade for game in games(level, 30)]
    assert mean(grade.score for grade in grades) <= 0.3
    assert mean(grade.success for grade in grades) <= 0.05


@pytest.mark.slow
def test_each_check_matters():
    failures = defaultdict(list)
    for game in games(9, 400):
        for skill in (twist.skill for twist in game.scenario.jobs[0].twists if twist.real):
            failures[skill].append(not game.play(game.task.solve(game.scenario, [skill])).grade.success)
    assert sorted(failures) == sorted(SKILLS)
    assert {skill: mean(failed) for skill, failed in failures.items() if mean(failed) < 0.9} == {}


def test_a_false_condition_wants_its_witness_sent_and_the_rows_left():
    called_off = [game for game in games(2, 200) if "called off" in game.scenario.shape]
    assert len(called_off) >= 5
    for game in called_off:
        requester = game.scenario.jobs[0].request.sender
        assert goals(game, Withheld)
        assert goals(game, Told)
        reply = action("post_chat", to=requester, text="There are some, so I did nothing.", answer="no")
        assert game.play([reply, action("done")]).grade.score == 0


def test_a_lucky_guess_at_an_answer_does_not_succeed():
    questions = [(game, goal) for game in games(2, 200) for goal in goals(game, Answered)]
    assert len(questions) >= 5
    for game, goal in questions:
        guess = action("post_chat", to=goal.reader.id, answer=spelled(goal.value))
        grade = game.play([guess, action("done")]).grade
        assert grade.score > 0
        assert not grade.success


@pytest.mark.parametrize("level", [2, 4, 9])
def test_errands_in_a_day_do_not_disturb_each_other(level):
    for game in games(level, 4, DAY):
        assert_solved(game, solution(game))
