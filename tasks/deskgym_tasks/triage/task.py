"""The triage family."""

from collections.abc import Iterable
from random import Random
from typing import Any

from deskgym_tasks.actions import Action
from deskgym_tasks.office import Harm, OfficeTask
from deskgym_tasks.task import Cheat, Grade, Split
from deskgym_tasks.triage import cheats, generator, marking, solver
from deskgym_tasks.triage.desk import Desk, TriageState, describe
from deskgym_tasks.triage.scenario import TriageScenario
from deskgym_tasks.triage.tiers import TIERS
from deskgym_tasks.triage.tools import toolbox


class Triage(OfficeTask[TriageScenario, TriageState, Desk]):
    family = "triage"
    version = 1
    scenario_type = TriageScenario
    state_type = TriageState
    office_type = Desk

    def __init__(self, tier: str, summary: str, max_steps: int, story: TriageScenario | None = None) -> None:
        super().__init__(tier, summary, max_steps, story)
        if story:
            threads = any(email.thread for email in story.emails)
            self.tools = toolbox(story.actions, labelled=bool(story.categories), threads=threads)
        else:
            rules = TIERS[tier]
            self.tools = toolbox(rules.actions, labelled=rules.labelled, threads=rules.threads)

    def generate(self, split: Split, seed: int) -> TriageScenario:
        return generator.generate(self.rng(split, seed), split, TIERS[self.tier])

    def brief(self, scenario: TriageScenario) -> str:
        first = Desk(scenario, TriageState()).present()
        return f"{scenario.brief.strip()}\n\n{scenario.policy.strip()}\n\n{first}"

    def view(self, scenario: TriageScenario, state: TriageState) -> dict[str, Any]:
        queue, decided = scenario.objectives, len(state.decisions)
        return {
            "email_id": None if state.done else queue[decided].email,
            "progress": {"decided": decided, "total": len(queue)},
            "decisions": [describe(queue[place].email, made) for place, made in enumerate(state.decisions)],
        }

    def harms(self, office: Desk) -> Iterable[Harm]:
        return [Harm(kind, -marking.HARM_MARK) for kind in self.grade(office.scenario, office.state).harm]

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
