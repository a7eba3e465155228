"""Worlds, tools, generators, graders and solvers. Nothing here reads a clock or a global random."""

from deskgym_tasks.actions import Action, BadMove, action
from deskgym_tasks.task import Cheat, Explanation, Grade, Prompt, ScenarioError, Split, Task
from deskgym_tasks.tools import Call, Toolbox, tool

__all__ = [
    "Action",
    "BadMove",
    "Call",
    "Cheat",
    "Explanation",
    "Grade",
    "Prompt",
    "ScenarioError",
    "Split",
    "Task",
    "Toolbox",
    "action",
    "tool",
]
