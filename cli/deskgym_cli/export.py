"""`deskgym export`"""

import json
from enum import StrEnum
from typing import Annotated

import typer

from deskgym.conversation import Style, for_chat_template, recorded_views
from deskgym.errors import BadRecord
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
    system: Annotated[str | None, typer.Option(help="A system prompt, in place of the default.")] = None,
) -> None:
    """Print trajectories as chat messages for fine-tuning: one JSON line for each role of each episode."""
    games, read, exported = Games(installed()), 0, 0
    style: Style = "text" if shape == Format.text else "native"
    for trajectory in read_run(file):
        read += 1
        if trajectory.score is None or trajectory.score < min_score or not trajectory.steps:
            continue
        exported += 1
        task = games.game(games.origin(trajectory.setup), trajectory.scenario).task
        for messages, tools in recorded_views(trajectory, describe(task), style, system).values():
            example = {"messages": for_chat_template(messages) if shape == Format.hf else messages}
            print(json.dumps(example | ({"tools": tools} if tools else {})))
    if not exported:
        raise BadRecord(f"{file} holds no finished episode with a step and a score of {min_score:g} or more")
    terminal.err.print(f"Exported {exported:,} of {read:,} episodes")
