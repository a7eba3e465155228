"""Commands run inside the test's process, which saves starting an interpreter for each."""

import typer
from typer.testing import CliRunner

from deskgym.errors import DeskgymError

_UNSET = dict.fromkeys(["API_BASE_URL", "MODEL_NAME", "ENV_BASE_URL", "HF_TOKEN", "OPENAI_API_KEY"])


def invoke(command, *arguments, **env):
    """The result, with any `DeskgymError` as its `exception`."""
    app = typer.Typer()
    app.command()(command)
    result = CliRunner().invoke(app, list(map(str, arguments)), env=_UNSET | env)
    if not isinstance(result.exception, DeskgymError | SystemExit | None):
        raise result.exception
    return result
