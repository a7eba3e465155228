"""The trajectory files that commands write and read."""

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

    With no path, it writes nothing.
    """

    def __init__(self, path: Path | None, mode: Literal["x", "w", "a"]) -> None:
        super().__init__()
        if path and mode == "x" and path.exists():
            raise BadOption(f"{path} already exists; choose another name, or add --overwrite")
        if path and not path.parent.is_dir():
            raise BadOption(f"cannot write {path}: there is no folder {path.parent}")
        self._path, self._mode = path, mode

    @cached_property
    def _file(self) -> TextIO | None:
        if self._path is None:
            return None
        return self.enter_context(self._path.open(self._mode, encoding="utf-8", newline="\n", buffering=1))

    def write(self, trajectory: Trajectory) -> None:
        if self._file:
            self._file.write(f"{trajectory.to_json()}\n")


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
