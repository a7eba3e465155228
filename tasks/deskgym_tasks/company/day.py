"""A working day: several requests in one company, some of which come as the clock moves."""

from deskgym_tasks.work import CompanyBuilder, Workflow, WorkflowTask

REQUESTS = (5, 5, 5, 5, 6, 6, 7, 7, 8, 8)
LATE_REQUESTS = (0, 0, 0, 0, 1, 1, 1, 2, 2, 2)
"""By level. The late ones are among the former."""


class Day(WorkflowTask):
    def __init__(self, errands: Workflow, *workflows: Workflow) -> None:
        summary = "Five to eight requests in one company, with more coming as the day goes on."
        super().__init__("company/day", errands, *workflows, summary=summary)

    def plan(self, office: CompanyBuilder) -> None:
        errands, *workflows = self.workflows
        count = REQUESTS[self.level]
        # Workflows claim whole tables, so they go first, and errands take what is left.
        plan = office.rng.sample(workflows, min(len(workflows), (count + office.rng.randrange(2)) // 2))
        plan += [errands] * (count - len(plan))
        late = office.rng.sample(range(count), LATE_REQUESTS[self.level])
        half = int(sum(workflow.steps(self.level) for workflow in plan) / 2)
        for place, workflow in enumerate(plan):
            office.plant(workflow, office.make.number(5, half) if place in late else 0)

    def most_steps(self) -> float:
        errands, *workflows = self.workflows
        steps = [each.steps(self.level) for each in (*workflows, *[errands] * REQUESTS[self.level])]
        return sum(sorted(steps, reverse=True)[: REQUESTS[self.level]])
