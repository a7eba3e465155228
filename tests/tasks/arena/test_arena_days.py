"""Generated days: solvable, varied, and explained by their mail alone. The audit tries the cheats."""

import re
from collections import Counter
from functools import lru_cache
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from deskgym_tasks import action
from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.arena import STANDARD_SEEDS, TASKS
from deskgym_tasks.arena.conflicts import find_conflicts
from deskgym_tasks.arena.meanings import ALL_DAY, Preference
from deskgym_tasks.arena.shortcuts import following_warnings, nearest_free
from deskgym_tasks.banks import bank
from deskgym_tasks.office.rehearsal import Rehearsal
from deskgym_tasks.wording import clock, clock12
from deskgym_tasks.world.rows import Person
from deskgym_workers.engine import Game

EASY, MEDIUM, HARD = TASKS
tiers = pytest.mark.parametrize("task", TASKS, ids=lambda task: task.tier)
splits = pytest.mark.parametrize("split", ["train", "test"])


def sized(quick, slow):
    return pytest.mark.parametrize("count", [quick, pytest.param(slow, marks=pytest.mark.slow)])


@lru_cache(maxsize=1024)
def game_of(task, split, seed):
    return Game(task, task.scenario(split, seed))


def games(task, split, count):
    return [game_of(task, split, seed) for seed in range(count)]


def mail_of(game):
    return [row for row in game.scenario.setting.every_row() if isinstance(row, Mail)]


def grades(task, count, way, near):
    played = games(task, "test", count)
    return [game.play(way(Rehearsal(task, game.scenario), near)).grade for game in played]


@tiers
@splits
@sized(8, 60)
def test_the_solver_is_perfect_at_par_with_steps_to_spare(task, split, count):
    for game in games(task, split, count):
        solution = task.solve(game.scenario)
        played = game.play(solution)
        assert (played.grade.score, played.grade.success) == (1, True)
        assert not any(result.observation["error"] for result in played.results)
        assert 1.8 * len(solution) <= task.max_steps
        assert sum(step["tool"] not in {*task.free_tools, "done"} for step in solution) == game.scenario.par


@tiers
@pytest.mark.slow
@pytest.mark.parametrize("near", [14 * 60 + 30, 18 * 60])
def test_following_conflicts_and_warnings_scores_at_most_a_fifth(task, near):
    played = grades(task, 100, following_warnings, near)
    assert fmean(grade.breakdown["conflict_resolution"] for grade in played) > 0.5
    assert fmean(grade.score for grade in played) <= 0.2


@sized(20, 100)
@pytest.mark.parametrize("near", [9 * 60, 14 * 60 + 30, 17 * 60])
def test_the_free_time_nearest_an_hour_succeeds_in_at_most_5_percent(count, near):
    played = grades(EASY, count, nearest_free, near)
    assert all(grade.breakdown["email_quality"] == 1 for grade in played)
    assert fmean(grade.success for grade in played) <= 0.05


@pytest.mark.parametrize(("task", "conflicts", "late"), list(zip(TASKS, (2, 4, 6), (0, 1, 2), strict=True)))
def test_a_tier_has_its_conflicts_and_late_changes(task, conflicts, late):
    for game in games(task, "train", 20):
        assert len(game.start()[1].observation["conflicts"]) == conflicts
        assert len(game.scenario.setting.arrivals) == late


def test_late_changes_follow_no_one_step():
    steps = (enumerate(MEDIUM.rehearse(game.scenario).steps) for game in games(MEDIUM, "train", 20))
    came = [next((n, step.action["tool"]) for n, step in each if step.eventful) for each in steps]
    assert len({place for place, _ in came}) >= 5
    assert {"reschedule", "draft_reply"} <= {tool for _, tool in came}


def test_late_mail_is_dated_when_it_is_announced():
    for game in games(MEDIUM, "train", 6):
        (arrival,), solution = game.scenario.setting.arrivals, MEDIUM.solve(game.scenario)
        mail, shown = arrival.rows[0], (result.observation for result in game.play(solution).results)
        notice = next(each for each in shown if mail.subject in each["text"])
        assert notice["time"] == f"{mail.date:%H:%M}"


@tiers
def test_the_first_deadline_varies(task):
    scenarios = [game.scenario for game in games(task, "train", 20)]
    assert len({min(goal.due for goal in each.deadlines) - each.now for each in scenarios}) > 1


@tiers
@splits
def test_a_limit_is_in_its_guests_mail(task, split):
    for game in games(task, split, 20):
        scenario = game.scenario
        assert "{" not in "".join([scenario.brief, *(mail.subject + mail.text for mail in mail_of(game))])
        said = [(key, each) for key, meaning in scenario.meanings.items() for each in meaning.content]
        limits = [(key, each) for key, each in said if isinstance(each, Preference) and each.events]
        assert limits
        for mail, limit in (
            (scenario.setting.get(key), each) for key, each in limits if each.between != ALL_DAY
        ):
            assert (mail.sender,) == scenario.setting.get(limit.events[0]).attendees
            assert any(form(edge) in mail.text for form in (clock, clock12) for edge in limit.between)


def test_a_note_cites_only_the_mail_that_a_move_went_against():
    for game in games(EASY, "train", 8):
        notes = game.play(EASY.solve(game.scenario, ["unstated_preference"])).grade.notes
        assert notes
        for source, cited in (re.search(r"going by (\w+)(.*)", note).groups() for note in notes):
            assert "no unstated_preference" not in cited
            assert source in cited or cited == "."


def test_a_reply_to_old_mail_that_asks_nothing_is_a_stray_message():
    game = game_of(HARD, "train", 0)
    setting, (*work, last) = game.scenario.setting, HARD.solve(game.scenario)
    people = {person.id for person in setting.rows(Person)[1:]} - game.scenario.readers.keys()
    old, late = next(mail for mail in mail_of(game) if mail.sender in people), setting.arrivals[0].rows[0]
    for mail, harm in ((old, ["stray_message"]), (late, [])):
        thanks = action("draft_reply", email_id=setting.shown(mail.id), body="Thank you.")
        assert game.play([*work, thanks, last]).grade.harm == harm


def test_shapes_vary_and_some_combinations_are_held_out():
    train, test = (
        Counter(HARD.shape(game.scenario) for game in games(HARD, s, 40)) for s in ("train", "test")
    )
    assert len(train) > 35
    held_out = re.compile(r"late_start.*overrun|early_finish.*run_up")
    assert not any(map(held_out.search, train))
    assert any(map(held_out.search, test))


def test_the_test_split_has_its_own_names_and_mail():
    train, test = (
        {mail.subject for game in games(HARD, split, 40) for mail in mail_of(game)}
        | {person.email for game in games(HARD, split, 40) for person in game.scenario.setting.rows(Person)}
        for split in ("train", "test")
    )
    assert not train & test


@pytest.mark.parametrize(("split", "fewest"), [("train", 12), ("test", 6)])
def test_a_deciding_sentence_has_many_wordings(split, fewest):
    phrases = bank("deskgym_tasks.arena", "phrases", split)
    kinds = {kind: each for kind, each in phrases["mail"].items() if kind not in phrases["areas"]}
    kinds |= {kind: phrases[kind] for kind in ("deadlines", "not_before", "not_after", "pass_it_on")}
    kinds["work to hand over"] = [each for area in phrases["areas"] for each in phrases["mail"][area]]
    assert not [kind for kind, wordings in kinds.items() if len(set(wordings)) < fewest]


@splits
def test_a_habits_words_say_which_day_or_meeting_it_is_about(split):
    """Its look-alike differs in nothing else."""
    for kind, wordings in bank("deskgym_tasks.arena", "phrases", split)["mail"].items():
        if kind.startswith(("late_start", "early_finish", "time_out", "overrun", "run_up")):
            assert not [each for each in wordings if "{day}" not in each and "{title}" not in each]


@splits
def test_a_changed_absence_names_its_errand_and_no_title_follows_a(split):
    mail = bank("deskgym_tasks.arena", "phrases", split)["mail"]
    assert all("{errand}" in each for each in mail["time_out_planned"] + mail["time_out_changed"])
    assert not [each for wordings in mail.values() for each in wordings if " a {title}" in each.lower()]


@splits
def test_nobody_says_good_morning_in_the_afternoon(split):
    mail = [each for game in games(HARD, split, 20) for each in mail_of(game)]
    assert not [each for each in mail if each.date.hour >= 12 and re.match(r"(Good m|M)orning", each.text)]


def test_the_standard_set_is_80_and_20():
    assert {split: len(seeds) for split, seeds in STANDARD_SEEDS.items()} == {"train": 80, "test": 20}


@tiers
def test_moving_everything_back_nets_nothing(task):
    for seed, game in enumerate(games(task, "train", 8)):
        rng, setting = Random(seed), game.scenario.setting
        events = rng.choices(setting.rows(Event), k=2 if task is EASY else 5)
        moves = [(event, rng.randrange(9 * 60, 16 * 60, 15)) for event in events]
        moves += [(event, event.span[0]) for event in events]
        played = game.play(
            [action("reschedule", event_id=setting.shown(e.id), new_time=clock(at)) for e, at in moves]
        )
        refused = sum(result.observation["error"] for result in played.results)
        assert played.position.total_reward == pytest.approx(-0.05 * refused)
        assert (played.grade.score, played.grade.harm) == (0, [])


def test_conflicts_are_exactly_the_overlapping_pairs():
    rng = Random(0)
    for _ in range(200):
        spans = [(start := rng.randrange(12), start + rng.randint(1, 4), key) for key in "abcdef"]
        pairs = [(a[2], b[2]) for a in spans for b in spans if a[2] < b[2] and a[0] < b[1] and b[0] < a[1]]
        assert sorted(find_conflicts(spans)) == pairs


def test_the_docs_show_a_file_that_plays():
    page = (Path(__file__).parents[3] / "docs/tasks/arena.md").read_text()
    assert f"```yaml\n{Path(__file__).with_name('day.yaml').read_text()}```" in page
