"""What a workflow of the company is written with. docs/workflows.md is the manual.

- `workflow`: what an author writes.
- `builder`, `clerk`: planting a request among others, and doing it with the company's tools.
- `task`, `guesses`: playing it at any level.
"""

from deskgym_tasks.office import (
    Answered,
    Asked,
    Chosen,
    Complication,
    Created,
    Deleted,
    Fact,
    Goal,
    Told,
    Updated,
    Withheld,
    booked,
)
from deskgym_tasks.work.builder import CompanyBuilder
from deskgym_tasks.work.clerk import CompanyClerk
from deskgym_tasks.work.task import WorkflowTask
from deskgym_tasks.work.workflow import Workflow

__all__ = [
    "Answered",
    "Asked",
    "Chosen",
    "CompanyBuilder",
    "CompanyClerk",
    "Complication",
    "Created",
    "Deleted",
    "Fact",
    "Goal",
    "Told",
    "Updated",
    "Withheld",
    "Workflow",
    "WorkflowTask",
    "booked",
]
