"""The rules that all tasks share: step limits, bad moves and reward bookkeeping."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from msgspec import Struct, msgpack

from deskgym.errors import BadRecord, EpisodeFinished
from deskgym.results import Grade, StepResult
from deskgym_tasks import BadMove, Explanation, Prompt, Task
from deskgym_tasks import Grade as TaskGrade
from deskgym_tasks.actions import normalise

# Rounding keeps float noise, which differs with the order of a sum, out of rewards and digests.
_PLACES = 6
_decoder: Callable[[Any], msgpack.Decoder[Any]] = lru_cache(msgpack.Decoder)

Reward = Literal["shaped", "score", "signed"]
"""What step rewards sum to: the task's own figures, the score, or the signed score."""


class Position(Struct, array_like=True, frozen=True):
    """Where an episode stands: with its `Game`, all that the next step needs."""

    state: bytes
    standing: float
    score: float
    steps: int = 0
    total_reward: float = 0.0
    done: bool = False
    truncated: bool = False


class NeedsModels(Exception):
    """The step must be taken again, with an output for each of these prompts."""

    def __init__(self, prompts: Sequence[Prompt]) -> None:
        self.prompts = prompts


class Playthrough(NamedTuple):
    opening: StepResult
    results: list[StepResult]
    position: Position
    grade: Grade


class Game:
    """One task on one scenario. It holds nothing of any episode, so episodes can share it."""

    def __init__(self, task: Task[Any, Any], scenario: Any, reward: Reward = "shaped") -> None:
        self.task = task
        self.scenario = scenario
        self.step_limit = task.step_limit(scenario)
        self._reward = reward
        self._decode = _decoder(task.state_type).decode

    def start(self) -> tuple[Position, StepResult]:
        state = self.task.start(self.scenario)
        grade = self.task.grade(self.scenario, state)
        position = Position(msgpack.encode(state), self._standing(grade), _checked_score(grade))
        observation = self._observe(self.task.brief(self.scenario), state, steps=0, error=False)
        return position, StepResult(observation, 0.0, position.score)

    def step(
        self, before: Position, action: object, outputs: Sequence[str] = ()
    ) -> tuple[Position, StepResult]:
        """Apply one action. A bad move is an observation; any other exception is the task's own bug."""
        if before.done:
            raise EpisodeFinished("the episode is over; reset a new one, or fork from an earlier step")
        task, state, error = self.task, self._decode(before.state), False
        try:
            call = task.tools.bind(normalise(action), before.steps + 1)
            text = task.act(self.scenario, state, call)
            cost = 0.0 if call.tool.name in task.free_tools else task.step_cost
        except BadMove as bad_move:
            text, cost, error = f"Error: {bad_move}", task.bad_move_cost, True
            state = self._decode(before.state)

        steps, finished = before.steps + 1, task.finished(self.scenario, state)
        done = finished or steps >= self.step_limit
        prompts = task.prompts(self.scenario, state, done)
        if prompts or outputs:
            _check_outputs(prompts, outputs)
            text = task.hear(self.scenario, state, done, text, outputs)

        encoded = msgpack.encode(state)
        standing, score, bonus, final = before.standing, before.score, 0.0, None
        if done or encoded != before.state:
            grade = task.grade(self.scenario, state)
            standing, score = self._standing(grade), _checked_score(grade)
            bonus = grade.bonus if finished else 0.0
            final = _report(grade, task.explain(self.scenario, state)) if done else None

        if self._reward == "shaped":
            earned = standing - before.standing + bonus - cost
        else:
            earned = (score if self._reward == "score" else standing) - before.total_reward
        reward, truncated = _rounded(earned), done and not finished
        total = _rounded(before.total_reward + reward)
        observation = self._observe(text, state, steps, error)
        return (
            Position(encoded, standing, score, steps, total, done, truncated),
            StepResult(observation, reward, score, done, truncated, final),
        )

    def grade(self, position: Position) -> Grade:
        state = self._decode(position.state)
        explanation = self.task.explain(self.scenario, state) if position.done else Explanation()
        return _report(self.task.grade(self.scenario, state), explanation)

    def play(self, actions: Iterable[object]) -> Playthrough:
        """Play from the start until the actions or the episode end."""
        position, opening = self.start()
        results = []
        for action in actions:
            position, result = self.step(position, action)
            results.append(result)
            if result.done:
                break
        return Playthrough(opening, results, position, self.grade(position))

    def _standing(self, grade: TaskGrade) -> float:
        return _signed_score(grade) if self._reward == "signed" else grade.standing

    def _observe(self, text: str, state: object, steps: int, error: bool) -> dict[str, Any]:
        view = self.task.view(self.scenario, state)
        return {"text": text, **view, "error": error, "steps_left": self.step_limit - steps}


def _check_outputs(prompts: Sequence[Prompt], outputs: Sequence[str]) -> None:
    if not outputs:
        raise NeedsModels(prompts)
    try:
        for prompt, output in zip(prompts, outputs, strict=True):
            prompt.check(output)
    except ValueError:
        raise BadRecord("the record's model outputs do not answer the step's prompts") from None


@lru_cache(4096)  # Rounding goes through decimal text, and the same few values recur.
def _rounded(value: float) -> float:
    return round(value, _PLACES) + 0.0  # The addition turns -0.0, and an int, into a plain float.


def _checked_score(grade: TaskGrade) -> float:
    score = _rounded(grade.score)
    if not 0 <= score <= 1:
        raise ValueError(f"the task gave a score of {grade.score}, outside [0, 1]")
    return score


def _signed_score(grade: TaskGrade) -> float:
    score = _checked_score(grade)
    signed = score if grade.signed_score is None else _rounded(grade.signed_score)
    if signed < -1 or max(signed, 0) != score:
        raise ValueError(
            f"the task gave a signed score of {signed}, which does not go with a score of {score}"
        )
    return signed


def _report(grade: TaskGrade, explanation: Explanation) -> Grade:
    breakdown, roles = (
        {name: _rounded(value) for name, value in part.items()}
        for part in (grade.breakdown, grade.role_rewards)
    )
    return Grade(
        *(_checked_score(grade), grade.success, breakdown, list(grade.completed), list(grade.harm), roles),
        signed_score=_signed_score(grade),
        skills=dict(explanation.skills),
        notes=list(explanation.notes),
        judged=grade.judged,
    )
