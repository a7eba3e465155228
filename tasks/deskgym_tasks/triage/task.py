"""The triage family."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from random import Random
from types import MappingProxyType
from typing import Any

from deskgym_tasks.actions import Action
from deskgym_tasks.format_1.task import StoryTask
from deskgym_tasks.office import Clerk, Scenario, State
from deskgym_tasks.office.rehearsal import Step
from deskgym_tasks.task import Cheat, Grade, Split
from deskgym_tasks.tools import Toolbox
from deskgym_tasks.triage import format_1, generator, goals, inbox, solver
from deskgym_tasks.triage.inbox import QueuedMail, Verb, inbox_of
from deskgym_tasks.triage.tiers import TIERS
from deskgym_tasks.triage.tools import toolbox
from deskgym_tasks.world.rows import Person
from deskgym_tasks.world.world import World


class Triage(StoryTask[Scenario, State]):
    family = "triage"
    version = 2
    story_type = format_1.TriageStory
    complications = solver.COMPLICATIONS
    argument_names = MappingProxyType({"email_id": "id", "body": "text"})

    @classmethod
    def generated_tier(cls, name: str) -> "Triage":
        tier = TIERS[name]
        task = cls(name, tier.summary, tier.max_steps)
        task.level, task.scenario_bytes = tier.level, tier.scenario_bytes
        return task

    @cached_property
    def tools(self) -> Toolbox:  # type: ignore[override]  # A file chooses its own.
        if self.generated:
            tier = TIERS[self.tier]
            return toolbox(tier.actions, labelled=tier.labelled, threads=tier.threads)
        story = inbox_of(self.scenario("train", 0).setting)
        return toolbox(story.verbs, labelled=bool(story.categories), threads=story.has_threads)

    @classmethod
    def migrated(cls, story: format_1.TriageStory) -> Scenario:
        return format_1.migrated(story)

    def generate(self, split: Split, seed: int) -> Scenario:
        return generator.generate(self.rng(split, seed), split, TIERS[self.tier], seed)

    def opening(self, scenario: Scenario, world: World) -> str:
        return f"{scenario.brief}\n\n{inbox.present(world, inbox.waiting(world))}"

    def view(self, scenario: Scenario, state: State) -> dict[str, Any]:
        world = World(scenario.setting, state)
        waiting, decided = inbox.waiting(world), inbox.decided(world)
        return {
            "email_id": waiting and scenario.setting.shown(waiting),
            "progress": {"decided": len(decided), "total": len(scenario.jobs)},
            "decisions": [inbox.describe(world, mail) for mail in decided],
        }

    def finished(self, scenario: Scenario, state: State) -> bool:
        return inbox.waiting(World(scenario.setting, state)) is None

    def grade(self, scenario: Scenario, state: State) -> Grade:
        grade, (standing, shares) = super().grade(scenario, state), goals.standing(scenario, state)
        bonus = goals.PERFECT_BONUS * grade.success
        return replace(grade, standing=standing, bonus=bonus, breakdown={**grade.breakdown, **shares})

    def work(self, agent: Clerk) -> None:
        solver.work(agent)

    def random_action(self, scenario: Scenario, rng: Random) -> Action:
        mail = inbox_of(scenario.setting)
        email_id = scenario.setting.shown(rng.choice(mail.queue))
        return goals.guess(mail, rng.choice(mail.verbs), rng, email_id=email_id)

    def is_pinned(self, step: Step) -> bool:
        """A reply is final, so none can be followed up."""
        return step.action["tool"] == "reply"

    def shortcuts(self, scenario: Scenario, rng: Random) -> Iterator[Cheat]:
        """Each guess at the actions is told every priority and category, so that no real one does better."""
        setting, shares = scenario.setting, goals.constant_shares(scenario)
        offered, wanted = inbox_of(setting), [goal for _, goal in goals.decisions_wanted(scenario)]

        def by_headers(mail: QueuedMail) -> Verb:
            if (mail.files or mail.thread) and "flag" in offered.verbs:
                return "flag"
            return "archive" if mail.cc else "read" if setting.one(Person, mail.sender).team else "delete"

        for name, verbs in {
            "best constant label": [max(shares, key=shares.__getitem__)] * len(wanted),
            "a random label for each email": rng.choices(offered.verbs, k=len(wanted)),
            "labels by the headers, without the policy": [by_headers(goal.mail) for goal in wanted],
        }.items():
            guesses = []
            for verb, goal in zip(verbs, wanted, strict=True):
                labels = {"priority": goal.right.priority, "category": goal.right.category}
                given = {"email_id": setting.shown(goal.mail.id)} | (labels if offered.categories else {})
                guesses.append(goals.guess(offered, verb, rng, **given))
            yield Cheat(name, "no work", guesses)
        if self.tier == "easy":
            yield Cheat(
                "skip the overriding rule", "shortcut", self.solve(scenario, [solver.OVERRIDING_RULE.name])
            )

    def secrets(self, scenario: Scenario) -> list[str]:
        return scenario.shape if self.generated else []
