"""The lasting record of an episode: one JSON line that replays by itself."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self

import msgspec
from msgspec import Struct

from deskgym.errors import BadRecord, DeskgymError
from deskgym.protocol import Setup, Split

FORMAT = 1


class Transition(Struct, forbid_unknown_fields=True, omit_defaults=True):
    action: Any
    observation: dict[str, Any]
    reward: float
    score: float
    model_outputs: tuple[str, ...] = ()


class Failure(Struct, forbid_unknown_fields=True):
    code: str
    """A `DeskgymError` code, or "policy_error"."""
    message: str

    @classmethod
    def of(cls, error: BaseException) -> Self:
        code = error.code if isinstance(error, DeskgymError) else "policy_error"
        message = f"{type(error).__name__}: {error}"
        return cls(code, message.encode(errors="backslashreplace").decode())


class Trajectory(Struct, kw_only=True, forbid_unknown_fields=True):
    format: int = FORMAT
    task: str
    task_version: int | None
    split: Split
    seed: int
    options: dict[str, Any]
    status: Literal["finished", "failed"]
    error: Failure | None = None
    score: float | None = None
    """None, like `success`, when the episode failed: a failure is never a reward."""
    success: bool | None = None
    truncated: bool = False
    breakdown: dict[str, float] = {}
    completed: list[str] = []
    harm: list[str] = []
    role_rewards: dict[str, float] = {}
    signed_score: float | None = None
    skills: dict[str, bool] = {}
    notes: list[str] = []
    digest: str | None = None
    """None, like `observation`, when the episode failed before it began."""
    observation: dict[str, Any] | None = None
    steps: list[Transition] = []
    scenario: str | None = None

    def __post_init__(self) -> None:
        if self.signed_score is None:  # Format 1 knew no score below 0.
            self.signed_score = self.score

    @classmethod
    def of(cls, setup: Setup, error: Failure | None, **fields: Any) -> Self:
        status: Literal["finished", "failed"] = "failed" if error else "finished"
        return cls(**msgspec.structs.asdict(setup), status=status, error=error, **fields)

    @property
    def setup(self) -> Setup:
        return Setup(self.task, self.seed, self.split, self.options, self.task_version, self.scenario)

    @property
    def total_reward(self) -> float:
        return sum(step.reward for step in self.steps)

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    @classmethod
    def from_json(cls, line: str | bytes) -> Self:
        try:
            found = msgspec.json.decode(line, type=_Versioned).format
            if found != FORMAT:
                raise BadRecord(f"this trajectory has format {found}; this release reads format {FORMAT}")
            return msgspec.json.decode(line, type=cls)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise BadRecord(f"this is not a whole trajectory: {error}") from None


class _Versioned(Struct):
    format: int


def numbered_lines(path: str | PathLike[str]) -> Iterator[tuple[int, str]]:
    """The lines of a trajectory file that are not blank."""
    # A file cut off inside a character then fails on its last line, and not on some earlier one.
    with Path(path).open(encoding="utf-8-sig", errors="surrogateescape") as file:
        yield from ((number, line) for number, line in enumerate(file, 1) if line.strip())


def read_trajectories(path: str | PathLike[str]) -> Iterator[Trajectory]:
    for number, line in numbered_lines(path):
        try:
            yield Trajectory.from_json(line)
        except BadRecord as error:
            raise BadRecord(f"{path}, line {number}: {error}") from None
