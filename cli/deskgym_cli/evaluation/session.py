"""One sitting of an evaluation: pick up the file, play what is left, and say what happened."""

from collections.abc import Sequence
from contextlib import aclosing
from pathlib import Path

from deskgym import Gym, Trajectory
from deskgym.reports import Run
from deskgym.rollouts import play_groups
from deskgym_cli import terminal
from deskgym_cli.evaluation.agent import Agent
from deskgym_cli.evaluation.lines import log_block
from deskgym_cli.evaluation.plan import Plan, resume_file
from deskgym_cli.evaluation.settings import Settings
from deskgym_cli.selection import naming_the_file
from deskgym_cli.summary import Failures
from deskgym_cli.trajectory_files import TrajectoryWriter

_FEWEST_FAILURES_TO_STOP = 10


class Session:
    def __init__(self, settings: Settings, out: Path | None, log_lines: bool) -> None:
        self.run = Run()
        self.failures = Failures()
        self.unplayed = 0
        self.settings, self.out, self.log_lines = settings, out, log_lines
        self._file = TrajectoryWriter(out, "a")

    async def prepare(self, gym: Gym, seeds: Sequence[int], overwrite: bool) -> Plan:
        settings, out = self.settings, self.out
        plan = Plan(gym, settings.group_size)
        for name in settings.tasks or [task.id for task in await gym.tasks() if task.generated]:
            with naming_the_file(name):
                await plan.add(name, seeds, settings.split, settings.options)
        if out and out.exists() and out.stat().st_size and not overwrite:
            settings.require_saved_beside(out)
            for trajectory in resume_file(out, plan):
                self.run.add(trajectory)
            terminal.err.print(f"Resuming {out}, with {len(plan.remaining()):,} episodes left to play")
        elif out:
            out.write_bytes(b"")
            settings.save_beside(out)
        return plan

    async def play(self, plan: Plan, agent: Agent, concurrency: int) -> None:
        """Stops early if the model stays down, since every episode that is left would only fail too."""
        setups = plan.remaining()
        self.unplayed, failures_in_a_row = len(setups), 0
        playing = play_groups(agent, plan.open, setups, 1, concurrency)
        with self._file, terminal.progress_bar(len(setups), shown=not self.log_lines) as advance:
            async with aclosing(playing):
                async for trajectory in playing:
                    self._file.write(trajectory)
                    self._count(trajectory)
                    advance()
                    failures_in_a_row = failures_in_a_row + 1 if trajectory.error else 0
                    if failures_in_a_row >= max(2 * concurrency, _FEWEST_FAILURES_TO_STOP):
                        break

    def _count(self, trajectory: Trajectory) -> None:
        self.unplayed -= 1
        self.run.add(trajectory)
        if trajectory.error:
            self.failures.add(trajectory.error)
        if self.log_lines:
            print(log_block(trajectory, self.settings.model), flush=True)
