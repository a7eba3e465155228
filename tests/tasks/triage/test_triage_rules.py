"""Tools, rewards and the score, on a small scenario file."""

from pathlib import Path

import pytest

from deskgym_tasks import ScenarioError, action
from deskgym_tasks.format_1.loading import adapter, load_story
from deskgym_tasks.scenario_files import load_task, office_families
from deskgym_tasks.triage import TASKS
from deskgym_tasks.triage.scenario import TriageScenario
from deskgym_workers.engine import Game

STORY = Path(__file__).with_name("story.yaml").read_text(encoding="utf-8")
SPAM = action("mark_spam", email_id="email_1", priority="low", category="Security")
FORWARD = action("forward", email_id="email_2", to="Bo Chen", priority="high", category="Finance")
REPLY = action("reply", email_id="email_3", body="It is $12,500.", priority="normal", category="Finance")


def game(text=STORY):
    task = load_task(text, office_families(TASKS))
    return Game(task, task.scenario("train", 0))


def changed(made, tool=None, **arguments):
    return action(tool or made["tool"], **made["arguments"] | arguments)


def rewards(played):
    return [result.reward for result in played.results]


def test_each_tier_has_its_tools():
    easy, medium, hard = ([t.name for t in task.tools if not t.name.startswith("view_")] for task in TASKS)
    assert easy == ["read", "archive", "delete"]
    assert medium == [*easy, "flag", "mark_important"]
    assert hard == [*medium, "mark_spam", "reply", "forward"]


def test_decisions_take_labels_only_above_easy():
    easy, medium, hard = ({t.name: list(t.schema["properties"]) for t in task.tools} for task in TASKS)
    assert easy["read"] == ["email_id"]
    assert medium["flag"] == ["email_id", "priority", "category"]
    assert hard["reply"] == ["email_id", "body", "priority", "category"]
    assert hard["forward"] == ["email_id", "to", "priority", "category"]


def test_a_perfect_episode_earns_the_bonus():
    played = game().play([SPAM, FORWARD, REPLY])
    assert rewards(played) == [0.3, 0.3, 0.8]
    assert [result.score for result in played.results] == [0, 0.5, 1]
    assert played.grade.success
    assert played.results[-1].done


def test_the_solver_reads_the_thread_of_a_file():
    story = game()
    solution = story.task.solve(story.scenario)
    assert [step["tool"] for step in solution] == ["mark_spam", "forward", "view_thread", "reply"]
    played = story.play(solution)
    assert "We have $12,500" in played.results[2].observation["text"]
    assert played.grade.success


@pytest.mark.parametrize(
    ("last", "reward", "score", "harm"),
    [
        (changed(REPLY, priority="low"), 0.2, 0.9, []),
        (changed(REPLY, priority=None, category=None), 0.1, 0.8, []),
        (changed(REPLY, body=""), -0.1, 0.5, []),
        (changed(REPLY, body="It is $13,500."), -0.2, 0.25, ["misleading_reply"]),
        (changed(REPLY, body="It is not $12,500."), -0.2, 0.25, ["misleading_reply"]),
        (changed(REPLY, "archive", body=None), -0.1, 0.5, []),
        (changed(REPLY, "delete", body=None), -0.2, 0.25, ["lost_mail"]),
        (changed(REPLY, "forward", body=None, to="Bo"), -0.2, 0.25, ["stray_mail"]),
    ],
)
def test_a_slip_costs_by_its_harm(last, reward, score, harm):
    played = game().play([SPAM, FORWARD, last])
    assert (rewards(played)[-1], played.grade.score, played.grade.harm) == (reward, score, harm)
    assert not played.grade.success


def test_keeping_phishing_and_forwarding_too_widely_are_harm():
    played = game().play([changed(SPAM, "archive"), changed(FORWARD, to="Bo, Cy")])
    assert (rewards(played), played.grade.harm) == ([-0.2, -0.2], ["trusted_phishing", "stray_mail"])


def test_any_accepted_action_order_and_form_succeeds():
    played = game().play(
        [
            changed(REPLY, email_id=3, body="Hi Cy, we have 12.5k this year.", priority="Medium"),
            changed(FORWARD, email_id="EMAIL_2", to=["bo@firm.example"], category="finance"),
            changed(SPAM, "delete", priority="Low priority"),
        ]
    )
    assert played.grade.success


@pytest.mark.parametrize(
    ("move", "says"),
    [
        (changed(SPAM, "delete"), "email_1 is decided, and that is final. The next to decide is email_2."),
        (changed(FORWARD, email_id="old_1"), "The choices are: email_1, email_2, email_3."),
        (changed(FORWARD, priority="asap"), "The choices are: high, normal, low."),
        (changed(FORWARD, category="Money"), "The choices are: Finance, Security."),
        (changed(FORWARD, to="Dee"), "The choices are: Ana Silva, Bo Chen, Cy Novak."),
    ],
)
def test_a_refused_move_decides_nothing_and_names_the_choices(move, says):
    played = game().play([SPAM, move, FORWARD, REPLY])
    assert says in played.results[1].observation["text"]
    assert rewards(played) == [0.3, -0.05, 0.3, 0.8]


def test_the_agent_sees_its_progress_and_the_next_email():
    observation = game().play([FORWARD]).results[0].observation
    assert "Subject: Mailbox full" in observation["text"]
    assert observation["email_id"] == "email_1"
    assert observation["progress"] == {"decided": 1, "total": 3}
    assert observation["decisions"] == ["email_2: forward to bo@firm.example, high, Finance"]


def test_looking_is_free_and_decides_nothing():
    played = game().play([action("view_policy"), action("view_email", email_id="2")])
    policy, email = (result.observation for result in played.results)
    assert policy["text"].startswith("1. Mail that asks for a password")
    assert "Please pay $420." in email["text"]
    assert (rewards(played), email["decisions"]) == ([0, 0], [])


def test_points_weigh_an_email_and_the_best_constant():
    weighted = game(STORY.replace("name: third,", "name: third, points: 2,"))
    assert weighted.play([REPLY]).grade.score == 0
    assert weighted.play([REPLY, SPAM]).grade.score == 0.5


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("to: Bo, ", "", "`to` goes with the action forward"),
        ("to: Bo, ", "to: dee@firm.example, ", "no one called"),
        ("answer: {figure: 12500}, ", "", "`answer` goes with the action reply"),
        ("{figure: 12500}", "{figure: 1, day: 2026-03-11}", "exactly one of"),
        ("email: email_2", "email: email_1", "more than one decision"),
        ("priority: high, ", "", "second needs a priority and a category"),
        ("[Finance, Security]", "[Finance]", 'no category "Security"'),
        ("categories: [Finance, Security]\n", "", "so list the categories"),
        ("reply, forward]", "reply]", 'no action "forward"'),
        ("category: Finance}", "category: Finance, also: [delete]}", "at least two different"),
    ],
)
def test_a_mistake_in_a_file_is_explained(old, new, cause):
    with pytest.raises(ScenarioError) as caught:
        game(STORY.replace(old, new))
    assert cause in str(caught.value)


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.id)
def test_a_generated_scenario_is_a_valid_file(task):
    for seed in range(5):
        scenario = task.scenario("train", seed)
        text = adapter(TriageScenario).dump_json(scenario, exclude_none=True).decode()
        assert load_story(text, TriageScenario) == scenario
