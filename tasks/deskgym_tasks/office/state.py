"""What is stored of an episode after every step. A family that needs more subclasses `State`."""

from typing import NamedTuple

from msgspec import Struct

from deskgym_tasks.world.world import Changes


class Harm(NamedTuple):
    kind: str
    detail: str = ""


class State(Changes, Struct):
    due: dict[int, int] = {}
    """The step at which each arrival that has been set off will come."""
    glitched: list[int] = []
    steps: dict[str, int] = {}
    """When each changed row was last written."""
    credits: dict[int, float] = {}
    """By a goal's place, where it is not what it was at the start. Kept so that a step regrades only what it
    touched."""
    harms: dict[str, list[Harm]] = {}
    """By row, or by the goal that found them, and kept for the same reason."""
    overdue: list[int] = []
    """The places of the jobs that had not been begun when their day ended."""
    finished: bool = False
    unfinished: list[str] = []
    """The requests that the agent owned up to on finishing."""
    log: list[str] = []
    """The agent's calls without their prose, kept only for a judge."""
    verdicts: list[str] | None = None
    """The judge's findings, once it has been heard."""
