"""What a run of many episodes came to, kept up as they finish."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from time import monotonic

from deskgym import Trajectory
from deskgym.trajectory import Failure
from deskgym_cli import terminal

_COMMONEST = 3


class Failures(Counter[str]):
    """How often each message has ended an episode."""

    def add(self, failure: Failure) -> None:
        self[f"{failure.message} [{failure.code}]"] += 1

    def show(self) -> None:
        for message, times in self.most_common(_COMMONEST):
            terminal.err.print(f"{times} failed: {terminal.printable(message)}")


@dataclass
class _Totals:
    finished: int = 0
    failed: int = 0
    score: float = 0.0
    successes: int = 0
    reward: float = 0.0
    steps: int = 0


class Summary:
    """Failed episodes are counted apart, and never enter a mean."""

    def __init__(self) -> None:
        self.failures = Failures()
        self._totals: defaultdict[tuple[str, str], _Totals] = defaultdict(_Totals)
        self._steps = 0
        self._began = monotonic()

    def add(self, policy: str, trajectory: Trajectory) -> None:
        totals = self._totals[trajectory.task, policy]
        self._steps += len(trajectory.steps)
        if trajectory.error:
            totals.failed += 1
            self.failures.add(trajectory.error)
            return
        totals.finished += 1
        totals.score += trajectory.score or 0.0
        totals.successes += bool(trajectory.success)
        totals.reward += trajectory.total_reward
        totals.steps += len(trajectory.steps)

    def show(self) -> None:
        headings = ("task", "policy", "episodes", "failed", "score", "success", "return", "steps")
        table = terminal.table(*headings, text_columns=2)
        for (task, policy), t in sorted(self._totals.items()):
            means = [(t.score, ".3f"), (t.successes, ".1%"), (t.reward, ".2f"), (t.steps, ".1f")]
            cells = [format(total / t.finished, spec) if t.finished else "-" for total, spec in means]
            table.add_row(task, policy, str(t.finished + t.failed), str(t.failed), *cells)
        terminal.print_whole(table)
        seconds = monotonic() - self._began
        terminal.out.print(
            f"\n{self._steps:,} steps in {seconds:.1f} s ({self._steps / seconds:,.0f} steps/s)"
        )
        self.failures.show()
