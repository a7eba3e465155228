import json
import re

import pytest

from deskgym import Trajectory, Transition
from deskgym.protocol import Setup
from deskgym.trajectory import Failure
from deskgym_cli.report import report
from tests.rig.commands import invoke
from tests.rig.processes import ROOT


def played(seed, score, task="a/easy", version=1, split="test", options=None, scenario=None, **fields):
    error = Failure("model_unavailable", "down") if score is None else None
    setup = Setup(task, seed, split, options or {}, version, scenario)
    return Trajectory.of(setup, error, score=score, success=None if error else score == 1, **fields)


@pytest.fixture
def saved(tmp_path):
    def save(*trajectories):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.jsonl"
        path.write_text("".join(f"{trajectory.to_json()}\n" for trajectory in trajectories))
        return path

    return save


def test_outages_are_counted_apart_and_partial_credit_is_no_success(saved):
    slip = Transition("?", {"error": True}, -0.05, 0.0)
    file = saved(
        played(0, 1.0, breakdown={"ledger": 1.0}, role_rewards={"supervisor": 1.0}),
        played(1, 0.9, breakdown={"ledger": 0.5}, role_rewards={"supervisor": 0.0}, harm=["loop", "loop"]),
        played(0, 1.0),
        played(1, 1.0, steps=[slip, slip]),
        played(2, None),
        played(0, None, task="a/hard"),
    )
    found = json.loads(invoke(report, file, "--json").stdout)
    easy, hard = found["tasks"].values()
    assert (easy["episodes"], easy["failed"], easy["seeds"]) == (5, 1, 2)
    assert (easy["score"], easy["success"], easy["bad_moves"]) == (0.975, 0.75, 0.5)
    assert (easy["pass_hat_k"], easy["pass_at_k"]) == ([0.75, 0.5], [0.75, 1.0])
    assert (easy["breakdown"], easy["role_rewards"]) == ({"ledger": 0.75}, {"supervisor": 0.5})
    assert easy["harm"] == {"loop": 0.25}
    assert (hard["score"], hard["score_interval"], hard["pass_hat_k"]) == (None, None, [])
    assert found["overall"]["failures"] == {"model_unavailable": 2}

    shown = invoke(report, file).stdout
    assert "0.975 [0.000, 1.000]" in shown
    assert "pass^k     k=1 0.75, k=2 0.50" in shown
    assert "roles      supervisor 0.50" in shown


def test_pairing_shows_a_gain_that_the_seeds_own_spread_would_hide(saved):
    before = saved(*(played(seed, 0.9 * (seed % 2)) for seed in range(60)), played(60, None))
    after = saved(*(played(seed, 0.9 * (seed % 2) + 0.08) for seed in reversed(range(61))))
    alone = [
        json.loads(invoke(report, f, "--json").stdout)["overall"]["score_interval"] for f in (before, after)
    ]
    found = json.loads(invoke(report, before, after, "--json").stdout)["tasks"]["a/easy"]
    assert alone[0][1] > alone[1][0]
    assert (found["pairs"], found["unpaired"]) == (60, 1)
    assert (found["score"]["before"], found["score"]["change"]) == pytest.approx((0.45, 0.08))
    assert found["score"]["change_interval"][0] > 0
    assert "better" in invoke(report, before, after).stdout
    assert "worse" in invoke(report, after, before).stdout


def test_scores_that_cannot_be_compared_are_refused(saved):
    old, new = played(0, 1.0), played(0, 1.0, version=2)
    assert "different rules" in str(invoke(report, saved(old, new)).exception)
    assert "different rules" in str(invoke(report, saved(old), saved(new)).exception)
    assert "share no" in str(invoke(report, saved(old), saved(played(0, 1.0, split="train"))).exception)
    assert "holds no trajectories" in str(invoke(report, saved()).exception)


def overall(file):
    return json.loads(invoke(report, file, "--json").stdout)["overall"]


@pytest.mark.parametrize("fixed", [{"generated": False}, {"scenario": "format: 1"}])
def test_seeds_of_a_fixed_story_are_trials_on_one_scenario(saved, fixed):
    before, after = (saved(*(played(seed, score, **fixed) for seed in range(20))) for score in (0.0, 1.0))
    found = overall(after)
    assert (found["seeds"], found["score_interval"], len(found["pass_hat_k"])) == (1, [0, 1], 20)
    assert "better" not in invoke(report, before, after).stdout


def test_format_1_of_every_task_is_reported_and_its_fixed_stories_are_known(tmp_path):
    lines = (ROOT / "tests/formats/every-task-1.jsonl").read_text(encoding="utf-8").splitlines()
    file = tmp_path / "two-seeds.jsonl"
    file.write_text("\n".join(json.dumps(json.loads(line) | {"seed": n}) for line in lines for n in (0, 1)))
    tasks = json.loads(invoke(report, file, "--json").stdout)["tasks"]
    assert [tasks[f"assistant/{tier}"]["seeds"] for tier in ("easy", "classic-easy", "custom")] == [2, 1, 1]
    assert len(tasks) == 27 + 4
    assert all(row["signed_score"] == row["score"] for row in tasks.values())


def test_each_level_has_a_row_and_each_skill_a_rate(saved):
    file = saved(
        played(0, 1.0, level=2, skills={"time_zone": True}),
        played(0, 1.0, options={"level": "2"}, skills={"time_zone": True, "injection": True}),
        played(0, 0.0, options={"level": 10}, signed_score=-0.5, skills={"injection": False}),
        played(1, None, options={"level": 10}),
    )
    row = json.loads(invoke(report, file, "--json").stdout)["tasks"]["a/easy"]
    assert (row["signed_score"], row["signed_score_interval"]) == (0.5, [-1, 1])
    assert [(level, r["episodes"], r["seeds"], r["signed_score"]) for level, r in row["levels"].items()] == [
        ("2", 2, 1, 1.0),
        ("10", 2, 1, -0.5),
    ]
    assert {name: (skill["episodes"], skill["handled"]) for name, skill in row["skills"].items()} == {
        "injection": (2, 0.5),
        "time_zone": (2, 1.0),
    }
    shown = invoke(report, file).stdout
    assert re.search(r"level 10 +2 +1 +0\.000 \[.*?\] +-0\.500", shown)
    assert re.search(r"injection +2 +50%", shown)
    assert re.search(r"level 10 +1 +0 +-0\.500 +-0\.500", invoke(report, file, file).stdout)


def test_less_harm_is_a_gain_that_only_the_signed_score_shows(saved):
    before, after = (saved(*(played(n, 0.0, signed_score=each) for n in range(40))) for each in (-0.8, 0.0))
    found = json.loads(invoke(report, before, after, "--json").stdout)["overall"]
    assert found["score"]["change"] == 0
    assert found["signed_score"]["change_interval"][0] > 0


def test_endings_and_replies_that_were_cut_off_are_shown(saved):
    steps = [
        Transition("?", {"error": True}, -0.05, 0.0, finish_reason=r) for r in ("length", "stop", "stop")
    ]
    file = saved(played(0, 0.0, ending="context", steps=steps), played(1, 1.0, ending="finished"))
    assert overall(file)["endings"] == {"context": 1, "finished": 1}
    assert overall(file)["finish_reasons"] == {"length": 1, "stop": 2}
    shown = invoke(report, file).stdout
    for said in (
        "cut off in 1 of 3 turns",
        "1 episodes outgrew",
        "context 1, finished 1",
        "length 1, stop 2",
    ):
        assert said in shown
