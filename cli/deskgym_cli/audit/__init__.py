"""Measures whether a task's rewards can be earned by anything but doing the job.

- `scripts`, `search`, `cheats`: ways to play any task without doing it.
- `trials`, `leaks`: play them over many seeds and keep count.
- `bars`: what the counts must show.
- `command`, `table`: `deskgym audit`.
"""

from deskgym_cli.audit.bars import Finding, Report, audit_task
from deskgym_cli.audit.command import audit

__all__ = ["Finding", "Report", "audit", "audit_task"]
