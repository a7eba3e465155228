"""All that a score depends on, kept beside a run's file so that it resumes only under the same."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from deskgym.conversation import Style
from deskgym.errors import BadOption
from deskgym.protocol import Split
from deskgym.results import TaskInfo

START_AGAIN = "choose another --out, or add --overwrite"


@dataclass(frozen=True)
class Settings:
    model: str
    base_url: str
    tool_calls: Style
    system: str | None
    request: dict[str, Any]
    give_up_after: int | None
    tasks: list[str]
    split: Split
    seed: int
    group_size: int
    options: dict[str, Any]
    levels: list[int] | None

    def __post_init__(self) -> None:
        if self.levels and "level" in self.options:
            raise BadOption("give the level with --level or with --option, and not both")

    def suit(self, task: TaskInfo) -> bool:
        return "level" in task.options or not (self.levels or "level" in self.options)

    def options_by_level(self) -> list[dict[str, Any]]:
        return [self.options | {"level": level} for level in self.levels] if self.levels else [self.options]

    def save_beside(self, out: Path) -> None:
        _beside(out).write_text(f"{json.dumps(asdict(self), indent=2)}\n", encoding="utf-8")

    def require_saved_beside(self, out: Path) -> None:
        try:
            saved = dict(json.loads(_beside(out).read_bytes()))
        except (FileNotFoundError, ValueError, TypeError):
            raise BadOption(f"cannot resume {out} without a readable {_beside(out)}; {START_AGAIN}") from None
        for name, value in asdict(self).items():
            if saved.get(name) != value:
                difference = f"{name} was {saved.get(name)!r:.100}, and is now {value!r:.100}"
                raise BadOption(f"{out} was made with other settings: {difference}; {START_AGAIN}")


def _beside(out: Path) -> Path:
    return out.with_name(f"{out.name}.settings.json")
