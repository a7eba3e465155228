"""The training examples, run as a user runs them."""

import json
import subprocess
import sys

import pytest

from deskgym import read_trajectories
from tests.rig.processes import ROOT, environment, free_port, peer
from tests.rig.training import SMALL_MODEL, redis_service, run_in, tiny_model, trl_peer

pytestmark = [pytest.mark.slow, pytest.mark.timeout(1200)]
EXAMPLES = ROOT / "examples"


def steps_taken(out):
    return json.loads((out / "trainer_state.json").read_text())["global_step"]


def complaint(*command, cwd):
    ran = subprocess.run(command, cwd=cwd, env=environment(), capture_output=True, text=True)
    assert ran.returncode == 1
    assert "Traceback" not in ran.stderr
    return ran.stderr.splitlines()[-1]


@pytest.mark.parametrize("batched", [False, True])
def test_grpo_script_takes_optimiser_steps_through_the_service(
    launch, redis_server, with_toy, tmp_path, batched
):
    url = redis_service(launch, redis_server, **with_toy)
    small = ["--steps=2", "--group-size=2", "--seeds-per-step=1", "--test-seeds=2", "--turn-tokens=8"]
    chosen = ["--batched", f"--model={tiny_model()}"] if batched else [f"--model={SMALL_MODEL}"]
    script = [EXAMPLES / "train_grpo.py", "--task=toy/one", "--episode-tokens=96", "--out=.", *small, *chosen]
    run_in(trl_peer(), *script, cwd=tmp_path, ENV_BASE_URL=url)
    assert steps_taken(tmp_path) == 2
    assert (tmp_path / "adapter_model.safetensors").exists()
    for file in ("before.jsonl", "after.jsonl"):
        assert [(t.split, t.seed) for t in read_trajectories(tmp_path / file)] == [("test", 0), ("test", 1)]


def test_notebooks_cells_run_in_order(tmp_path):
    cells = json.loads((EXAMPLES / "train_grpo.ipynb").read_text())["cells"]
    settings, *rest = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    small = {"SOURCE": str(ROOT), "MODEL": str(tiny_model()), "PORT": free_port()}
    small |= {"STEPS": 1, "GROUP_SIZE": 2, "TEST_SEEDS": 2, "TURN_TOKENS": 4}
    # The service must end with the test, even if a cell fails.
    guard = "import atexit\natexit.register(lambda: server.kill())"
    code = "\n".join([settings, f"globals().update({small})", guard, *rest])
    printed = run_in(trl_peer(), "-c", code, cwd=tmp_path)
    assert "Tools: " in printed
    assert "score before" in printed
    assert steps_taken(tmp_path / "grpo") == 1


@pytest.mark.parametrize(
    ("script", "cure"), [("train_grpo.py", '".[trl]"'), ("train_small_policy.py", "numpy matplotlib")]
)
def test_script_without_its_packages_names_them(script, cure, tmp_path):
    assert f"pip install {cure}" in complaint(sys.executable, EXAMPLES / script, cwd=tmp_path)


def test_script_without_a_service_says_so(tmp_path):
    script = [EXAMPLES / "train_small_policy.py", f"--url=ws://127.0.0.1:{free_port()}"]
    assert "`deskgym serve`" in complaint(peer("frameworks") / "python", *script, cwd=tmp_path)


def test_small_policy_learns_beyond_its_interval(launch, redis_server, tmp_path):
    script = [EXAMPLES / "train_small_policy.py", "--updates=120", "--held-out=100", "--out=."]
    run_in(peer("frameworks"), *script, cwd=tmp_path, ENV_BASE_URL=redis_service(launch, redis_server))
    assert json.loads((tmp_path / "change.json").read_text())["train"]["score"]["change_interval"][0] > 0.1
    assert "Episodes trained on" in (tmp_path / "learning-curve.svg").read_text()
