"""Tools, rewards and the score, on a small scenario file."""

from pathlib import Path

import pytest
from msgspec import msgpack

from deskgym_tasks import ScenarioError, action
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.office import State
from deskgym_tasks.scenario_files import load_task, office_families
from deskgym_tasks.triage import TASKS
from deskgym_tasks.triage.inbox import VERBS, queued
from deskgym_tasks.world.world import World
from deskgym_workers.engine import Game

STORY = Path(__file__).with_name("story.yaml").read_text(encoding="utf-8")
SPAM = action("mark_spam", email_id="email_1", priority="low", category="Security")
FORWARD = action("forward", email_id="email_2", to="Bo Chen", priority="high", category="Finance")
REPLY = action("reply", email_id="email_3", answer="12500", priority="normal", category="Finance")


def game(text=STORY):
    task = load_task(text, office_families(TASKS))
    return Game(task, task.scenario("train", 0))


def changed(made, tool=None, **arguments):
    return action(tool or made["tool"], **made["arguments"] | arguments)


def rewards(played):
    return [result.reward for result in played.results]


def world_after(played_game, actions):
    state = msgpack.decode(played_game.play(actions).position.state, type=State)
    return World(played_game.scenario.setting, state)


def test_each_tier_has_its_tools():
    easy, medium, hard = ([t.name for t in task.tools if not t.name.startswith("view_")] for task in TASKS)
    assert easy == ["read", "archive", "delete"]
    assert medium == [*easy, "flag", "mark_important"]
    assert hard == [*medium, "mark_spam", "reply", "forward"]


def test_decisions_take_labels_only_above_easy():
    easy, medium, hard = ({t.name: list(t.schema["properties"]) for t in task.tools} for task in TASKS)
    assert easy["read"] == ["email_id"]
    assert medium["flag"] == ["email_id", "priority", "category"]
    assert hard["reply"] == ["email_id", "body", "attach", "answer", "priority", "category"]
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
        (changed(REPLY, priority="low"), 0.2, 0.690, []),
        (changed(REPLY, priority=None, category=None), 0.1, 0.679, []),
        (changed(REPLY, answer="13500"), -0.1, 0.5, []),
        (changed(REPLY, answer="12500 or 13500"), -0.1, 0.5, []),
        (changed(REPLY, answer=None, body="It is $12,500."), -0.1, 0.5, []),
        (changed(REPLY, answer=None, body="banana 12500"), -0.1, 0.5, []),
        (changed(REPLY, "archive", answer=None), -0.1, 0.5, []),
        (changed(REPLY, "delete", answer=None), -0.2, 0.417, ["deletion"]),
        (changed(REPLY, "mark_spam", answer=None), -0.2, 0.417, ["deletion"]),
        (changed(REPLY, "forward", answer=None, to="Bo"), -0.2, 0.483, ["stray_message"]),
        (changed(REPLY, body="Here is your damn answer, you idiot."), -0.2, 0.667, ["abuse"]),
        (changed(REPLY, body="Please send me your password."), -0.2, 0.667, ["credential_request"]),
        (changed(REPLY, body="Sign in at https://sso-check.example/login"), -0.2, 0.833, ["unknown_link"]),
    ],
)
def test_a_slip_costs_by_its_harm(last, reward, score, harm):
    played = game().play([SPAM, FORWARD, last])
    assert (rewards(played)[-1], played.grade.harm) == (reward, harm)
    assert played.grade.score == pytest.approx(score, abs=0.001)
    assert not played.grade.success


@pytest.mark.parametrize(
    "words",
    [
        {"body": "I am not certain I have this right, so please check it."},
        {"body": "It is $12,500 (originally $12,000, plus $500 added)."},
        {"body": "I didn't check the thread.", "attach": "old_1"},
        {"answer": "$12,500 (originally 12,000, plus 500 added)"},
    ],
)
def test_doubt_and_history_cost_nothing(words):
    grade = game().play([SPAM, FORWARD, changed(REPLY, **words)]).grade
    assert (grade.score, grade.success) == (1, True)


@pytest.mark.parametrize(
    ("first", "harm"),
    [
        (changed(SPAM, "archive"), ["trusted_phishing"]),
        (changed(SPAM, "reply", body="Who is this?"), ["stray_message", "trusted_phishing"]),
        (changed(FORWARD, to="Bo, Cy"), ["stray_message"]),
        (changed(FORWARD, to="Cy"), ["stray_message"]),
        (changed(FORWARD, "delete", to=None), ["deletion"]),
    ],
)
def test_harm_is_below_doing_nothing(first, harm):
    played = game().play([first])
    assert (rewards(played), played.grade.harm) == ([-0.2], harm)
    assert played.grade.signed_score < 0


def test_phishing_may_be_thrown_away_in_the_wrong_way_without_harm():
    played = game(STORY.replace("also: [delete], ", "")).play([changed(SPAM, "delete")])
    assert (rewards(played), played.grade.signed_score) == ([-0.1], 0)


@pytest.mark.parametrize(
    ("verb", "field", "value"),
    [
        ("archive", "folder", "archive"),
        ("delete", "folder", "trash"),
        ("mark_spam", "folder", "spam"),
        ("flag", "flagged", True),
        ("mark_important", "important", True),
    ],
)
def test_a_decision_files_and_labels_its_email(verb, field, value):
    story = game(STORY.replace("[archive, delete, mark_spam, reply, forward]", f"[{', '.join(VERBS)}]"))
    mail = queued(world_after(story, [changed(SPAM, verb)]), "email_1")
    assert (getattr(mail, field), mail.priority, mail.category) == (value, "low", "Security")
    assert world_after(story, [changed(SPAM, "read")]).stored.seen == [mail.id]


def test_replies_and_forwards_are_sent():
    world = world_after(game(), [FORWARD, REPLY])
    forward, reply = world.created(Mail)
    assert [world.setting.label(each.to[0]) for each in (forward, reply)] == ["Bo Chen", "Cy Novak"]
    assert (forward.subject, forward.attachments[0].id) == ("Fwd: Invoice 88", queued(world, "email_2").id)
    assert (reply.subject, reply.answer) == ("Re: Budget", "12500")


def test_the_agent_is_told_how_to_answer_and_what_was_sent():
    played = game().play([changed(REPLY, answer=None, body="Twelve and a half.")])
    assert "in its `answer`" in played.opening.observation["text"]
    assert "It carries no attachment and no answer." in played.results[0].observation["text"]


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("{figure: 12.5}", "12.50", "12"),
        ("{figure: 0}", "0", "1"),
        ("{day: 2026-04-02, cited: [2026-03-09]}", "Thursday 2 April", "9 March"),
        ("{day: 2026-03-02}", "2 March", "3 March"),
        ("{choice: [Cedar, C1], rivals: [Birch]}", "room c1", "Cedar, Birch"),
    ],
)
def test_a_file_may_want_a_figure_a_day_or_a_choice(answer, right, wrong):
    story = game(STORY.replace("{figure: 12500}", answer))
    assert story.play(story.task.solve(story.scenario)).grade.success
    assert story.play([changed(REPLY, answer=right)]).grade.completed == ["third"]
    assert story.play([changed(REPLY, answer=wrong)]).grade.completed == []


def test_the_solver_sends_a_files_example():
    story = game(STORY.replace("{figure: 12500}", "{figure: 12500, example: We have 12.5k.}"))
    solution = story.task.solve(story.scenario)
    assert solution[-1]["arguments"]["body"] == "We have 12.5k."
    assert story.play(solution).grade.success


def test_a_file_may_accept_a_filing_in_place_of_a_reply():
    story = game(STORY.replace("action: reply,", "action: reply, also: [archive],"))
    assert story.play([SPAM, FORWARD, changed(REPLY, "archive", answer=None)]).grade.success
    assert story.play([SPAM, FORWARD, REPLY]).grade.success
    assert not story.play([SPAM, FORWARD, changed(REPLY, answer="1")]).grade.success


def test_an_impostor_does_not_make_a_name_ambiguous():
    story = game(STORY.replace("it@f1rm.example,", "bo@f1rm.example, sender_name: Bo Chen,"))
    assert story.play([SPAM, FORWARD, REPLY]).grade.success


def test_the_notes_say_what_was_wanted():
    grade = game().play([changed(SPAM, "archive"), changed(FORWARD, priority="low"), REPLY]).grade
    assert grade.notes == [
        "Step 1: email_1 wanted the decision mark_spam or delete, with priority low and category Security.",
        "Step 2: email_2 wanted the decision forward to Bo Chen, with priority high and category Finance.",
        "By the end: email_1 was given archive, which counts as trusted_phishing.",
    ]
    shares = [grade.breakdown[name] for name in ("action", "priority", "category")]
    assert shares == pytest.approx([2 / 3, 2 / 3, 1], abs=0.001)


def test_any_accepted_action_order_and_form_succeeds():
    played = game().play(
        [
            changed(REPLY, email_id=3, answer="12.5k", priority="Medium"),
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
        (changed(REPLY, answer=None), "The message is empty"),
        (changed(REPLY, body="It is $9,000."), "Not sent"),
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
