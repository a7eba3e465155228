from itertools import count

import pytest

from deskgym_tasks.support import TASKS
from deskgym_workers.engine import Game


@pytest.fixture(scope="session")
def games():
    """The first games of a tier whose scenarios pass a test, under the given options."""

    def find(tier, where=lambda scenario: True, most=1, split="train", **options):
        task = next(task for task in TASKS if task.id == f"support/{tier}").configured(options)
        scenarios = filter(where, (task.scenario(split, seed) for seed in count()))
        return [Game(task, next(scenarios)) for _ in range(most)]

    return find
