"""The --out file of an evaluation, which one run at a time starts or resumes."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TextIO

from deskgym import Trajectory
from deskgym.errors import BadOption, BadRecord
from deskgym.trajectory import numbered_lines
from deskgym_cli.evaluation.settings import START_AGAIN, Settings
from deskgym_cli.trajectory_files import open_alone


class RunFile:
    """No other command can write the file until `close`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file = open_alone(path)

    @property
    def is_empty(self) -> bool:
        return not self._path.stat().st_size

    def start(self, settings: Settings) -> None:
        if not self.is_empty:
            self._file.truncate(0)
        settings.save_beside(self._path)

    def resume(self, settings: Settings, keep: Callable[[Trajectory], None]) -> None:
        """Pass on the finished episodes, and drop the failed ones and any half-written last line.

        A file that is refused, here or by `keep`, is left as it was.
        """
        settings.require_saved_beside(self._path)
        part = self._path.with_name(f"{self._path.name}.part")
        with ExitStack() as undo:
            undo.callback(part.unlink, missing_ok=True)
            kept = undo.enter_context(open_alone(part))
            kept.truncate(0)
            self._copy_finished(kept, keep)
            if sys.platform == "win32":  # It cannot rename an open file, and has no lock here to lose.
                self._file.close()
                kept.close()
            part.replace(self._path)
            undo.pop_all()
        self._file.close()
        self._file = open_alone(self._path) if kept.closed else kept

    def write(self, trajectory: Trajectory) -> None:
        self._file.write(f"{trajectory.to_json()}\n")

    def close(self) -> None:
        self._file.close()

    def _copy_finished(self, kept: TextIO, keep: Callable[[Trajectory], None]) -> None:
        for number, line in numbered_lines(self._path):
            try:
                trajectory = Trajectory.from_json(line)
                if trajectory.status == "finished" and trajectory.steps:  # With no step, no model played.
                    keep(trajectory)
                    kept.write(f"{trajectory.to_json()}\n")
            except (BadRecord, BadOption) as error:
                if isinstance(error, BadOption) or line.endswith("\n"):
                    raise type(error)(f"{self._path}, line {number}: {error}; {START_AGAIN}") from None
