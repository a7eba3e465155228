"""Inspect, in real Chromium, on trajectories that the real client recorded."""

import pytest
from msgspec.structs import replace

import deskgym
from deskgym.trajectory import Failure
from deskgym_tasks import action
from tests.rig.processes import ROOT
from tests.web.rig import MARKUP, expect, overflows, press, region, solution

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]  # The first use installs the browser.


@pytest.fixture(scope="module")
def recorded(site):
    """A group of three on one seed (solved, spoiled, idle), an episode of another task, and a failure."""
    *work, done = solution("assistant/easy", 1)
    booking = next(each["arguments"] for each in work if each["tool"] == "create_event")
    spoiling = [
        action("reschedule_event", event_id="new_1", event_time="06:00"),
        action("create_event", **{**booking, "event_title": MARKUP, "event_time": "04:00"}),
        action(MARKUP),
    ]
    plans = [("assistant/easy", plan) for plan in ([*work, done], [*work, *spoiling, done], [done])]
    plans.append(("triage/easy", solution("triage/easy", 1)[:2]))

    def following(plan):
        return lambda episode: [*plan, None][episode.step_count]

    with deskgym.connect_blocking(site) as gym:
        found = [t for task, plan in plans for t in gym.rollouts(following(plan), task, [1])]
    failure = Failure("policy_error", MARKUP)
    return [
        *found,
        replace(
            found[-1],
            seed=2**63 - 1,
            status="failed",
            error=failure,
            score=None,
            signed_score=None,
            success=None,
        ),
    ]


@pytest.fixture
def inspect(page, site, tmp_path):
    def load(trajectories, ending=""):
        path = tmp_path / "run.jsonl"
        path.write_text("".join(f"{t.to_json()}\n" for t in trajectories) + ending, encoding="utf-8")
        page.goto(f"{site}/web#inspect")
        page.get_by_label("Open a trajectory file").set_input_files(path)
        expect(page.get_by_text(f"run.jsonl: {len(trajectories):,} episode")).to_be_visible()

    return load


def lines_shown(page):
    return [int(text) for text in region(page, "Episodes").locator("td:first-child").all_inner_texts()]


def figures(page):
    texts = region(page, "Summary").locator("dt, dd").all_inner_texts()
    return dict(zip(texts[::2], texts[1::2], strict=True))


def test_episodes_are_summed_up_sorted_and_filtered(page, inspect, recorded):
    inspect(recorded, ending='{"format": 3}\n\n{"format": 1}\n' + recorded[0].to_json()[:-9])
    expect(page.get_by_role("alert")).to_contain_text(
        "Left out 3 lines. line 6: it is not a trajectory of format 1 or 2"
    )
    mean = sum(t.score for t in recorded[:4]) / 4
    assert figures(page).items() >= {"Mean score": f"{mean:.3f}", "Success": "25.0%", "Failed": "1"}.items()
    expect(region(page, "Episodes")).to_contain_text(str(2**63 - 1))

    press(region(page, "Episodes"), "Score")
    assert lines_shown(page) == [5, *sorted(range(1, 5), key=lambda line: recorded[line - 1].score)]
    press(region(page, "Episodes"), "Line")
    for name, value, lines in [
        ("Task", "triage/easy", [4, 5]),
        ("Outcome", "failed", [5]),
        ("Outcome", "did harm", [2]),
        ("Problem", "missed: meeting", [2, 3]),
    ]:
        page.get_by_role("combobox", name=name).select_option(value)
        assert lines_shown(page) == lines
        press(page, "Clear")
    page.get_by_label("Score from").fill("0")
    assert lines_shown(page) == [1, 2, 3, 4]
    press(page, "Scores of 1: 1")
    assert lines_shown(page) == [1]


def test_an_episode_shows_which_step_did_the_harm_and_keeps_markup_as_text(page, inspect, recorded):
    inspect(recorded)
    spoiled, causes = recorded[1], region(page, "What went wrong")
    press(page, "Open line 2")
    for kind in spoiled.harm:
        expect(causes.get_by_role("group", name=kind)).to_contain_text("did it")
    expect(causes.get_by_role("group", name="Refused moves")).to_contain_text(
        f"Step {len(spoiled.steps) - 1}"
    )
    expect(region(page, "Calendar")).to_contain_text(MARKUP)
    expect(page.locator("main img, main script, #smuggled")).to_have_count(0)

    page.get_by_role("slider", name="Step").press("Home")
    expect(page.get_by_label("Score so far")).to_have_text("0.00")
    expect(page.locator(".event, .email")).to_have_count(0)
    press(page, "Forward")
    press(page, "Play on from this step")
    expect(page.locator(".play .step:not(.brief)")).to_have_count(1)

    page.get_by_role("link", name="Inspect").click()
    page.get_by_role("slider", name="Step").press("Escape")
    press(page, "Open line 5")
    expect(page.locator(".detail")).to_contain_text(f"it has no score. {MARKUP}")


def test_a_missed_objective_names_the_step_that_lost_it_and_the_solvers_move(page, inspect, recorded):
    inspect([recorded[1], recorded[3]])
    press(page, "Open line 1")
    meeting = page.get_by_role("group", name="meeting", exact=True)
    expect(meeting).to_contain_text(f"Step {len(recorded[0].steps)} lowered it to")
    press(page, "← All episodes")
    press(page, "Open line 2")
    press(page, "Ask the solver")
    expect(page.get_by_role("group", name="decision_3")).to_contain_text(
        solution("triage/easy", 1)[2]["tool"]
    )
    expect(page.get_by_role("group", name="decision_2")).to_have_count(0)


def test_an_episode_of_other_rules_still_shows_its_own_grade(page, inspect, recorded):
    idle = recorded[2]
    inspect([replace(idle, steps=[replace(step, score=0.5) for step in idle.steps])])
    press(page, "Open line 1")
    expect(region(page, "What went wrong")).to_contain_text("cannot replay the episode")
    expect(page.get_by_role("group", name="meeting", exact=True)).to_contain_text("earned 0.00")


def test_a_groups_rollouts_stand_side_by_side_best_first(page, inspect, recorded):
    page.set_viewport_size({"width": 360, "height": 700})
    inspect([recorded[2], recorded[3], recorded[0]])
    assert not overflows(page)
    page.get_by_role("button", name="Compare 2").first.click()
    table = region(page, "Rollouts side by side")
    expect(table.locator("th button")).to_have_text(["Line 3", "Line 1"])
    expect(table).to_contain_text("They part at step 1")
    expect(table).to_contain_text("+0.50 on the group")
    assert not overflows(page)


def test_ten_thousand_episodes_are_indexed_and_only_a_page_of_them_is_drawn(page, inspect, recorded):
    inspect([replace(recorded[line % 4], seed=line // 4) for line in range(10_000)])
    assert figures(page)["Success"] == "25.0%"
    assert page.locator("*").count() < 2_000
    press(region(page, "Episodes"), "Line")
    press(page, "Next")
    assert lines_shown(page) == list(range(9_950, 9_900, -1))
    press(page, "Open line 9950")
    expect(page.locator(".detail")).to_contain_text(f"seed {9_949 // 4}")
    expect(page.locator(".step:not(.brief)")).to_have_count(len(recorded[1].steps))


def test_format_1_of_every_task_opens_with_its_transcript(page, inspect):
    stored = list(deskgym.read_trajectories(ROOT / "tests/formats/every-task-1.jsonl"))
    inspect(stored)
    for line, trajectory in enumerate(stored, 1):
        page.get_by_role("button", name=f"Open line {line}", exact=True).click()
        expect(page.locator(".detail h2").first).to_have_text(trajectory.task)
        expect(page.locator(".detail .step:not(.brief)")).to_have_count(len(trajectory.steps))
        press(page, "← All episodes")


def test_levels_signed_scores_notes_and_endings_are_shown(page, inspect, recorded):
    solved, spoiled, idle, *_ = recorded
    harmed = replace(
        spoiled,
        **{"level": 7, "score": 0.0, "signed_score": -0.5, "ending": "context"},
        **{"skills": {"time_zone": False, "recall": True}, "notes": [f"Step 2 wanted {MARKUP}"]},
        steps=[replace(step, finish_reason="length") for step in spoiled.steps],
    )
    inspect([solved, harmed, idle])
    assert figures(page)["Mean signed score"] == f"{0.5 / 3:.3f}"
    for name, value in [("Level", "7"), ("Outcome", "out of context"), ("Problem", "skill: time_zone")]:
        page.get_by_role("combobox", name=name).select_option(value)
        assert lines_shown(page) == [2]
        press(page, "Clear")
    press(region(page, "Episodes"), "Score")
    assert lines_shown(page) == [2, 3, 1]
    press(page, "Open line 2")
    for said in ("Out of context", f"Step 2 wanted {MARKUP}", "time_zone", "The reply was cut off"):
        expect(region(page, "What went wrong")).to_contain_text(said)
    expect(page.locator("main img, main script, #smuggled")).to_have_count(0)
