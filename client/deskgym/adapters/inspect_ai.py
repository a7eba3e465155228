"""Episodes as an Inspect AI task. An outage is a sample's error, and never its score."""

from collections.abc import Iterable
from typing import Any

import msgspec

from deskgym.adapters.extras import needs_extra
from deskgym.adapters.service import Service
from deskgym.conversation import render
from deskgym.episode import Episode
from deskgym.errors import ModelUnavailable
from deskgym.gym import connect
from deskgym.prompts import system_prompt
from deskgym.protocol import Split
from deskgym.replies import Message, read_reply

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

_METRICS = ("score", "signed_score", "success")
_FINISH_REASONS = {"stop": "stop", "tool_calls": "tool_calls", "max_tokens": "length"}


def deskgym_task(
    task: str, service: Service, seeds: Iterable[int], split: Split = "test", **options: Any
) -> Any:
    """A sample for each seed, scored by `score`, `signed_score` and `success`.

    Other keywords are reset options, such as `level`.
    """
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

    grader = scorer(metrics={name: [mean(), stderr()] for name in _METRICS})(deskgym_grade)
    return Task(samples, solver=solver(deskgym_agent)(), scorer=grader(), name=task)


def deskgym_grade() -> Any:
    async def score(state: Any, _target: Any) -> Any:
        grade = state.store.get("grade")
        return Score(value={name: float(grade[name]) for name in _METRICS}, metadata=grade)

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
        stop_reason, reply = state.output.stop_reason, state.output.message
        if stop_reason == "model_length" and episode.step_count:
            return
        calls = read_reply(_as_message(reply), _FINISH_REASONS.get(stop_reason))
        # Inspect calls "error" and "abort" unknown, along with some providers' words for an ordinary end.
        broken_off = stop_reason == "unknown" and isinstance(calls[0].action, str)
        if state.output.error or broken_off or stop_reason in ("model_length", "content_filter"):
            words = state.output.error or reply.text
            raise ModelUnavailable(f"the model's provider gave no reply ({stop_reason}): {words[:500]}")
        if calls[0].id is None:
            state.messages.append(reply.model_copy(update={"tool_calls": None}))
            state.messages.append(ChatMessageUser(content=await step(calls[0].action)))
            continue
        state.messages.append(reply)
        for sent, call in zip(reply.tool_calls, calls, strict=True):
            text = await step(call.action)
            state.messages.append(ChatMessageTool(content=text, tool_call_id=sent.id, function=sent.function))


def _as_message(reply: Any) -> Message:
    calls = [
        {"id": call.id, "function": {"name": call.function, "arguments": call.parse_error or call.arguments}}
        for call in reply.tool_calls or ()
    ]
    parts = () if isinstance(reply.content, str) else reply.content
    thought_apart = any(part.type == "reasoning" for part in parts)
    return {"content": reply.text, "tool_calls": calls, "reasoning": thought_apart}
