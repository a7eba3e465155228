"""Options that several commands share.

Only the commands that run or use a service read DESKGYM_* variables. The audit is a gate, and a DESKGYM_TASK
that was exported for rollouts must not narrow it unseen.
"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from deskgym import protocol
from deskgym.errors import BadOption


def option(name: str, help: str, *, also_from: str | None = None, **settings: Any) -> Any:
    """`--name`, which DESKGYM_NAME sets too, or failing that the variable `also_from`."""
    own = f"DESKGYM_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", help=help, envvar=[own, also_from] if also_from else own, **settings)


class Split(StrEnum):
    train = "train"
    test = "test"

    @property
    def literal(self) -> protocol.Split:
        return self.value


TASK_HELP = "A task's id, a family's name, or a scenario file."
_NOT_RESET_OPTIONS = ("task", "seed", "seeds", "split", "group_size", "concurrency", "policy", "turn_timeout")

Url = Annotated[str | None, option("url", "A running service. Without it, one is started for this command.")]
Token = Annotated[str | None, option("token", "The service's token, if it needs one.")]
Patience = Annotated[
    float, option("patience", "Seconds for which a call waits out outages and slow judges.", min=0.1)
]
FirstSeed = Annotated[int, option("seed", "The first seed.", min=0)]
Concurrency = Annotated[int, option("concurrency", "Episodes in flight at once.", min=1)]
SplitOption = Annotated[Split, option("split", "Which scenarios to draw from.")]
ResetOptions = Annotated[
    list[str] | None,
    option("option", "A reset option, such as reward=score. Repeatable.", metavar="NAME=VALUE"),
]
Trajectories = Annotated[Path, typer.Argument(help="A JSONL file of trajectories.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def reset_options(pairs: list[str] | None) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals or name in _NOT_RESET_OPTIONS:
            raise BadOption(
                f"--option takes a reset option as NAME=VALUE, such as reward=score, not {pair!r}"
            )
        if options.setdefault(name, value) != value:
            raise BadOption(f"--option gives {name} two values; run once for each")
    return options


def seeds_for(episodes: int, group_size: int, first: int) -> range:
    if episodes % group_size:
        raise BadOption(f"--episodes ({episodes}) must be a multiple of --group-size ({group_size})")
    return range(first, first + episodes // group_size)
