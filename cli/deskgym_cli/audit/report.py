"""One audit, and the report of how the task did."""

from typing import Any

from msgspec import Struct

from deskgym_cli.audit import bars, workflow_bars
from deskgym_cli.audit.findings import Finding
from deskgym_cli.audit.trials import Trials
from deskgym_cli.audit.workflow_trials import WorkflowTrials
from deskgym_tasks.office import OfficeTask
from deskgym_tasks.task import OptionValue, Split, Task


class Report(Struct, frozen=True):
    task: str
    version: int
    split: Split
    seeds: int
    passed: bool
    findings: list[Finding]
    options: dict[str, OptionValue] = {}
    """The task's own, as they were."""

    @property
    def misses(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.verdict == "miss"]

    def __str__(self) -> str:
        lines = [f"{finding.verdict:8} {finding}" for finding in self.findings]
        return "\n".join([f"{self.task}, {self.split}, {self.seeds} seeds", *lines])


def audit_task(task: Task[Any, Any], split: Split = "train", seeds: int = 500) -> Report:
    """Measure every bar on seeds 0 to `seeds` - 1. The same arguments give the same report."""
    trials = (
        WorkflowTrials(task, split, seeds) if isinstance(task, OfficeTask) else Trials(task, split, seeds)
    )
    trials.run()
    findings = list(bars.findings(trials))
    if isinstance(trials, WorkflowTrials) and trials.solver:
        findings += workflow_bars.findings(trials)
    passed = all(finding.verdict != "miss" for finding in findings)
    options = {name: task.option(name) for name in task.choices}
    return Report(task.id, task.version, split, seeds, passed, findings, options)
