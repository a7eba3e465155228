"""A tiny family whose tools can also misbehave, for testing everything that is not a task."""

import os
import signal

from msgspec import Struct

from deskgym_tasks import BadMove, Grade, Prompt, Task, Toolbox, action, tool


class Tally(Struct):
    total: int = 0
    done: bool = False
    verdict: float | None = None


@tool
def add(tally: Tally, amount: int) -> str:
    """Add to the total."""
    tally.total += amount
    if tally.total < 0:
        raise BadMove("The total cannot go below zero.")
    return f"The total is {tally.total}."


@tool
def done(tally: Tally) -> str:
    """Finish."""
    tally.done = True
    return "Finished."


@tool
def bug(tally: Tally) -> str:
    """Raise, as a faulty task would."""
    raise KeyError("the secret answer")


@tool
def kill_worker(tally: Tally) -> str:
    """End the process, as a crash in native code would."""
    os.kill(os.getpid(), signal.SIGKILL)
    return ""


class Count(Task):
    """Reach a target that the seed sets."""

    version = 1
    summary = "Count up to a target."
    max_steps = 12
    step_cost = 0.01
    tools = Toolbox(add, done, bug, kill_worker)
    state_type = Tally

    def __init__(self, task_id):
        self.id = task_id
        self.choices = {"judge": (False, True)}

    def scenario(self, split, seed):
        return 4 + seed % 5

    def start(self, scenario):
        return Tally()

    def brief(self, scenario):
        return f"Count to {scenario}."

    def act(self, scenario, state, call):
        return call.run(state)

    def finished(self, scenario, state):
        return state.done

    def models(self):
        return ["judge"] if self.option("judge") else []

    def prompts(self, scenario, state, last_step):
        if not (last_step and self.option("judge")):
            return []
        return [Prompt("judge", rubric, str(state.total), 8, float) for rubric in ("speed", "style")]

    def hear(self, scenario, state, last_step, text, outputs):
        state.verdict = sum(map(float, outputs)) / len(outputs)
        return text

    def grade(self, scenario, state):
        near = max(0.0, 1 - abs(scenario - state.total) / scenario)
        score = near if state.verdict is None else near * state.verdict
        return Grade(score, state.total == scenario, near, 0.5 * near, {"near": near})

    def solve(self, scenario):
        return [*[action("add", amount=1)] * scenario, action("done")]

    def random_action(self, scenario, rng):
        return action("add", amount=rng.randrange(20))


TASKS = (Count("toy/one"), Count("toy/two"))
ONE, DONE = action("add", amount=1), action("done")


def solver(episode):
    return ONE if episode.step_count < 4 + episode.seed % 5 else DONE
