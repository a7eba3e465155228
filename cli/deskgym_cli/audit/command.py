"""`deskgym audit`."""

import os
import signal
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from enum import StrEnum
from functools import partial
from multiprocessing import get_context
from typing import Annotated, NamedTuple

import msgspec
import typer

from deskgym.errors import BadOption
from deskgym_cli.audit.prose import MOST_FALSE_ALARMS, judge_errors, screen_errors
from deskgym_cli.audit.report import Report, audit_task
from deskgym_cli.audit.table import show, show_prose
from deskgym_cli.options import Json, reset_options
from deskgym_cli.selection import installed, select_tasks
from deskgym_cli.terminal import err
from deskgym_tasks.task import OptionValue, Split
from deskgym_workers.games import checked_options

_SPLITS: tuple[Split, ...] = ("train", "test")


class Splits(StrEnum):
    train = "train"
    test = "test"
    both = "both"


class Job(NamedTuple):
    """One audit, in terms that can be sent to another process, as a task cannot."""

    name: str
    place: int
    """Which of the tasks that `name` selects."""
    options: dict[str, OptionValue]
    split: Split
    seeds: int

    def run(self) -> Report:
        task = select_tasks(self.name)[self.place]
        return audit_task(task.configured(self.options), self.split, self.seeds)


def audit(
    task: Annotated[
        list[str] | None,
        typer.Option(
            help="A task id, a family or a YAML file. Repeatable. By default, every generated task."
        ),
    ] = None,
    seeds: Annotated[int, typer.Option(min=1, help="Seeds for each task and split.")] = 500,
    split: Annotated[Splits, typer.Option(help="Which scenarios to audit.")] = Splits.both,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A task's own reset option. Repeatable.")
    ] = None,
    judge: Annotated[
        bool, typer.Option("--judge", help="Also measure the judge that DESKGYM_JUDGE_MODEL and _URL name.")
    ] = False,
    as_json: Json = False,
    jobs: Annotated[int, typer.Option(min=1, help="How many processes to use.")] = 1,
) -> None:
    """Try to cheat a task's rewards, and exit with 1 if any bar is missed."""
    # Selecting a family that failed to load is an error, so it cannot pass by being left out.
    names = task or [*installed().broken, *(each.id for each in installed() if each.generated)]
    selected = [(name, place, found) for name in names for place, found in enumerate(select_tasks(name))]
    options = reset_options(option)
    if "reward" in options:
        raise BadOption("the audit takes no reward option: it always measures both score and shaped return")
    splits = [each for each in _SPLITS if split in (each, Splits.both)]
    planned = [
        Job(name, place, checked_options(found, options), each, seeds)
        for name, place, found in selected
        for each in (splits if found.generated else splits[:1])
    ]
    prose = {"screen": screen_errors(), **({"judge": judge_errors(os.environ)} if judge else {})}
    reports = _run(planned, jobs)
    passed = (
        all(report.passed for report in reports) and prose["screen"].false_alarm_rate <= MOST_FALSE_ALARMS
    )
    if as_json:
        typer.echo(
            msgspec.json.format(msgspec.json.encode({"passed": passed, "reports": reports, "prose": prose}))
        )
    else:
        show_prose(prose)
        show(reports)
    if not passed:
        raise typer.Exit(1)


def _run(planned: Sequence[Job], processes: int) -> list[Report]:
    with err.status(f"Running {len(planned)} audits"):
        if processes == 1:
            return [job.run() for job in planned]
        # Ctrl-C must end the processes. As an exception it ends only a job, and they take the next.
        end_on_interrupt = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        with ProcessPoolExecutor(processes, get_context("spawn"), end_on_interrupt) as pool:
            return list(pool.map(Job.run, planned))
