"""What a chat model is told, beside its observations."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from deskgym.results import TaskInfo

Prompts = dict[str, str]
"""The system prompt under "system", then each role's own, if the task has roles."""


@cache
def phrases() -> Any:
    return yaml.safe_load(files("deskgym").joinpath("prompts.yaml").read_text(encoding="utf-8"))


def system_prompt() -> str:
    return str(phrases()["system"])


def prompts_for(info: TaskInfo, system: str | None = None) -> Prompts:
    known = phrases()["roles"]
    roles = {str(role): known[role] for role in info.options.get("role", ()) if role in known}
    return {"system": system_prompt() if system is None else system, **roles}
