"""The audit's other routes are honest ones, however the clock falls."""

from deskgym_tasks.work import WorkflowTask
from deskgym_tasks.workflows.payments import Payments
from deskgym_workers.engine import Game

DELAY = 25


class Unhurried(WorkflowTask):
    def step_limit(self, scenario):
        return 100


def test_a_longer_route_does_not_end_at_a_done_that_only_waited_for_a_message():
    task = Unhurried("company/payments", Payments()).configured({"level": 4})
    scenarios = (task.scenario("train", seed) for seed in range(40))
    scenario = next(
        s for s in scenarios if any(t.real and t.skill == "late_change" for t in s.jobs[0].twists)
    )
    scenario.setting.arrivals[:] = [each._replace(steps=DELAY) for each in scenario.setting.arrivals]
    solved, game = task.rehearse(scenario), Game(task, scenario)
    place = [step.kind for step in solved.steps].index("done")
    dawdling = [*solved.steps[:place], *solved.steps[:1] * DELAY, *solved.steps[place:]]
    assert not game.play([step.action for step in dawdling]).grade.success
    assert game.play(solved.renumbered(dawdling)).grade.success
