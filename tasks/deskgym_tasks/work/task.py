"""The task that plays workflows."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from random import Random
from typing import Any, Self

from deskgym_tasks.actions import Action, BadMove, action
from deskgym_tasks.apps import APPS, CHAT, MAIL, PEOPLE, WIKI
from deskgym_tasks.apps.chat import post_chat
from deskgym_tasks.apps.registers import REGISTERS, create_record, read, registers, update_record, written
from deskgym_tasks.backdrop import backdrop_for
from deskgym_tasks.banks import bank
from deskgym_tasks.office import OfficeTask, Scenario, State
from deskgym_tasks.office.rehearsal import Rehearsal
from deskgym_tasks.office.scenario import LEVELS
from deskgym_tasks.task import OptionValue, Split
from deskgym_tasks.tools import Call, Tool, Toolbox, quoted, tool
from deskgym_tasks.wording import clock, day_name
from deskgym_tasks.work.builder import CompanyBuilder
from deskgym_tasks.work.clerk import WAITED_IN_VAIN, CompanyClerk, undo
from deskgym_tasks.work.guesses import random_action
from deskgym_tasks.work.workflow import Workflow
from deskgym_tasks.world.columns import ids_in, minute_of
from deskgym_tasks.world.display import show
from deskgym_tasks.world.messages import in_full
from deskgym_tasks.world.records import Value
from deskgym_tasks.world.rows import Message, Row
from deskgym_tasks.world.setting import Arrival, Backdrop
from deskgym_tasks.world.world import World

DEFAULT_LEVEL = 3
_ALL_APPS_FROM_LEVEL = 5
STEP_ALLOWANCE = 1.3
_SPARE_STEPS = 10
"""For reading the handbook, which the solver knows already. Each level adds one, as requests vary more."""


@tool
def done(world: World, unfinished: Value = "") -> str:
    """Finish. In `unfinished`, list the ids of any requests that you did not complete or are not sure of."""
    return "Finished."


@tool
def wait(world: World) -> str:
    """Wait for messages."""
    return WAITED_IN_VAIN


class WorkflowTask(OfficeTask[Scenario, State]):
    """One request of one workflow, at any level."""

    version = 1
    finish, pause = done, wait
    choices: Mapping[str, Sequence[OptionValue]] = {
        "level": [DEFAULT_LEVEL, *(level for level in LEVELS if level != DEFAULT_LEVEL)],
        "judge": [False, True],
    }

    def __init__(self, task_id: str, *workflows: Workflow, summary: str = "") -> None:
        self.id, self.workflows = task_id, workflows
        self.summary = summary or workflows[0].summary
        offered = [each for workflow in workflows for each in workflow.complications]
        self.complications = list(dict.fromkeys(c for each in offered for c in (each, *each.riders)))
        self._by_name = {each.name: each for each in workflows}
        self._fit_level()

    def configured(self, options: Mapping[str, OptionValue]) -> Self:
        task = super().configured(options)
        task._fit_level()
        return task

    def plan(self, office: CompanyBuilder) -> None:
        """Plant the episode's requests."""
        office.plant(self.workflows[0])

    def most_steps(self) -> float:
        """The solver's, on the longest plan."""
        return self.workflows[0].steps(self.level)

    def backdrop(self, split: Split, seed: int) -> Backdrop:
        return backdrop_for(split, seed, self.level)

    def scenario(self, split: Split, seed: int) -> Scenario:
        rng = Random(f"{self.id}/{self.level}/{split}/{seed}")
        office = CompanyBuilder(self.backdrop(split, seed), rng, split, self.level)
        self.plan(office)
        return office.scenario

    def step_limit(self, scenario: Scenario) -> int:
        return _allowed(self.level, sum(self._by_name[job.kind].steps(self.level) for job in scenario.jobs))

    def opening(self, scenario: Scenario, world: World) -> str:
        others = ", ".join(kind.plural for kind in registers(world))
        rules = f"{self.rules(scenario)} The other tables are: {others}." if others else self.rules(scenario)
        inbox = sorted(scenario.inbox, key=lambda message: (message.date, message.id))
        return "\n\n".join([rules, *(in_full(message, world) for message in inbox)])

    def rules(self, scenario: Scenario) -> str:
        company, today = scenario.setting.backdrop.name, scenario.setting.backdrop.today
        paragraphs = bank(__package__, "prompts", scenario.split)["brief"]
        rules = " ".join(part["text"] for part in paragraphs if int(part["level"]) <= self.level)
        return rules.format(company=company, today=f"{day_name(today)} {today.year}", today_iso=today)

    def run(self, scenario: Scenario, state: State, world: World, call: Call) -> str:
        if call.tool is done:
            state.unfinished = _requests(scenario, world, call.arguments["unfinished"])
        return call.run(world)

    def announce(self, world: World, delivered: Sequence[tuple[Arrival, Sequence[Row]]]) -> str:
        """The reply to a question comes whole, and so does a morning's post. Anything else must be opened."""
        news = (
            in_full(row, world)
            if (arrival.after_asking or arrival.keeps_dates) and isinstance(row, Message)
            else f"New: {show(world, row)}"
            for arrival, rows in delivered
            for row in rows
        )
        return "\n".join([f"It is {clock(minute_of(world.now))}.", *news])

    def clerk(self, scenario: Scenario, rehearsal: Rehearsal, *rest: Any) -> CompanyClerk:
        about_tools = " ".join(f"{each.name} {each.description}" for each in self.tools)
        return CompanyClerk(scenario, rehearsal.play, *rest, workflows=self._by_name, about_tools=about_tools)  # type: ignore[misc]

    def work(self, agent: CompanyClerk) -> None:
        agent.clear_desk()
        while not agent.call(done.name).finished:
            agent.clear_desk()

    def random_action(self, scenario: Scenario, rng: Random) -> Action:
        return random_action(scenario, self.tools, rng)

    def message(self, scenario: Scenario, reader: str, **content: str) -> Action:
        if any(each.name == "send_mail" for each in self.tools):
            return action("send_mail", to=reader, subject="An update", **content)
        return action("post_chat", to=reader, **content)

    def change(self, scenario: Scenario, before: Row | None, after: Row | None) -> Action | None:
        call = self.in_own_words(undo(after, before)) if before else None
        takes = {each.name: each.schema["properties"].keys() for each in self.tools}
        return call if call and call["arguments"].keys() <= takes.get(call["tool"], set()) else None

    def in_own_words(self, call: Action) -> Action:
        """The tools for other tables take all fields in one argument."""
        if call["tool"] not in (create_record.name, update_record.name):
            return call
        given = dict(call["arguments"])
        target = {name: given.pop(name) for name in ("id", "table") if name in given}
        return action(call["tool"], **target, fields=written(read(given.pop("fields", "")) | given))

    def _fit_level(self) -> None:
        self.level = int(self.option("level"))
        self.tools = Toolbox(
            *dict.fromkeys(t for each in self.workflows for t in _tools(each, self.level)), done
        )
        self.max_steps = _allowed(self.level, self.most_steps())
        self.scenario_bytes = 10_000 + 1000 * self.max_steps


def _tools(workflow: Workflow, level: int) -> Iterable[Tool]:
    if level == 0:
        return (*workflow.first_tools, post_chat)
    apps = APPS if level >= _ALL_APPS_FROM_LEVEL else (PEOPLE, MAIL, CHAT, WIKI, *workflow.apps)
    others = REGISTERS.tools if workflow.registers else ()
    return (*(each for app in apps for each in app.tools), *others, wait)


def _allowed(level: int, solver_steps: float) -> int:
    return ceil(STEP_ALLOWANCE * solver_steps) + _SPARE_STEPS + level


def _requests(scenario: Scenario, world: World, text: str) -> list[str]:
    """The error lists every message that has come, so that it does not say which are requests."""
    arrivals = (scenario.setting.arrivals[index] for index in world.stored.arrived)
    come = [
        row.id
        for row in (*scenario.inbox, *(row for each in arrivals if not each.quiet for row in each.rows))
    ]
    named = ids_in(text)
    if unknown := [part for part in named if part not in come]:
        raise BadMove(f"{quoted(unknown[0])} is not a request's id. The choices are: {', '.join(come)}.")
    return sorted(set(named))
