"""The task that plays workflows."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import ceil
from random import Random
from typing import Self

from deskgym_tasks.actions import Action, BadMove
from deskgym_tasks.apps import APPS, CHAT, MAIL, PEOPLE, WIKI
from deskgym_tasks.apps.chat import post_chat
from deskgym_tasks.backdrop import backdrop_for
from deskgym_tasks.office.banks import bank
from deskgym_tasks.office.wording import clock, day_name
from deskgym_tasks.task import Cheat, Explanation, Grade, OptionValue, Prompt, Split, Task
from deskgym_tasks.tools import Call, Tool, Toolbox, quoted, tool
from deskgym_tasks.work import scoring
from deskgym_tasks.work.builder import Builder
from deskgym_tasks.work.cheats import cheats
from deskgym_tasks.work.clerk import Clerk, Result
from deskgym_tasks.work.clock import TIMED_OUT, arrivals, times_out
from deskgym_tasks.work.guesses import random_action
from deskgym_tasks.work.judge import judge_prompt, verdicts
from deskgym_tasks.work.notes import explain
from deskgym_tasks.work.rehearsal import Rehearsal
from deskgym_tasks.work.scenario import LEVELS, Scenario, Workflow
from deskgym_tasks.work.state import State
from deskgym_tasks.world.columns import ids_in, links, minute_of
from deskgym_tasks.world.display import line
from deskgym_tasks.world.messages import in_full
from deskgym_tasks.world.records import Value
from deskgym_tasks.world.rows import Message, is_new
from deskgym_tasks.world.world import World

DEFAULT_LEVEL = 3
_ALL_APPS_FROM_LEVEL = 5
STEP_ALLOWANCE = 1.35
_SPARE_STEPS = 10
"""For reading the handbook, which the solver knows already, and for checks that a low level does not need."""


@tool
def done(world: World, unfinished: Value = "") -> str:
    """Finish. In `unfinished`, list the ids of any requests that you did not complete or are not sure of."""
    return "Finished."


class WorkflowTask(Task[Scenario, State]):
    """One request of one workflow, at any level."""

    version = 1
    state_type = State
    choices: Mapping[str, Sequence[OptionValue]] = {
        "level": [DEFAULT_LEVEL, *(level for level in LEVELS if level != DEFAULT_LEVEL)],
        "judge": [False, True],
    }

    def __init__(self, task_id: str, *workflows: Workflow, summary: str = "") -> None:
        self.id, self.workflows = task_id, workflows
        self.summary = summary or workflows[0].summary
        self._fit_level()

    def configured(self, options: Mapping[str, OptionValue]) -> Self:
        task = super().configured(options)
        task._fit_level()
        return task

    def plan(self, office: Builder) -> None:
        """Plant the episode's requests."""
        office.plant(self.workflows[0])

    def most_steps(self) -> float:
        """The solver's, on the longest plan."""
        return self.workflows[0].steps(self.level)

    def scenario(self, split: Split, seed: int) -> Scenario:
        rng = Random(f"{self.id}/{self.level}/{split}/{seed}")
        office = Builder(backdrop_for(split, seed, self.level), rng, split, self.level)
        self.plan(office)
        return office.scenario

    def step_limit(self, scenario: Scenario) -> int:
        return _allowed(sum(job.workflow.steps(self.level) for job in scenario.jobs))

    def start(self, scenario: Scenario) -> State:
        return State()

    def brief(self, scenario: Scenario) -> str:
        return self._open(scenario).text

    def act(self, scenario: Scenario, state: State, call: Call) -> str:
        return self._act(scenario, state, World(scenario.setting, state, call.step), call)

    def finished(self, scenario: Scenario, state: State) -> bool:
        return state.unfinished is not None

    def grade(self, scenario: Scenario, state: State) -> Grade:
        return scoring.grade(scenario, state)

    def explain(self, scenario: Scenario, state: State) -> Explanation:
        return explain(scenario, state, World(scenario.setting, state))

    def models(self) -> Sequence[str]:
        return ["judge"] if self.option("judge") else []

    def prompts(self, scenario: Scenario, state: State, last_step: bool) -> Sequence[Prompt]:
        if not (last_step and self.option("judge")):
            return []
        world, actions, messages = World(scenario.setting, state), [], []
        for row_id, step in sorted(state.steps.items(), key=lambda item: item[1]):
            before, after = world.original(row_id), world.get(row_id)
            if before is None and isinstance(after, Message):
                messages.append(f"step {step}: {in_full(after, world)}")
            else:
                was, now = (line(row, world) if row else "nothing" for row in (before, after))
                actions.append(f"step {step}: {was} became {now}")
        requests = [in_full(job.request, world) for job in scenario.jobs]
        return [judge_prompt(requests, actions, messages)] if messages else []

    def hear(
        self, scenario: Scenario, state: State, last_step: bool, text: str, outputs: Sequence[str]
    ) -> str:
        state.verdicts = verdicts(outputs[0])
        return text

    def solve(self, scenario: Scenario, skips: Collection[str] = ()) -> list[Action]:
        """The blind solver's actions. It leaves out the checks for the complications named in `skips`."""
        return self.rehearse(scenario, skips).actions

    def rehearse(self, scenario: Scenario, skips: Collection[str] = ()) -> Rehearsal:
        """`solve`, with what each step did."""
        rehearsal, rng = Rehearsal(scenario, self.tools, self._act), Random(scenario.jobs[0].request.id)
        reports = bank("deskgym_tasks.work", "prompts", scenario.split)["reports"]
        about_tools = [f"{each.name} {each.description}" for each in self.tools]
        brief = self._open(scenario)
        Clerk(scenario, rehearsal.play, brief, about_tools, lambda: rng.choice(reports), skips).solve()
        return rehearsal

    def cheats(self, scenario: Scenario, rng: Random) -> Iterable[Cheat]:
        return cheats(self.rehearse(scenario), self.step_limit(scenario), rng)

    def random_action(self, scenario: Scenario, rng: Random) -> Action:
        return random_action(scenario, self.tools, rng)

    def shape(self, scenario: Scenario) -> str:
        return " ".join(scenario.shape)

    def _fit_level(self) -> None:
        self.level = int(self.option("level"))
        self.tools = Toolbox(
            *dict.fromkeys(t for each in self.workflows for t in _tools(each, self.level)), done
        )
        self.max_steps = _allowed(self.most_steps())
        self.scenario_bytes = 10_000 + 1000 * self.max_steps

    def _open(self, scenario: Scenario) -> Result:
        world = World(scenario.setting, State())
        backdrop = scenario.setting.backdrop
        slots = {"company": backdrop.name, "today": f"{day_name(world.today)} {world.today.year}"}
        paragraphs = bank("deskgym_tasks.work", "prompts", scenario.split)["brief"]
        rules = " ".join(part["text"] for part in paragraphs if int(part["level"]) <= self.level)
        inbox = sorted(scenario.inbox, key=lambda message: (message.date, message.id))
        messages = [in_full(message, world) for message in inbox]
        return Result("\n\n".join([rules.format(**slots, today_iso=world.today), *messages]), world.shown, {})

    def _act(self, scenario: Scenario, state: State, world: World, call: Call) -> str:
        text, leaving = call.run(world), call.tool is done
        unfinished = _requests(scenario, world, call.arguments["unfinished"]) if leaving else None
        if world.written and times_out(scenario, state, world):
            text = TIMED_OUT
        state.steps |= dict.fromkeys(world.written, world.step)
        news = arrivals(state, world, hurry=leaving)
        if news:
            # What has come can meet a goal, and turn an earlier change into harm.
            come = [message.id for message in world.shown if message.id in world.arrived]
            barred = {want.goal.record(world) for want in scenario.wants if want.deciding in come}
            created = [row for row in map(world.get, filter(is_new, state.steps)) if row] if barred else []
            linked = [row.id for row in created if not barred.isdisjoint(links(row))]
            scoring.regrade(
                scenario, state, world, [*world.written, *come, *sorted(barred & state.steps.keys()), *linked]
            )
            text = "Not finished yet: there is more for you." if leaving else text
            return "\n".join([text, "", f"It is {clock(minute_of(world.now))}.", *news])
        if world.written:
            scoring.regrade(scenario, state, world, world.written)
        state.unfinished = unfinished
        return text


def _tools(workflow: Workflow, level: int) -> Iterable[Tool]:
    if level == 0:
        return (*workflow.first_tools, post_chat)
    apps = APPS if level >= _ALL_APPS_FROM_LEVEL else (PEOPLE, MAIL, CHAT, WIKI, *workflow.apps)
    return (each for app in apps for each in app.tools)


def _allowed(solver_steps: float) -> int:
    return ceil(STEP_ALLOWANCE * solver_steps) + _SPARE_STEPS


def _requests(scenario: Scenario, world: World, text: str) -> list[str]:
    """The error lists every message that has come, so that it does not say which are requests."""
    come = [message.id for message in (*scenario.inbox, *world.arrived.values())]
    named = ids_in(text)
    if unknown := [part for part in named if part not in come]:
        raise BadMove(f"{quoted(unknown[0])} is not a request's id. The choices are: {', '.join(come)}.")
    return sorted(set(named))
