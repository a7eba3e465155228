"""Turns a user's YAML file into a task, or says on which line it is wrong and why."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any, cast

from pydantic import ValidationError

from deskgym_tasks.format_1.loading import adapter, validate_story
from deskgym_tasks.format_1.task import StoryTask
from deskgym_tasks.strict_yaml import Document, Path
from deskgym_tasks.task import ScenarioError, Task
from deskgym_tasks.tools import quoted

FORMAT = "1"
CUSTOM_TIER = "custom"

Family = StoryTask[Any, Any]
"""Any one of a family's tasks: all of them have its scenario type and its rules."""

_UNKNOWN_FIELD = ("unexpected_keyword_argument", "extra_forbidden")


def office_families(tasks: Iterable[Task[Any, Any]]) -> dict[str, Family]:
    """The families that a file may name."""
    return {task.family: task for task in tasks if isinstance(task, StoryTask)}


def load_task(text: str, families: Mapping[str, Family]) -> Task[Any, Any]:
    """The fixed task `FAMILY/custom` that this text describes. Raises ScenarioError."""
    document = Document(text)
    _require(document, "format", [FORMAT])
    family = families[_require(document, "family", list(families))]
    try:
        story = validate_story(document.data, family.story_type)
    except ValidationError as error:
        raise _located(error, document, family) from None
    return family.fixed(CUSTOM_TIER, story)


def json_schema(family: Family) -> dict[str, Any]:
    """What a file of this family may hold, for editors to complete and check."""
    schema = adapter(cast(type, family.story_type)).json_schema()
    # Generators may leave these two to their defaults, but a file may not.
    required = list(dict.fromkeys(["format", "family", *schema["required"]]))
    heading = {"title": f"A deskgym scenario for the {family.family} family", "required": required}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | schema | heading


def _require(document: Document, field: str, choices: list[str]) -> str:
    value = document.data.get(field)
    if value is None:
        lines = " or ".join(f'"{field}: {choice}"' for choice in choices)
        raise document.error((), f"{field} is missing; add the line {lines}")
    if value not in choices:
        raise document.error((field,), f"this installation reads {' or '.join(choices)}, not {quoted(value)}")
    return str(value)


def _located(error: ValidationError, document: Document, family: Family) -> ScenarioError:
    """One problem only: a person who fails to load makes every later mention of them fail too."""
    problems = error.errors(include_url=False)
    # A misspelt field is also a missing one, and the spelling is the cause.
    problem = next((each for each in problems if each["type"] in _UNKNOWN_FIELD), problems[0])
    path: Path = ()
    for part in problem["loc"]:  # It also holds names of union members, which are not in the file.
        if (*path, part) in document:
            path = (*path, part)
    if problem["type"] in _UNKNOWN_FIELD:
        fields = _fields_at(json_schema(family), problem["loc"][:-1])
        return document.error(path, f"there is no such field{_suggestion(str(path[-1]), fields)}")
    return document.error(path, _cause(problem))


def _cause(problem: Any) -> str:
    context, given = problem.get("ctx", {}), problem["input"]
    kind = context.get("discriminator", "").strip("'")
    match problem["type"]:
        case "missing":
            return f"{problem['loc'][-1]} is missing"
        case "value_error":
            return str(context["error"])
        case "union_tag_not_found":
            return f"{kind} is missing"
        case "union_tag_invalid":
            tags = context["expected_tags"].replace("'", "").split(", ")
            return f"there is no {kind} {quoted(context['tag'])}{_suggestion(context['tag'], tags)}"
        case "string_type":
            return "this must be text; if it has brackets or a colon, put the whole value in quotes"
        case "tuple_type" | "list_type":
            return "this must be a list: write [a, b], or one item to a line after a dash"
        case "dataclass_type" | "dict_type" | "model_attributes_type":
            return 'this must be a set of "field: value" lines'
        case "too_short":
            return f"this needs at least {context['min_length']}"
        case "bool_parsing":
            return f"this must be true or false, not {quoted(given)}"
        case _:
            return f"{problem['msg'].replace('Input should', 'this must', 1)}, not {quoted(given)}"


def _suggestion(word: str, choices: list[str]) -> str:
    if closest := get_close_matches(word[:60].lower(), choices, n=1):
        return f"; did you mean {closest[0]}?"
    return f"; the choices are: {', '.join(choices)}" if choices else ""


def _fields_at(schema: dict[str, Any], location: Path) -> list[str]:
    def resolved(node: dict[str, Any]) -> dict[str, Any]:
        node = node.get("anyOf", [node])[0]
        return dict(schema["$defs"][node["$ref"].rpartition("/")[2]]) if "$ref" in node else node

    node = schema
    for part in location:
        if isinstance(part, int):
            node = resolved(node.get("items", {}))
        elif "discriminator" in node:
            node = resolved({"$ref": node["discriminator"]["mapping"][part]})
        else:
            node = resolved(node.get("properties", {}).get(part, {}))
    return list(node.get("properties", ()))
