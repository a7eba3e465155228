"""What a format 1 trajectory leaves out. format_1.json holds the tools and prompts of its day."""

import json
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import yaml

from deskgym.protocol import Setup

FIELDS = (
    *("format", "task", "task_version", "split", "seed", "options", "status", "error", "score", "success"),
    *("truncated", "breakdown", "completed", "harm", "role_rewards", "digest", "observation", "steps"),
    "scenario",
)


def missing_fields(setup: Setup) -> dict[str, Any]:
    """Nothing is known of the tools of a family that was installed from elsewhere."""
    recorded = _recorded()
    task = recorded["tasks"].get(setup.task)
    if task is None or setup.task_version not in task["versions"]:
        return {"generated": setup.scenario is None}
    roles = task.get("roles", {})
    names = roles.get(str(setup.options.get("role")).lower(), task["tools"])
    if setup.task == "triage/custom":
        names = _triage_tools(setup.scenario or "")
    family = setup.task.partition("/")[0]
    return {
        "generated": task["generated"],
        "tools": names and [recorded["tools"][f"{family}/{name}"] for name in names],
        "prompts": {name: recorded["prompts"][name] for name in ("system", *roles)},
    }


@cache
def _recorded() -> Any:
    return json.loads(files("deskgym").joinpath("format_1.json").read_bytes())


@lru_cache(64)
def _triage_tools(scenario: str) -> list[str] | None:
    """A triage file chose its own decisions, whether they took labels, and whether there were threads."""

    def given(fields: dict[str, Any], name: str) -> Any:
        return None if fields.get(name) in ("null", "Null", "NULL", "~") else fields.get(name)

    try:
        story = yaml.load(scenario, yaml.BaseLoader)
        threads = ["view_thread"] if any(given(email, "thread") for email in story["emails"]) else []
    except (yaml.YAMLError, LookupError, TypeError, AttributeError):
        return None
    every = _recorded()["tasks"]["triage/custom"]["tools"]
    labels = " with labels" if given(story, "categories") else ""
    decisions = [f"{action}{labels}" for action in given(story, "actions") or every if action in every]
    return [*dict.fromkeys(decisions), "view_policy", "view_email", *threads]
