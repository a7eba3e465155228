"""What a workflow is made of. docs/workflows.md is the manual.

- `builder`, `scenario`: planting a request, and all that a seed generates.
- `goals`, `harm`, `screen`, `judge`, `scoring`, `notes`: what is wanted, and what an episode earns.
- `clerk`: the blind solver's frame.
- `clock`, `task`: playing.
- `rehearsal`, `cheats`, `nearby`, `guesses`: other ways to play, for the audit.
"""

from deskgym_tasks.work.builder import Builder
from deskgym_tasks.work.clerk import Clerk
from deskgym_tasks.work.goals import Answered, Asked, Created, Deleted, Goal, Told, Updated, Withheld, booked
from deskgym_tasks.work.scenario import Complication, Fact, Workflow
from deskgym_tasks.work.task import WorkflowTask

__all__ = [
    "Answered",
    "Asked",
    "Builder",
    "Clerk",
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
