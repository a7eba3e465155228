"""What is stored of an episode after every step."""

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
    """By row, and kept for the same reason."""
    unfinished: list[str] | None = None
    """The requests that the agent owned up to, once it has finished."""
    verdicts: list[str] = []
    """The judge's findings."""
