"""The product as a user installs it, away from the checkout."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rig.manual import examples, shell
from tests.rig.processes import ROOT, environment

UV = Path(sys.executable).with_name("uv")


def run(*command, cwd):
    ran = subprocess.run(command, cwd=cwd, env=environment(), capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


def test_importing_the_client_loads_no_server_or_ml_library(tmp_path):
    loaded = run(sys.executable, "-c", "import sys, deskgym; print(*sys.modules)", cwd=tmp_path).split()
    assert not {"starlette", "uvicorn", "redis", "aiohttp", "deskgym_tasks", "numpy", "torch"} & set(loaded)


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_command_plays_every_family(source, tmp_path):
    if source == "wheel":
        run(UV, "build", "--out-dir", tmp_path, cwd=ROOT)
        [wanted] = tmp_path.glob("*.whl")
    else:
        wanted = f"git+{ROOT.as_uri()}"
    run(UV, "venv", "--python", sys.executable, "env", cwd=tmp_path)
    run(
        UV,
        "pip",
        "install",
        "--python",
        "env",
        "--compile-bytecode",
        "--constraint",
        ROOT / "requirements/runtime.txt",
        wanted,
        cwd=tmp_path,
    )
    for family in ("assistant", "assistant/classic-hard", "arena", "emailops", "triage", "support"):
        table = run(
            tmp_path / "env/bin/deskgym", "rollout", "--task", family, "--episodes", "1", cwd=tmp_path
        )
        assert "1.000" in table
    shutil.rmtree(tmp_path / "env")


@pytest.mark.slow
def test_fresh_clone_runs_the_demo_and_then_takes_a_new_family(tmp_path):
    run("git", "clone", ROOT, tmp_path, cwd=ROOT)
    demo, _the_tests = examples("README.md", "sh")[0].splitlines()
    assert len(re.findall(r"company/\S+ +oracle +4 +0 +1\.000", shell(demo, tmp_path))) == 27
    [steps] = examples("docs/families.md", "sh")
    assert "2 of 2 audits passed" in shell(steps, tmp_path, tmp_path / ".venv/bin")
    shutil.rmtree(tmp_path / ".venv")
