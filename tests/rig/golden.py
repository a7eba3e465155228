"""A digest of how each task behaves. `python -m tests.rig.golden` records those of new versions."""

import json
from pathlib import Path
from random import Random

from msgspec import msgpack

from deskgym_tasks.catalog import Catalog
from deskgym_workers.engine import Game
from deskgym_workers.games import describe
from deskgym_workers.stored import digest_of

FILE = Path(__file__).parents[1] / "golden.json"
SEEDS = range(12)


def fingerprint(task):
    """Covers observations, rewards and grades, under the solver, random play and a mix of the two."""
    played = [[(tool["name"], tool["description"]) for tool in describe(task).tools]]
    for split in ("train", "test"):
        for seed in SEEDS if task.generated else [0]:
            scenario, rng = task.scenario(split, seed), Random(seed)
            solution = task.solve(scenario)
            wild = [task.random_action(scenario, rng) for _ in solution]
            mixed = [
                rng.choice([right, right, right, other]) for right, other in zip(solution, wild, strict=True)
            ]
            for actions in (solution, wild, mixed):
                opening, results, _, grade = Game(task, scenario).play(actions)
                played.append((opening, results, grade))
    return digest_of(msgpack.encode(played))


def current():
    return {f"{task.id}@{task.version}": fingerprint(task) for task in Catalog.installed()}


if __name__ == "__main__":
    recorded = json.loads(FILE.read_text()) if FILE.exists() else {}
    # A version's digest is never replaced: a task whose behaviour has changed needs a new version.
    FILE.write_text(
        json.dumps({name: recorded.get(name, digest) for name, digest in current().items()}, indent=2) + "\n"
    )
