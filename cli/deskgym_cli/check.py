"""`deskgym check`: is a scenario file valid, and can it be solved?"""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from deskgym.errors import BadOption, BadScenario
from deskgym_cli.selection import installed, select_tasks
from deskgym_tasks import Task
from deskgym_tasks.scenario_files import json_schema, office_families
from deskgym_workers.engine import Game


def check(
    file: Annotated[Path | None, typer.Argument(help="A YAML scenario.")] = None,
    schema: Annotated[
        str | None, typer.Option(metavar="FAMILY", help="Print the JSON Schema of this family's files.")
    ] = None,
) -> None:
    """Validate a scenario file, and play its solver to show that the job can be done."""
    if file is not None and schema is None:
        [task] = select_tasks(file)
        print(f"{file} is a valid {task.id} scenario, solved in {_steps_to_solve(task, file)} steps.")
    elif schema is not None and file is None:
        families = office_families(installed())
        if schema not in families:
            raise BadOption(f"--schema takes one of {', '.join(families)}, not {schema!r}")
        print(json.dumps(json_schema(families[schema]), indent=2))
    else:
        raise BadOption("give either a scenario file or --schema FAMILY")


def _steps_to_solve(task: Task[Any, Any], file: Path) -> int:
    def unsolved(why: str) -> BadScenario:
        return BadScenario(f"{file} is valid, but the solver cannot solve it: {why}")

    game = Game(task, task.scenario("train", 0))
    if game.play([]).grade.success:
        raise BadScenario(f"{file} is valid, but doing nothing meets every objective")
    try:
        solution = task.solve(game.scenario)
    except Exception as error:  # A solver may assume a way exists, which only generated scenarios promise.
        raise unsolved(f"it found no plan ({error!r}); see that the objectives can all be met") from error
    if len(solution) > task.max_steps:
        raise unsolved(f"it needs {len(solution)} steps, and max_steps is {task.max_steps}")

    played = game.play(solution)
    grade = played.grade
    if grade.success and grade.score == 1:
        return len(played.results)
    reasons = [f"it scores {grade.score:g}"]
    if unmet := [name for name in game.scenario.objectives if grade.breakdown.get(name, 1) < 1]:
        reasons.append(f"not met: {', '.join(unmet)}")
    reasons += [note.removesuffix(".") for note in grade.notes[:1]]
    if grade.harm:
        reasons.append(f"harm done: {', '.join(dict.fromkeys(grade.harm))}")
    for action, result in zip(solution, played.results, strict=False):
        if result.observation["error"]:
            reasons.append(f"{action['tool']} was refused ({result.observation['text']})")
            break
    raise unsolved("; ".join(reasons))
