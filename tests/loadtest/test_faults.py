"""The short form of the fault run."""

import re
import subprocess
import sys

import pytest

from tests.rig.processes import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]


def fault_run(*arguments):
    command = [
        sys.executable,
        "-m",
        "loadtest.faults",
        "--no-wait-for-expiry",
        "--episodes",
        "256",
        *map(str, arguments),
    ]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


@pytest.mark.parametrize("redis", ["single", "sentinel", "cluster"])
def test_every_kind_of_fault_loses_nothing(redis):
    ran = fault_run("--redis", redis, "--faults", 13, "--steps", 10_000)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert "13 faults, 0 violations, 0 keys left" in ran.stdout
    assert re.search(r"HTTP and MCP episodes: [1-9][\d,]* graded, [1-9][\d,]* lost", ran.stdout)
    assert re.search(r"judged, [1-9][\d,]* of them in a failover", ran.stdout)


def test_run_fails_when_the_fence_is_removed():
    ran = fault_run("--redis", "single", "--faults", 0, "--steps", 200_000, "--without", "fence")
    assert ran.returncode == 1
    assert "two rival steps" in ran.stdout


def test_run_finds_wrong_grades_when_the_history_id_never_changes():
    ran = fault_run(
        "--redis", "single", "--only", "lose_primary", "--faults", 4, "--steps", 0, "--without", "history"
    )
    assert ran.returncode == 1
    assert "an HTTP episode's" in ran.stdout
