"""`deskgym play`"""

import shlex
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from deskgym import Episode, Gym
from deskgym.errors import BadOption, BadRequest, EpisodeFinished
from deskgym.gym import DEFAULT_PATIENCE
from deskgym_cli import options, runtime
from deskgym_cli.display import show_grade, show_observation, show_tools
from deskgym_cli.options import option
from deskgym_cli.saved_episode import SavedEpisode, holding
from deskgym_cli.selection import naming_the_file
from deskgym_cli.terminal import printable
from deskgym_cli.trajectory_files import TrajectoryWriter
from deskgym_cli.typed_moves import lines_of, parse_move

_HOW = """Write a move as JSON, or as: TOOL ARGUMENT=VALUE ARGUMENT="several words".
`help` describes the tools, `help TOOL` just one, and `quit` ends the episode."""
_MOVES_HELP = (
    "Each in its own quotes. `-` reads them from standard input, as does giving none without --save."
)
_SAVE_HELP = "Keep the episode in this file, or go on with the one that is there."


def play(
    context: typer.Context,
    moves: Annotated[list[str] | None, typer.Argument(help=_MOVES_HELP)] = None,
    task: Annotated[str | None, option("task", options.TASK_HELP)] = None,
    url: options.Url = None,
    token: options.Token = None,
    patience: options.Patience = DEFAULT_PATIENCE,
    seed: Annotated[int, option("seed", "Which scenario.", min=0)] = 0,
    split: options.SplitOption = options.Split.train,
    reset_options: options.ResetOptions = None,
    blind: Annotated[bool, option("blind", "Show no reward or score until the episode is over.")] = False,
    out: Annotated[Path | None, typer.Option(help="Add the trajectory to this file.", dir_okay=False)] = None,
    save: Annotated[Path | None, typer.Option(help=_SAVE_HELP, dir_okay=False)] = None,
) -> None:
    """Play one episode yourself: at a prompt, from a pipe, or a few moves to each command."""
    typed = [move.strip() for move in moves or ([] if save else ["-"])]
    for move in typed:
        _check(move)
    with holding(save) if save else nullcontext() as saved:
        if saved:
            _check_can_continue(saved, context, save)
            sitting = _Sitting(saved.blind or blind, out or (Path(saved.out) if saved.out else None), save)
        elif task is None:
            context.fail("Missing option '--task'" + (f", as {save} holds no episode yet" if save else ""))
        else:
            sitting = _Sitting(blind, out, save)
        reset = {"task": task, "seed": seed, "split": split.literal, **options.reset_options(reset_options)}

        async def sit(file: TrajectoryWriter) -> None:
            async with runtime.client(url, token, patience) as gym:
                await sitting.play(gym, saved, reset, typed, file)

        with TrajectoryWriter(sitting.out, "a") as file, naming_the_file(task or str(save)):
            runtime.run(sit(file))


def _check(move: str) -> None:
    """Before any is made, so that a slip in one does not leave the moves after it to be made alone."""
    try:
        if move not in ("", "-") and not _is_help(move):
            parse_move(move)
    except BadRequest as error:
        raise BadRequest(f"no move was made: in {move[:60]!r}, {error}") from None


def _check_can_continue(saved: SavedEpisode, context: typer.Context, path: Path | None) -> None:
    for name in ("task", "seed", "split", "reset_options"):
        if (source := context.get_parameter_source(name)) and source.name == "COMMANDLINE":
            raise BadOption(
                f"{path} already holds an episode; to go on with it leave out --task, --seed, --split and "
                "--option, or else choose another file"
            )
    if saved.over:
        raise EpisodeFinished(f"the episode in {path} is over; start another in a new file")


def _is_help(line: str) -> bool:
    return line.split()[:1] == ["help"]


@dataclass
class _Sitting:
    """One command's share of an episode."""

    blind: bool
    out: Path | None
    save: Path | None

    async def play(
        self,
        gym: Gym,
        saved: SavedEpisode | None,
        reset: dict[str, Any],
        moves: list[str],
        file: TrajectoryWriter,
    ) -> None:
        async with await (gym.resume(saved.checkpoint) if saved else gym.reset(**reset)) as episode:
            over = False
            try:
                if not (saved and moves):
                    self._introduce(episode)
                ended = await self._make_moves(episode, moves)
                if ended or not self.save:
                    file.write(await episode.trajectory())
                    over = True
            finally:
                if self.save:
                    out = str(self.out.absolute()) if self.out else None
                    SavedEpisode(1, episode.checkpoint(), self.blind, out, over).write(self.save)
            if over and (episode.done or not self.blind):
                show_grade(await episode.grade())

    def _introduce(self, episode: Episode) -> None:
        print(_HOW if self.blind else f"{episode.task}, seed {episode.seed}. {_HOW}")
        if self.save:  # This player pays a whole command for each `help`.
            print(
                printable(f"Make moves with: deskgym play --save {shlex.quote(str(self.save))} 'MOVE' ...\n")
            )
            show_tools(episode.tools)
        else:
            print(f"Tools: {', '.join(tool['name'] for tool in episode.tools)}")
        print()
        show_observation(episode.first_observation)
        if episode.step_count:
            print(f"\nAfter move {episode.step_count}:")
            show_observation(episode.observation)

    async def _make_moves(self, episode: Episode, moves: list[str]) -> bool:
        """Returns whether the episode has ended."""
        lines = lines_of(moves)
        while not episode.done and (line := await anext(lines, None)) is not None:
            if line == "quit":
                return True
            if _is_help(line):
                named = [tool for tool in episode.tools if tool["name"] in line.split()]
                show_tools(named or episode.tools)
            elif line:
                await self._step(episode, line)
        return episode.done

    async def _step(self, episode: Episode, line: str) -> None:
        try:
            action = parse_move(line)
        except BadRequest as error:
            print(printable(f"No step was taken: {error}"))
            return
        result = await episode.step(action)
        show_observation(result.observation)
        if not self.blind:
            print(f"[reward {result.reward:+.2f}, score {result.score:.2f}]")
