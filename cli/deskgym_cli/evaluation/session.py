"""One sitting of an evaluation: pick up the file, play what is left, and say what happened."""

from collections.abc import Callable, Sequence
from contextlib import aclosing, closing
from itertools import product
from pathlib import Path

from deskgym import Gym, Trajectory
from deskgym.errors import BadOption
from deskgym.reports import Run
from deskgym.rollouts import play_groups
from deskgym_cli import terminal
from deskgym_cli.evaluation.agent import Agent
from deskgym_cli.evaluation.lines import log_block
from deskgym_cli.evaluation.plan import Plan
from deskgym_cli.evaluation.run_file import RunFile
from deskgym_cli.evaluation.settings import Settings
from deskgym_cli.selection import naming_the_file
from deskgym_cli.summary import Failures

_FEWEST_FAILURES_TO_STOP = 10


class Session:
    def __init__(self, settings: Settings, out: Path | None, log_lines: bool) -> None:
        self.run = Run()
        self.failures = Failures()
        self.unplayed = 0
        self.settings, self.out, self.log_lines = settings, out, log_lines

    async def play(
        self, gym: Gym, seeds: Sequence[int], agent: Agent, concurrency: int, afresh: bool
    ) -> None:
        plan = await self._plan(gym, seeds)
        if self.out is None:
            await self._play(plan, agent, concurrency, lambda _trajectory: None)
            return

        def keep(earlier: Trajectory) -> None:
            plan.settle(earlier)
            self.run.add(earlier)

        with closing(RunFile(self.out)) as file:
            if afresh or file.is_empty:
                file.start(self.settings)
            else:
                file.resume(self.settings, keep)
                terminal.err.print(
                    f"Resuming {self.out}, with {len(plan.remaining()):,} episodes left to play"
                )
            await self._play(plan, agent, concurrency, file.write)

    async def _plan(self, gym: Gym, seeds: Sequence[int]) -> Plan:
        settings, plan = self.settings, Plan(gym, self.settings.group_size)
        names = settings.tasks or [
            task.id for task in await gym.tasks() if task.generated and settings.suit(task)
        ]
        if not names:
            raise BadOption("no generated task has levels; name one with --task, or leave the level out")
        for name, options in product(names, settings.options_by_level()):
            with naming_the_file(name):
                await plan.add(name, seeds, settings.split, options)
        return plan

    async def _play(
        self, plan: Plan, agent: Agent, concurrency: int, write: Callable[[Trajectory], None]
    ) -> None:
        """Stops early if the model stays down, since every episode that is left would only fail too."""
        setups = plan.remaining()
        self.unplayed, failures_in_a_row = len(setups), 0
        playing = play_groups(agent, plan.open, setups, 1, concurrency)
        with terminal.progress_bar(len(setups), shown=not self.log_lines) as advance:
            async with aclosing(playing):
                async for trajectory in playing:
                    write(trajectory)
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
