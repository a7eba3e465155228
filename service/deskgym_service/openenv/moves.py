"""Reset, step and state, in the shapes that the socket and the HTTP routes share."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from deskgym.errors import BadOption
from deskgym.protocol import MAX_SEED, Describe, Setup, Split, Started
from deskgym.records import checked_seed
from deskgym.results import StepResult, TaskInfo
from deskgym_service.episodes import ServedEpisode
from deskgym_service.messages import Json, convert
from deskgym_service.scope import Scope, describe_tools, family_of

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


async def read_reset(scope: Scope, data: Any) -> tuple[Setup, str | None]:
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
    if scope.family:
        task = task or (await scope.backend.ask(Describe(setup), TaskInfo)).id
        if family_of(task) != scope.family:
            raise BadOption(f"{scope.prefix} serves only {scope.family}; use the root URL for {task}")
    return setup, asked.episode_id


async def _choose_task(scope: Scope, asked: Reset) -> str:
    if asked.task and asked.task_id and asked.task != asked.task_id:
        raise BadOption("task and task_id name different tasks; give one of them")
    name = asked.task or asked.task_id or (await scope.families())[0]
    if scope.family and "/" not in name and name not in await Scope(scope.backend, None).families():
        name = f"{scope.family}/{name}"
    family, _, tier = name.partition("/")
    if tier and asked.difficulty not in (None, tier):
        raise BadOption(f"the task {name} is not of the difficulty {asked.difficulty!r}")
    return f"{family}/{asked.difficulty}" if asked.difficulty else name


def opening(setup: Setup, started: Started) -> Outcome:
    info, result = started.info, started.opening.result
    # Inside `metadata` is the one place that every client keeps: 0.3's tool client drops other fields, and
    # any tool client takes an observation with `tools` for a bare list of them.
    brief = {"prompt": result.observation["text"], "tools": describe_tools([info], "input_schema")}
    about = {
        "score": result.score,
        "task": info.id,
        "task_version": info.version,
        "split": setup.split,
        "seed": setup.seed,
    }
    return Outcome({**result.observation, "metadata": brief}, None, False, about)


def lists_tools(action: object) -> bool:
    """Such an action takes no turn."""
    return isinstance(action, dict) and action.get("type") == "list_tools"


async def tool_list(episode: ServedEpisode) -> Outcome:
    brief = await episode.brief()
    return Outcome({"tools": describe_tools([brief.info], "input_schema")}, 0.0, brief.done, {})


async def stepped(episode: ServedEpisode, action: object, result: StepResult) -> Outcome:
    """A tool client's action gets a tool client's observation, and any other the task's own."""
    observation = result.observation
    if isinstance(action, dict) and "tool_name" in action:
        observation = await _as_tool_call(episode, action["tool_name"], observation)
    beside: Json = {"score": result.score, "truncated": result.truncated}
    if result.grade:
        beside |= {"success": result.grade.success, "grade": result.grade}
    return Outcome(observation, result.reward, result.done, beside)


async def _as_tool_call(episode: ServedEpisode, asked: object, observation: Json) -> Json:
    text, name = (
        observation["text"],
        asked.encode(errors="replace").decode() if isinstance(asked, str) else "",
    )
    if observation["error"]:
        exists = any(tool["name"] == name for tool in (await episode.brief()).info.tools)
        error = {"error_type": "execution_error" if exists else "tool_not_found", "message": text}
        return {"tool_name": name, "result": None, "error": error}
    content = [{"type": "text", "text": text}]
    result = {"content": content, "structured_content": observation, "data": observation, "is_error": False}
    return {"tool_name": name, "result": result, "error": None}
