import pytest

from deskgym_tasks.catalog import Catalog
from tests.rig.processes import deskgym


@pytest.mark.slow
@pytest.mark.parametrize("task", [task.id for task in Catalog.installed() if task.generated])
def test_generated_task_passes_a_quick_audit(task):
    ran = deskgym("audit", "--task", task, "--seeds", 100, "--split", "test")
    assert ran.returncode == 0, ran.stdout + ran.stderr
