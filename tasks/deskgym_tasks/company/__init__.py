"""One company's work: a task for each workflow, short errands, and a whole day of both."""

from deskgym_tasks.work import WorkflowTask
from deskgym_tasks.workflows.payments import Payments

WORKFLOWS = (Payments(),)

TASKS = (*(WorkflowTask(f"company/{workflow.name}", workflow) for workflow in WORKFLOWS),)
