"""Families from other packages, which may be broken, or installed only where the service runs."""

import asyncio
import sys

import pytest

from deskgym_cli import policies, runtime
from deskgym_cli.rollout import rollout
from deskgym_tasks.catalog import Catalog, NoSuchTask
from deskgym_workers.memory_store import MemoryStore
from tests.rig.commands import invoke
from tests.rig.processes import deskgym
from tests.rig.service import serving
from tests.rig.toy import Count

TOY = "from tests.rig.toy import Count\n"
FLAWS = {
    "import no_such_package": "No module named 'no_such_package'",
    "def broken(:": "SyntaxError",
    "raise SystemExit('needs a licence')": "needs a licence",
    "": "has no attribute 'TASKS'",
    "TASKS = 3": "not iterable",
    "TASKS = ['a task']": "must be a sequence of tasks",
    f"{TOY}TASKS = [Count('triage/easy')]": "another task has the id 'triage/easy'",
    f"{TOY}TASKS = [Count('acme/one'), Count('acme/one')]": "another task has the id 'acme/one'",
    f"{TOY}TASKS = [Count('acme/one')]\nTASKS[0].tools = None": "not iterable",
}


def install(folder, source):
    (metadata := folder / "acme-1.dist-info").mkdir()
    (metadata / "METADATA").write_text("Name: acme\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text("[deskgym.families]\nacme = acme_tasks:TASKS\n")
    (folder / "acme_tasks.py").write_text(source)


@pytest.mark.parametrize("source", FLAWS)
def test_broken_family_harms_no_other_and_says_why(source, tmp_path, monkeypatch, caplog):
    whole = [(task.id, type(task)) for task in Catalog.installed()]
    install(tmp_path, source)
    monkeypatch.syspath_prepend(tmp_path)
    catalog = Catalog.installed()
    sys.modules.pop("acme_tasks", None)
    assert [(task.id, type(task)) for task in catalog] == whole
    assert FLAWS[source] in caplog.text
    with pytest.raises(NoSuchTask, match=f"acme is installed, but cannot be loaded: .*{FLAWS[source]}"):
        catalog.select("acme/one")


def test_command_warns_of_a_broken_family_in_one_line(tmp_path):
    install(tmp_path, "import no_such_package")
    ran = deskgym("rollout", "--task", "triage/easy", "--episodes", 1, PYTHONPATH=str(tmp_path))
    [line] = ran.stderr.splitlines()
    assert (ran.returncode, "the family acme is left out" in line) == (0, True)


class Newer(Count):
    version = 2


@pytest.mark.parametrize(("ours", "said"), [([], "no task 'toy/one'"), ([Newer("toy/one")], "has version 2")])
async def test_caller_that_lacks_the_solver_is_told_so(ours, said, monkeypatch, tmp_path):
    monkeypatch.setattr(runtime, "run", asyncio.run)
    monkeypatch.setattr(policies, "installed", lambda: Catalog(ours))
    async with serving([MemoryStore()]) as url:
        arguments = ("--task", "toy/one", "--url", url, "--episodes", 1, "--out", tmp_path / "run.jsonl")
        refused = await asyncio.to_thread(invoke, rollout, *arguments)
        assert all(text in str(refused.exception) for text in ("this machine's own copy of the tasks", said))
        assert (await asyncio.to_thread(invoke, rollout, *arguments, "--policy", "noop")).exit_code == 0
