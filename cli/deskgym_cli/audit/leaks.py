"""Finds what an observation shows that the agent must not see."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from deskgym_cli.audit.scripts import texts
from deskgym_tasks.actions import Action
from deskgym_tasks.tools import quoted
from deskgym_workers.engine import Playthrough

_TRAINER_ONLY = re.compile(r"(?<![a-z])(score|reward|seed|objective)s?(?![a-z])")


def find_leak(secrets: Sequence[str], actions: Sequence[Action], played: Playthrough) -> str | None:
    """Describe the first leak in an episode. A secret that the agent has said itself may be echoed."""
    unsaid = [secret.casefold() for secret in secrets if secret]
    for step, result in enumerate([played.opening, *played.results]):
        for field in _fields(result.observation):
            if _TRAINER_ONLY.search(field.lower()):
                return f"observation {step} has the field {quoted(field)}"
        if step and unsaid:
            said = _folded(actions[step - 1])
            unsaid = [secret for secret in unsaid if secret not in said]
        shown = _folded(result.observation) if unsaid else ""
        for secret in unsaid:
            if secret in shown:
                return f"observation {step} shows the secret {quoted(secret)}"
    return None


def _folded(value: object) -> str:
    return "\n".join(texts(value)).casefold()


def _fields(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from map(str, value)
        value = list(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            yield from _fields(item)
