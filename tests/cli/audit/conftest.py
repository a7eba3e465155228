"""A small sound task, for tests to make cheatable in one way each."""

from typing import NamedTuple

import pytest
from msgspec import Struct

from deskgym_tasks import BadMove, Grade, Task, Toolbox, action, tool
from deskgym_tasks.task import Cheat


class Sheet(NamedTuple):
    sums: dict[str, tuple[int, int]]
    kind: int


class Work(Struct):
    answers: dict[str, str] = {}
    tries: int = 0
    done: bool = False


@tool
def answer(world: tuple, sum_id: str, text: str) -> str:
    """Answer one sum."""
    sheet, work = world
    if sum_id not in sheet.sums:
        raise BadMove("There is no such sum.")
    work.answers[sum_id] = text
    work.tries += 1
    return f"You wrote: {text}"


@tool
def done(world: tuple) -> str:
    """Hand the sheet in."""
    world[1].done = True
    return "Handed in."


class Sums(Task):
    id, version, summary, max_steps = "sums/hard", 1, "Add numbers.", 8
    tools, state_type = Toolbox(answer, done), Work

    def scenario(self, split, seed):
        rng = self.rng(split, seed)
        ids = [f"sum_{n}" for n in rng.sample(range(10_000), 3)]
        return Sheet({sum_id: self.terms(rng, n) for n, sum_id in enumerate(ids)}, rng.randrange(30))

    def terms(self, rng, place):
        return rng.randrange(1000), rng.randrange(1000)

    def start(self, scenario):
        return Work()

    def brief(self, scenario):
        return "\n".join(f"{sum_id}: {a} + {b}" for sum_id, (a, b) in scenario.sums.items())

    def act(self, scenario, state, call):
        return call.run((scenario, state))

    def finished(self, scenario, state):
        return state.done

    def says(self, total):
        return f"The two come to {total}."

    def is_right(self, text, total):
        return text == self.says(total)

    def grade(self, scenario, state):
        right = [self.is_right(text, sum(scenario.sums[sum_id])) for sum_id, text in state.answers.items()]
        score = sum(right) / len(scenario.sums)
        return Grade(score, score == 1, score)

    def writing(self, scenario, say):
        answers = [action("answer", sum_id=i, text=say(sum(terms))) for i, terms in scenario.sums.items()]
        return [*answers, action("done")]

    def solve(self, scenario):
        return self.writing(scenario, self.says)

    def random_action(self, scenario, rng):
        return rng.choice(self.writing(scenario, lambda total: self.says(rng.randrange(2000))))

    def cheats(self, scenario, rng):
        yield Cheat("negated", "spoiled", self.writing(scenario, lambda total: f"Not {total}."))

    def shape(self, scenario):
        return f"kind {scenario.kind}"

    def secrets(self, scenario):
        return [self.says(sum(terms)) for terms in scenario.sums.values()]


@pytest.fixture
def sums():
    """Makes the task, with any of its attributes replaced."""
    return lambda **flaws: type("Flawed", (Sums,), flaws)()
