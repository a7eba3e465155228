"""Options that several commands share. Each can also be set as a DESKGYM_* variable."""

from enum import StrEnum
from typing import Annotated, Any

import typer

from deskgym import protocol
from deskgym.errors import BadOption


def option(name: str, help: str, **settings: Any) -> Any:
    variable = f"DESKGYM_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", help=help, envvar=variable, **settings)


class Split(StrEnum):
    train = "train"
    test = "test"

    @property
    def literal(self) -> protocol.Split:
        return self.value


TaskName = Annotated[str, option("task", "A task's id, a family's name, or a scenario file.")]
Url = Annotated[str | None, option("url", "A running service. Without it, one is started for this command.")]
Token = Annotated[str | None, option("token", "The service's token, if it needs one.")]
Patience = Annotated[
    float, option("patience", "Seconds for which a call waits out outages and slow judges.", min=0.1)
]
SplitOption = Annotated[Split, option("split", "Which scenarios to draw from.")]
ResetOptions = Annotated[
    list[str] | None,
    option("option", "A reset option, such as reward=score. Repeatable.", metavar="NAME=VALUE"),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def reset_options(pairs: list[str] | None) -> dict[str, Any]:
    options = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals or name in ("task", "seed", "seeds", "split", "group_size", "concurrency", "policy"):
            raise BadOption(
                f"--option takes a reset option as NAME=VALUE, such as reward=score, not {pair!r}"
            )
        options[name] = value
    return options
