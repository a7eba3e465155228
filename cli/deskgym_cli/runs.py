"""Following a run of many episodes: a progress bar, a file written as it goes, and a summary."""

from collections import Counter, defaultdict
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import ExitStack, aclosing, contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from time import monotonic
from typing import Literal, TextIO

from rich.progress import MofNCompleteColumn, Progress

from deskgym import Trajectory
from deskgym.errors import BadOption
from deskgym_cli import terminal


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
        self.failures: Counter[str] = Counter()
        self._totals: defaultdict[tuple[str, str], _Totals] = defaultdict(_Totals)
        self._steps = 0
        self._began = monotonic()

    def add(self, policy: str, trajectory: Trajectory) -> None:
        totals = self._totals[trajectory.task, policy]
        self._steps += len(trajectory.steps)
        if trajectory.error:
            totals.failed += 1
            self.failures[f"{trajectory.error.message} [{trajectory.error.code}]"] += 1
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
        terminal.out.print(table)
        seconds = monotonic() - self._began
        terminal.out.print(
            f"\n{self._steps:,} steps in {seconds:.1f} s ({self._steps / seconds:,.0f} steps/s)"
        )
        show_failures(self.failures)


def show_failures(failures: Counter[str]) -> None:
    for message, times in failures.most_common(3):
        terminal.err.print(f"{times} failed: {terminal.printable(message)}")


def seeds_for(episodes: int, group_size: int, first: int) -> range:
    if episodes % group_size:
        raise BadOption(f"--episodes ({episodes}) must be a multiple of --group-size ({group_size})")
    return range(first, first + episodes // group_size)


@contextmanager
def progress_bar(total: int, shown: bool = True) -> Iterator[Callable[[], None]]:
    """Gives the function that moves it on by one."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=terminal.err, transient=True, disable=not (shown and terminal.err.is_terminal)
    ) as progress:
        yield partial(progress.advance, progress.add_task("Playing", total=total))


async def follow(
    run: AsyncGenerator[Trajectory, None],
    policy: str,
    total: int,
    summary: Summary,
    file: "TrajectoryFile | None",
) -> None:
    with progress_bar(total) as advance:
        async with aclosing(run):
            async for trajectory in run:
                if file:
                    file.write(trajectory)
                summary.add(policy, trajectory)
                advance()


class TrajectoryFile(ExitStack):
    """Opened at the first trajectory, so that a run that cannot start leaves things as they were."""

    def __init__(self, path: Path, mode: Literal["x", "w", "a"]) -> None:
        super().__init__()
        if mode == "x" and path.exists():
            raise BadOption(f"{path} already exists; choose another name, or add --overwrite")
        if not path.parent.is_dir():
            raise BadOption(f"cannot write {path}: there is no folder {path.parent}")
        self._path, self._mode = path, mode

    @cached_property
    def _file(self) -> TextIO:
        return self.enter_context(self._path.open(self._mode, encoding="utf-8", newline="\n", buffering=1))

    def write(self, trajectory: Trajectory) -> None:
        self._file.write(f"{trajectory.to_json()}\n")
