"""An episode is a pure function of its record: a setup and a list of moves."""

import json
import operator
import secrets
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from types import EllipsisType
from typing import Any, Literal

import msgspec
from pydantic import BaseModel

from deskgym.actions import NOT_JSON, TOO_DEEP, recorded_form, stand_in
from deskgym.errors import BadOption, BadRecord, BadRequest, TooLarge
from deskgym.protocol import MAX_SCENARIO_BYTES, MAX_SEED, Record, Setup, Split

TaskName = str | PathLike[str]
"""A task's id, a family's name, or the path of a scenario file."""


class Checkpoint(msgspec.Struct, forbid_unknown_fields=True):
    format: Literal[1]
    episode: str
    record: Record


def read_checkpoint(saved: object) -> Checkpoint:
    try:
        return msgspec.convert(saved, Checkpoint)
    except msgspec.ValidationError as error:
        raise BadRecord(f"this is not a checkpoint that this release can read: {error}") from None


def make_setup(task: TaskName, seed: int | None, split: Split, options: dict[str, Any]) -> Setup:
    if split not in ("train", "test"):
        raise BadOption(f"split must be 'train' or 'test', not {split!r}")
    # A curriculum may draw its levels with NumPy.
    options = {name: value.tolist() if hasattr(value, "tolist") else value for name, value in options.items()}
    if is_scenario_file(task):
        return Setup("", checked_seed(seed), split, options, scenario=read_scenario(Path(task)))
    return Setup(str(task), checked_seed(seed), split, options)


def checked_seed(seed: int | None) -> int:
    if seed is None:
        return secrets.randbelow(2**31)
    # operator.index lets in the integers of NumPy and PyTorch, and keeps out floats and text.
    if not hasattr(seed, "__index__") or not 0 <= operator.index(seed) <= MAX_SEED:
        raise BadOption(f"seed must be a whole number from 0 to {MAX_SEED}, not {seed!r}")
    return int(seed)


def is_scenario_file(task: TaskName) -> bool:
    return isinstance(task, PathLike) or str(task).lower().endswith((".yaml", ".yml"))


def read_scenario(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_SCENARIO_BYTES + 1)
        if len(content) > MAX_SCENARIO_BYTES:
            raise TooLarge(f"{path} is over the limit of {MAX_SCENARIO_BYTES:,} bytes for a scenario")
        return content.decode(json.detect_encoding(content))
    except OSError as error:
        raise BadRequest(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise BadRequest(f"{path}, line {line}: this is not Unicode text; save the file as UTF-8") from None


def encode_action(action: object) -> str:
    """An action's recorded form. Whatever a model's text can be parsed into is at worst a bad move.

    Raises BadRequest only for an object that no text gives, which is the caller's own mistake.
    """
    try:
        encoded = msgspec.json.encode(action, enc_hook=_plain)
        if b"null" in encoded:  # That is also how msgspec writes NaN and the infinities.
            json.dumps(msgspec.to_builtins(action, enc_hook=_plain), allow_nan=False)
    except RecursionError:
        return stand_in(TOO_DEEP, _spelled(action))
    except (TypeError, ValueError, OverflowError):
        return stand_in(NOT_JSON, _spelled(action))
    return recorded_form(encoded.decode())


def _plain(value: object) -> object:
    if isinstance(value, BaseModel):
        return value.model_dump()
    if hasattr(value, "tolist"):  # NumPy and PyTorch values.
        return value.tolist()
    if isinstance(value, Mapping):  # Protocol buffers, as some model APIs give arguments.
        return dict(value)
    if isinstance(value, complex | EllipsisType | tuple | bool | None):
        raise TypeError  # Parsers of Python and YAML give these, the last three as keys.
    raise BadRequest(f"an action must be JSON data, but this one holds a {type(value).__name__}")


def _spelled(action: object) -> str:
    try:
        return repr(action)
    except (RecursionError, ValueError):  # Too deep, or a number too long, for Python itself.
        return ""
