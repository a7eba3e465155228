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
from deskgym_cli.evaluation.agent import Agent, is_models_own_doing
from deskgym_cli.evaluation.keys import issuer, keys_for, withheld
from deskgym_cli.evaluation.session import Session
from deskgym_cli.evaluation.settings import Settings
from deskgym_cli.options import option
from deskgym_cli.report import show_scores
from deskgym_cli.runs import seeds_for, show_failures
from deskgym_workers.chat import ChatEndpoint

_ATTEMPTS = 6


class ToolCalls(StrEnum):
    native = "native"
    text = "text"


def _also_from(variable: str, name: str, help: str) -> Any:
    own = f"DESKGYM_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", help=help, envvar=[own, variable])


def evaluate(
    model: Annotated[str, _also_from("MODEL_NAME", "model", "The model's name at the endpoint.")],
    base_url: Annotated[str, _also_from("API_BASE_URL", "base-url", "An OpenAI-compatible endpoint.")],
    api_key: Annotated[list[str] | None, option("api-key", "A key for it. Repeat it for failover.")] = None,
    task: Annotated[
        list[str] | None, option("task", "A task, family or file. Repeatable. Default: every generated tier.")
    ] = None,
    episodes: Annotated[int, option("episodes", "How many in all, for each --task.", min=1)] = 20,
    seed: Annotated[int, option("seed", "The first seed.", min=0)] = 0,
    split: options.SplitOption = options.Split.test,
    group_size: Annotated[int, option("group-size", "Trials on each seed, for pass@k.", min=1)] = 1,
    reset_options: options.ResetOptions = None,
    tool_calls: Annotated[
        ToolCalls, option("tool-calls", "The API's own, or JSON in text.")
    ] = ToolCalls.native,
    system: Annotated[str | None, option("system", "A system prompt, in place of the default.")] = None,
    temperature: Annotated[float | None, option("temperature", "Default: the endpoint's.", min=0)] = None,
    max_tokens: Annotated[int, option("max-tokens", "For each reply, reasoning included.", min=1)] = 2048,
    extra_body: Annotated[str, option("extra-body", "A JSON object to add to each request.")] = "{}",
    give_up_after: Annotated[
        int | None, option("give-up-after", "End an episode after this many bad moves in a row.", min=1)
    ] = None,
    timeout: Annotated[float, option("timeout", "Seconds to wait for a reply.", min=0.1)] = 300,
    concurrency: Annotated[int, option("concurrency", "Episodes in flight at once.", min=1)] = 16,
    out: Annotated[Path | None, option("out", "A JSONL file to write, or to resume.", dir_okay=False)] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Start the --out file afresh.")] = False,
    log_lines: Annotated[
        bool, option("log-lines", "Print START, STEP and END lines for each episode.")
    ] = False,
    url: Annotated[
        str | None, _also_from("ENV_BASE_URL", "url", "A running service. Default: start one.")
    ] = None,
    token: options.Token = None,
    patience: options.Patience = DEFAULT_PATIENCE,
) -> None:
    """Score a model behind an OpenAI-compatible endpoint. Exits with 1 if any episode has no score."""
    keys, seeds = keys_for(base_url, api_key or [], os.environ), seeds_for(episodes, group_size, seed)
    request = _request(base_url, max_tokens, temperature, extra_body)
    chosen = (task or [], split.literal, seed, group_size, options.reset_options(reset_options))
    settings = Settings(
        model, base_url.rstrip("/"), tool_calls.value, system, request, give_up_after, *chosen
    )
    endpoint = ChatEndpoint(
        base_url, model, keys, timeout=timeout, attempts=_ATTEMPTS, is_refusal=is_models_own_doing
    )
    agent, session = Agent(endpoint, settings), Session(settings, out, log_lines)

    async def play() -> None:
        async with runtime.client(url, token, patience) as gym, endpoint:
            await session.play(await session.prepare(gym, seeds, overwrite), agent, concurrency)

    runtime.run(play())
    show_scores(session.run.report(), terminal.err if log_lines else terminal.out)
    if agent.outgrown:
        terminal.err.print(
            f"{agent.outgrown:,} episodes outgrew the model's context, and were scored as they stood"
        )
    if session.failures:
        _explain_failures(session, agent.refusal, keys, withheld(base_url, os.environ), out)
        raise typer.Exit(1)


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


def _explain_failures(
    session: Session, refusal: str, keys: list[str], unsent: list[str], out: Path | None
) -> None:
    show_failures(session.failures)
    for key in keys:
        refusal = refusal.replace(key, "[key]")
    if refusal:
        terminal.err.print(f"The endpoint said: {terminal.printable(refusal[:500])}")
    if unsent and not keys:
        names = " and ".join(unsent)
        terminal.err.print(f"No key was sent: this is not the endpoint for {names}. Give one with --api-key.")
    if session.unplayed:
        terminal.err.print(f"Stopped with {session.unplayed:,} episodes unplayed, as the failures went on")
    if out:
        terminal.err.print("Run the same command again to play the episodes that have no score")
