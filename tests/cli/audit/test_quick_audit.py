import pytest

from deskgym_cli.audit import audit_task
from deskgym_tasks import company
from deskgym_tasks.catalog import Catalog
from tests.rig.processes import deskgym

pytestmark = pytest.mark.slow

COMPANY = {task.id: task for task in company.TASKS}


@pytest.mark.parametrize("task", [t.id for t in Catalog.installed() if t.generated and t.id not in COMPANY])
def test_generated_task_passes_a_quick_audit(task):
    ran = deskgym("audit", "--task", task, "--seeds", 100, "--split", "test")
    assert ran.returncode == 0, ran.stdout + ran.stderr


@pytest.mark.timeout(900)  # A week has hundreds of steps.
@pytest.mark.parametrize("level", [0, 3, 6, 9])
@pytest.mark.parametrize("task", COMPANY)
def test_company_task_passes_a_quick_audit(task, level):
    # In this process, so that each company is built once.
    report = audit_task(COMPANY[task].configured({"level": level}), "test", seeds=8)
    assert report.passed, "\n".join(map(str, report.misses))
