"""The lasting record of an episode: one JSON line, which only a replay needs task code for."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from deskgym import format_1
from deskgym.errors import BadRecord, DeskgymError
from deskgym.prompts import Prompts, prompts_for
from deskgym.protocol import Setup, Split
from deskgym.results import StepResult, TaskInfo

FORMAT = 2

Stop = Literal["context", "gave_up"]
"""Why a player left an episode that was not over: its context was full, or anything else."""
Ending = Literal["finished", "steps", Stop]


class Transition(Struct, forbid_unknown_fields=True, omit_defaults=True):
    action: Any
    observation: dict[str, Any]
    reward: float
    score: float
    model_outputs: tuple[str, ...] = ()
    finish_reason: str | None = None
    """Of the model's reply that asked for the action, if one did. "length" means that it was cut off."""


class Failure(Struct, forbid_unknown_fields=True):
    code: str
    """A `DeskgymError` code, or "policy_error"."""
    message: str

    @classmethod
    def of(cls, error: BaseException) -> Self:
        code = error.code if isinstance(error, DeskgymError) else "policy_error"
        message = f"{type(error).__name__}: {error}"
        return cls(code, message.encode(errors="backslashreplace").decode())


class Account(Struct):
    """What only the player of an episode knows, for its trajectory."""

    system: str | None = None
    """The system prompt, if it was not the default."""
    finish_reasons: dict[int, str | None] = {}
    """By the number of steps that came before."""
    stop: Stop = "gave_up"

    def fields(self, info: TaskInfo, last: StepResult, steps: list[Transition]) -> dict[str, Any]:
        for at, reason in self.finish_reasons.items():
            if at < len(steps):
                steps[at].finish_reason = reason
        return {
            "ending": "steps" if last.truncated else "finished" if last.done else self.stop,
            "truncated": last.truncated,
            "generated": info.generated,
            "level": _whole_number(next(iter(info.options.get("level", ())), None)),
            "steps": steps,
            "prompts": prompts_for(info, self.system),
            "tools": info.tools,
        }


class Trajectory(Struct, kw_only=True, forbid_unknown_fields=True):
    format: int = FORMAT
    """One that was read in format 1 has every field, and is written in format 1 again."""
    task: str
    task_version: int | None
    split: Split
    seed: int
    options: dict[str, Any]
    level: int | None = None
    """As played, whether or not `options` names it."""
    generated: bool = True
    """False for a fixed story or a scenario file, whose seeds are all one scenario."""
    status: Literal["finished", "failed"]
    ending: Ending | None = None
    """None when the episode failed, or when format 1 did not record it."""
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
    judged: bool = False
    digest: str | None = None
    """None, like `observation`, when the episode failed before it began."""
    observation: dict[str, Any] | None = None
    steps: list[Transition] = []
    scenario: str | None = None
    prompts: Prompts | None = None
    tools: list[dict[str, Any]] | None = None
    """None, like `prompts`, before the episode began, and in format 1 for a family from elsewhere."""

    def __post_init__(self) -> None:
        if self.signed_score is None:  # Format 1 knew no score below 0.
            self.signed_score = self.score
        if "level" in self.options:
            self.level = _whole_number(self.options["level"])
        if self.status == "failed":
            self.ending = None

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

    def told_as(self, recorded: "Trajectory") -> "Trajectory":
        """This replay of `recorded`, in its format, and with its player's `Account`."""
        steps = [
            replace(step, finish_reason=told.finish_reason)
            for step, told in zip(self.steps, recorded.steps, strict=False)
        ]
        ending = "context" if (self.ending, recorded.ending) == ("gave_up", "context") else self.ending
        told = replace(self, format=recorded.format, steps=steps, ending=ending, prompts=recorded.prompts)
        return self.from_json(told.to_json()) if told.format == 1 else told

    def to_json(self) -> str:
        fields = {name: getattr(self, name) for name in format_1.FIELDS} if self.format == 1 else self
        return msgspec.json.encode(fields).decode()

    @classmethod
    def from_json(cls, line: str | bytes) -> Self:
        try:
            found = msgspec.json.decode(line, type=_Versioned).format
            if found not in (1, FORMAT):
                raise BadRecord(
                    f"this trajectory has format {found}; this release reads formats 1 and {FORMAT}"
                )
            read = msgspec.json.decode(line, type=cls)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise BadRecord(f"this is not a whole trajectory: {error}") from None
        if found == 1:
            ending = "steps" if read.truncated and not read.error else None
            return replace(read, ending=ending, **format_1.missing_fields(read.setup))
        return read


def _whole_number(option: object) -> int | None:
    """Options may be spelled as text, as on a command line."""
    return int(str(option)) if str(option).isdecimal() else None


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
