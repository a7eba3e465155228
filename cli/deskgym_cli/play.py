"""`deskgym play`"""

import asyncio
import json
import os
import shlex
import sys
import threading
from concurrent.futures import Future
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TextIO

import typer

from deskgym import Episode, Grade, Trajectory
from deskgym.errors import BadRequest
from deskgym.gym import DEFAULT_PATIENCE
from deskgym_cli import options, runtime
from deskgym_cli.options import option
from deskgym_cli.selection import naming_the_file
from deskgym_cli.terminal import printable
from deskgym_cli.trajectory_files import TrajectoryWriter

_HOW = """Type an action as JSON, or as: TOOL ARGUMENT=VALUE ARGUMENT="several words".
`help` describes the tools, and `quit` stops."""


def play(
    task: options.TaskName,
    url: options.Url = None,
    token: options.Token = None,
    patience: options.Patience = DEFAULT_PATIENCE,
    seed: Annotated[int, option("seed", "Which scenario.", min=0)] = 0,
    split: options.SplitOption = options.Split.train,
    reset_options: options.ResetOptions = None,
    blind: Annotated[bool, option("blind", "Show no reward or score until the episode is over.")] = False,
    out: Annotated[Path | None, typer.Option(help="Add the trajectory to this file.", dir_okay=False)] = None,
) -> None:
    """Play one episode yourself, or pipe its actions in, one to a line."""
    chosen = options.reset_options(reset_options)

    async def session() -> Trajectory:
        async with (
            runtime.client(url, token, patience) as gym,
            await gym.reset(task, seed, split=split.literal, **chosen) as episode,
        ):
            await _converse(episode, blind)
            return await episode.trajectory()

    with TrajectoryWriter(out, "a") as file, naming_the_file(task):
        file.write(runtime.run(session()))


async def _converse(episode: Episode, blind: bool) -> None:
    tools = ", ".join(tool["name"] for tool in episode.tools)
    print(f"{episode.task}, seed {episode.seed}. {_HOW}\nTools: {tools}\n")
    _show_observation(episode.observation)
    while not episode.done and (line := await _read_line()) not in (None, "quit"):
        await _take_turn(episode, line or "", blind)
    if episode.done or not blind:
        _show_grade(await episode.grade())


def _parse_line(line: str) -> object:
    if line.startswith("{"):
        try:
            return json.loads(line)
        except (ValueError, RecursionError) as error:
            raise BadRequest(f"that is not JSON: {error}") from None
    try:
        tool, *words = shlex.split(line)
    except ValueError:
        raise BadRequest(
            'a quote is not closed; put text that has an apostrophe in "double quotes"'
        ) from None
    if stray := next((word for word in words if "=" not in word), None):
        raise BadRequest(f"{stray!r} is not ARGUMENT=VALUE; put a value of several words in quotes")
    return {"tool": tool, "arguments": dict(word.split("=", 1) for word in words)}


async def _take_turn(episode: Episode, line: str, blind: bool) -> None:
    if line == "help":
        print("\n".join(map(_describe_tool, episode.tools)))
    elif line:
        try:
            result = await episode.step(_parse_line(line))
        except BadRequest as error:
            print(printable(f"No step was taken: {error}"))
            return
        _show_observation(result.observation)
        if not blind:
            print(f"[reward {result.reward:+.2f}, score {result.score:.2f}]")


async def _read_line() -> str | None:
    """Read on a daemon thread: the loop must keep running, and Ctrl-C must not wait for a line."""
    line: Future[str] = Future()

    def read() -> None:
        if not line.set_running_or_notify_cancel():
            return
        try:
            line.set_result(_input().readline())
        except Exception as error:
            line.set_exception(error)

    print("\n> ", end="", flush=True)
    threading.Thread(target=read, daemon=True).start()
    try:
        whole = await asyncio.wrap_future(line)
    except UnicodeDecodeError as error:
        raise BadRequest(f"the actions are not {error.encoding} text; save them in that encoding") from None
    typed = whole.lstrip("\ufeff").strip()
    if not sys.stdin.isatty():
        print(printable(typed))
    return typed if whole else None


@cache
def _input() -> TextIO:
    """Not `sys.stdin` itself: Python aborts at exit if a daemon thread is still reading that."""
    return os.fdopen(sys.stdin.fileno(), encoding=sys.stdin.encoding, errors=sys.stdin.errors, closefd=False)


def _show_observation(observation: dict[str, Any]) -> None:
    print(printable(observation["text"]))
    for name, value in observation.items():
        if name not in ("text", "error") and value not in (None, "", []):
            shown = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            print(printable(f"[{name}: {shown}]"))


def _describe_tool(tool: dict[str, Any]) -> str:
    schema = tool["parameters"]
    lines = [f"{tool['name']}: {tool['description']}"]
    for name, argument in schema["properties"].items():
        optional = "" if name in schema.get("required", ()) else " (optional)"
        choices = f" One of: {', '.join(map(str, argument['enum']))}." if "enum" in argument else ""
        lines.append(f"    {name}{optional}: {argument.get('description', '')}{choices}".rstrip(": "))
    return "\n".join(lines)


def _show_grade(grade: Grade) -> None:
    print(f"\nScore {grade.score:.3f}, {'success' if grade.success else 'not a success'}")
    for name, value in (grade.breakdown | grade.role_rewards).items():
        print(printable(f"  {name}: {value:.2f}"))
    if grade.harm:
        print(f"  harm: {', '.join(grade.harm)}")
