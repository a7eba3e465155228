"""The real packages, each in its own environment, play one action list against the Redis service."""

import json
import re
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace
from urllib.request import Request, urlopen

import pytest

import deskgym
from deskgym_tasks import action
from deskgym_tasks.catalog import Catalog
from loadtest.redis_servers import Single
from tests.rig.processes import ROOT, Daemon, environment, peer

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]  # The first use of a peer installs it.

RESET = {"task": "assistant/hard", "seed": 7}
PROSE = "Let me think about that."


def run(name, *command, stdin=None):
    # Compiling gradio afresh for each test would take most of this suite's time.
    quiet = environment(GRADIO_ANALYTICS_ENABLED="False", HF_HUB_OFFLINE="1", PYTHONDONTWRITEBYTECODE="")
    program = peer(name) / command[0]
    done = subprocess.run([program, *command[1:]], input=stdin, capture_output=True, text=True, env=quiet)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def validate(*arguments):
    return json.loads(run("openenv", "openenv", "validate", *arguments, "--json"))


def play(name, script, *job):
    return json.loads(run(name, "python", Path(__file__).parent / "scripts" / script, stdin=json.dumps(job)))


def over_http(url, path, **body):
    with urlopen(url + path, json.dumps(body).encode()) as reply:
        return json.load(reply)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with Single() as redis:
        command = ["serve", "--port", 0, "--redis", redis.url, "--workers", 1]
        service = Daemon(tmp_path_factory.mktemp("peers") / "serve.log", command, {})
        try:
            service.workers(1)
            yield service.url.replace("ws:", "http:")
        finally:
            service.stop()


@pytest.fixture(scope="module")
def native(url):
    """The solver's actions, after one bad move, and what the native client gets for them."""
    task = Catalog.installed().pick(RESET["task"], RESET["seed"])
    actions = [action(PROSE), *task.solve(task.scenario("train", RESET["seed"]))]
    with deskgym.connect_blocking(url) as gym:
        episode = gym.reset(**RESET)
        results = [episode.step(each) for each in actions]
        assert (results[0].reward < 0, results[-1].score) == (True, 1)
        return SimpleNamespace(
            actions=actions,
            tools=episode.tools,
            prompt=episode.first_observation["text"],
            observations=[result.observation for result in results],
            rewards=[result.reward for result in results],
        )


def test_plain_http(url, native):
    key = over_http(url, "/reset", **RESET)["episode_key"]
    replies = [over_http(url, "/step", episode_key=key, action=each) for each in native.actions]
    assert [reply["observation"] for reply in replies] == native.observations
    assert [reply["reward"] for reply in replies] == native.rewards
    assert replies[-1]["metadata"]["score"] == 1


@pytest.mark.parametrize(
    ("name", "release"), [("openenv", "0.10.0"), ("verifiers", "0.4.1"), ("openenv-core", "0.3.0")]
)
def test_stock_clients(url, native, name, release):
    seen = play(name, "openenv_clients.py", url, "assistant", RESET, native.actions)
    generic, tools = seen["generic"], seen["tools"]
    assert seen["release"] == release
    assert generic["rewards"] == tools["rewards"] == native.rewards
    assert generic["opening"]["metadata"]["prompt"] == tools["prompt"] == native.prompt
    assert generic["observations"] == native.observations
    assert (generic["state"]["score"], generic["state"]["episode_id"]) == (1, "mine")
    if release != "0.3.0":  # Its results have no place for metadata.
        assert (generic["metadata"]["score"], generic["metadata"]["success"]) == (1, True)
    early, unknown = generic["refusals"]
    assert ("reset first" in early, "no option 'colour'" in unknown) == (True, True)

    assert tools["tools"] == [tool["name"] for tool in native.tools]
    assert native.observations[0]["text"] in tools["called"][0]
    assert tools["called"][1:] == native.observations[1:-1]
    assert tools["last"] == [native.rewards[-1], True, len(native.actions)]


@pytest.mark.parametrize(("mode", "protocol"), [("auto", "2026-07-28"), ("legacy", "2025-11-25")])
def test_official_mcp_client(url, native, mode, protocol):
    started = over_http(url, "/reset", **RESET)
    seen = play("mcp", "mcp_client.py", started["mcp_url"], mode, native.actions)
    assert (seen["protocol"], seen["tools"], seen["meta"]) == (protocol, native.tools, {"done": True})
    assert seen["instructions"].startswith(native.prompt)
    assert seen["observations"] == native.observations
    assert seen["errors"] == [observation["error"] for observation in native.observations]
    with urlopen(f"{url}/state?episode_key={started['episode_key']}") as reply:
        state = json.load(reply)
    assert (state["score"], state["total_reward"]) == (1, pytest.approx(sum(native.rewards)))


def test_official_mcp_client_needs_no_token(launch, native):
    token = "t" * 16
    url = launch("serve", "--port", 0, DESKGYM_TOKENS=token).url.replace("ws:", "http:")
    reset = Request(f"{url}/reset", json.dumps(RESET).encode(), {"Authorization": f"Bearer {token}"})
    with urlopen(reset) as reply:
        seen = play("mcp", "mcp_client.py", json.load(reply)["mcp_url"], "auto", native.actions)
    assert seen["observations"] == native.observations


def test_stock_client_is_told_of_a_bad_move_whatever_it_sends(url, native):
    odd = ["\ud800", float("nan"), json.loads("[" * 40 + "]" * 40), "x" * 140_000]
    seen = play("openenv-core", "generic_steps.py", url, RESET, [action("done", why=each) for each in odd])
    assert seen == [[True, native.rewards[0]]] * len(odd)


def test_verifiers_shows_the_model_the_task_and_no_score(url, native):
    replies = [PROSE, *map(json.dumps, native.actions[1:])]
    seen = play("verifiers", "verifiers_taskset.py", url, RESET, replies)
    assert seen["rewards"] == {"openenv_reward": pytest.approx(sum(native.rewards))}
    first, *later = (turn["observation"] for turn in seen["shown"])
    assert (first["text"], list(first["metadata"])) == (native.prompt, ["prompt", "tools"])
    assert [tool["name"] for tool in first["metadata"]["tools"]] == [tool["name"] for tool in native.tools]
    assert later == native.observations[:-1]


@pytest.mark.parametrize("prefix", ["", "/envs/triage"])
def test_openenv_validates_the_url(url, prefix):
    report = validate("--url", url + prefix)
    assert [criterion["passed"] for criterion in report["criteria"]] == [True] * 6


def test_openenv_validates_the_manifest(tmp_path):
    # A copy, since the validator refuses the symlinks of any virtual environment but .venv.
    shutil.copy(ROOT / "openenv.yaml", tmp_path)
    report = validate(tmp_path, "--level", "static", "--skip-build")
    assert {result["check_id"]: result["status"] for result in report["results"]}["static.manifest"] == "pass"


def test_openenv_runtime_graders_pass(url):
    results = play("openenv", "openenv_graders.py", url, str(ROOT))
    assert [status for status, _ in results.values()] == ["pass"] * 3, results


@pytest.mark.parametrize(("page", "name"), [("openenv.md", "openenv"), ("mcp.md", "mcp")])
def test_examples_in_the_docs_print_what_they_say(url, page, name):
    example = "".join(re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL))
    printed = run(name, "python", "-", stdin=example.replace("http://127.0.0.1:8000", url))
    assert printed.splitlines() == re.findall(r"print\(.*\)  # (.*)", example) != []


def test_episode_continues_after_the_callers_loop_was_blocked(url, native):
    assert play("openenv", "blocked_loop.py", url, RESET, native.actions[0]) == native.observations[0]
