"""The trajectory files that commands write and read."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Literal, TextIO

from deskgym import Trajectory, read_trajectories
from deskgym.errors import BadOption, BadRecord

_WHAT_TO_GIVE = "give a file as --out writes it, with one trajectory to a line"


class TrajectoryWriter(ExitStack):
    """Opens its file at the first trajectory, so that a run that cannot start leaves things as they were.

    With no path, it writes nothing. One that appends waits its turn behind any other writer.
    """

    def __init__(self, path: Path | None, mode: Literal["x", "w", "a"]) -> None:
        super().__init__()
        if path and mode == "x" and path.exists():
            raise BadOption(f"{path} already exists; choose another name, or add --overwrite")
        if path:
            _require_folder(path)
        self._path, self._mode = path, mode

    @cached_property
    def _file(self) -> TextIO | None:
        if self._path is None:
            return None
        file = self.enter_context(open_alone(self._path, new=self._mode == "x", wait=self._mode == "a"))
        if self._mode == "w" and self._path.is_file():
            file.truncate(0)
        return file

    def write(self, trajectory: Trajectory) -> None:
        if self._file:
            self._file.write(f"{trajectory.to_json()}\n")


def open_alone(path: Path, *, new: bool = False, wait: bool = False) -> TextIO:
    """Open a file at its end. No other command may write it until it is closed, or this process ends."""
    _require_folder(path)
    while True:
        file = path.open("x" if new else "a", encoding="utf-8", newline="\n", buffering=1)
        if _lock(file, path, wait):
            return file
        file.close()
        if not wait:
            raise BadOption(f"another run is writing {path}; wait for it to end, or choose another --out")


def _lock(file: TextIO, path: Path, wait: bool) -> bool:
    if sys.platform == "win32" or not path.is_file():
        return True
    import fcntl

    try:
        fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
    except OSError as error:
        return not isinstance(error, BlockingIOError)  # Some network file systems have no locks.
    # A run that resumes replaces its file, and the lock may be on the one that has just gone.
    return os.path.samestat(os.fstat(file.fileno()), path.stat())


def _require_folder(path: Path) -> None:
    if not path.parent.is_dir():
        raise BadOption(f"cannot write {path}: there is no folder {path.parent}")


def read_run(file: Path) -> Iterator[Trajectory]:
    """As `read_trajectories`, with advice on a file that is empty, cut short or of some other kind."""
    read = 0
    try:
        for trajectory in read_trajectories(file):
            read += 1
            yield trajectory
    except BadRecord as error:
        cure = "if a run was cut short there, delete that line" if read else _WHAT_TO_GIVE
        raise BadRecord(f"{error}; {cure}") from None
    if not read:
        raise no_trajectories(file)


def no_trajectories(file: Path) -> BadRecord:
    return BadRecord(f"{file} holds no trajectories; {_WHAT_TO_GIVE}")
