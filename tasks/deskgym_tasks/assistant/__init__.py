"""Coordinate email, chat and a calendar. See docs/tasks/assistant.md."""

from typing import Any

from deskgym_tasks import Task
from deskgym_tasks.assistant.task import Assistant
from deskgym_tasks.assistant.tiers import TIERS

TASKS: tuple[Task[Any, Any], ...] = (
    *map(Assistant.generating, TIERS),
    *(Assistant.classic(__name__, f"classic-{name}") for name in TIERS),
)

__all__ = ["TASKS", "Assistant"]
