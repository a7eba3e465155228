"""Scenarios of one workflow, for tests of what is particular to it."""

from deskgym_tasks.work import WorkflowTask
from deskgym_workers.engine import Game


def games(workflow, level, count=32):
    """In each split. They differ by task id and not by seed, so that only one company has to be built."""
    tasks = [WorkflowTask(f"test/{n}", workflow).configured({"level": level}) for n in range(count)]
    return [Game(task, task.scenario(split, 0)) for split in ("train", "test") for task in tasks]


def ask_of(game):
    return game.scenario.meanings[game.scenario.jobs[0].request.id].content


def goals_of(game, kind):
    return [want.goal for want in game.scenario.wants if isinstance(want.goal, kind)]


def having(found, skill, real=True):
    """A few of the games with this complication, or with its look-alike. Never none."""
    kept = [g for g in found if any(twist[:2] == (skill, real) for twist in g.scenario.jobs[0].twists)]
    assert kept, f"no scenario has {skill}"
    return kept[:6]


def solved(game, *skips):
    return game.play(game.task.solve(game.scenario, skips)).grade
