"""Pydantic types for code that wants to validate, or to publish schemas. Plain dicts work everywhere."""

from typing import Any

from pydantic import BaseModel, ConfigDict

from deskgym.protocol import Split


class Action(BaseModel):
    """One tool call."""

    tool: str
    arguments: dict[str, Any] = {}


class Observation(BaseModel):
    """All that the agent may see. Some families add fields of their own."""

    model_config = ConfigDict(extra="allow")

    text: str
    error: bool
    """The action was a bad move, and `text` says how to fix it."""
    steps_left: int


class State(BaseModel):
    """The trainer's view of an episode."""

    episode_id: str
    task: str
    task_version: int
    split: Split
    seed: int
    step_count: int
    total_reward: float
    score: float
    completed: list[str]
    done: bool
    truncated: bool
