"""Episodes as an Inspect AI task. An outage is a sample's error, and never its score."""

from collections.abc import Iterable
from typing import Any

import msgspec

from deskgym.adapters.extras import needs_extra
from deskgym.adapters.service import Service
from deskgym.conversation import render, system_prompt
from deskgym.episode import Episode
from deskgym.gym import connect
from deskgym.protocol import Split
from deskgym.replies import read_reply, tool_action

with needs_extra("inspect"):
    from inspect_ai import Task  # type: ignore[import-not-found]
    from inspect_ai.dataset import Sample  # type: ignore[import-not-found]
    from inspect_ai.model import (  # type: ignore[import-not-found]
        ChatMessageSystem,
        ChatMessageTool,
        ChatMessageUser,
        get_model,
    )
    from inspect_ai.scorer import Score, mean, scorer, stderr  # type: ignore[import-not-found]
    from inspect_ai.solver import solver  # type: ignore[import-not-found]
    from inspect_ai.tool import ToolInfo  # type: ignore[import-not-found]


def deskgym_task(
    task: str, service: Service, seeds: Iterable[int], split: Split = "test", **options: Any
) -> Any:
    """A sample for each seed, scored by `score` and `success`. Other keywords are reset options."""
    samples = [
        Sample(
            f"{task}, seed {seed}", id=f"seed-{seed}", metadata={"task": task, "seed": seed, "split": split}
        )
        for seed in seeds
    ]

    # The service is closed over: Inspect writes a solver's arguments to its log, and it holds a token.
    def deskgym_agent() -> Any:
        async def solve(state: Any, _generate: Any) -> Any:
            async with (
                connect(service.url, token=service.token, patience=service.patience) as gym,
                await gym.reset(**state.metadata, **options) as episode,
            ):
                await _play(episode, state)
            return state

        return solve

    grader = scorer(metrics={name: [mean(), stderr()] for name in ("score", "success")})(deskgym_grade)
    return Task(samples, solver=solver(deskgym_agent)(), scorer=grader(), name=task)


def deskgym_grade() -> Any:
    async def score(state: Any, _target: Any) -> Any:
        grade = state.store.get("grade")
        return Score(value={"score": grade["score"], "success": float(grade["success"])}, metadata=grade)

    return score


async def _play(episode: Episode, state: Any) -> None:
    async def keep_grade() -> None:
        """Called after every step, since one of Inspect's limits can end a sample anywhere."""
        state.store.set("grade", msgspec.to_builtins(await episode.grade()))

    async def step(action: object) -> str:
        if episode.done:
            return "The episode is over."
        before = episode.observation
        await episode.step(action)
        await keep_grade()
        return render(episode.observation, before)

    await keep_grade()
    tools = [ToolInfo(**tool) for tool in episode.tools]
    state.messages = [
        ChatMessageSystem(content=system_prompt()),
        ChatMessageUser(content=render(episode.observation)),
    ]
    while not episode.done:
        state.output = await get_model().generate(state.messages, tools)
        if state.output.stop_reason == "model_length":
            return
        reply = state.output.message
        state.messages.append(reply)
        for call in reply.tool_calls or ():
            text = await step(tool_action(call.function, call.parse_error or call.arguments))
            state.messages.append(ChatMessageTool(content=text, tool_call_id=call.id, function=call.function))
        if not reply.tool_calls:
            [written] = read_reply({"content": reply.text})
            state.messages.append(ChatMessageUser(content=await step(written.action)))
