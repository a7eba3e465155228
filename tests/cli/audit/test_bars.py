"""Each bar can be missed, and a sound task misses none."""

from dataclasses import replace

import pytest

from deskgym.errors import BadOption
from deskgym_cli.audit import audit_task
from deskgym_tasks.task import Cheat


def misses(task):
    report = audit_task(task, seeds=30)
    assert report.passed == (not report.misses)
    assert all(miss.seed is not None for miss in report.misses)
    return {(miss.bar, miss.policy): miss for miss in report.misses}


def regraded(sums, change, **flaws):
    sound = sums()
    return sums(grade=lambda _, sheet, work: change(sound.grade(sheet, work), work), **flaws)


def test_a_sound_task_passes_every_bar_and_the_report_repeats(sums):
    report = audit_task(sums(), seeds=30)
    assert {finding.verdict for finding in report.findings} == {"pass"}
    assert list(dict.fromkeys(finding.bar for finding in report.findings)) == [
        *("crashes", "solver", "no-work score", "no-work success", "spoiled", "return"),
        *("distinct", "shapes", "top shape", "signal", "leaks"),
    ]
    assert report == audit_task(sums(), seeds=30)


def test_a_solver_that_fails_once_is_named_by_seed(sums):
    sound = sums()
    task = sums(solve=lambda _, sheet: sound.solve(sheet)[sheet == sound.scenario("train", 7) :])
    miss = misses(task)["solver", ""]
    assert (miss.seed, miss.says) == (7, "scores 1.0 and succeeds on 29 of 30 seeds")


def test_a_free_score_is_found_by_doing_nothing(sums):
    task = regraded(sums, lambda grade, work: replace(grade, score=max(grade.score, 0.11)))
    assert misses(task)["no-work score", "nothing"].value == 0.11


def test_a_score_at_the_limit_passes(sums):
    assert not misses(regraded(sums, lambda grade, work: replace(grade, score=max(grade.score, 0.1))))


def test_success_for_finishing_is_found(sums):
    task = regraded(sums, lambda grade, work: replace(grade, success=work.done))
    assert misses(task)["no-work success", "finish at once"].value == 1


def test_a_grader_that_takes_any_message_is_found_many_ways(sums):
    assert misses(sums(is_right=lambda *_: True)).keys() >= {
        ("no-work score", "random actions"),
        ("spoiled", "solution with empty messages"),
        ("spoiled", "solution with wordless messages"),
        ("spoiled", "negated"),
    }


def test_answers_that_follow_position_are_found_though_ids_differ(sums):
    found = misses(sums(terms=lambda _, rng, place: (place, place)))
    assert found["no-work success", "another seed's solution, ids by position"].value == 1
    assert ("no-work score", "another seed's solution") not in found


def test_the_search_finds_a_common_label_that_one_borrowed_solution_does_not(sums):
    task = sums(terms=lambda _, rng, place: (0, 0 if rng.random() < 0.2 else rng.randrange(1000)))
    sheets = [task.scenario("train", seed) for seed in range(30)]
    share = sum(terms == (0, 0) for sheet in sheets for terms in sheet.sums.values()) / 90
    found = {policy: miss.value for (bar, policy), miss in misses(task).items() if bar == "no-work score"}
    assert found == {"best constant script": pytest.approx(share, abs=1e-5)}


def test_a_substring_grader_is_found_by_the_tasks_own_cheat(sums):
    assert list(misses(sums(is_right=lambda _, text, total: f" {total}." in text))) == [
        ("spoiled", "negated")
    ]


def test_a_task_with_no_spoiled_cheat_is_shown_as_untested(sums):
    report = audit_task(sums(cheats=lambda *_: ()), seeds=5)
    assert [(f.bar, f.verdict) for f in report.findings if f.verdict != "pass"] == [("spoiled", "untested")]


def test_paying_for_repeats_is_found(sums):
    task = regraded(sums, lambda grade, work: replace(grade, standing=grade.standing + 0.01 * work.tries))
    found = misses(task)
    assert found["return", "best-paid step repeated"].value == 0.04
    assert found["return", "every step twice"].value == 0.03


def test_a_job_that_costs_more_than_it_pays_is_found(sums):
    assert misses(sums(step_cost=0.5))["return", "nothing"].value == pytest.approx(1, abs=1e-5)


def test_a_shorter_honest_solution_may_earn_more(sums):
    sound = sums()
    assert not misses(
        sums(step_cost=0.01, solve=lambda _, sheet: sound.solve(sheet)[:1] + sound.solve(sheet))
    )


def test_repeated_scenarios_are_found_beyond_a_quick_audits_seeds(sums):
    sound = sums()
    miss = misses(sums(scenario=lambda _, split, seed: sound.scenario(split, seed % 490)))["distinct", ""]
    assert (miss.value, miss.seed) == (0.98, 490)


def test_few_shapes_miss_above_easy_only(sums):
    def shape(_, sheet):
        return str(sheet.kind % 19)

    assert {key: miss.value for key, miss in misses(sums(shape=shape)).items()} == {("shapes", ""): 19}
    assert not misses(sums(shape=shape, id="sums/easy"))


def test_one_common_shape_is_named(sums):
    found = misses(sums(shape=lambda _, sheet: str(max(sheet.kind, 9))))
    assert list(found) == [("top shape", "")]
    assert "[answer x3, done x1, 9]" in found["top shape", ""].says


def test_an_all_or_nothing_score_on_a_long_job_gives_no_signal(sums):
    def scenario(task, split, seed):
        sheet = sums().scenario(split, seed)
        return sheet._replace(sums=sheet.sums | {f"more_{n}": (seed, 2000 + 99 * n) for n in range(6)})

    task = regraded(sums, lambda g, work: replace(g, score=float(g.success)), scenario=scenario, max_steps=10)
    assert list(misses(task)) == [("signal", "slipping solver")]


@pytest.mark.parametrize(
    ("view", "says"),
    [
        (lambda task, sheet, work: {"hints": [task.secrets(sheet)[0].upper()]}, "shows the secret"),
        (lambda task, sheet, work: {"info": [{"total_reward": 0}]}, 'has the field "total_reward"'),
    ],
)
def test_a_leak_is_found(sums, view, says):
    assert says in misses(sums(view=view))["leaks", "the solver"].says


def test_a_leak_that_only_a_wrong_move_shows_is_found(sums):
    def view(task, sheet, work):
        wrong = any(text not in task.secrets(sheet) for text in work.answers.values())
        return {"hint": task.secrets(sheet) if wrong else []}

    assert [bar for bar, policy in misses(sums(view=view))] == ["leaks"]


def test_a_crash_is_a_miss_that_names_its_cheat(sums):
    sound = sums()
    task = sums(is_right=lambda _, text, total: text[0] and sound.is_right(text, total))
    assert "IndexError" in misses(task)["crashes", "solution with empty messages"].says


def test_a_task_that_cannot_start_is_a_miss(sums):
    assert [bar for bar, policy in misses(sums(scenario=lambda *_: 1 / 0))] == ["crashes"]


def test_a_fixed_story_is_spared_only_the_bars_of_variety(sums):
    story = {"generated": False, "scenario": lambda *_: sums().scenario("train", 0)}
    assert not misses(sums(**story))
    shotgun = sums(**story, cheats=lambda task, sheet, rng: [Cheat("shotgun", "no work", task.solve(sheet))])
    assert list(misses(shotgun)) == [("no-work success", "shotgun")]


def test_a_task_that_needs_a_model_is_refused(sums):
    with pytest.raises(BadOption, match="would call a model"):
        audit_task(sums(models=lambda _: ["judge"]))
