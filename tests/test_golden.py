"""Same inputs, same bytes: in any process, and in every release that keeps a task's version."""

import json
import subprocess
import sys

import pytest

import deskgym
from deskgym_service.server import gateway
from deskgym_tasks.catalog import Catalog
from deskgym_workers.store import Outcome, Write
from tests.rig import golden
from tests.rig.processes import ROOT, environment
from tests.rig.service import working
from tests.rig.toy import ONE

FORMATS = ROOT / "tests" / "formats"
FAMILIES = ("assistant", "arena", "emailops", "triage", "support", "company")


@pytest.mark.parametrize("hash_seed", ["1", pytest.param("2", marks=pytest.mark.slow)])
@pytest.mark.parametrize("family", FAMILIES)
def test_tasks_behave_as_their_versions_always_have(family, hash_seed):
    program = f"import json; from tests.rig import golden; print(json.dumps(golden.current('{family}/')))"
    printed = subprocess.check_output(
        [sys.executable, "-c", program], cwd=ROOT, env=environment(PYTHONHASHSEED=hash_seed)
    )
    recorded = json.loads(golden.FILE.read_text())
    assert json.loads(printed) == {
        name: each for name, each in recorded.items() if name.startswith(f"{family}/")
    }


def test_every_family_is_installed():
    assert {task.id.partition("/")[0] for task in Catalog.installed()} == set(FAMILIES)


async def test_format_1_trajectory_and_checkpoint_still_open(gym):
    [line] = (FORMATS / "trajectory-1.jsonl").read_text().splitlines()
    replayed = json.loads((await gym.replay(deskgym.Trajectory.from_json(line))).to_json())
    stored = json.loads(line)
    assert {field: replayed[field] for field in stored if field != "format"} | {"format": 1} == stored
    resumed = await gym.resume(json.loads((FORMATS / "checkpoint-1.json").read_text()))
    assert (await resumed.step(ONE)).observation["text"] == "The total is 2."


async def test_format_1_stored_episode_still_opens(store):
    value, episode_id = bytes.fromhex((FORMATS / "episode-1.hex").read_text()), "e" * 16
    await store.submit([("", b"")])
    await store.commit(await store.claim("fast", "w"), Outcome({f":{episode_id}": Write(b"", value, 60)}))
    async with working([store]), gateway([store]) as url, deskgym.connect(url) as gym:
        assert (await (await gym.resume(episode_id)).step(ONE)).observation["text"] == "The total is 2."
