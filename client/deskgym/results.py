"""What the service tells a trainer."""

from typing import Any

from msgspec import Struct


class Grade(Struct, frozen=True):
    """How well the job is done so far."""

    score: float
    """In [0, 1]. The default training signal."""
    success: bool
    """Every objective is met and no harm is done."""
    breakdown: dict[str, float]
    completed: list[str]
    """The objectives that are met."""
    harm: list[str]
    """The kind of each harm done."""
    role_rewards: dict[str, float] = {}
    """By role, in a task that has several."""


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
    summary: str
    generated: bool
    """False for a fixed story, which a model could memorise."""
    options: dict[str, list[str | bool]]
    """The values that each reset option may take, the default first."""
    tools: list[dict[str, Any]]
    """Each has a `name`, a `description` and the JSON Schema of its `parameters`."""
