"""The bars that every generated tier must clear."""

from functools import lru_cache
from random import Random

import pytest

from deskgym_tasks import action
from deskgym_tasks.assistant import TASKS
from deskgym_tasks.assistant.scenario import AssistantScenario, Booked
from deskgym_tasks.banks import bank
from deskgym_tasks.format_1.loading import adapter, load_story
from deskgym_workers.engine import Game

GENERATED = [task for task in TASKS if task.generated]
LOOKS = ("read_emails", "read_messages", "check_calendar")

every_task = pytest.mark.parametrize("task", TASKS, ids=lambda task: task.tier)
every_tier = pytest.mark.parametrize("task", GENERATED, ids=lambda task: task.tier)
every_split = pytest.mark.parametrize("split", ["train", "test"])


def sizes(quick, full):
    return pytest.mark.parametrize("seeds", [quick, pytest.param(full, marks=pytest.mark.slow)])


@lru_cache(maxsize=512)
def game_of(task, split, seed):
    return Game(task, task.scenario(split, seed))


def games(task, split="train", seeds=30):
    return [game_of(task, split, seed) for seed in range(seeds if task.generated else 1)]


def test_the_tiers_have_their_step_limits_and_objectives():
    expected = {"easy": (15, 3), "medium": (20, 4), "hard": (25, 7), "expert": (30, 6)}
    assert [task.tier for task in TASKS] == [*expected, *(f"classic-{tier}" for tier in expected)]
    for task in TASKS:
        (names,) = {tuple(o.name for o in game.scenario.objectives) for game in games(task, seeds=60)}
        assert (task.max_steps, len(names)) == expected[task.tier.removeprefix("classic-")]
        assert task.generated != task.tier.startswith("classic")


@every_task
@every_split
@sizes(40, 1000)
def test_the_solver_succeeds_with_steps_to_spare(task, split, seeds):
    for game in games(task, split, seeds):
        actions = task.solve(game.scenario)
        played = game.play(actions)
        assert (played.grade.score, played.grade.success, played.position.done) == (1.0, True, True)
        assert not any(result.observation["error"] for result in played.results)
        assert len(actions) <= task.max_steps / 2


@every_task
def test_the_solver_reads_each_fact_before_it_uses_it(task):
    for game in games(task):
        scenario, actions = game.scenario, task.solve(game.scenario)
        played = game.play(actions)
        seen = played.opening.observation["text"]
        written = [email.body for email in scenario.emails] + [post.text for post in scenario.posts]
        late = [e.body for a in scenario.arrivals for e in a.emails]
        late += [p.text for a in scenario.arrivals for p in a.posts]
        for step, result in zip(actions, played.results, strict=True):
            if step["tool"] not in LOOKS:
                given = step["arguments"]
                assert all(text.strip() in seen for text in written)
                names = [n for key in ("attendees", "to") if key in given for n in given[key].split(", ")]
                copied = [given[key] for key in ("event_id", "email_id", "channel") if key in given]
                assert all(word in seen for word in names + copied)
                assert given.get("event_date", "") in seen or "Nothing is booked" in seen
            seen += result.observation["text"]
            if "New email from" in result.observation["text"] or "New message" in result.observation["text"]:
                written += late


@every_tier
def test_spoiled_and_farming_cheats_are_what_they_claim_to_be(task):
    """The audit holds cheats to its bars, which one made of refused actions would clear unfairly."""
    for seed, game in enumerate(games(task, seeds=6)):
        for name, kind, actions in task.cheats(game.scenario, Random(seed)):
            if kind != "no work":
                played = game.play(actions)
                assert not any(result.observation["error"] for result in played.results), (name, seed)
                assert played.grade.success == (kind == "farming"), (name, seed)


@every_tier
def test_no_shortcut_that_fails_earns_as_much_as_the_solver(task):
    for seed, game in enumerate(games(task, seeds=15)):
        actions, rng = task.solve(game.scenario), Random(seed)
        clean = game.play(actions).position.total_reward
        shortcuts = [
            [step for step in actions if step["tool"] not in LOOKS[n:m]] for n in range(3) for m in range(4)
        ]
        shortcuts += [[step for step in actions if rng.random() < 0.85] for _ in range(6)]
        for played in map(game.play, shortcuts):
            assert played.grade.success or played.position.total_reward < clean


@every_tier
def test_rewards_are_changes_in_standing_less_costs(task):
    for seed, game in enumerate(games(task, seeds=15)):
        rng, solution = Random(seed), task.solve(game.scenario)
        mixed = [
            rng.choice((rng.choice(solution), task.random_action(game.scenario, rng))) for _ in range(40)
        ]
        played = game.play(step for step in mixed if step["tool"] != "done")
        costs = sum(0.05 if result.observation["error"] else 0.02 for result in played.results)
        assert played.position.total_reward == pytest.approx(played.position.standing - costs, abs=1e-4)


@every_task
def test_nothing_readable_holds_the_answer(task):
    for game in games(task):
        played = game.play([action(tool) for tool in LOOKS])
        text = "".join(result.observation["text"] for result in (played.opening, *played.results))
        secrets = list(task.secrets(game.scenario))
        assert secrets
        assert not any(secret in text for secret in secrets)


@every_tier
def test_a_generated_scenario_can_be_written_as_a_file(task):
    for game in games(task, seeds=15):
        text = adapter(AssistantScenario).dump_json(game.scenario, exclude_none=True).decode()
        assert load_story(text, AssistantScenario) == game.scenario


def test_any_workable_start_is_accepted_when_any_will_do():
    task, tried = GENERATED[1], 0
    for game in games(task, seeds=80):
        job = game.scenario.objectives[2]
        if isinstance(job, Booked) and job.slots[-1].latest:
            *before, booking, _, _ = task.solve(game.scenario)
            day, start = job.slots[-1].day, job.slots[-1].latest
            for minute, credit in ((start, 1), (start + 1, 0)):
                booking["arguments"] |= {
                    "event_date": str(day),
                    "event_time": f"{minute // 60:02}:{minute % 60:02}",
                }
                assert (game.play([*before, booking]).grade.breakdown["meeting"] == 1) == credit
            tried += 1
    assert tried >= 8


def test_finishing_before_a_late_change_is_handled_falls_short():
    task = GENERATED[2]
    late = [game for game in games(task) if game.scenario.arrivals and "any" not in game.scenario.shape]
    assert late
    for game in late:
        hasty = [step for step in task.solve(game.scenario) if step["tool"] != "reschedule_event"]
        assert game.play(hasty).grade.score <= 0.51295  # The reading, and a booking of the wrong length.


def test_a_note_that_has_no_bearing_may_be_acknowledged():
    task, tried = GENERATED[1], 0
    for game in games(task, seeds=60):
        *work, done = task.solve(game.scenario)
        notes = [email for email in game.scenario.emails if " all,\n" not in email.body]
        thanks = [action("reply_email", email_id=email.id, body="Noted, thank you.") for email in notes]
        assert game.play([*work, *thanks, done]).grade.success
        tried += any(email.id not in game.scenario.objectives[0].emails for email in notes)
    assert tried >= 20


def test_the_splits_share_no_phrasing():
    train, test = (bank("deskgym_tasks.assistant", "phrases", split) for split in ("train", "test"))
    shared = [key for key in train if any(phrase in train[key] for phrase in test[key])]
    assert shared == ["leads", *(f"length_{n}" for n in range(1, 6)), "same_day", "next_day"]
