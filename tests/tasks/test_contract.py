"""Every installed task keeps the contract."""

import pytest

from deskgym_tasks.catalog import Catalog
from deskgym_workers.contract import check_task

every_task = pytest.mark.parametrize("task", list(Catalog.installed()), ids=lambda task: task.id)


@every_task
def test_the_contract_holds(task):
    check_task(task, seeds=3)


@pytest.mark.slow
@every_task
def test_the_contract_holds_over_many_seeds(task):
    check_task(task, seeds=100)
