"""`deskgym replay`"""

import asyncio
from itertools import islice
from pathlib import Path

import msgspec
import typer

from deskgym import Gym, Trajectory
from deskgym.errors import BadRequest, VersionUnavailable
from deskgym.trajectory import numbered_lines
from deskgym_cli import options, runtime, terminal
from deskgym_cli.trajectory_files import no_trajectories

_AT_ONCE = 256
_SHOWN = 10


def replay(file: options.Trajectories, url: options.Url = None, token: options.Token = None) -> None:
    """Play a file's actions again, and check that every trajectory comes out byte for byte the same."""
    checked, different = runtime.run(_replay_file(file, url, token))
    if not checked:
        raise no_trajectories(file)
    if different:
        terminal.err.print(f"{different:,} of {checked:,} trajectories do not replay")
        raise typer.Exit(1)
    terminal.out.print(f"{checked:,} of {checked:,} trajectories replay byte for byte")


async def _replay_file(file: Path, url: str | None, token: str | None) -> tuple[int, int]:
    checked = different = 0
    lines = numbered_lines(file)
    async with runtime.client(url, token) as gym:
        while chunk := list(islice(lines, _AT_ONCE)):
            problems = await asyncio.gather(*(_problem(gym, line) for _, line in chunk))
            checked += len(chunk)
            for (number, _), problem in zip(chunk, problems, strict=True):
                different += problem is not None
                if problem and different <= _SHOWN:
                    terminal.err.print(f"{file}, line {number}: {terminal.printable(problem)}")
    return checked, different


async def _problem(gym: Gym, line: str) -> str | None:
    try:
        recorded = Trajectory.from_json(line)
        replayed = await gym.replay(recorded)
    except (BadRequest, VersionUnavailable) as error:
        return str(error)
    if replayed.to_json() == recorded.to_json():
        return None
    # The digest follows from the rest, so it is named only when nothing else differs.
    parts = [
        (f"step {n}", *pair) for n, pair in enumerate(zip(recorded.steps, replayed.steps, strict=True), 1)
    ]
    fields = sorted(recorded.__struct_fields__, key=lambda name: name == "digest")
    parts += [(name, getattr(recorded, name), getattr(replayed, name)) for name in fields]
    first = next(name for name, old, new in parts if msgspec.json.encode(old) != msgspec.json.encode(new))
    return f"{first} differs from the replay"
