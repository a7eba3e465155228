"""The triage family."""

from collections.abc import Iterable
from functools import cached_property
from random import Random
from typing import Any

from deskgym_tasks.actions import Action
from deskgym_tasks.old_office import OfficeTask
from deskgym_tasks.old_office.dice import Dice
from deskgym_tasks.task import Cheat, Grade, Split
from deskgym_tasks.tools import Toolbox
from deskgym_tasks.triage import cheats, generator, marking, solver
from deskgym_tasks.triage.desk import Desk, TriageState
from deskgym_tasks.triage.scenario import TriageScenario
from deskgym_tasks.triage.tiers import TIERS
from deskgym_tasks.triage.tools import toolbox


class Triage(OfficeTask[TriageScenario, TriageState, Desk]):
    family = "triage"
    version = 1
    scenario_type = TriageScenario
    state_type = TriageState
    office_type = Desk
    rng_type = Dice

    @cached_property
    def tools(self) -> Toolbox:  # type: ignore[override]  # A file chooses its own.
        if self.generated:
            tier = TIERS[self.tier]
            return toolbox(tier.actions, labelled=tier.labelled, threads=tier.threads)
        story = self.scenario("train", 0)
        threads = any(email.thread for email in story.emails)
        return toolbox(story.actions, labelled=bool(story.categories), threads=threads)

    def generate(self, split: Split, seed: int) -> TriageScenario:
        return generator.generate(self.rng(split, seed), split, TIERS[self.tier], seed)

    def brief(self, scenario: TriageScenario) -> str:
        first = Desk(scenario, TriageState()).present(0)
        return f"{scenario.brief.strip()}\n\n{scenario.policy.strip()}\n\n{first}"

    def view(self, scenario: TriageScenario, state: TriageState) -> dict[str, Any]:
        queue, waiting = scenario.objectives, Desk(scenario, state).next_place()
        return {
            "email_id": None if waiting is None else queue[waiting].email,
            "progress": {"decided": len(state.decisions), "total": len(queue)},
            "decisions": [made.description for made in state.decisions],
        }

    def grade(self, scenario: TriageScenario, state: TriageState) -> Grade:
        return marking.grade(scenario, state.decisions)

    def solve(self, scenario: TriageScenario) -> list[Action]:
        return solver.solve(scenario)

    def random_action(self, scenario: TriageScenario, rng: Random) -> Action:
        return solver.guess(
            scenario, rng, rng.choice(scenario.objectives).email, rng.choice(scenario.actions)
        )

    def cheats(self, scenario: TriageScenario, rng: Random) -> Iterable[Cheat]:
        return cheats.cheats(scenario, rng)

    def secrets(self, scenario: TriageScenario) -> Iterable[str]:
        examples = [wanted.answer.example for wanted in scenario.objectives if wanted.answer]
        return [secret for secret in (scenario.shape, *examples) if secret]
