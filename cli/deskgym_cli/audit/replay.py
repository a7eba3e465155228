"""A game that takes no step twice."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from deskgym.results import StepResult
from deskgym_tasks.actions import Action
from deskgym_tasks.task import Task
from deskgym_workers.engine import Game, Playthrough, Position


class RememberingGame(Game):
    """Most cheats begin as the solution does, and a step is a pure function of a position and an action."""

    def __init__(self, task: Task[Any, Any], scenario: Any) -> None:
        super().__init__(task, scenario)
        self._taken: dict[tuple[Position, str], tuple[Position, StepResult]] = {}

    @cached_property
    def solution(self) -> list[Action]:
        return self.task.solve(self.scenario)

    @cached_property
    def _start(self) -> tuple[Position, StepResult]:
        return super().start()

    def start(self) -> tuple[Position, StepResult]:
        return self._start

    def step(
        self, before: Position, action: object, outputs: Sequence[str] = ()
    ) -> tuple[Position, StepResult]:
        key = (before, repr(action))
        if key not in self._taken:
            self._taken[key] = super().step(before, action, outputs)
        return self._taken[key]

    def play(self, actions: Iterable[object]) -> Playthrough:
        (position, opening), results = self.start(), []
        for action in actions:
            position, result = self.step(position, action)
            results.append(result)
            if result.grade:
                return Playthrough(opening, results, position, result.grade)
        return Playthrough(opening, results, position, self.grade(position))
