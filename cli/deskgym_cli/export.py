"""`deskgym export`"""

import json
from enum import StrEnum
from functools import cache
from typing import Annotated

import typer
from msgspec.structs import replace

from deskgym import Trajectory
from deskgym.conversation import Style, recorded_views
from deskgym.errors import BadRecord
from deskgym.prompts import prompts_for
from deskgym.templates import with_arguments_as_data
from deskgym_cli import options, terminal
from deskgym_cli.selection import installed
from deskgym_cli.trajectory_files import read_run
from deskgym_workers.games import Games, describe


class Format(StrEnum):
    openai = "openai"
    hf = "hf"
    text = "text"


_FORMAT_HELP = "openai: tool calls as in its API. hf: for chat templates and TRL. text: JSON in text."


def export(
    file: options.Trajectories,
    shape: Annotated[Format, typer.Option("--format", help=_FORMAT_HELP)] = Format.openai,
    min_score: Annotated[float, typer.Option(help="Leave out episodes that scored less.", min=0, max=1)] = 0,
    system: Annotated[str | None, typer.Option(help="A system prompt, in place of the recorded one.")] = None,
) -> None:
    """Print trajectories as chat messages for fine-tuning: one JSON line for each role of each episode."""
    read = exported = 0
    style: Style = "text" if shape == Format.text else "native"
    for trajectory in read_run(file):
        read += 1
        if trajectory.score is None or trajectory.score < min_score or not trajectory.steps:
            continue
        exported += 1
        for messages, tools in recorded_views(_with_tools(trajectory), style, system).values():
            example = {"messages": with_arguments_as_data(messages) if shape == Format.hf else messages}
            print(json.dumps(example | ({"tools": tools} if tools else {})))
    if not exported:
        raise BadRecord(f"{file} holds no finished episode with a step and a score of {min_score:g} or more")
    terminal.err.print(f"Exported {exported:,} of {read:,} episodes")


def _with_tools(trajectory: Trajectory) -> Trajectory:
    """Format 1 carries no tools. Those of a family from elsewhere can come only from its installed code."""
    if trajectory.tools is not None:
        return trajectory
    info = describe(_games().task(trajectory.setup))
    return replace(trajectory, tools=info.tools, prompts=prompts_for(info))


@cache
def _games() -> Games:
    return Games(installed())
