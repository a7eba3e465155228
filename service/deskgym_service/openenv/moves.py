"""Reset, step and state, in the shapes that the socket and the HTTP routes share."""

from collections.abc import Awaitable, Callable
from typing import Annotated

from msgspec import Meta, Struct

from deskgym.errors import BadOption, UnknownEpisode
from deskgym.protocol import MAX_SEED, Setup, Split
from deskgym.records import checked_seed
from deskgym.results import StepResult
from deskgym_service.json_routes import Json, convert
from deskgym_service.scope import Scope, describe_tools, family_of
from deskgym_service.seats import Seat

_Name = Annotated[str, Meta(max_length=80)]


class Reset(Struct):
    """Any other key is an option of the task, and one that the task lacks is refused by name."""

    task: _Name | None = None
    task_id: _Name | None = None
    difficulty: _Name | None = None
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] | None = None
    split: Split | None = None
    scenario: str | None = None
    episode_id: Annotated[str, Meta(max_length=255)] | None = None


class Outcome(Struct, gc=False):
    """Only `observation` is for the agent's eyes. Scores are in `metadata`, beside it."""

    observation: Json
    reward: float | None
    done: bool
    metadata: Json


async def read_reset(scope: Scope, data: Json) -> tuple[Setup, str | None]:
    """The setup, and the caller's own label for the episode. A task's name is never a path here."""
    asked = convert(data, Reset)
    options = {name: value for name, value in data.items() if name not in Reset.__struct_fields__}
    if asked.scenario is None:
        task = await _choose_task(scope, asked)
    elif asked.task or asked.task_id or asked.difficulty:
        raise BadOption("a scenario decides its own task; leave out task, task_id and difficulty")
    else:
        task = ""
    setup = Setup(task, checked_seed(asked.seed), asked.split or "train", options, scenario=asked.scenario)
    return setup, asked.episode_id


async def _choose_task(scope: Scope, asked: Reset) -> str:
    if asked.task and asked.task_id and asked.task != asked.task_id:
        raise BadOption("task and task_id name different tasks; give one of them")
    name = asked.task or asked.task_id or (await scope.families())[0]
    if scope.family and "/" not in name and name not in await Scope(scope.gym, None).families():
        name = f"{scope.family}/{name}"
    family, _, tier = name.partition("/")
    if tier and asked.difficulty not in (None, tier):
        raise BadOption(f"the task {name} is not of the difficulty {asked.difficulty!r}")
    return f"{family}/{asked.difficulty}" if asked.difficulty else name


async def reset(scope: Scope, seat: Seat, setup: Setup) -> Outcome:
    episode, opening = await seat.reset(setup)
    if scope.family not in (None, family_of(episode.task)):
        await seat.close()
        raise BadOption(f"{scope.prefix} serves only {scope.family}; use the root URL for {episode.task}")
    observation = opening.result.observation
    # Inside `metadata` is the one place that every client keeps: 0.3's tool client drops other fields, and
    # any tool client takes an observation with `tools` for a bare list of them.
    brief = {"prompt": observation["text"], "tools": describe_tools([episode.info], "input_schema")}
    about = {
        "score": opening.result.score,
        "task": episode.task,
        "task_version": episode.info.version,
        "split": episode.split,
        "seed": episode.seed,
    }
    return Outcome({**observation, "metadata": brief}, None, False, about)


async def step(
    scope: Scope, seat: Seat, action: Json, apply: Callable[[Json], Awaitable[StepResult]]
) -> Outcome:
    """A tool client's action gets a tool client's observation, and any other the task's own."""
    if action.get("type") == "list_tools":
        return await _list_tools(scope, seat)
    result = await apply(action)
    observation = result.observation
    if "tool_name" in action:
        observation = await _as_tool_call(seat, str(action["tool_name"]), observation)
    beside: Json = {"score": result.score, "truncated": result.truncated}
    if result.grade:
        beside |= {"success": result.grade.success, "grade": result.grade}
    return Outcome(observation, result.reward, result.done, beside)


async def state(seat: Seat, label: str | None) -> Json:
    found = (await (await seat.episode()).state()).model_dump()
    return found if label is None else found | {"episode_id": label}


async def _list_tools(scope: Scope, seat: Seat) -> Outcome:
    try:
        episode = await seat.episode()
    except UnknownEpisode:
        return Outcome({"tools": await scope.tools(None, "input_schema")}, 0.0, False, {})
    return Outcome({"tools": describe_tools([episode.info], "input_schema")}, 0.0, episode.done, {})


async def _as_tool_call(seat: Seat, name: str, observation: Json) -> Json:
    text = observation["text"]
    if observation["error"]:
        exists = any(tool["name"] == name for tool in (await seat.episode()).tools)
        error = {"error_type": "execution_error" if exists else "tool_not_found", "message": text}
        return {"tool_name": name, "result": None, "error": error}
    content = [{"type": "text", "text": text}]
    result = {"content": content, "structured_content": observation, "data": observation, "is_error": False}
    return {"tool_name": name, "result": result, "error": None}
