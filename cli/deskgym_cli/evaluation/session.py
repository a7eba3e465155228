"""One sitting of an evaluation: pick up the file, play what is left, and say what happened."""

from collections import Counter
from collections.abc import Sequence
from contextlib import aclosing, nullcontext
from pathlib import Path

from deskgym import Gym, Trajectory
from deskgym.reports import Run
from deskgym.rollouts import play_groups
from deskgym_cli import terminal
from deskgym_cli.evaluation.agent import Agent
from deskgym_cli.evaluation.lines import log_block
from deskgym_cli.evaluation.plan import Plan, resume_file
from deskgym_cli.evaluation.settings import Settings
from deskgym_cli.runs import TrajectoryFile, progress_bar

_FEWEST_FAILURES_TO_STOP = 10


class Session:
    def __init__(self, settings: Settings, out: Path | None, log_lines: bool) -> None:
        self.run = Run()
        self.failures: Counter[str] = Counter()
        self.unplayed = 0
        self._settings, self._out, self._log_lines = settings, out, log_lines

    async def prepare(self, gym: Gym, seeds: Sequence[int], overwrite: bool) -> Plan:
        settings, out = self._settings, self._out
        plan = Plan(gym, settings.group_size)
        for name in settings.tasks or [task.id for task in await gym.tasks() if task.generated]:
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
        with (
            TrajectoryFile(self._out, "a") if self._out else nullcontext() as file,
            progress_bar(len(setups), shown=not self._log_lines) as advance,
        ):
            async with aclosing(playing):
                async for trajectory in playing:
                    if file:
                        file.write(trajectory)
                    self._count(trajectory)
                    advance()
                    failures_in_a_row = failures_in_a_row + 1 if trajectory.error else 0
                    if failures_in_a_row >= max(2 * concurrency, _FEWEST_FAILURES_TO_STOP):
                        break

    def _count(self, trajectory: Trajectory) -> None:
        self.unplayed -= 1
        self.run.add(trajectory)
        if trajectory.error:
            self.failures[f"{trajectory.error.message} [{trajectory.error.code}]"] += 1
        if self._log_lines:
            print(log_block(trajectory, self._settings.model), flush=True)
