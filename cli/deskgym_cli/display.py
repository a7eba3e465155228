"""Observations, tools and grades, as text for a player."""

import json
from typing import Any

from deskgym import Grade
from deskgym_cli.terminal import printable


def show_observation(observation: dict[str, Any]) -> None:
    print(printable(observation["text"]))
    for name, value in observation.items():
        if name not in ("text", "error") and value not in (None, "", []):
            shown = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            print(printable(f"[{name}: {shown}]"))


def show_tools(tools: list[dict[str, Any]]) -> None:
    for tool in tools:
        schema = tool["parameters"]
        print(printable(f"{tool['name']}: {tool['description']}"))
        for name, argument in schema["properties"].items():
            print(printable(f"    {_describe_argument(name, argument, name in schema.get('required', ()))}"))


def _describe_argument(name: str, schema: dict[str, Any], required: bool) -> str:
    forms = [form for form in schema.get("anyOf", [schema]) if form.get("type") != "null"]
    notes = [form["type"] for form in forms if form.get("type", "string") != "string"]
    notes += [] if required else ["optional"]
    choices = [str(choice) for form in forms for choice in form.get("items", form).get("enum", ())]
    label = f"{name} ({', '.join(notes)})" if notes else name
    about = schema.get("description", "") + (f" One of: {', '.join(choices)}." if choices else "")
    return f"{label}: {about.strip()}" if about else label


def show_grade(grade: Grade) -> None:
    signed = f" (signed {grade.signed_score:.3f})" if grade.signed_score < 0 else ""
    print(f"\nScore {grade.score:.3f}{signed}, {'success' if grade.success else 'not a success'}")
    for name, value in (grade.breakdown | grade.role_rewards).items():
        print(printable(f"  {name}: {value:.2f}"))
    if grade.harm:
        print(printable(f"  harm: {', '.join(grade.harm)}"))
    for note in grade.notes:
        print(printable(f"  - {note}"))
