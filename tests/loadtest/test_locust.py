"""Locust runs as a subprocess, since importing it patches the whole process."""

import csv
import re
import shlex
import subprocess
from urllib.request import urlopen

import pytest

from loadtest.locust_shapes import users_at
from loadtest.processes import Process
from loadtest.servers import deskgym_server
from tests.rig.processes import ROOT, environment, free_port, peer, wait_until

TOKEN = "a-token-for-this-test"
BRIEFLY = ["--headless", "-u", 6, "-t", 6, "--think", 0.005, "--scripts", 10, "--max-p95-ms", 60_000]
PROTOCOLS = {"native", "ws", "http"}


@pytest.mark.parametrize(
    ("shape", "users"),
    [
        ("ramp", [10, 20, 30, 40, 50, 60, 70, 80, 90, 100]),
        ("spike", [10, 10, 10, 10, 100, 100, 10, 10, 10, 10]),
        ("soak", [50, 100, 100, 100, 100, 100, 100, 100, 100, 100]),
    ],
)
def test_shapes(shape, users):
    assert [users_at(shape, (tenth + 0.5) / 10, 100) for tenth in range(10)] == users
    assert users_at(shape, 0, 1) == 1


@pytest.fixture(scope="module")
def url():
    peer("locust")
    with deskgym_server(1, DESKGYM_TOKENS=TOKEN) as server:
        yield server.url


def command(*arguments, file="loadtest/locustfile.py"):
    return [str(part) for part in (peer("locust") / "locust", "-f", ROOT / file, *arguments)]


def locust(url, folder, *arguments, token=TOKEN, **settings):
    """The exit code, the thresholds that failed, and the counts of requests and failures."""
    ran = subprocess.run(
        command("--host", url, "--csv", folder / "run", *arguments, **settings),
        cwd=ROOT,
        env=environment(DESKGYM_TOKEN=token),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=200,
    )
    print(ran.stderr)
    rows = csv.DictReader((folder / "run_stats.csv").read_text().splitlines())
    counts = {(r["Type"], r["Name"]): (int(r["Request Count"]), int(r["Failure Count"])) for r in rows}
    return ran.returncode, "\n".join(re.findall("FAILED: (.*)", ran.stderr)), counts


def graded(counts):
    return {
        protocol for (protocol, name), (made, failed) in counts.items() if name == "grade" and made > failed
    }


@pytest.mark.slow
def test_documented_run_plays_every_protocol_and_writes_a_report(url, tmp_path):
    page = (ROOT / "docs/load-testing.md").read_text().replace("\\\n", "")
    documented = shlex.split(re.search(r"locust -f loadtest/locustfile.py (.*)", page)[1])
    report = tmp_path / "report.html"
    code, failed, counts = locust(url, tmp_path, *documented, "--host", url, *BRIEFLY, "--html", report)
    assert (code, failed, graded(counts)) == (0, "", PROTOCOLS)
    assert '"step"' in report.read_text()
    assert TOKEN not in report.read_text()


@pytest.mark.slow
def test_master_judges_what_its_workers_played(url, tmp_path):
    port = free_port()
    worker = command("--worker", "--master-host", "127.0.0.1", "--master-port", port)
    master = [
        "--master",
        "--master-bind-host",
        "127.0.0.1",
        "--master-bind-port",
        port,
        "--expect-workers",
        2,
    ]
    env = {"DESKGYM_TOKEN": TOKEN, "PYTHONPATH": str(ROOT)}
    with Process(worker, lambda _: True, env), Process(worker, lambda _: True, env):
        limits = ["-t", 9, "--max-p95-ms", -1, "--min-episodes", 10**6]
        code, failed, counts = locust(url, tmp_path, *master, *BRIEFLY, *limits, token="")
    assert (code, graded(counts)) == (1, PROTOCOLS)
    assert sorted(re.findall(r"--[\w-]+", failed)) == ["--max-p95-ms"] * 3 + ["--min-episodes"]


@pytest.mark.slow
def test_wrong_score_fails_whatever_the_thresholds(url, tmp_path):
    (tmp_path / "wrong.py").write_text(
        "from loadtest import locustfile\n"
        "from loadtest.locustfile import HttpUser, NativeUser, OpenEnvUser, Shape, prepare\n"
        "locustfile.prepare = lambda *wanted: [s._replace(score=0.5) for s in prepare(*wanted)]\n"
    )
    lenient = ["--max-failure-ratio", 1, "--min-episodes", 0]
    code, failed, counts = locust(url, tmp_path, *BRIEFLY, *lenient, file=tmp_path / "wrong.py")
    assert code == 1
    assert re.fullmatch(r"\d+ episodes had the wrong score", failed)
    assert {protocol for (protocol, _), (_, failures) in counts.items() if failures} == {*PROTOCOLS, ""}
    assert graded(counts) == set()


@pytest.mark.slow
def test_refused_requests_fail_the_run(url, tmp_path):
    code, failed, _ = locust(url, tmp_path, *BRIEFLY, "-t", 3, token="not-the-right-token")
    assert code == 1
    assert "over --max-failure-ratio" in failed


@pytest.mark.slow
def test_unknown_task_ends_the_run(url, tmp_path):
    code, failed, _ = locust(url, tmp_path, *BRIEFLY, "-t", "1h", "--tasks", "asistant")
    assert code == 1
    assert "0 episodes" in failed


@pytest.mark.slow
def test_users_who_are_stopped_free_their_episodes(tmp_path):
    with deskgym_server(None) as server:

        def live():
            with urlopen(f"{server.url}/metrics") as reply:
                return float(re.search(r"^deskgym_live_episodes (.*)", reply.read().decode(), re.M)[1])

        *_, counts = locust(server.url, tmp_path, *BRIEFLY, "--think", 1000)
        assert sum(counts[protocol, "reset"][0] for protocol in PROTOCOLS) == 6
        wait_until(lambda: live() == 0, "the episodes to be freed", limit=20)
