"""Book a candidate's rounds in order, across time zones, so that the last ends as early as it can.

- `loop`: what makes a loop valid, the search for the earliest, and the goal that accepts any as early.
- `workflow`: planting the request, and doing it.
"""

from deskgym_tasks.workflows.interviews.workflow import Interviews

__all__ = ["Interviews"]
