from importlib.metadata import version
from random import Random

import yaml

from deskgym_tasks.catalog import Catalog
from deskgym_workers.engine import Game
from tests.rig.processes import ROOT

MANIFEST = yaml.safe_load((ROOT / "openenv.yaml").read_text())


def test_manifest_lists_this_release_and_its_tasks():
    assert MANIFEST["version"] == version("deskgym")
    assert sorted(MANIFEST["tasks"]) == sorted(task.id for task in Catalog.installed())


def test_rewards_for_doing_and_then_spoiling_the_job_are_in_the_declared_range():
    low, high = MANIFEST["validation"]["reward"]["range"]
    for task in Catalog.installed():
        scenario, rng = task.scenario("train", 0), Random(task.id)
        actions = [*task.solve(scenario)[:-1], *(task.random_action(scenario, rng) for _ in range(10))]
        assert all(low <= step.reward <= high for step in Game(task, scenario).play(actions).results), task.id
