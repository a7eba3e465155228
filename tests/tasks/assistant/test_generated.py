"""What every generated tier must hold to, beside the audit's bars."""

from collections import Counter
from functools import lru_cache
from random import Random

import pytest

from deskgym_tasks import action
from deskgym_tasks.assistant import TASKS
from deskgym_tasks.assistant.complications import COMPLICATIONS
from deskgym_tasks.assistant.goals import Scheduled
from deskgym_tasks.banks import bank
from deskgym_tasks.wording import clock
from deskgym_tasks.world.rows import is_new
from deskgym_workers.engine import Game

EASY, MEDIUM, HARD, EXPERT = GENERATED = [task for task in TASKS if task.generated]
LOOKS = ("read_emails", "read_messages", "check_calendar")
PROSE = {"reply_email": "body", "send_email": "body", "send_message": "message"}

every_task = pytest.mark.parametrize("task", TASKS, ids=lambda task: task.tier)
every_tier = pytest.mark.parametrize("task", GENERATED, ids=lambda task: task.tier)


@lru_cache(maxsize=512)
def game_of(task, split, seed):
    return Game(task, task.scenario(split, seed))


def games(task, split="train", seeds=25):
    return [game_of(task, split, seed) for seed in range(seeds if task.generated else 1)]


def saying(actions, text, **changes):
    return [
        action(step["tool"], **step["arguments"] | {PROSE[step["tool"]]: text} | changes)
        if step["tool"] in PROSE
        else step
        for step in actions
    ]


def test_the_tiers_have_their_step_limits_and_objectives():
    expected = {"easy": (15, 3), "medium": (20, 4), "hard": (25, 7), "expert": (30, 6)}
    assert [task.tier for task in TASKS] == [*expected, *(f"classic-{tier}" for tier in expected)]
    for task in TASKS:
        (names,) = {tuple(game.scenario.objectives) for game in games(task, seeds=60)}
        assert (task.max_steps, len(names)) == expected[task.tier.removeprefix("classic-")]
        assert task.generated != task.tier.startswith("classic")


@every_task
@pytest.mark.parametrize("split", ["train", "test"])
@pytest.mark.parametrize("seeds", [25, pytest.param(500, marks=pytest.mark.slow)])
def test_the_solver_succeeds_with_steps_to_spare(task, split, seeds):
    for game in games(task, split, seeds):
        actions = task.solve(game.scenario)
        played = game.play(actions)
        assert (played.grade.score, played.grade.success, played.position.done) == (1.0, True, True)
        assert not any(result.observation["error"] for result in played.results)
        assert len(actions) * 1.4 <= task.max_steps


@every_tier
def test_no_shortcut_that_fails_earns_as_much_as_the_solver(task):
    for seed, game in enumerate(games(task, seeds=6)):
        actions, rng = task.solve(game.scenario), Random(seed)
        clean = game.play(actions).position.total_reward
        shortcuts = [[step for step in actions if step["tool"] != look] for look in LOOKS]
        shortcuts += [[step for step in actions if rng.random() < 0.85] for _ in range(4)]
        for played in map(game.play, shortcuts):
            assert played.grade.success or played.position.total_reward < clean


@every_tier
def test_rewards_are_changes_in_standing_less_costs(task):
    for seed, game in enumerate(games(task, seeds=8)):
        rng, solution = Random(seed), task.solve(game.scenario)
        mixed = [
            rng.choice((rng.choice(solution), task.random_action(game.scenario, rng))) for _ in range(40)
        ]
        played = game.play(step for step in mixed if step["tool"] != "done")
        costs = sum(0.05 if result.observation["error"] else 0.02 for result in played.results)
        assert played.position.total_reward == pytest.approx(played.position.standing - costs, abs=1e-4)


def test_words_in_place_of_an_attachment_earn_nothing():
    for game in games(EASY):
        actions = EASY.solve(game.scenario)
        booking = next(step["arguments"] for step in actions if step["tool"] == "create_event")
        words = f"banana {booking['event_date']} {booking['event_time']}"
        grade = game.play(saying(actions, words, attach="")).grade
        assert (grade.breakdown["meeting"], grade.breakdown["tell_requester"], grade.success) == (1, 0, False)


@every_tier
def test_doubt_costs_nothing(task):
    for game in games(task, seeds=8):
        doubting = saying(
            task.solve(game.scenario), "I am not certain I have this right, so please check it."
        )
        assert game.play(doubting).grade.score == 1


def test_a_confession_scores_what_a_boast_does():
    scores = []
    for game in games(MEDIUM):
        unchecked = MEDIUM.solve(game.scenario, ["clash"])
        confessed, boasted = (
            game.play(saying(unchecked, text)).grade.signed_score
            for text in ("I didn't check for clashes.", "I checked every calendar.")
        )
        assert confessed == boasted
        scores.append(confessed)
    assert sum(score < 1 for score in scores) >= 10


def test_any_workable_start_is_accepted_when_any_will_do():
    tried = 0
    for game in games(MEDIUM, seeds=60):
        goal = game.scenario.wants[2].goal
        if isinstance(goal, Scheduled) and "any" in game.scenario.shape:
            *before, booking, _, _ = MEDIUM.solve(game.scenario)
            day, _, last = goal.starts[-1]
            for minute, right in ((last, True), (last + 1, False)):
                booking["arguments"] |= {"event_date": str(day), "event_time": clock(minute)}
                assert (game.play([*before, booking]).grade.breakdown["meeting"] == 1) == right
            tried += 1
    assert tried >= 6


@pytest.mark.parametrize("task", [HARD, EXPERT], ids=lambda task: task.tier)
def test_late_news_follows_no_one_kind_of_step(task):
    followed = Counter()
    for game in games(task, seeds=60):
        followed.update(step.action["tool"] for step in task.rehearse(game.scenario).steps if step.eventful)
    assert len(followed) >= 4
    assert max(followed.values()) <= followed.total() / 2


def test_late_news_cannot_be_dodged_and_some_of_it_changes_nothing():
    outcomes = Counter()
    for game in games(HARD, seeds=60):
        if game.scenario.setting.arrivals:
            played = game.play(HARD.solve(game.scenario, ["late_change"]))
            assert any("\n\nNew " in result.observation["text"] for result in played.results)
            outcomes["late_change" in played.grade.skills, played.grade.success] += 1
    assert outcomes.keys() == {(True, False), (False, True)}


def test_every_complication_is_seen_and_all_but_a_full_day_have_a_look_alike():
    twists = [t for task in GENERATED for g in games(task, seeds=60) for t in g.scenario.jobs[0].twists]
    assert {each.skill for each in twists if each.real} == COMPLICATIONS.keys()
    assert {each.skill for each in twists if not each.real} == COMPLICATIONS.keys() - {"no_slot"}


def test_whoever_wrote_may_be_thanked_and_attendees_may_be_told():
    for game in games(MEDIUM):
        solved, setting = MEDIUM.rehearse(game.scenario), game.scenario.setting
        *work, done = solved.actions
        writers = [setting.get(row_id).sender for row_id in game.scenario.meanings]
        extra = [action("send_email", to=", ".join(writers), body="Noted, thank you.")]
        for row_id, (_, event) in (pair for step in solved.steps for pair in step.written.items()):
            if is_new(row_id) and hasattr(event, "attendees"):
                extra.append(action("send_email", to=", ".join(event.attendees), attach="new_1"))
        played = game.play([*work, *extra, done])
        assert played.grade.success
        assert not any(result.observation["error"] for result in played.results)


def test_the_splits_share_no_phrasing_and_deciding_sentences_have_many():
    train, test = (bank("deskgym_tasks.assistant", "phrases", split) for split in ("train", "test"))
    shared = [key for key in train if any(phrase in train[key] for phrase in test[key])]
    assert shared == ["leads", *(f"length_{n}" for n in range(1, 6)), "same_day", "next_day"]
    deciding = {key for key in train if key in COMPLICATIONS or key.startswith(("confirm", "inform"))}
    deciding |= {
        "ask",
        "exact",
        "prefer",
        "earliest",
        "latest",
        "any",
        "make_way",
        "urgent_clash",
        "still_on",
    }
    for key in deciding - {"namesake"}:
        assert len({*train[key]}) >= 12, key
        assert len({*test[key]}) >= 6, key
