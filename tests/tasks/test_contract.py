"""Every installed task keeps the contract."""

import pytest

from deskgym_tasks.catalog import Catalog
from deskgym_workers.contract import check_task

every_task = pytest.mark.parametrize("task", list(Catalog.installed()), ids=lambda task: task.id)


def is_company(task):
    """Each of its seeds costs a copy of a whole company, and its many tasks share most of their code."""
    return "level" in task.choices


@every_task
def test_the_contract_holds(task):
    check_task(task, seeds=1 if is_company(task) else 3)


@pytest.mark.slow
@every_task
def test_the_contract_holds_over_many_seeds(task):
    check_task(task, seeds=5 if is_company(task) else 30)
