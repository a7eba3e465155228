"""A tool is one typed, documented function. Its schema and its validation both come from that."""

import inspect
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import cached_property
from typing import Any, get_type_hints

from msgspec import Struct
from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from deskgym_tasks.actions import Action, BadMove

_ARGUMENT_RULES = ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)
_ECHO_LENGTH = 60


class Tool:
    """A function whose first parameter is the world and whose others the agent supplies."""

    def __init__(self, function: Callable[..., str]) -> None:
        self.function = function
        self.name = function.__name__
        self.description = " ".join((function.__doc__ or "").split())
        hints = get_type_hints(function, include_extras=True)
        _world, *parameters = inspect.signature(function).parameters.values()
        fields: dict[str, Any] = {
            p.name: (hints[p.name], ... if p.default is p.empty else p.default) for p in parameters
        }
        self._model = create_model(self.name, __config__=_ARGUMENT_RULES, **fields)

    @cached_property
    def schema(self) -> dict[str, Any]:
        """The JSON Schema of the arguments, without the titles that would only lengthen a prompt."""
        schema: dict[str, Any] = self._model.model_json_schema()
        for part in (schema, *schema["properties"].values()):
            part.pop("title", None)
        return schema

    @cached_property
    def _to_model(self) -> Callable[[object], BaseModel]:
        # What `model_validate` calls, at under half its cost.
        validate: Callable[[object], BaseModel] = self._model.__pydantic_validator__.validate_python
        return validate

    def validate(self, arguments: dict[str, Any]) -> dict[str, Any]:
        try:
            return self._to_model(arguments).__dict__
        except ValidationError as error:
            problems = dict.fromkeys(_explain(problem) for problem in error.errors()[:5])
            takes = ", ".join(self._model.model_fields) or "no arguments"
            raise BadMove(f"{' '.join(problems)} {self.name} takes: {takes}.") from None


def tool(function: Callable[..., str]) -> Tool:
    """Make a tool. A parameter's validator may raise ValueError, and the body BadMove, to refuse a call."""
    return Tool(function)


class Call(Struct, frozen=True):
    """A tool with arguments that have passed validation."""

    tool: Tool
    arguments: dict[str, Any]
    step: int = 1
    """Its number in the episode, bad moves included."""

    def run(self, world: object) -> str:
        return self.tool.function(world, **self.arguments)


class Toolbox:
    """The tools of one task."""

    def __init__(self, *tools: Tool) -> None:
        self._tools: dict[str, Tool] = {}
        for tool in tools:
            if tool.name in self._tools:
                raise ValueError(f"two tools are called {tool.name}; one would hide the other")
            self._tools[tool.name] = tool

    def __iter__(self) -> Iterator[Tool]:
        return iter(self._tools.values())

    def bind(self, action: Action, step: int = 1) -> Call:
        name = action["tool"].strip().lower()
        if name not in self._tools:
            closest = get_close_matches(name[:_ECHO_LENGTH], self._tools, n=1)
            hint = f" Did you mean {closest[0]}?" if closest else ""
            raise BadMove(f"There is no tool {quoted(name)}.{hint} The tools are: {', '.join(self._tools)}.")
        found = self._tools[name]
        return Call(found, found.validate(action["arguments"]), step)


def quoted(text: object) -> str:
    """The agent's own words, cut short, for use in an error message."""
    words = " ".join(str(text).split())
    return f'"{words[:_ECHO_LENGTH]}..."' if len(words) > _ECHO_LENGTH else f'"{words}"'


def _explain(problem: Any) -> str:
    # Worded here, because pydantic's own wording changes between releases and observations may not.
    argument, context = problem["loc"][0], problem.get("ctx", {})
    match problem["type"]:
        case "missing":
            return f"The argument {argument} is missing."
        case "extra_forbidden":
            return f"There is no argument {quoted(argument)}."
        case "value_error":
            return f"{argument}: {str(context['error']).rstrip('.')}."
        case "literal_error" | "enum":
            return f"{argument} must be {context['expected']}."
        case "string_too_long" | "too_long":
            return f"{argument} is too long: the limit is {context['max_length']}."
        case "string_type":
            return f"{argument} must be text."
        case "int_type" | "int_parsing" | "int_from_float":
            return f"{argument} must be a whole number."
        case _:
            return f"{argument} cannot be {quoted(problem['input'])}."
