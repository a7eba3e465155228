"""Reading the moves that a player types."""

import asyncio
import json
import os
import shlex
import sys
import threading
from collections.abc import AsyncIterator
from concurrent.futures import Future
from functools import cache
from typing import TextIO

from deskgym.errors import BadRequest
from deskgym_cli.terminal import printable


def parse_move(line: str) -> object:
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


async def lines_of(moves: list[str]) -> AsyncIterator[str]:
    """The moves, with the lines of standard input in place of `-`. Each is shown after a prompt."""
    for move in moves:
        if move == "-":
            while (line := await _read_line()) is not None:
                yield line
        else:
            print(printable(f"\n> {move}"))
            yield move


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
