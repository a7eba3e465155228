"""The command's options, and its last words."""

import json
import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from deskgym.errors import BadOption
from deskgym.gym import DEFAULT_PATIENCE
from deskgym_cli import options, runtime, terminal
from deskgym_cli.evaluation.agent import Agent, is_garbled_call
from deskgym_cli.evaluation.keys import issuer, keys_for, withheld
from deskgym_cli.evaluation.session import Session
from deskgym_cli.evaluation.settings import Settings
from deskgym_cli.options import option
from deskgym_cli.report import show_scores
from deskgym_workers.chat import ChatEndpoint

_ATTEMPTS = 4
_PATIENCE = 60.0  # Seconds. A server that restarts, or sheds load, is often back within them.


class ToolCalls(StrEnum):
    native = "native"
    text = "text"


_Model = Annotated[str, option("model", "The model's name at the endpoint.", also_from="MODEL_NAME")]
_BaseUrl = Annotated[str, option("base-url", "An OpenAI-compatible endpoint.", also_from="API_BASE_URL")]
_Tasks = Annotated[
    list[str] | None, option("task", "A task, family or file. Repeatable. Default: every generated tier.")
]
_ToolCalls = Annotated[ToolCalls, option("tool-calls", "The API's own, or JSON in text.")]
_GiveUpAfter = Annotated[
    int | None, option("give-up-after", "End an episode after this many bad moves in a row.", min=1)
]
_LogLines = Annotated[bool, option("log-lines", "Print START, STEP and END lines for each episode.")]
_Url = Annotated[
    str | None, option("url", "A running service. Default: start one.", also_from="ENV_BASE_URL")
]


def evaluate(
    model: _Model,
    base_url: _BaseUrl,
    api_key: Annotated[list[str] | None, option("api-key", "A key for it. Repeat it for failover.")] = None,
    task: _Tasks = None,
    episodes: Annotated[int, option("episodes", "How many in all, for each --task and level.", min=1)] = 20,
    seed: options.FirstSeed = 0,
    split: options.SplitOption = options.Split.test,
    group_size: Annotated[int, option("group-size", "Trials on each seed, for pass@k.", min=1)] = 1,
    reset_options: options.ResetOptions = None,
    level: Annotated[list[int] | None, option("level", "A level to play each seed at. Repeatable.")] = None,
    tool_calls: _ToolCalls = ToolCalls.native,
    system: Annotated[str | None, option("system", "A system prompt, in place of the default.")] = None,
    temperature: Annotated[float | None, option("temperature", "Default: the endpoint's.", min=0)] = None,
    max_tokens: Annotated[int, option("max-tokens", "For each reply, reasoning included.", min=1)] = 2048,
    extra_body: Annotated[str, option("extra-body", "A JSON object to add to each request.")] = "{}",
    give_up_after: _GiveUpAfter = None,
    timeout: Annotated[float, option("timeout", "Seconds to wait for a reply.", min=0.1)] = 300,
    concurrency: options.Concurrency = 16,
    out: Annotated[Path | None, option("out", "A JSONL file to write, or to resume.", dir_okay=False)] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Start the --out file afresh.")] = False,
    log_lines: _LogLines = False,
    url: _Url = None,
    token: options.Token = None,
    patience: options.Patience = DEFAULT_PATIENCE,
) -> None:
    """Score a model behind an OpenAI-compatible endpoint. Exits with 1 if any episode has no score."""
    keys = keys_for(base_url, api_key or [], os.environ)
    seeds = options.seeds_for(episodes, group_size, seed)
    request = _request(base_url, max_tokens, temperature, extra_body)
    chosen = (task or [], split.literal, seed, group_size, options.reset_options(reset_options))
    levels = sorted(set(level)) if level else None
    settings = Settings(
        model, base_url.rstrip("/"), tool_calls.value, system, request, give_up_after, *chosen, levels
    )
    endpoint = _endpoint(settings, keys, timeout)
    agent, session = Agent(endpoint, settings), Session(settings, out, log_lines)

    async def play() -> None:
        async with runtime.client(url, token, patience) as gym, endpoint:
            await session.play(gym, seeds, agent, concurrency, afresh=overwrite)

    runtime.run(play())
    _conclude(session, endpoint, keys)


def _endpoint(settings: Settings, keys: list[str], timeout: float) -> ChatEndpoint:
    return ChatEndpoint(
        *(settings.base_url, settings.model, keys),
        timeout=timeout,
        attempts=_ATTEMPTS,
        patience=_PATIENCE,
        quoting=True,
        is_refusal=is_garbled_call,
    )


def _request(base_url: str, max_tokens: int, temperature: float | None, extra_body: str) -> dict[str, Any]:
    try:
        extra = json.loads(extra_body)
    except ValueError:
        extra = None
    if not isinstance(extra, dict) or extra.keys() & {"model", "messages", "tools", "stream"}:
        raise BadOption(
            '--extra-body must be a JSON object such as {"top_p": 0.9}, of sampling settings only'
        )
    # OpenAI's reasoning models refuse the older name, and some other servers ignore the newer.
    limit = "max_completion_tokens" if issuer(base_url) == "OPENAI_API_KEY" else "max_tokens"
    request = {limit: max_tokens, "temperature": temperature} | extra
    return {name: value for name, value in request.items() if value is not None}


def _conclude(session: Session, endpoint: ChatEndpoint, keys: list[str]) -> None:
    show_scores(session.run.report(), terminal.err if session.log_lines else terminal.out)
    if session.failures:
        session.failures.show()
        _explain_failures(session, endpoint, keys)
        raise typer.Exit(1)


def _explain_failures(session: Session, endpoint: ChatEndpoint, keys: list[str]) -> None:
    model, base_url = session.settings.model, session.settings.base_url
    if not endpoint.answered:
        terminal.err.print(
            f"The model never answered. See that {base_url}/chat/completions serves {model}, "
            "or correct --base-url, --model or --api-key."
        )
    if not keys and (unsent := withheld(base_url, os.environ)):
        names = " and ".join(unsent)
        terminal.err.print(f"No key was sent: this is not the endpoint for {names}. Give one with --api-key.")
    if session.unplayed:
        terminal.err.print(f"Stopped with {session.unplayed:,} episodes unplayed, as the failures went on")
    if session.out:
        terminal.err.print("Run the same command again to play the episodes that have no score")
