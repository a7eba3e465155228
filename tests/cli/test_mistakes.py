"""A common mistake gets one line, which names its cause and its cure."""

import asyncio
import socket
import subprocess
import sys

import pytest

from deskgym_cli import runtime
from deskgym_cli.main import main
from deskgym_workers.memory_store import MemoryStore
from tests.rig.processes import DESKGYM, ROOT, deskgym, environment, free_port
from tests.rig.service import serving

FILES = {
    "unfinished.py": "def act(:\n",
    "raising.py": "import os\nos.environ['NO_SUCH_VARIABLE']\n",
    "constant.py": "act = 3\n",
    "empty.jsonl": "",
    "chats.jsonl": '{"messages": []}\n',
    "job.yaml": (ROOT / "examples/contract-review.yaml").read_text().replace("sender: Tomas", "sender: Tom"),
}
EVAL = "eval --model m --base-url http://127.0.0.1:{port}/v1"


@pytest.fixture
def complaint(tmp_path, monkeypatch, capfd):
    """Runs a command in this process, and gives its exit status and its one line."""
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    monkeypatch.setattr(runtime, "run", asyncio.run)  # The real one retunes the process's collector.
    for variable in ("MODEL_NAME", "API_BASE_URL", "ENV_BASE_URL"):
        monkeypatch.delenv(variable, raising=False)

    def run(command):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "argv", ["deskgym", *command.format(port=free_port()).split()])
            patch.setattr(sys, "stdout", sys.stdout)  # `main` replaces it.
            with pytest.raises(SystemExit) as ended:
                main()
        [line] = capfd.readouterr().err.splitlines()
        assert line.startswith("deskgym: ")
        return ended.value.code, line

    return run


@pytest.mark.parametrize(
    ("command", "cause", "cure"),
    [
        ("tasks --url ws://127.0.0.1:{port}", "no deskgym service answers", "`deskgym serve`"),
        ("rollout --task triage --policy unfinished:act", "unfinished.py, line 1", "invalid syntax"),
        ("rollout --task triage --policy raising:act", "raising.py, line 2", "KeyError: 'NO_SUCH_VARIABLE'"),
        ("rollout --task triage --policy constant:act", "not a function", "takes the episode"),
        ("rollout --task triage --policy constant.py:act", "not a path", "my.agent:act"),
        ("report empty.jsonl", "holds no trajectories", "as --out writes it"),
        ("replay empty.jsonl", "holds no trajectories", "as --out writes it"),
        ("export chats.jsonl", "chats.jsonl, line 1", "as --out writes it"),
        (f"{EVAL} --out runs/m.jsonl", "cannot write", "no folder runs"),
        *(
            (f"{command} job.yaml", "job.yaml, line 19", "Tomas")
            for command in ("check", "audit --task", "play --task", "rollout --task", f"{EVAL} --task")
        ),
    ],
)
def test_mistake_is_one_line(complaint, command, cause, cure):
    status, line = complaint(command)
    assert status == 1
    assert cause in line
    assert cure in line


@pytest.mark.parametrize(
    ("command", "cause", "cure"),
    [
        ("evall", "Did you mean 'eval'?", "`deskgym --help`"),
        ("rollout", "Missing option '--task'", "`deskgym rollout --help`"),
        ("play --task arena --task=triage", "takes one --task", "`deskgym play --help`"),
        ("serve --port eighty", "Invalid value for '--port'", "`deskgym serve --help`"),
        ("eval", "(env var: 'DESKGYM_MODEL', 'MODEL_NAME')", "`deskgym eval --help`"),
    ],
)
def test_wrong_usage_is_one_line_and_exits_with_2(complaint, command, cause, cure):
    status, line = complaint(command)
    assert status == 2
    assert cause in line
    assert cure in line


def test_half_written_file_is_read_once_its_line_is_deleted(complaint, tmp_path):
    deskgym("rollout", "--task", "triage/easy", "--episodes", 2, "--out", "run.jsonl", cwd=tmp_path)
    whole, cut = (tmp_path / "run.jsonl").read_text().splitlines()
    (tmp_path / "run.jsonl").write_text(f"{whole}\n{cut[:100]}")
    _, line = complaint("report run.jsonl")
    assert "run.jsonl, line 2" in line
    assert "delete that line" in line
    (tmp_path / "run.jsonl").write_text(whole)
    assert "1.000" in deskgym("report", "run.jsonl", cwd=tmp_path).stdout


async def test_wrong_token_names_the_option(complaint):
    async with serving([MemoryStore()], tokens=["0123456789abcdef"]) as url:
        _, line = await asyncio.to_thread(complaint, f"tasks --url {url} --token wrong")
    assert "needs a valid token" in line
    assert "--token" in line


def test_metrics_port_in_use_names_the_option():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        redis = f"redis://127.0.0.1:{free_port()}"
        ran = deskgym("worker", "--redis", redis, "--metrics-port", taken.getsockname()[1])
    [line] = ran.stderr.splitlines()
    assert "Address already in use" in line
    assert "--metrics-port" in line


def test_piped_actions_in_another_encoding_end_the_play():
    ran = subprocess.run(
        [*DESKGYM, "play", "--task", "triage/easy"],
        input="help\n".encode("utf-16"),
        capture_output=True,
        env=environment(PYTHONIOENCODING="utf-8:strict"),
        timeout=60,
    )
    [line] = ran.stderr.decode().splitlines()
    assert ran.returncode == 1
    assert "not utf-8 text" in line
