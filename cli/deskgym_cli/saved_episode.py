"""The file that carries an episode from one `deskgym play` to the next."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

import msgspec

from deskgym.errors import BadRecord

if sys.platform != "win32":
    import fcntl


class SavedEpisode(msgspec.Struct, forbid_unknown_fields=True):
    """It holds no reward, score or answer, so a blind player may read it."""

    format: Literal[1]
    checkpoint: dict[str, Any]
    blind: bool
    out: str | None
    """Where the trajectory goes."""
    over: bool

    def write(self, path: Path) -> None:
        draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
        draft.write_bytes(msgspec.json.encode(self))
        draft.replace(path)


@contextmanager
def holding(path: Path) -> Iterator[SavedEpisode | None]:
    """What the file holds, if it exists. Other commands on it wait until it is written, or the block ends."""
    with _locked(path):
        try:
            content = path.read_bytes()
            saved = msgspec.json.decode(content, type=SavedEpisode) if content else None
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise BadRecord(
                f"{path} is not an episode that `play` saved ({error}); choose another name"
            ) from None
        try:
            yield saved
        finally:
            if not path.stat().st_size:
                path.unlink()


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    if sys.platform == "win32":  # It cannot replace a file that is open.
        path.touch()
        yield
        return
    while True:
        with path.open("ab") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            if os.fstat(file.fileno()).st_nlink:  # Or else the command that we waited for has replaced it.
                yield
                return
