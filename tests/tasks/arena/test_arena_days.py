"""Generated days: solvable, varied, and explained by their mail. The audit tries the cheats."""

import re
from collections import Counter
from functools import lru_cache
from pathlib import Path
from random import Random

import pytest

from deskgym_tasks.arena import STANDARD_SEEDS, TASKS
from deskgym_tasks.arena.checks import Avoid
from deskgym_tasks.arena.scenario import ArenaScenario, find_conflicts
from deskgym_tasks.format_1.loading import adapter, load_story
from deskgym_tasks.wording import clock, clock12
from deskgym_workers.engine import Game

tiers = pytest.mark.parametrize("task", TASKS, ids=lambda task: task.tier)
splits = pytest.mark.parametrize("split", ["train", "test"])


@lru_cache(maxsize=1024)
def game_of(task, split, seed):
    return Game(task, task.scenario(split, seed))


def games(task, split, count):
    return [game_of(task, split, seed) for seed in range(count)]


@tiers
@splits
@pytest.mark.parametrize("count", [30, pytest.param(1000, marks=pytest.mark.slow)])
def test_the_solver_is_perfect_at_par_with_steps_to_spare(task, split, count):
    for game in games(task, split, count):
        solution = task.solve(game.scenario)
        played = game.play(solution)
        assert (played.grade.score, played.grade.success) == (1, True)
        assert not any(result.observation["error"] for result in played.results)
        assert 2 * len(solution) <= task.max_steps
        assert sum(step["tool"] not in task.free_tools for step in solution[:-1]) == game.scenario.agenda.par


@tiers
def test_the_solver_has_read_whatever_it_acts_on(task):
    for game in games(task, "test", 20):
        solution, seen = task.solve(game.scenario), ""
        events = {event.id: event for event in game.scenario.events}
        emails = list(game.scenario.emails)
        late = {e.id: e for arrival in game.scenario.arrivals for e in arrival.emails}
        for step, result in zip(solution, game.play(solution).results, strict=True):
            if step["tool"] not in task.free_tools:
                assert all(email.body in seen for email in emails)
                assert all(f"[{event_id}] " in seen for event_id in events)
                assert step["arguments"].get("to", "") in seen
            seen += result.observation["text"]
            emails += [late.pop(email_id) for email_id in list(late) if f"[{email_id}]" in seen]
        assert not late


@pytest.mark.parametrize(("task", "conflicts", "late"), list(zip(TASKS, (2, 4, 6), (0, 1, 2), strict=True)))
def test_a_tier_has_its_conflicts_and_late_changes(task, conflicts, late):
    for game in games(task, "train", 40):
        assert len(game.start()[1].observation["conflicts"]) == conflicts
        assert len(game.scenario.arrivals) == late


@tiers
@splits
def test_a_limit_is_in_its_guests_mail(task, split):
    for game in games(task, split, 30):
        scenario = game.scenario
        assert "{" not in "".join([scenario.brief, *(e.subject + e.body for e in scenario.emails)])
        for limit in [check for check in scenario.objectives if isinstance(check, Avoid) and check.events]:
            (edge,) = set(limit.between) - set(scenario.agenda.hours)
            (guest,) = scenario.agenda.events[limit.events[0]].attendees
            mail = "".join(email.body for email in scenario.emails if email.sender == guest)
            assert clock(edge) in mail or clock12(edge) in mail


@pytest.mark.parametrize("task", TASKS[1:], ids=lambda task: task.tier)
def test_shapes_vary_and_some_combinations_are_held_out(task):
    train, test = (Counter(game.scenario.shape for game in games(task, s, 150)) for s in ("train", "test"))
    assert len(train) > 100
    held_out = re.compile(r"late_start.*overrun|early_finish.*run_up")
    assert not any(map(held_out.search, train))
    assert any(map(held_out.search, test))


def test_the_test_split_has_its_own_names_and_mail():
    train, test = (
        {word for g in games(TASKS[2], s, 60) for e in g.scenario.emails for word in (e.sender, e.subject)}
        for s in ("train", "test")
    )
    assert not train & test


@splits
def test_nobody_says_good_morning_in_the_afternoon(split):
    mail = [email for game in games(TASKS[2], split, 20) for email in game.scenario.emails]
    assert not [e for e in mail if e.time >= 12 * 60 and re.match(r"(Good m|M)orning", e.body)]


def test_the_standard_set_is_80_and_20():
    assert {split: len(seeds) for split, seeds in STANDARD_SEEDS.items()} == {"train": 80, "test": 20}


@tiers
def test_a_day_survives_being_written_as_a_file(task):
    for game in games(task, "train", 5):
        text = adapter(ArenaScenario).dump_json(game.scenario, exclude_none=True).decode()
        assert load_story(text, ArenaScenario) == game.scenario


@tiers
def test_moving_everything_back_nets_nothing(task):
    for seed, game in enumerate(games(task, "train", 20)):
        rng, events = Random(seed), game.scenario.agenda.events
        drawn = (task.random_action(game.scenario, rng) for _ in range(99))
        moves = [step for step in drawn if step["tool"] == "reschedule"][:6]
        back = [
            {"tool": "reschedule", "arguments": {"event_id": key, "new_time": clock(events[key].start)}}
            for key in dict.fromkeys(step["arguments"]["event_id"] for step in moves)
        ]
        played = game.play(moves + back)
        refused = sum(result.observation["error"] for result in played.results)
        assert played.position.total_reward == pytest.approx(-0.05 * refused)
        assert played.grade.score == 0


def test_conflicts_are_exactly_the_overlapping_pairs():
    rng = Random(0)
    for _ in range(200):
        spans = [(start := rng.randrange(12), start + rng.randint(1, 4), key) for key in "abcdef"]
        pairs = [(a[2], b[2]) for a in spans for b in spans if a[2] < b[2] and a[0] < b[1] and b[0] < a[1]]
        assert sorted(find_conflicts(spans)) == pairs


def test_the_docs_show_a_file_that_plays():
    page = (Path(__file__).parents[3] / "docs/tasks/arena.md").read_text()
    assert f"```yaml\n{Path(__file__).with_name('day.yaml').read_text()}```" in page
