"""A trajectory stands alone in format 2, and format 1 is read with what it left out."""

import json

import pytest
from msgspec.structs import replace

import deskgym
from deskgym import Trajectory, errors
from deskgym.prompts import system_prompt
from deskgym_workers.memory_store import MemoryStore
from tests.rig import ladder, toy
from tests.rig.processes import ROOT
from tests.rig.service import serving

FORMATS = ROOT / "tests" / "formats"


@pytest.fixture
async def gym():
    async with serving([MemoryStore()], [*toy.TASKS, *ladder.TASKS]) as url, deskgym.connect(url) as client:
        yield client


async def played(gym, *actions, task="ladder/climb", **options):
    [trajectory] = [
        t async for t in gym.rollouts(lambda e: [*actions, None][e.step_count], task, [0], **options)
    ]
    assert Trajectory.from_json(trajectory.to_json()) == trajectory
    assert (await gym.replay(trajectory)).to_json() == trajectory.to_json()
    return trajectory


async def test_trajectory_says_why_it_ended(gym):
    assert (await played(gym, toy.DONE)).ending == "finished"
    assert (await played(gym, *[toy.ONE] * 3)).ending == "steps"
    assert (await played(gym, toy.ONE)).ending == "gave_up"
    failed = await played(gym, {"tool": "bug"}, task="toy/one")
    assert (failed.status, failed.ending, failed.signed_score) == ("failed", None, None)


async def test_trajectory_carries_its_levels_tools_and_its_whole_grade(gym):
    plain, harmed = await played(gym, toy.DONE), await played(gym, {"tool": "smash"}, toy.DONE, level="2")
    assert (plain.format, plain.level, plain.prompts) == (2, 1, {"system": system_prompt()})
    assert [[tool["name"] for tool in t.tools] for t in (plain, harmed)] == [
        ["add", "done"],
        ["add", "done", "smash"],
    ]
    assert (harmed.level, harmed.score, harmed.signed_score) == (2, 0, -0.5)
    assert (harmed.skills, harmed.notes) == ({"counting": False, "care": False}, ["The total was not 4."])


async def test_replay_keeps_what_only_the_player_knew_and_shows_up_any_other_edit(gym):
    episode = await gym.reset("ladder/climb", 0)
    await episode.step(toy.ONE)
    episode.account.system, episode.account.stop = "Work.", "context"
    episode.account.finish_reasons |= {0: "length", 1: "stop"}
    told = await episode.trajectory()
    assert (told.prompts["system"], told.ending, told.steps[0].finish_reason) == (
        "Work.",
        "context",
        "length",
    )
    assert await gym.replay(told) == told
    for edit in ({"ending": "finished"}, {"tools": []}, {"signed_score": -1.0}, {"generated": False}):
        assert await gym.replay(replace(told, **edit)) != replace(told, **edit)


@pytest.mark.parametrize("name", ["trajectory-1", "support-1-trajectory", "every-task-1"])
def test_format_1_opens_whole_and_is_written_back_unchanged(name):
    for line in (FORMATS / f"{name}.jsonl").read_text(encoding="utf-8").splitlines():
        read = Trajectory.from_json(line)
        assert (read.to_json(), read.signed_score) == (line, json.loads(line)["score"])
        assert (read.tools is None) == (read.task == "toy/one")
        assert read.generated == ("classic" not in read.task and "custom" not in read.task)


async def test_format_1_replays_to_the_same_bytes(gym):
    [line] = (FORMATS / "trajectory-1.jsonl").read_text().splitlines()
    recorded = Trajectory.from_json(line)
    replayed = await gym.replay(recorded)
    assert (replayed, replayed.to_json()) == (recorded, line)


def test_later_format_is_refused_by_its_number():
    with pytest.raises(errors.BadRecord, match="has format 3; this release reads formats 1 and 2"):
        Trajectory.from_json('{"format": 3, "novelty": true}')
