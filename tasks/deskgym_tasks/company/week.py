"""A working week: five days of requests, some of which reach from one day into another."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime

from deskgym_tasks.actions import BadMove
from deskgym_tasks.apps.files import File
from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.backdrop import backdrop_on_a_monday
from deskgym_tasks.banks import bank
from deskgym_tasks.company.day import compatible
from deskgym_tasks.office import Scenario, State
from deskgym_tasks.office.scoring import progress
from deskgym_tasks.task import Split
from deskgym_tasks.tools import Call, Toolbox, tool
from deskgym_tasks.wording import day_name
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Workflow, WorkflowTask
from deskgym_tasks.work.task import wait
from deskgym_tasks.workflows.second_thoughts import Handover, Reversal
from deskgym_tasks.workflows.watch import DAYS, Watch
from deskgym_tasks.world.columns import at, columns
from deskgym_tasks.world.rows import Row
from deskgym_tasks.world.setting import Arrival, Backdrop, Setting
from deskgym_tasks.world.world import DAY_STARTS, World

REQUESTS = (40, 40, 36, 28, 24, 22, 22, 20, 20, 20)
"""By level: fewer as each takes more steps."""
_MOST_WORKFLOWS = 10
_ACROSS_DAYS = ((Watch(), 0), (Handover(), 1), (Reversal(), 2))


@tool
def end_day(world: World) -> str:
    """Go home until the next morning."""
    if world.day == DAYS - 1:
        raise BadMove("It is the last day of the week. Call done when you have finished.")
    world.begin_next_day()
    return f"It is {day_name(world.today)}."


class Week(WorkflowTask):
    def __init__(self, errands: Workflow, *workflows: Workflow) -> None:
        self._errands, self._workflows = errands, workflows
        summary = "Twenty to forty requests over five days, with a watch to keep and work to take back."
        super().__init__(
            "company/week", errands, *workflows, *(each for each, _ in _ACROSS_DAYS), summary=summary
        )

    def backdrop(self, split: Split, seed: int) -> Backdrop:
        return backdrop_on_a_monday(split, seed, self.level)

    def plan(self, office: CompanyBuilder) -> None:
        count = REQUESTS[self.level] - len(_ACROSS_DAYS)
        # Workflows claim whole tables, so they go first, and errands take what is left.
        plan = compatible(office, self._workflows, _MOST_WORKFLOWS)
        plan += [self._errands] * (count - len(plan))
        days = office.rng.sample([n % DAYS for n in range(count)], count)
        planted_on: dict[str, date] = {}
        for workflow, day in (*_ACROSS_DAYS, *zip(plan, days, strict=True)):
            office.plant_on(day, workflow)
            for rows in office.setting.planted.values():
                planted_on |= dict.fromkeys(rows.keys() - planted_on.keys(), office.day_of(day))
        _hide_until_their_days(office, planted_on)

    def most_steps(self) -> float:
        longest = sorted((each.steps(self.level) for each in self._workflows), reverse=True)[:_MOST_WORKFLOWS]
        errands = [self._errands.steps(self.level)] * REQUESTS[self.level]
        others = sorted([*longest, *errands], reverse=True)[: REQUESTS[self.level] - len(_ACROSS_DAYS)]
        return sum([*others, *(each.steps(self.level) for each, _ in _ACROSS_DAYS)])

    def rules(self, scenario: Scenario) -> str:
        return f"{super().rules(scenario)} {bank('deskgym_tasks.work', 'prompts', scenario.split)['week']}"

    def run(self, scenario: Scenario, state: State, world: World, call: Call) -> str:
        if call.tool is end_day:
            for place, each in enumerate(progress(scenario, state)):
                if each.job.due_on == world.day and not each.worth:
                    state.overdue.append(place)
        return super().run(scenario, state, world, call)

    def work(self, agent: CompanyClerk) -> None:
        for _ in range(DAYS - 1):
            agent.clear_desk()
            agent.come_back_tomorrow()
        super().work(agent)

    def _fit_level(self) -> None:
        super()._fit_level()
        self.tools = Toolbox(*dict.fromkeys([*self.tools, wait, end_day]))


def _hide_until_their_days(office: CompanyBuilder, planted_on: dict[str, date]) -> None:
    """A row that was planted for a later day, and bears a date within the week, is not there before it."""
    setting, mornings = office.setting, [at(office.day_of(day), DAY_STARTS) for day in range(DAYS)]
    hidden: dict[int, list[Row]] = {}
    for row in [row for rows in setting.planted.values() for row in rows.values() if _can_wait(setting, row)]:
        past = [each for each in _moments(row) if each <= at(planted_on[row.id], DAY_STARTS)]
        if past and (day := sum(morning < max(past) for morning in mornings)):
            hidden.setdefault(day, []).append(setting.planted[row.table].pop(row.id))
    quiet = [
        Arrival(tuple(rows), keeps_dates=True, day=day, quiet=True) for day, rows in sorted(hidden.items())
    ]
    setting.arrivals += quiet
    setting.keys.clear()


def _can_wait(setting: Setting, row: Row) -> bool:
    return not (
        row.named or isinstance(row, File | WikiPage) or row.id in setting.backdrop.tables[row.table].rows
    )


def _moments(row: Row) -> Iterator[datetime]:
    values: Sequence[object] = [getattr(row, name) for name in columns(type(row))]
    for value in values:
        if isinstance(value, date):
            yield value if isinstance(value, datetime) else at(value, 0)
