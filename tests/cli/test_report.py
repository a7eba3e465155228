import json

import pytest

from deskgym import Trajectory, Transition
from deskgym.protocol import Setup
from deskgym.trajectory import Failure
from deskgym_cli.report import report
from tests.rig.commands import invoke


def played(seed, score, task="a/easy", version=1, split="test", **fields):
    error = Failure("model_unavailable", "down") if score is None else None
    setup = Setup(task, seed, split, task_version=version)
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
