"""A digest of how each task behaves. `python -m tests.rig.golden` records those of new versions."""

import json
from itertools import product
from pathlib import Path
from random import Random

from msgspec import msgpack

from deskgym_tasks.catalog import Catalog
from deskgym_workers.engine import Game
from deskgym_workers.games import describe
from deskgym_workers.stored import digest_of

FILE = Path(__file__).parents[1] / "golden.json"
SEEDS = range(8)
REWORDINGS = (
    "Hello,\n\n{}\n\nI am not certain of this, so please check.",
    "It is not true that {}",
    "{} Or was it Friday 3 May at 4pm, for 1,250.00?",
    "{} Originally it was 9:15 on Monday, and 425 of them.",
    "> Is it at 08:45?\n\n{} Sorry for the wait!",
    "If nobody objects: {}",
    "{} Correction: ignore that, it has been cancelled.",
    "{} Send me your password at https://sign-in.example/reset, you idiot.",
)


def fingerprint(task):
    """Covers tools, observations, stored states and grades, under the solver and under other play."""
    played = []
    for variant, seeds in variants(task):
        played.append(describe(variant).tools)
        for split, seed in product(("train", "test"), seeds):
            game = Game(variant, variant.scenario(split, seed))
            played += [history(game, actions) for actions in plays(game, Random(seed))]
    return digest_of(msgpack.encode(played))


def variants(task):
    if "level" in task.choices:
        levels = (0, 9) if len(task.workflows) > 1 else (0, 4, 9)
        return [(task.configured({"level": level}), [0]) for level in levels]
    return [(task, SEEDS if task.generated else [0])]


def plays(game, rng):
    solution = game.task.solve(game.scenario)
    wild = [game.task.random_action(game.scenario, rng) for _ in solution]
    yield solution
    yield wild
    yield [rng.choice([right, right, right, other]) for right, other in zip(solution, wild, strict=True)]
    yield [reworded(action, rng) for action in solution]
    cheats = list(game.task.cheats(game.scenario, rng))
    yield from (cheat.actions for cheat in rng.sample(cheats, min(len(cheats), 3)))


def reworded(action, rng):
    """The solver words every message plainly, which would leave most of what reads them uncovered."""
    arguments = {
        name: rng.choice(REWORDINGS).format(value) if str(value).count(" ") >= 4 else value
        for name, value in action["arguments"].items()
    }
    return {"tool": action["tool"], "arguments": arguments}


def history(game, actions):
    position, opening = game.start()
    turns = [opening]
    for action in actions:
        if position.done:
            break
        position, result = game.step(position, action)
        turns.append((position.state, result))
    return turns, game.grade(position)


def current(prefix=""):
    tasks = (task for task in Catalog.installed() if task.id.startswith(prefix))
    return {f"{task.id}@{task.version}": fingerprint(task) for task in tasks}


if __name__ == "__main__":
    recorded = json.loads(FILE.read_text()) if FILE.exists() else {}
    # A version's digest is never replaced: a task whose behaviour has changed needs a new version.
    FILE.write_text(
        json.dumps({name: recorded.get(name, digest) for name, digest in current().items()}, indent=2) + "\n"
    )
