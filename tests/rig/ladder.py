"""A tiny family with levels, whose tools and step limit differ, and with harm that scores below nothing."""

from pathlib import Path

from deskgym_tasks import Explanation, Grade, Toolbox, tool
from tests.rig.toy import Count, Tally, add, done


@tool
def smash(tally: Tally) -> str:
    """Break the counter."""
    tally.total = 100
    return "Broken."


class Climb(Count):
    tools = Toolbox(add, done)

    def __init__(self, task_id):
        self.id = task_id
        self.choices = {"level": (1, 2, 10)}

    def configured(self, options):
        task = super().configured(options)
        if task.option("level") > 1:
            task.tools = Toolbox(add, done, smash)
        return task

    def step_limit(self, scenario):
        return 2 + self.option("level")

    def models(self):
        return []

    def prompts(self, scenario, state, last_step):
        return []

    def grade(self, scenario, state):
        if state.total == 100:
            return Grade(0.0, False, -0.5, harm=["smashed"], signed_score=-0.5)
        return super().grade(scenario, state)

    def explain(self, scenario, state):
        care = {"care": state.total != 100} if self.option("level") > 1 else {}
        missed = state.total != scenario
        return Explanation({"counting": not missed, **care}, [f"The total was not {scenario}."] * missed)


TASKS = (Climb("ladder/climb"),)


def installed_beside(with_toy):
    """Given the `with_toy` fixture, the same environment, in which this family is installed too."""
    site = Path(with_toy["PYTHONPATH"].partition(":")[0])
    with (site / "toy-1.dist-info" / "entry_points.txt").open("a") as entry_points:
        entry_points.write("ladder = tests.rig.ladder:TASKS\n")
    return with_toy
