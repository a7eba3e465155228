"""The arena family's task."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import fsum
from random import Random
from types import MappingProxyType
from typing import Any

from deskgym_tasks.actions import Action, action
from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.arena.conflicts import find_conflicts
from deskgym_tasks.arena.duties import (
    CONFLICTS,
    DEADLINES,
    EFFICIENCY,
    EMAIL,
    POINTS,
    PREFERENCES,
    RECOVERY,
    ArenaScenario,
)
from deskgym_tasks.arena.format_1 import ArenaStory, migrate
from deskgym_tasks.arena.generator import DayGenerator
from deskgym_tasks.arena.goals import OnTime
from deskgym_tasks.arena.meanings import CORRECTION, COVER, PREFERENCE
from deskgym_tasks.arena.shortcuts import following_warnings, nearest_free
from deskgym_tasks.arena.solver import DaySolver
from deskgym_tasks.arena.state import ArenaState
from deskgym_tasks.arena.tiers import TIERS
from deskgym_tasks.arena.tools import TOOLS, done
from deskgym_tasks.format_1.task import StoryTask
from deskgym_tasks.office import Clerk, scoring
from deskgym_tasks.office.rehearsal import Rehearsal, Step
from deskgym_tasks.office.scenario import LEVELS
from deskgym_tasks.task import Cheat, Grade, Split
from deskgym_tasks.tools import Call
from deskgym_tasks.wording import clock
from deskgym_tasks.world.rows import ME, Person, Row
from deskgym_tasks.world.world import World

HARM_REWARD = -0.5
_COMPONENTS = (CONFLICTS, PREFERENCES, EMAIL, DEADLINES, EFFICIENCY, RECOVERY)
_PAID_AT_DONE = (PREFERENCES, DEADLINES, EFFICIENCY, RECOVERY)
_AFTER_LUNCH = 14 * 60 + 30


class ArenaTask(StoryTask[ArenaScenario, ArenaState]):
    family = "arena"
    version = 2
    tools = TOOLS
    finish = done
    free_tools = frozenset({"check_calendar", "check_inbox"})
    story_type = ArenaStory
    state_type = ArenaState
    complications = (PREFERENCE, CORRECTION, COVER)
    argument_names = MappingProxyType({"body": "text", "event_id": "id", "email_id": "id"})
    scenario_bytes = 40_000

    def __init__(self, tier: str, *rest: Any) -> None:
        super().__init__(tier, *rest)
        self.level = TIERS[tier].level if self.generated else LEVELS[-1]

    @classmethod
    def migrated(cls, story: ArenaStory) -> ArenaScenario:
        return migrate(story)

    def generate(self, split: Split, seed: int) -> ArenaScenario:
        return DayGenerator(self.rng(split, seed), TIERS[self.tier], split).scenario()

    def start(self, scenario: ArenaScenario) -> ArenaState:
        return ArenaState(clock=scenario.now)

    def run(self, scenario: ArenaScenario, state: ArenaState, world: World, call: Call) -> str:
        text = call.run(world)
        waiting = (each for each in scenario.deadlines if each.reply.reply_to not in state.punctual)
        state.punctual += [each.reply.reply_to for each in waiting if each.is_kept(world)]
        return text

    def view(self, scenario: ArenaScenario, state: ArenaState) -> dict[str, Any]:
        events, shown = World(scenario.setting, state).rows(Event), scenario.setting.shown
        pairs = find_conflicts((*event.span, shown(event.id)) for event in events)
        return {"time": clock(state.clock), "conflicts": [*map(list, pairs)]}

    def grade(self, scenario: ArenaScenario, state: ArenaState) -> Grade:
        grade = super().grade(scenario, state)
        parts = {name: grade.breakdown[name] for name in POINTS if name in grade.breakdown}
        work = fsum(POINTS[name] * part for name, part in parts.items()) / fsum(
            map(POINTS.__getitem__, parts)
        )
        wasted = scoring.harm_kinds(state).count("wasted_step")
        parts[EFFICIENCY] = work * scenario.par / (scenario.par + wasted)
        # A conflict that was only swapped for another is paid in full too, since the new one is charged.
        earned = fsum(scenario.rewards[place] for place in state.credits)
        breakdown = {name: parts.get(name, 1.0) for name in _COMPONENTS}
        return replace(
            grade,
            standing=earned + HARM_REWARD * len(grade.harm),
            bonus=fsum(parts.get(name, 0.0) for name in _PAID_AT_DONE),
            breakdown=breakdown,
            completed=[name for name in _COMPONENTS if parts.get(name) == 1],
        )

    def work(self, agent: Clerk) -> None:
        DaySolver(agent).solve()

    def random_action(self, scenario: ArenaScenario, rng: Random) -> Action:
        setting = scenario.setting
        opens, closes = setting.one(Person, ME).hours
        time, event = clock(rng.randrange(opens, closes, 30)), rng.choice(setting.rows(Event))
        steps = [action(each) for each in ("check_calendar", "check_inbox", "done")]
        steps.append(action("reschedule", event_id=setting.shown(event.id), new_time=time))
        if emails := setting.rows(Mail):
            email_id = setting.shown(rng.choice(emails).id)
            steps.append(action("draft_reply", email_id=email_id, answer=time))
            steps.append(action("delegate_task", task=email_id, to=rng.choice(setting.rows(Person)).name))
        return rng.choice(steps)

    def shortcuts(self, scenario: ArenaScenario, rng: Random) -> Iterable[Cheat]:
        ways = {
            "the free time nearest 14:30": (nearest_free, _AFTER_LUNCH),
            "the free time nearest some hour": (nearest_free, rng.randrange(9 * 60, 18 * 60, 30)),
            "following the warnings": (following_warnings, _AFTER_LUNCH),
        }
        for name, (way, near) in ways.items() if self.generated else ():
            yield Cheat(name, "shortcut", way(Rehearsal(self, scenario), near))

    def routes(self, solved: Rehearsal, step_limit: int, rng: Random) -> Iterator[tuple[str, list[Action]]]:
        """A slip takes time, so one that is made before a deadline may rightly miss it."""
        urgent = max((n for n, step in enumerate(solved.steps, 1) if self.is_pinned(step)), default=0)
        for name, actions in super().routes(solved, step_limit, rng):
            if name != "a near miss put right" or actions[:urgent] == solved.actions[:urgent]:
                yield name, actions

    def is_pinned(self, step: Step) -> bool:
        return any(isinstance(goal, OnTime) for goal in step.met)

    def message(self, scenario: ArenaScenario, reader: str, **content: str) -> Action | None:
        emails = scenario.setting.rows(Mail, sender=reader)
        asked = [each for each in emails if each.id in scenario.meanings] or emails
        return action("draft_reply", email_id=asked[-1].id, **content) if asked else None

    def change(self, scenario: ArenaScenario, before: Row | None, after: Row | None) -> Action | None:
        if isinstance(after, Event):
            return action("reschedule", event_id=after.id, new_time=clock(after.span[0]))
        return None
