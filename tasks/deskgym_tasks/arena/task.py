"""The arena family's task."""

from collections.abc import Iterable
from random import Random
from typing import Any

from deskgym_tasks.actions import Action
from deskgym_tasks.arena.cheats import blind_cheats, farming_cheats, random_step, spoiled_cheats
from deskgym_tasks.arena.generator import generate_day
from deskgym_tasks.arena.grading import grade_desk
from deskgym_tasks.arena.scenario import ArenaScenario
from deskgym_tasks.arena.solver import play_day
from deskgym_tasks.arena.tiers import TIERS
from deskgym_tasks.arena.tools import TOOLS
from deskgym_tasks.arena.world import ArenaState, Desk
from deskgym_tasks.old_office import Arrival, OfficeTask
from deskgym_tasks.old_office.dice import QuickRandom
from deskgym_tasks.task import Cheat, Grade, Split
from deskgym_tasks.wording import clock


class ArenaTask(OfficeTask[ArenaScenario, ArenaState, Desk]):
    family = "arena"
    version = 1
    tools = TOOLS
    free_tools = frozenset({"check_calendar", "check_inbox"})
    scenario_type = ArenaScenario
    state_type = ArenaState
    office_type = Desk
    rng_type = QuickRandom

    def generate(self, split: Split, seed: int) -> ArenaScenario:
        return generate_day(self.rng(split, seed), TIERS[self.tier], split)

    def is_due(self, office: Desk, arrival: Arrival) -> bool:
        # A clear calendar is all the progress there can be, however few moves it took.
        return super().is_due(office, arrival) or not office.conflicts()

    def view(self, scenario: ArenaScenario, state: ArenaState) -> dict[str, Any]:
        desk = Desk(scenario, state)
        return {"time": clock(desk.now()), "conflicts": [*map(list, desk.conflicts())]}

    def grade(self, scenario: ArenaScenario, state: ArenaState) -> Grade:
        return grade_desk(Desk(scenario, state))

    def solve(self, scenario: ArenaScenario) -> list[Action]:
        state, actions = self.start(scenario), []
        for step in play_day(Desk(scenario, state)):
            self.act(scenario, state, self.tools.bind(step))
            actions.append(step)
        return actions

    def random_action(self, scenario: ArenaScenario, rng: Random) -> Action:
        return random_step(scenario, rng)

    def cheats(self, scenario: ArenaScenario, rng: Random) -> Iterable[Cheat]:
        solution = self.solve(scenario)
        yield from blind_cheats(scenario, rng)
        yield from spoiled_cheats(scenario, solution, rng)
        yield from farming_cheats(scenario, solution)

    def secrets(self, scenario: ArenaScenario) -> Iterable[str]:
        # The answers are worked out from the mail, so what must stay hidden is which rules bind.
        names = [objective.name for objective in scenario.objectives] if self.generated else []
        return filter(None, [scenario.shape, *names])
