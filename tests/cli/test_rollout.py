"""`rollout`, `replay`, `play` and `tasks`, run as a user runs them."""

import json
import os
import shutil
import signal
import subprocess
import time

import pytest

from deskgym import read_trajectories
from tests.rig.processes import DESKGYM, ROOT, deskgym, environment, free_port, wait_until


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    path = tmp_path_factory.mktemp("run") / "run.jsonl"
    ran = deskgym("rollout", "--task", "assistant", "--episodes", 16, "--group-size", 2, "--out", path)
    assert ran.returncode == 0, ran.stderr
    assert ran.stdout.count("1.000") == 4
    return path


def test_file_replays_in_another_process_as_any_editor_saves_it(recorded, tmp_path):
    saved = tmp_path / "windows.jsonl"
    saved.write_bytes(b"\xef\xbb\xbf" + recorded.read_bytes().replace(b"\n", b"\r\n\r\n"))
    ran = deskgym("replay", saved, PYTHONHASHSEED="7")
    assert (ran.returncode, ran.stdout) == (0, "16 of 16 trajectories replay byte for byte\n")


def test_replay_names_each_edit(recorded, tmp_path):
    lines = [json.loads(line) for line in recorded.read_text().splitlines()]
    lines[0]["score"] = 0.5
    lines[1]["steps"][1]["reward"] += 1
    lines[2]["steps"][0]["observation"]["text"] += "!"
    lines[3]["steps"][-1]["action"]["metadata"] = {}
    lines[4]["steps"].append(lines[4]["steps"][0])
    lines[5]["task_version"] = 99
    lines[6]["format"] = 3
    edited = tmp_path / "edited.jsonl"
    edited.write_text("\n".join(map(json.dumps, lines))[:-40])
    ran = deskgym("replay", edited)
    expected = ["1: score differs", "2: step 2 differs", "3: step 1 differs", "4: digest differs"]
    expected += [
        "5: the record goes on after its end",
        "6: this needs version 99",
        "7: this trajectory has format 3",
    ]
    expected += ["16: this is not a whole trajectory"]
    assert ran.returncode == 1
    assert all(f"line {text}" in ran.stderr for text in expected), ran.stderr
    assert "8 of 16 trajectories do not replay" in ran.stderr


def test_no_file_is_overwritten_or_emptied_by_mistake(recorded):
    before = recorded.read_bytes()
    assert "already exists" in deskgym("rollout", "--task", "assistant", "--out", recorded).stderr
    ran = deskgym("rollout", "--task", "triage", "--task", "assistant/hrad", "--out", recorded, "--overwrite")
    assert ran.stderr == "deskgym: no task 'assistant/hrad'; did you mean 'assistant/hard'? [unknown_task]\n"
    assert recorded.read_bytes() == before


def test_users_policy_that_raises_is_counted_apart(tmp_path):
    (tmp_path / "mine.py").write_text(
        "def act(episode):\n    1 / episode.seed\n    return {'tool': 'done'}\n"
    )
    ran = deskgym(
        "rollout", "--task", "assistant/easy", "--episodes", 3, "--policy", "mine:act", cwd=tmp_path
    )
    assert ran.returncode == 1
    assert "1 failed: ZeroDivisionError" in ran.stderr
    assert ran.stdout.splitlines()[2].split()[:5] == ["assistant/easy", "mine:act", "3", "1", "0.000"]


def test_each_repeated_task_is_played_and_has_its_own_row(tmp_path):
    for name in ("a.yaml", "b.yaml"):
        shutil.copy(ROOT / "examples/contract-review.yaml", tmp_path / name)
    names = ["a.yaml", "arena/easy", "b.yaml", "triage/easy"]
    tasks = [word for name in names for word in ("--task", name)]
    ran = deskgym("rollout", *tasks, "--episodes", 2, "--out", "run.jsonl", cwd=tmp_path)
    assert [line.split()[:3] for line in ran.stdout.splitlines()[2:6]] == [[n, "oracle", "2"] for n in names]
    assert len(list(read_trajectories(tmp_path / "run.jsonl"))) == 8


def test_narrow_terminal_cuts_no_figure_off():
    ran = deskgym("rollout", "--task", "assistant/medium", "--episodes", 1, COLUMNS="40")
    assert ran.stdout.splitlines()[2].split()[:6] == [
        "assistant/medium",
        "oracle",
        "1",
        "0",
        "1.000",
        "100.0%",
    ]


def test_piped_actions_play_an_episode(recorded):
    solved = next(read_trajectories(recorded))
    typed = ["help", "dance fast=very", "not an action", *(json.dumps(step.action) for step in solved.steps)]
    ran = deskgym("play", "--task", solved.task, "--seed", solved.seed, stdin="\r\n".join(typed))
    assert "event_duration_minutes" in ran.stdout
    assert 'Error: There is no tool "dance"' in ran.stdout
    assert "No step was taken" in ran.stdout
    assert "Score 1.000, success" in ran.stdout


def test_tasks_lists_ids_versions_and_limits():
    listed = {task["id"]: task for task in json.loads(deskgym("tasks", "--json").stdout)}
    assert (listed["assistant/hard"]["max_steps"], len(listed["assistant/hard"]["tools"])) == (25, 9)
    assert not listed["assistant/classic-hard"]["generated"]


def test_output_is_whole_when_its_write_is_interrupted():
    command, env = [*DESKGYM, "tasks", "--json"], environment(PYTHONUNBUFFERED="1")
    with subprocess.Popen(command, stdout=subprocess.PIPE, bufsize=0, env=env) as process:
        first = process.stdout.read(1)
        process.send_signal(signal.SIGSTOP)
        time.sleep(0.1)
        process.send_signal(signal.SIGCONT)
        assert len(json.loads(first + process.stdout.readall())) > 20


@pytest.mark.parametrize("episodes", [400, pytest.param(2000, marks=pytest.mark.slow)])
def test_run_is_whole_after_a_worker_is_killed_and_the_gateway_restarted(
    launch, redis_server, tmp_path, episodes
):
    serve = ("serve", "--port", free_port(), "--redis", redis_server.url, "--workers", 2)
    service, out = launch(*serve), tmp_path / "run.jsonl"
    workers = service.workers(2)
    run = launch(
        "rollout",
        "--task",
        "assistant/hard",
        "--episodes",
        episodes,
        "--concurrency",
        64,
        "--url",
        service.url,
        "--out",
        out,
    )
    wait_until(out.exists, "the first trajectory")
    os.kill(workers[0], signal.SIGKILL)
    service.wait_for("starting another")
    service.process.kill()
    service.process.wait()
    assert out.read_text().count("\n") < episodes
    launch(*serve)

    assert run.process.wait(200) == 0, run.output
    played = list(read_trajectories(out))
    assert sorted(trajectory.seed for trajectory in played) == list(range(episodes))
    assert {trajectory.score for trajectory in played} == {1.0}
    assert deskgym("replay", out).returncode == 0
