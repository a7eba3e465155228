"""`deskgym report`"""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console

from deskgym.estimates import Estimate
from deskgym.reports import Run, compare
from deskgym_cli import options, terminal
from deskgym_cli.trajectory_files import read_run

_FIGURES = {"score": ("score", ".3f"), "signed_score": ("signed", ".3f"), "success": ("success", ".0%")}


def report(
    file: options.Trajectories,
    after: Annotated[Path | None, typer.Argument(help="A later run, to compare on the same seeds.")] = None,
    as_json: options.Json = False,
) -> None:
    """Summarise a run with 95% confidence intervals, or compare two runs seed by seed."""
    run = Run(read_run(file))
    found = compare(run, Run(read_run(after))) if after else run.report()
    if as_json:
        print(json.dumps(found, indent=2))
    elif after:
        _show_changes(found)
    else:
        show_scores(found, terminal.out)
        _show_details(found["tasks"])


def show_scores(found: Mapping[str, Any], console: Console) -> None:
    table = terminal.table(
        "task",
        "episodes",
        "failed",
        *(f"{name} [95%]" for name, _ in _FIGURES.values()),
        "steps",
        "bad moves",
    )
    for task, row in _rows(found):
        counts = (str(row[name]) for name in ("episodes", "failed"))
        figures = (_interval(row, field, spec) for field, (_, spec) in _FIGURES.items())
        table.add_row(
            task, *counts, *figures, *(_number(row[name], ".1f") for name in ("steps", "bad_moves"))
        )
    terminal.print_whole(table, console)
    _show_skills(found["overall"]["skills"], console)
    _warn(found["overall"], console)


def _show_skills(skills: Mapping[str, Any], console: Console) -> None:
    if skills:
        table = terminal.table("skill", "episodes", "handled [95%]")
        for name, row in sorted(skills.items(), key=lambda skill: skill[1]["handled"]):
            table.add_row(terminal.printable(name), str(row["episodes"]), _interval(row, "handled", ".0%"))
        console.print()
        terminal.print_whole(table, console)


def _warn(overall: Mapping[str, Any], console: Console) -> None:
    """Of the limits that a run's settings, and not its model, put on the scores."""
    reasons = overall["finish_reasons"]
    if cut_off := reasons.get("length"):
        turns = f"{cut_off:,} of {sum(reasons.values()):,} turns"
        console.print(f"\nThe reply was cut off in {turns}; a higher limit on tokens may raise the scores")
    if outgrown := overall["endings"].get("context"):
        console.print(f"\n{outgrown:,} episodes outgrew the model's context, and were scored as they stood")


def _show_details(tasks: Mapping[str, Any]) -> None:
    for task, row in tasks.items():
        shares = {
            "pass@k": _by_k(row["pass_at_k"]),
            "pass^k": _by_k(row["pass_hat_k"]),
            "components": row["breakdown"],
            "roles": row["role_rewards"],
            "harm": row["harm"],
            "skills": {name: skill["handled"] for name, skill in row["skills"].items()},
        }
        counts = {"endings": row["endings"], "replies": row["finish_reasons"]}
        lines = [
            f"  {label:<11}" + ", ".join(f"{name} {value:{spec}}" for name, value in part.items())
            for parts, spec in ((shares, ".2f"), (counts, "d"))
            for label, part in parts.items()
            if part
        ]
        lines += [f"  {'failed':<11}{count} with {code}" for code, count in row["failures"].items()]
        terminal.out.print(terminal.printable("\n".join(["", task, *lines])), soft_wrap=True)


def _by_k(chances: Sequence[float]) -> dict[str, float]:
    """Powers of two and the last. With one trial, both rates are only the success rate again."""
    last = len(chances)
    return {f"k={k}": p for k, p in enumerate(chances, 1) if last > 1 and (k.bit_count() == 1 or k == last)}


def _show_changes(found: Mapping[str, Any]) -> None:
    for field, (name, spec) in _FIGURES.items():
        table = terminal.table(
            "task", "pairs", "unpaired", f"{name} before", "after", "change [95%]", "verdict"
        )
        for task, row in _rows(found):
            change = row[field]
            low, high = change["change_interval"] or (0, 0)
            table.add_row(
                task,
                *(str(row[name]) for name in ("pairs", "unpaired")),
                *(_number(change[when], spec) for when in ("before", "after")),
                _interval(change, "change", f"+{spec}"),
                "better" if low > 0 else "worse" if high < 0 else "unclear",
            )
        terminal.print_whole(table)
        terminal.out.print()


def _rows(found: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for task, row in found["tasks"].items():
        yield terminal.printable(task), row
        yield from ((f"  level {level}", each) for level, each in row["levels"].items())
    if len(found["tasks"]) > 1:
        yield "overall", found["overall"]


def _interval(row: Mapping[str, Any], name: str, spec: str) -> str:
    return "-" if row[name] is None else format(Estimate(row[name], *row[f"{name}_interval"]), spec)


def _number(value: float | None, spec: str) -> str:
    return "-" if value is None else format(value, spec)
