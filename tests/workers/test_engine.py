import pytest
from hypothesis import given
from hypothesis import strategies as st

from deskgym.errors import EpisodeFinished
from deskgym_tasks import Explanation, Grade, Toolbox, action
from deskgym_workers.engine import Game
from tests.rig.toy import DONE, ONE, TASKS, Count, add

GAME = Game(TASKS[0], 4)
MOVES = st.lists(st.builds(lambda n: action("add", amount=n), st.integers(-5, 5)) | st.just(DONE), min_size=1)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: (
        st.lists(inner)
        | st.dictionaries(
            st.sampled_from(["tool", "arguments", "action_type", "amount", "x"]), inner | st.just("add")
        )
    ),
    max_leaves=8,
)


def test_reward_is_the_change_in_standing_less_the_step_plus_the_bonus():
    played = GAME.play([ONE, action("add", amount=-1), action("add", amount=4), DONE])
    assert [result.reward for result in played.results] == [0.24, -0.26, 0.99, 0.49]
    assert played.results[-1].grade == played.grade
    assert (played.grade.score, played.grade.success) == (1.0, True)


def test_bad_move_is_an_observation_and_leaves_no_trace():
    played = GAME.play([ONE, action("add", amount=-9), ONE])
    bad = played.results[1]
    assert bad.observation == {
        "text": "Error: The total cannot go below zero.",
        "error": True,
        "steps_left": 10,
    }
    assert bad.reward == -0.05
    assert played.results[2].observation["text"] == "The total is 2."


def test_running_out_of_steps_truncates_and_pays_no_bonus():
    last = GAME.play([action("add", amount=4), *[action("add", amount=0)] * 20]).results[-1]
    assert (last.done, last.truncated, last.reward, last.score) == (True, True, -0.01, 1.0)


def test_finishing_on_the_last_step_is_not_truncation():
    last = GAME.play([*[action("add", amount=0)] * 11, DONE]).results[-1]
    assert (last.done, last.truncated) == (True, False)


def test_step_after_the_end_is_refused():
    with pytest.raises(EpisodeFinished):
        GAME.step(GAME.play([DONE]).position, ONE)


def test_bug_in_a_task_is_raised_and_never_paid():
    with pytest.raises(KeyError):
        GAME.play([action("bug")])


@given(MOVES)
def test_score_rewards_sum_to_the_score(actions):
    played = Game(TASKS[0], 7, "score").play(actions)
    assert sum(result.reward for result in played.results) == pytest.approx(played.grade.score, abs=1e-9)


@given(JSON)
def test_any_json_is_a_move_or_a_bad_move(sent):
    [result] = GAME.play([sent]).results
    assert result.observation["text"].startswith("Error: " if result.observation["error"] else "The total")


class Overshoot(Count):
    """Counting past the target does harm, and each target allows two steps more than itself."""

    def step_limit(self, scenario):
        return scenario + 2

    def grade(self, scenario, state):
        signed = state.total / scenario if state.total <= scenario else max(-1, -state.total / 20)
        return Grade(max(signed, 0), signed == 1, signed, signed_score=signed)

    def explain(self, scenario, state):
        return Explanation({"stopping": state.total == scenario}, [f"The target was {scenario}."])


@given(MOVES)
def test_signed_rewards_sum_to_the_signed_score(actions):
    played = Game(Overshoot("toy/over"), 4, "signed").play(actions)
    assert sum(result.reward for result in played.results) == pytest.approx(played.grade.signed_score)


def test_harm_is_below_nothing_only_in_the_signed_score():
    grade = Game(Overshoot("toy/over"), 4).play([action("add", amount=5)]).grade
    assert (grade.score, grade.signed_score) == (0, -0.25)


def test_skills_and_notes_wait_for_the_end():
    game = Game(Overshoot("toy/over"), 4)
    live, over = game.play([ONE]).grade, game.play([ONE, DONE]).grade
    assert (live.skills, live.notes) == ({}, [])
    assert (over.skills, over.notes) == ({"stopping": False}, ["The target was 4."])


def test_a_scenario_sets_its_own_step_limit():
    played = Game(Overshoot("toy/over"), 4).play([action("add", amount=0)] * 12)
    assert (played.opening.observation["steps_left"], len(played.results)) == (6, 6)
    assert played.position.truncated


def test_two_tools_cannot_share_a_name():
    with pytest.raises(ValueError, match="two tools are called add"):
        Toolbox(add, add)
