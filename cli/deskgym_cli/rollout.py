"""`deskgym rollout`"""

import os
from contextlib import aclosing, suppress
from itertools import product
from pathlib import Path
from typing import Annotated, Any

import typer
from msgspec.structs import replace

from deskgym import Gym
from deskgym.errors import BadOption, ServiceError
from deskgym.gym import DEFAULT_PATIENCE
from deskgym.records import is_scenario_file
from deskgym_cli import options, runtime, terminal
from deskgym_cli.options import option
from deskgym_cli.policies import check_can_play, is_users_own, named_policy
from deskgym_cli.selection import naming_the_file
from deskgym_cli.summary import Summary
from deskgym_cli.trajectory_files import TrajectoryWriter

_POLICY_HELP = "oracle (the default), random, noop, or your own as MODULE:FUNCTION. Repeat it to compare."
_TIMEOUT_HELP = "Seconds that your own policy has for each turn, after which its episode fails."


def rollout(
    task: Annotated[list[str], option("task", f"{options.TASK_HELP} Repeatable.")],
    url: options.Url = None,
    token: options.Token = None,
    patience: options.Patience = DEFAULT_PATIENCE,
    policy: Annotated[list[str] | None, option("policy", _POLICY_HELP)] = None,
    episodes: Annotated[int, option("episodes", "How many in all, for each task and policy.", min=1)] = 100,
    seed: options.FirstSeed = 0,
    split: options.SplitOption = options.Split.train,
    group_size: Annotated[int, option("group-size", "Episodes on each seed.", min=1)] = 1,
    concurrency: options.Concurrency = 512,
    turn_timeout: Annotated[float | None, option("turn-timeout", _TIMEOUT_HELP, min=0.001)] = None,
    reset_options: options.ResetOptions = None,
    out: Annotated[
        Path | None, option("out", "Write trajectories to this JSONL file.", dir_okay=False)
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the --out file.")] = False,
) -> None:
    """Play a policy over many episodes. Exits with 1 if any episode failed."""
    policies = {name: named_policy(name) for name in policy or ["oracle"]}
    if out and len(policies) > 1:
        raise BadOption("a trajectory file holds one policy's episodes; give one --policy with --out")
    seeds = options.seeds_for(episodes, group_size, seed)
    if Path(variable := os.environ.get("DESKGYM_TASK", "")).is_file() and task == variable.split():
        task = [variable]  # One path with spaces in it, which Typer took for a list.
    tasks, reset = list(dict.fromkeys(task)), {"split": split.literal, **options.reset_options(reset_options)}
    settings = {"group_size": group_size, "concurrency": concurrency, **reset}

    async def play_all(file: TrajectoryWriter) -> Summary:
        async with runtime.client(url, token, patience) as gym:
            for each in tasks:
                await _check(gym, each, seed, reset, list(policies))
            summary = Summary()
            with terminal.progress_bar(episodes * len(tasks) * len(policies)) as advance:
                for each, name in product(tasks, policies):
                    limit = turn_timeout if is_users_own(name) else None
                    # The files of one family share a task's id, and must not share a row.
                    row = {"task": each} if len(tasks) > 1 and is_scenario_file(each) else {}
                    async with aclosing(
                        gym.rollouts(policies[name], each, seeds, turn_timeout=limit, **settings)
                    ) as run:
                        async for trajectory in run:
                            file.write(trajectory)
                            summary.add(name, replace(trajectory, **row))
                            advance()
            return summary

    with TrajectoryWriter(out, "w" if overwrite else "x") as file:
        summary = runtime.run(play_all(file))
    summary.show()
    if summary.failures:
        raise typer.Exit(1)


async def _check(gym: Gym, task: str, seed: int, reset: dict[str, Any], policies: list[str]) -> None:
    """Before anything is played or written, so that a mistake in the last --task costs nothing."""
    with naming_the_file(task), suppress(ServiceError):  # The run records that as a failed episode.
        async with await gym.reset(task, seed, **reset) as episode:
            for name in policies:
                check_can_play(name, episode.setup)
