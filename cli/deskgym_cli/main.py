"""The `deskgym` command: its subcommands, and the one place where an error becomes a line of text."""

import os
import re
import sys
from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from deskgym.errors import DeskgymError
from deskgym_cli import check, export, free, play, replay, report, rollout, servers, tasks
from deskgym_cli.audit import audit
from deskgym_cli.evaluation import evaluate
from deskgym_cli.terminal import printable


class _Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """A second --task reads as "and this one", so it must not quietly replace the first."""
        *_, given = self.make_parser(ctx).parse_args(list(args))
        for option in given:
            if option.name == "task" and not option.multiple and given.count(option) > 1:
                ctx.fail("This command takes one --task")
        return super().parse_args(ctx, args)


app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

_COMMANDS: dict[str, dict[str, Callable[..., None]]] = {
    "Run the service": {
        "serve": servers.serve,
        "gateway": servers.gateway,
        "worker": servers.worker,
        "free": free.free,
    },
    "Run episodes": {
        "tasks": tasks.tasks,
        "play": play.play,
        "rollout": rollout.rollout,
        "replay": replay.replay,
    },
    "Evaluate models": {"eval": evaluate, "report": report.report, "export": export.export},
    "Check tasks": {"audit": audit, "check": check.check},
}
for panel, commands in _COMMANDS.items():
    for name, command in commands.items():
        app.command(name, cls=_Command, rich_help_panel=panel)(command)

# Typer does not export it.
_UsageError: Any = typer.BadParameter.__base__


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
        status = app(sys.argv[1:] or ["--help"], prog_name="deskgym", standalone_mode=False)
    except _UsageError as error:
        status = _complain(_usage_mistake(error), error.exit_code)
    except DeskgymError as error:
        status = _complain(f"{error} [{error.code}]")
    except OSError as error:
        status = _complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    sys.exit(status)


def _usage_mistake(error: Any) -> str:
    # Typer writes an option's several variables as a Python list in quotes.
    message = re.sub(r"env var: '\[(.*?)\]'", r"env var: \1", error.format_message())
    command = error.ctx.command_path if error.ctx else "deskgym"
    return f"{message}{'' if message.endswith(('.', '?')) else '.'} See `{command} --help`."


def _complain(message: str, status: int = 1) -> int:
    print(f"deskgym: {printable(message)}", file=sys.stderr)
    return status
