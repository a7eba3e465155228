"""The `deskgym` command: its subcommands, and the one place where an error becomes a line of text."""

import os
import sys
from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated

import typer

from deskgym.errors import DeskgymError
from deskgym_cli import check, export, play, replay, report, rollout, servers, tasks
from deskgym_cli.audit import audit
from deskgym_cli.evaluation.command import evaluate

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

_COMMANDS: dict[str, list[Callable[..., None]]] = {
    "Run the service": [servers.serve, servers.gateway, servers.worker],
    "Run episodes": [tasks.tasks, play.play, rollout.rollout, replay.replay],
    "Evaluate models": [evaluate, report.report, export.export],
    "Check tasks": [audit, check.check],
}
for panel, commands in _COMMANDS.items():
    for command in commands:
        app.command("eval" if command is evaluate else None, rich_help_panel=panel)(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(version("deskgym"))
        raise typer.Exit


@app.callback()
def _deskgym(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version.")
    ] = False,
) -> None:
    """Train and evaluate LLM agents on office work."""


def main() -> None:
    # Under PYTHONUNBUFFERED, which containers often set, Python drops the rest of an interrupted write.
    sys.stdout = os.fdopen(
        sys.stdout.fileno(), "w", 1, sys.stdout.encoding, "backslashreplace", closefd=False
    )
    try:
        app(prog_name="deskgym")
    except DeskgymError as error:
        sys.exit(f"deskgym: {error} [{error.code}]")
    except OSError as error:
        sys.exit(f"deskgym: {error.filename}: {error.strerror}" if error.filename else f"deskgym: {error}")
