"""Measures whether a task's rewards can be earned by anything but doing the job.

- `scripts`, `search`, `cheats`: ways to play any task without doing it.
- `trials`, `leaks`, `variety`, `replay`: play them over many seeds and keep count.
- `findings`, `bars`: what the counts must show.
- `workflow_trials`, `tells`, `learner`, `workflow_bars`: the same for what only workflows have.
- `report`, `command`, `table`: `deskgym audit`.
"""

from deskgym_cli.audit.command import audit
from deskgym_cli.audit.findings import Finding
from deskgym_cli.audit.report import Report, audit_task

__all__ = ["Finding", "Report", "audit", "audit_task"]
