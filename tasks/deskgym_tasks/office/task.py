"""The task that every family is: tools change a world of rows, and goals grade it."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import Any, TypeVar

from deskgym_tasks.actions import Action, action
from deskgym_tasks.banks import bank
from deskgym_tasks.office import scoring
from deskgym_tasks.office.cheats import cheats
from deskgym_tasks.office.clerk import Clerk, Result
from deskgym_tasks.office.clock import TIMED_OUT, deliveries, times_out
from deskgym_tasks.office.goals import EVERY_STEP
from deskgym_tasks.office.judge import episode_prompt, logged, verdicts
from deskgym_tasks.office.notes import explain
from deskgym_tasks.office.rehearsal import Rehearsal, Step
from deskgym_tasks.office.routes import routes
from deskgym_tasks.office.scenario import Complication, Scenario
from deskgym_tasks.office.state import State
from deskgym_tasks.office.views import notice
from deskgym_tasks.task import Cheat, Explanation, Grade, OptionValue, Prompt, Task
from deskgym_tasks.tools import Call, Tool
from deskgym_tasks.world.columns import links
from deskgym_tasks.world.rows import Row, is_new
from deskgym_tasks.world.setting import Arrival
from deskgym_tasks.world.world import World

ScenarioT = TypeVar("ScenarioT", bound=Scenario)
StateT = TypeVar("StateT", bound=State)


class OfficeTask(Task[ScenarioT, StateT]):
    """A family writes `scenario`, `work` and `random_action`, and says how the audit is to use its tools.
    The score is never its own: in `grade` it may set only its step rewards and what is reported."""

    state_type: Any = State
    choices: Mapping[str, Sequence[OptionValue]] = MappingProxyType({"judge": [False, True]})
    level = 0
    """Where it stands on the dial from 0 to 9, which decides the checks that the solver makes."""
    complications: Sequence[Complication] = ()
    finish: Tool | None = None
    """The tool that does nothing but end the episode, if there is one."""
    pause: Tool | None = None
    """The tool that waits for whatever is on its way, if there is one."""
    argument_names: Mapping[str, str] = MappingProxyType({})
    """What the shared apps call each of its tools' arguments, such as `{"reply_body": "text"}`."""

    # Playing

    def start(self, scenario: ScenarioT) -> StateT:
        state: StateT = self.state_type()
        return state

    def brief(self, scenario: ScenarioT) -> str:
        return self.opening(scenario, World(scenario.setting, self.start(scenario)))

    def opening(self, scenario: ScenarioT, world: World) -> str:
        """The first observation. Like a tool, it adds the rows that it shows to `world.shown`."""
        return scenario.brief

    def act(self, scenario: ScenarioT, state: StateT, call: Call) -> str:
        return self.respond(scenario, state, World(scenario.setting, state, call.step), call)

    def respond(self, scenario: ScenarioT, state: StateT, world: World, call: Call) -> str:
        """Make the call, deliver what has come meanwhile, and regrade what either touched."""
        text, leaving = self.run(scenario, state, world, call), call.tool is self.finish
        if self._chosen.get("judge"):
            state.log.append(logged(call))
        if world.written and times_out(scenario, state, world):
            text = TIMED_OUT
        state.steps |= dict.fromkeys(world.written, world.step)
        if delivered := deliveries(state, world, hurry=leaving or call.tool is self.pause):
            come = [row.id for _, rows in delivered for row in rows]
            scoring.regrade(
                scenario, state, world, [*world.written, *_affected(scenario, state, world, come)]
            )
            text = "Not finished yet: there is more for you." if leaving else text
            news = [each for each in delivered if not each[0].quiet]
            return f"{text}\n\n{self.announce(world, news)}" if news else text
        if world.written or world.newly_seen or EVERY_STEP in scenario.watchers:
            scoring.regrade(scenario, state, world, world.written)
        state.finished |= leaving
        return text

    def run(self, scenario: ScenarioT, state: StateT, world: World, call: Call) -> str:
        """The call alone."""
        return call.run(world)

    def announce(self, world: World, delivered: Sequence[tuple[Arrival, Sequence[Row]]]) -> str:
        return "\n".join(dict.fromkeys(notice(world, row) for _, rows in delivered for row in rows))

    def finished(self, scenario: ScenarioT, state: StateT) -> bool:
        return state.finished

    # Grading

    def grade(self, scenario: ScenarioT, state: StateT) -> Grade:
        return scoring.grade(scenario, state)

    def explain(self, scenario: ScenarioT, state: StateT) -> Explanation:
        return explain(scenario, state, World(scenario.setting, state))

    def models(self) -> Sequence[str]:
        return ["judge"] if self.option("judge") else []

    def prompts(self, scenario: ScenarioT, state: StateT, last_step: bool) -> Sequence[Prompt]:
        prompt = episode_prompt(scenario, state) if last_step and self.option("judge") else None
        return [prompt] if prompt else []

    def hear(
        self, scenario: ScenarioT, state: StateT, last_step: bool, text: str, outputs: Sequence[str]
    ) -> str:
        state.verdicts = verdicts(outputs[0])
        return text

    # Solving

    @abstractmethod
    def work(self, agent: Any) -> None:
        """Play any seed to its end with the `clerk`, who has tools and what they showed, and no goals."""

    def clerk(self, scenario: ScenarioT, rehearsal: Rehearsal, *rest: Any) -> Clerk:
        return Clerk(scenario, rehearsal.play, *rest)

    def solve(self, scenario: ScenarioT, skips: Collection[str] = ()) -> list[Action]:
        """The blind solver's actions. It leaves out the checks for the complications named in `skips`."""
        return self.rehearse(scenario, skips).actions

    def rehearse(self, scenario: ScenarioT, skips: Collection[str] = ()) -> Rehearsal:
        """`solve`, with what each step did."""
        rehearsal, state = Rehearsal(self, scenario), self.start(scenario)
        world = World(scenario.setting, state)
        brief = Result(self.opening(scenario, world), world.shown, {}, view=self.view(scenario, state))
        rng, reports = Random(brief.text), bank(__package__, "prompts", scenario.split)["reports"]
        self.work(self.clerk(scenario, rehearsal, brief, lambda: rng.choice(reports), skips))
        return rehearsal

    # For the audit, which derives its cheats in the words of the shared apps

    def cheats(self, scenario: ScenarioT, rng: Random) -> Iterable[Cheat]:
        return cheats(self.rehearse(scenario), self.step_limit(scenario), rng)

    def shortcuts(self, scenario: ScenarioT, rng: Random) -> Iterable[Cheat]:
        """Rules of thumb that no goal or complication implies, such as "the free slot nearest 14:30"."""
        return ()

    def routes(self, solved: Rehearsal, step_limit: int, rng: Random) -> Iterator[tuple[str, list[Action]]]:
        return routes(solved, step_limit, rng)

    def message(self, scenario: ScenarioT, reader: str, **content: str) -> Action | None:
        """A call that sends `text`, `attach` and `answer` to the reader with this id, if there is one."""
        return None

    def change(self, scenario: ScenarioT, before: Row | None, after: Row | None) -> Action | None:
        """A call that turns a row from `before` into `after`, if there is one. None is a deleted row."""
        return None

    def is_pinned(self, step: Step) -> bool:
        """Whether another route may not move this step, split it, or try it twice."""
        return False

    def in_own_words(self, call: Action) -> Action:
        """A call of one of its tools, with any argument that has a shared name under the tool's own."""
        if not self.argument_names or not (
            tool := next((t for t in self.tools if t.name == call["tool"]), None)
        ):
            return call
        arguments, takes = dict(call["arguments"]), tool.schema["properties"]
        for own, shared in self.argument_names.items():
            if own in takes and shared in arguments and shared not in takes:
                arguments[own] = arguments.pop(shared)
        return action(tool.name, **arguments)

    def shape(self, scenario: ScenarioT) -> str:
        return " ".join(scenario.shape)


def _affected(scenario: Scenario, state: State, world: World, come: list[str]) -> list[str]:
    """What has come can meet a goal, and turn an earlier change into harm."""
    barred = {want.goal.record(world) for want in scenario.wants if want.deciding in come}
    created = [row for row in map(world.get, filter(is_new, state.steps)) if row] if barred else []
    linked = [row.id for row in created if not barred.isdisjoint(links(row))]
    return [*come, *sorted(barred & state.steps.keys()), *linked]
