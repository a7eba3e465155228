import asyncio
import hashlib
import json

import pytest
from msgspec.structs import replace

import deskgym
from deskgym_cli import export as command
from deskgym_cli.export import export
from deskgym_cli.policies import named_policy
from deskgym_cli.selection import installed
from deskgym_tasks.catalog import Catalog
from deskgym_workers.games import Games
from deskgym_workers.memory_store import MemoryStore
from tests.rig import toy
from tests.rig.commands import invoke
from tests.rig.processes import ROOT
from tests.rig.service import serving

FORMATS = ROOT / "tests" / "formats"


def record(path, task, *policies):
    async def play():
        async with serving([MemoryStore()], list(installed())) as url, deskgym.connect(url) as gym:
            return [t for policy in policies async for t in gym.rollouts(policy, task, [0])]

    played = asyncio.run(play())
    path.write_text("".join(f"{trajectory.to_json()}\n" for trajectory in played))
    return played


def exported(path, *arguments):
    return list(map(json.loads, invoke(export, path, *arguments).stdout.splitlines()))


def calls(example):
    return [call["function"] for message in example["messages"] for call in message.get("tool_calls", ())]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "run.jsonl"


def test_solvers_episode_becomes_tool_calls_and_their_results(file):
    solved, *_ = record(file, "triage/easy", named_policy("oracle"), lambda _: "Hm.", lambda _: 1 / 0)
    [example] = exported(file, "--min-score", 1)
    _system, user, asked, told, *_, last = example["messages"]
    assert [{"tool": c["name"], "arguments": json.loads(c["arguments"])} for c in calls(example)] == [
        step.action for step in solved.steps
    ]
    assert user["content"].startswith(solved.observation["text"])
    assert told["content"].startswith(solved.steps[0].observation["text"])
    assert told["tool_call_id"] == asked["tool_calls"][0]["id"]
    assert last["role"] == "assistant"
    assert "archive" in [tool["function"]["name"] for tool in example["tools"]]
    assert exported(file)[1]["messages"][2] == {"role": "assistant", "content": "Hm."}
    assert len(exported(file)) == 2


def test_formats_differ_in_how_a_call_is_written(file):
    flat = {"action_type": "view_email", "email_id": "email_1", "metadata": {"said": "Let me look."}}
    record(file, "triage/easy", lambda episode: None if episode.step_count else flat)
    [hf], [text] = exported(file, "--format", "hf"), exported(file, "--format", "text", "--system", "Work.")
    assert calls(hf) == [{"name": "view_email", "arguments": {"email_id": "email_1"}}]
    assert text.keys() == {"messages"}
    assert text["messages"][0]["content"].startswith("Work.")
    assert (
        text["messages"][2]["content"]
        == 'Let me look.\n{"tool": "view_email", "arguments": {"email_id": "email_1"}}'
    )


def test_each_role_is_an_example_of_its_own(file):
    [solved] = record(file, "support/hierarchy-easy", named_policy("oracle"))
    examples = exported(file)
    assert len(examples) >= 2
    assert sum(len(calls(example)) for example in examples) == len(solved.steps)
    for example in examples:
        assert {call["name"] for call in calls(example)} <= {t["function"]["name"] for t in example["tools"]}


def test_nothing_to_export_is_an_error(file):
    record(file, "triage/easy", named_policy("noop"))
    assert "no finished episode" in str(invoke(export, file).exception)


@pytest.fixture
def no_tasks(monkeypatch):
    monkeypatch.setattr(command, "_games", lambda: Games(Catalog([])))


def test_export_needs_no_task_and_shows_the_prompt_that_was_used(file, no_tasks):
    [solved] = record(file, "triage/easy", named_policy("oracle"))
    file.write_text(replace(solved, task="gone/easy", task_version=9, prompts={"system": "Work."}).to_json())
    [example] = exported(file)
    assert example["messages"][0] == {"role": "system", "content": "Work."}
    assert [tool["function"] for tool in example["tools"]] == solved.tools


@pytest.mark.parametrize("shape", ["openai", "hf", "text"])
def test_format_1_of_every_task_exports_the_words_calls_and_tools_of_its_own_release(shape, no_tasks):
    """The file has every task, each role, and a scenario file of each family. 0.2.0 made the digests."""
    said = [
        ("\n\n".join(message["content"] for message in each["messages"]), calls(each), each.get("tools"))
        for each in exported(FORMATS / "every-task-1.jsonl", "--format", shape)
    ]
    digests = json.loads((FORMATS / "every-task-1-exports.json").read_text())
    assert hashlib.sha256(json.dumps(said).encode()).hexdigest() == digests[shape]
    assert exported(FORMATS / "support-1-trajectory.jsonl", "--format", shape)


def test_format_1_of_a_family_from_elsewhere_exports_with_its_installed_tools(monkeypatch):
    monkeypatch.setattr(command, "_games", lambda: Games(Catalog(toy.TASKS)))
    [example] = exported(FORMATS / "trajectory-1.jsonl")
    assert example["tools"][0]["function"]["name"] == "add"


def test_words_that_were_refused_do_not_become_a_call(file):
    musing = 'I could call {"tool": "view_policy"} now, but first'
    record(file, "triage/easy", lambda episode: None if episode.step_count else musing)
    assert exported(file)[0]["messages"][2] == {"role": "assistant", "content": musing}
