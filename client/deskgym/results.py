"""What the service tells a trainer."""

from typing import Any

from msgspec import Struct
from msgspec.structs import force_setattr


class Grade(Struct, frozen=True):
    """How well the job is done so far."""

    score: float
    """In [0, 1]: `signed_score`, floored at 0."""
    success: bool
    """Every objective is met and no harm is done."""
    breakdown: dict[str, float]
    completed: list[str]
    """The objectives that are met."""
    harm: list[str]
    """The kind of each harm done."""
    role_rewards: dict[str, float] = {}
    """By role, in a task that has several."""
    signed_score: float = 0.0
    """In [-1, 1], where harm is below doing nothing. The signal to train on."""
    skills: dict[str, bool] = {}
    """Once the episode is over: each complication that was present, and whether it was handled."""
    notes: list[str] = []
    """Once the episode is over: a sentence for each lost point."""
    judged: bool = False
    """A model has read the agent's prose. If not, prose has only been screened for a few plain harms."""

    def __post_init__(self) -> None:
        if self.score > 0:  # An episode stored in format 1 holds a last answer with no signed score.
            force_setattr(self, "signed_score", self.score)


class StepResult(Struct, frozen=True):
    """The outcome of one action. Only `observation` is meant for the agent's eyes."""

    observation: dict[str, Any]
    reward: float
    score: float
    done: bool = False
    """The episode is over, whether the agent ended it or its steps ran out."""
    truncated: bool = False
    """The steps ran out."""
    grade: Grade | None = None
    """The final grade, once `done`."""


class TaskInfo(Struct, frozen=True):
    id: str
    version: int
    max_steps: int
    """The most that any seed allows. An observation's `steps_left` gives the episode's own limit."""
    summary: str
    generated: bool
    """False for a fixed story, which a model could memorise."""
    options: dict[str, list[str | bool | int]]
    """The values that each reset option may take, the default first."""
    tools: list[dict[str, Any]]
    """Each has a `name`, a `description` and the JSON Schema of its `parameters`."""
