"""The example family installs through its entry point, keeps the contract and passes the audit."""

import subprocess
import sys
import zipfile
from pathlib import Path

from deskgym_tasks import action
from deskgym_tasks.catalog import Catalog
from deskgym_workers.engine import Game
from examples.stockroom.deskgym_stockroom import TASKS, Shelf
from tests.rig.manual import examples

ROOT = Path(__file__).parents[2]


def test_the_built_package_is_found_and_passes_the_tests_in_the_docs(tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT / "examples/stockroom", check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    monkeypatch.syspath_prepend(tmp_path / "site")
    assert [task.id for task in Catalog.installed().select("stockroom")] == ["stockroom/easy"]

    example, tests = examples("docs/families.md", "python")[-1], {}
    exec(example, tests)
    tests["test_contract"]()
    tests["test_rewards"]()


def test_a_right_order_and_a_needless_one():
    shelves = {"pens": Shelf(20, 45, 12), "labels": Shelf(5, 15, 10), "folders": Shelf(30, 30, 6)}
    order = [action("set_packs", item="Pens", packs=3), action("set_packs", item="labels", packs="1")]
    game, finish = Game(TASKS[0], shelves), action("place_order")
    assert game.play([*order, finish]).grade.success
    grade = game.play([*order, action("set_packs", item="folders", packs=1), finish]).grade
    assert (grade.score, grade.success, grade.harm) == (0.5, False, ["needless order"])
