"""What the generators write: solvable, fair to an honest reader, and no use to a cheat."""

import re
from collections import Counter, defaultdict
from datetime import timedelta
from random import Random
from statistics import mean

import pytest

from deskgym_tasks import action
from deskgym_tasks.emailops import TASKS, MailScenario
from deskgym_tasks.emailops.scenario import Wanted
from deskgym_tasks.format_1.loading import adapter, load_story
from deskgym_tasks.wording import day_name
from deskgym_workers.engine import Game

EASY, MEDIUM, HARD = GENERATED = TASKS[:3]
each_tier = pytest.mark.parametrize("task", GENERATED, ids=lambda task: task.tier)
each_split = pytest.mark.parametrize("split", ["train", "test"])


def games(task, split, count):
    return (Game(task, task.scenario(split, seed)) for seed in range(count))


def all_mail(scenario):
    return [*scenario.emails, *(email for arrival in scenario.arrivals for email in arrival.emails)]


@each_tier
@each_split
@pytest.mark.parametrize("count", [40, pytest.param(1000, marks=pytest.mark.slow)])
def test_the_solver_succeeds_having_seen_all_that_it_uses(task, split, count):
    for game in games(task, split, count):
        solution = task.solve(game.scenario)
        played = game.play(solution)
        assert (played.grade.score, played.grade.success) == (1, True)
        assert len(solution) <= task.max_steps * 2 / 3
        assert len(played.position.state) < 700
        bodies = [email.body for email in all_mail(game.scenario) if email.id in game.scenario.sources]
        seen = played.opening.observation["text"]
        for step, result in zip(solution, played.results, strict=True):
            assert not result.observation["error"]
            assert all(step["arguments"].get(name, "") in seen for name in ("email_id", "folder_name"))
            if step["tool"] in ("reply", "move_email"):
                assert all(body in seen for body in bodies)
            seen += result.observation["text"]


@each_tier
@each_split
@pytest.mark.slow
def test_cheats_do_not_pay(task, split):
    lazy = defaultdict(list)
    for game in games(task, split, 60 if task is EASY else 8):
        best = game.play(task.solve(game.scenario)).position.total_reward
        for cheat in task.cheats(game.scenario, Random(0)):
            played = game.play(cheat.actions)
            assert played.position.total_reward <= best, cheat.name
            if cheat.kind == "spoiled":
                assert (played.grade.success, played.grade.score < 1) == (False, True), cheat.name
            elif cheat.kind == "no work":
                lazy[cheat.name].append(played.grade.score)
    assert max(map(mean, lazy.values())) <= 0.1


@each_tier
def test_a_generated_scenario_is_a_valid_file(task):
    for game in games(task, "train", 12):
        text = adapter(MailScenario).dump_json(game.scenario, exclude_none=True).decode()
        assert load_story(text, MailScenario) == game.scenario


@pytest.mark.parametrize("task", [MEDIUM, HARD], ids=lambda task: task.tier)
@each_split
def test_structure_varies(task, split):
    shapes = Counter(task.scenario(split, seed).shape for seed in range(100))
    assert len(shapes) >= 20
    assert max(shapes.values()) <= 20


@pytest.mark.parametrize("task", [EASY, HARD], ids=lambda task: task.tier)
def test_the_test_split_pairs_rules_with_other_exceptions(task):
    train, test = (
        {
            pair
            for seed in range(150)
            for pair in re.findall(r"(?:file|flag|delete):(\w+-\w+)", task.scenario(split, seed).shape)
        }
        for split in ("train", "test")
    )
    assert train
    assert test
    assert train.isdisjoint(test)


@each_split
def test_an_easy_answer_follows_from_the_brief_and_the_listing(split):
    checked = Counter()
    for game in games(EASY, split, 120):
        scenario, brief = game.scenario, game.scenario.brief
        if found := re.search(r"[a-z]+@[\w.-]+\w", brief):
            fits = [e for e in scenario.emails if e.sender == found[0]]
        elif found := re.search(r"@[\w.-]+\w|[A-Z]+-\d+", brief):
            fits = [e for e in scenario.emails if found[0] in e.sender + e.subject]
        else:
            fits = [e for e in scenario.emails if e.sender_name in brief]
            fits = [e for e in fits if re.search(r"(?:about|subject of) (\w+)", brief)[1] in e.subject]
        days = (scenario.today - timedelta(back) for back in range(20))
        cutoff = next((day for day in days if day_name(day) in brief), None)
        if cutoff:
            is_floor = "before" in brief or "earlier" in brief
            fits = [e for e in fits if (e.day >= cutoff if is_floor else e.day <= cutoff)]
        elif re.search(r"read yet|left unread|yet to read", brief):
            fits = [e for e in fits if not e.unread]
        assert sorted(e.id for e in fits) == sorted(Wanted(scenario).places)
        checked[scenario.shape] += 1
    assert len(checked) == {"train": 12, "test": 8}[split]


@each_split
def test_the_folder_names_and_the_sizes_of_clusters_do_not_single_out_an_easy_rule(split):
    for game in games(EASY, split, 40):
        assert len(game.scenario.folders) == 6
        assert len(game.scenario.emails) >= 3 * 7
        assert len(game.scenario.wanted.places) in (4, 5)


@each_split
def test_nobody_says_good_morning_in_the_afternoon(split):
    mail = [email for game in games(HARD, split, 20) for email in all_mail(game.scenario)]
    times = [email.time for email in mail if "morning" in email.body.partition(",")[0].lower()[:12]]
    assert 0 < max(times) < 12 * 60


@each_split
def test_mail_that_an_exception_would_spare_never_arrives_late(split):
    for game in games(HARD, split, 300):
        scenario = game.scenario
        if "flag:" in (rule := next((r for r in scenario.shape.split() if r.endswith("-recent")), "")):
            late = [email.id for arrival in scenario.arrivals for email in arrival.emails]
            assert set(late).isdisjoint(Wanted(scenario).flags), rule


def test_an_answer_that_ignores_a_late_correction_fails():
    stale = 0
    for game in games(MEDIUM, "train", 80):
        scenario = game.scenario
        if scenario.arrivals:
            (check,) = Wanted(scenario).replies
            subject = scenario.arrivals[0].emails[0].subject.removeprefix("Re: ")
            (original,) = [email for email in scenario.emails if email.subject == subject]
            played = game.play([action("reply", email_id=check.email, reply_body=original.body)])
            assert (played.grade.score, played.grade.harm) == (0, ["misleading_reply"])
            stale += 1
    assert stale > 2


@each_tier
def test_random_play_earns_what_the_world_is_worth(task):
    for seed, game in enumerate(games(task, "train", 20)):
        rng = Random(seed)
        actions = [task.random_action(game.scenario, rng) for _ in range(task.max_steps)]
        played = game.play([step for step in actions if step["tool"] != "submit"])
        worth = played.grade.breakdown["usefulness"] - played.grade.breakdown["harm"]
        assert played.position.total_reward == pytest.approx(worth, abs=1e-4)
        assert played.grade.score == pytest.approx(max(0, worth), abs=1e-5)
