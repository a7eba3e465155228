"""What a client can ask before it plays: schemas, metadata and lists of tasks."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from deskgym.errors import BadOption
from deskgym.models import Action, Observation, State
from deskgym.protocol import Split
from deskgym_service.json_routes import json_response, problem, read_body
from deskgym_service.mcp.tools import SERVER
from deskgym_service.messages import Json
from deskgym_service.scope import NoSuchFamily, Scope

LISTED_SEEDS = 100
"""For each generated task and split. Any other seed can be played too."""


def _schemas() -> Json:
    # A client that sees the title "Action" lists tools before it resets, and so before the task is known.
    action = Action.model_json_schema() | {
        "title": "ToolCall",
        "description": "One call to one of the tools that the first observation lists under metadata.tools.",
    }
    plain = Observation.model_json_schema()
    of_tool_call = {"title": "CallToolObservation", "required": ["tool_name", "result", "error"]}
    of_tool_list = {"title": "ListToolsObservation", "required": ["tools"]}
    observation = {"type": "object", "anyOf": [plain, of_tool_call, of_tool_list]}
    return {
        "action": action,
        "observation": observation,
        "reset_observation": plain,
        "state": State.model_json_schema(),
    }


_SCHEMAS = _schemas()


class InSplit(Struct):
    split: Split


class AtIndex(InSplit):
    index: int


class InRange(InSplit):
    start: int | None = None
    stop: int | None = None


async def health(_request: Request, _scope: Scope) -> Response:
    """Liveness."""
    return json_response({"status": "healthy"})


async def schema(_request: Request, _scope: Scope) -> Response:
    """JSON Schemas of actions, observations and state."""
    return json_response(_SCHEMAS)


async def metadata(_request: Request, scope: Scope) -> Response:
    """The environment's name and description."""
    if scope.family:
        description = "\n".join(f"{task.id}: {task.summary}" for task in await scope.tasks())
    else:
        description = "Office work for LLM agents. The reset option `task` chooses the task."
    absent = dict.fromkeys(("readme_content", "author", "documentation_url"))
    return json_response(SERVER | {"name": scope.family or "deskgym", "description": description} | absent)


async def list_environments(_request: Request, scope: Scope) -> Response:
    """The families, each of which is an `env` of the routes that list tasks."""
    return json_response(await scope.families())


async def splits(request: Request, scope: Scope) -> Response:
    """The splits."""
    await _listing(request, scope, "train")
    return json_response([{"name": split, "type": split} for split in ("train", "test")])


async def tasks(request: Request, scope: Scope) -> Response:
    """The tasks of a split. Each is a set of reset options."""
    listed = await _listing(request, scope, (await read_body(request, InSplit)).split)
    return json_response({"tasks": listed, "env_name": request.path_params["env"]})


async def num_tasks(request: Request, scope: Scope) -> Response:
    """How many tasks a split lists."""
    listed = await _listing(request, scope, (await read_body(request, InSplit)).split)
    return json_response({"num_tasks": len(listed)})


async def task(request: Request, scope: Scope) -> Response:
    """One task of a split."""
    asked = await read_body(request, AtIndex)
    listed = await _listing(request, scope, asked.split)
    if not 0 <= asked.index < len(listed):
        return problem(BadOption(f"index must be from 0 to {len(listed) - 1}"), 400)
    return json_response({"task": listed[asked.index]})


async def task_range(request: Request, scope: Scope) -> Response:
    """A slice of a split's tasks."""
    asked = await read_body(request, InRange)
    return json_response({"tasks": (await _listing(request, scope, asked.split))[asked.start : asked.stop]})


async def _listing(request: Request, scope: Scope, split: Split) -> list[Json]:
    """Fixed stories are left out, as they are from every training default."""
    family = request.path_params["env"]
    if scope.family not in (None, family):
        raise NoSuchFamily(f"{scope.prefix} lists only {scope.family}")
    generated = [task.id for task in await Scope(scope.backend, family).tasks() if task.generated]
    return [
        {"task": task, "seed": seed, "split": split} for seed in range(LISTED_SEEDS) for task in generated
    ]
