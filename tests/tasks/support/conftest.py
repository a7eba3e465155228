from itertools import count, islice

import pytest

from deskgym_tasks.support import TASKS
from deskgym_workers.engine import Game


@pytest.fixture(scope="session")
def games():
    """The first games of a tier whose scenarios pass a test, under the given options."""
    drawn = {}

    def scenarios(task, split):
        for seed in count():
            if (task.id, split, seed) not in drawn:
                drawn[task.id, split, seed] = task.scenario(split, seed)
            yield drawn[task.id, split, seed]

    def find(tier, where=lambda scenario: True, most=1, split="train", **options):
        task = next(task for task in TASKS if task.id == f"support/{tier}").configured(options)
        return [Game(task, scenario) for scenario in islice(filter(where, scenarios(task, split)), most)]

    return find
