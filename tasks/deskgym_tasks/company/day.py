"""A working day: several requests in one company, some of which come as the clock moves."""

from collections.abc import Sequence

from deskgym_tasks.work import CompanyBuilder, Workflow, WorkflowTask

REQUESTS = (5, 5, 5, 5, 6, 6, 7, 7, 9, 10)
LATE_REQUESTS = (0, 0, 0, 0, 1, 1, 1, 2, 2, 2)
"""By level. The late ones are among the former."""
HELD_OUT = ("interviews", "refunds", "root-cause", "trip")
"""Workflows that only the days and weeks of `test` have, so that they measure transfer to new work."""


class Day(WorkflowTask):
    def __init__(self, errands: Workflow, *workflows: Workflow) -> None:
        summary = "Five to ten requests in one company, with more coming as the day goes on."
        super().__init__("company/day", errands, *workflows, summary=summary)

    def plan(self, office: CompanyBuilder) -> None:
        errands, count = self.workflows[0], REQUESTS[self.level]
        # Workflows claim whole tables, so they go first, and errands take what is left.
        plan = compatible(office, self.workflows[1:], (count + office.rng.randrange(2)) // 2)
        plan += [errands] * (count - len(plan))
        late = office.rng.sample(range(count), LATE_REQUESTS[self.level])
        half = int(sum(workflow.steps(self.level) for workflow in plan) / 2)
        for place, workflow in enumerate(plan):
            office.plant(workflow, office.make.number(5, half) if place in late else 0)

    def most_steps(self) -> float:
        errands, *workflows = self.workflows
        steps = [each.steps(self.level) for each in (*workflows, *[errands] * REQUESTS[self.level])]
        return sum(sorted(steps, reverse=True)[: REQUESTS[self.level]])


def compatible(office: CompanyBuilder, workflows: Sequence[Workflow], most: int) -> list[Workflow]:
    """Workflows of this split that leave each other's tables alone."""
    offered = [each for each in workflows if office.split == "test" or each.name not in HELD_OUT]
    chosen: list[Workflow] = []
    for workflow in office.rng.sample(offered, len(offered)):
        if len(chosen) < most and not any(map(workflow.clashes_with, chosen)):
            chosen.append(workflow)
    return chosen
