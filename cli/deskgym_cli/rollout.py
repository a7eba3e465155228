"""`deskgym rollout`"""

from contextlib import aclosing
from pathlib import Path
from typing import Annotated

import typer

from deskgym.errors import BadOption
from deskgym.gym import DEFAULT_PATIENCE
from deskgym_cli import options, runtime, terminal
from deskgym_cli.options import option
from deskgym_cli.policies import named_policy
from deskgym_cli.selection import naming_the_file
from deskgym_cli.summary import Summary
from deskgym_cli.trajectory_files import TrajectoryWriter

_POLICY_HELP = "oracle (the default), random, noop, or your own as MODULE:FUNCTION. Repeat it to compare."


def rollout(
    task: options.TaskName,
    url: options.Url = None,
    token: options.Token = None,
    patience: options.Patience = DEFAULT_PATIENCE,
    policy: Annotated[list[str] | None, option("policy", _POLICY_HELP)] = None,
    episodes: Annotated[int, option("episodes", "How many in all, for each policy.", min=1)] = 100,
    seed: options.FirstSeed = 0,
    split: options.SplitOption = options.Split.train,
    group_size: Annotated[int, option("group-size", "Episodes on each seed.", min=1)] = 1,
    concurrency: options.Concurrency = 512,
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
    settings = {"group_size": group_size, "concurrency": concurrency, **options.reset_options(reset_options)}

    async def play_all(file: TrajectoryWriter) -> Summary:
        async with runtime.client(url, token, patience) as gym:
            summary = Summary()
            for name, chosen in policies.items():
                run = gym.rollouts(chosen, task, seeds, split=split.literal, **settings)
                with terminal.progress_bar(episodes) as advance:
                    async with aclosing(run):
                        async for trajectory in run:
                            file.write(trajectory)
                            summary.add(name, trajectory)
                            advance()
            return summary

    with TrajectoryWriter(out, "w" if overwrite else "x") as file, naming_the_file(task):
        summary = runtime.run(play_all(file))
    summary.show()
    if summary.failures:
        raise typer.Exit(1)
