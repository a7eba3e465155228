"""Gathers what a day asks for into one job, whose objectives are the components."""

from dataclasses import dataclass, field
from math import fsum
from typing import Any, NamedTuple, cast

from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.arena.conflicts import Span, conflicts_among
from deskgym_tasks.arena.goals import Cleared, Delegated, Moving, OnTime, Orderly, Suited, ToldStart, Vacated
from deskgym_tasks.arena.meanings import Preference
from deskgym_tasks.arena.state import MINUTES_PER_ACTION, Nickname
from deskgym_tasks.office import Answered, Builder, Fact, Goal, Scenario
from deskgym_tasks.office.values import Answer
from deskgym_tasks.world.rows import Person

CONFLICTS, PREFERENCES, EMAIL = "conflict_resolution", "preference_inference", "email_quality"
DEADLINES, EFFICIENCY, RECOVERY = "deadline_adherence", "efficiency", "late_change_recovery"
POINTS = {CONFLICTS: 0.05, PREFERENCES: 0.45, EMAIL: 0.25, DEADLINES: 0.10, RECOVERY: 0.15}
"""A conflict cleared at a time that does not suit earns a tenth, like any wrong value on the right record."""
CONFLICT_REWARD, REPLY_REWARD, DELEGATION_REWARD = 1.0, 1.0, 0.5
_SPARE_ACTIONS, _SPARE_FOR_A_LATE_CHANGE = 2, 3


@dataclass
class ArenaScenario(Scenario):
    now: int = 0
    """The clock at the start."""
    par: int = 0
    """The moves, replies and delegations that the day takes."""
    rewards: list[float] = field(default_factory=list)
    """What a step is paid for each want."""
    deadlines: list[OnTime] = field(default_factory=list)


class _Entry(NamedTuple):
    component: str
    goal: Goal
    reward: float = 0.0
    facts: tuple[Fact[Any], ...] = ()
    weight: float = 1.0
    """Within its component."""


class Duties:
    def __init__(self, office: Builder, now: int) -> None:
        self.office, self.scenario = office, cast(ArenaScenario, office.scenario)
        self.scenario.now = now
        self._entries: list[_Entry] = []

    def answer(
        self,
        mail: Mail,
        value: Answer,
        *facts: Fact[Any],
        due: int | None = None,
        reward: float = REPLY_REWARD,
    ) -> Goal:
        """With a meeting as `value`, the question is when it starts."""
        reader = self.office.setting.one(Person, mail.sender)
        goal = Answered(reader, value, mail.id)
        if isinstance(value, Event):
            goal = ToldStart(reader, value.start.time(), mail.id, event=value.id)
            self.scenario.readers.setdefault(reader.id, []).append({value.id})
        self._entries.append(_Entry(EMAIL, goal, reward, facts, weight=reward))
        if due is not None:
            self.scenario.deadlines.append(OnTime(goal, due))
        return goal

    def delegate(
        self,
        mail: Mail,
        people: tuple[str, ...],
        nicknames: tuple[str, ...],
        *facts: Fact[Any],
        reward: float = DELEGATION_REWARD,
    ) -> Goal:
        for nickname in nicknames:
            self.office.add(Nickname, title=nickname, email=mail.id)
        self._entries.append(_Entry(RECOVERY, Delegated(mail.id, people), reward, facts))
        return self._entries[-1].goal

    def vacate(self, mail: Mail, event: Event, between: Span) -> Goal:
        self._entries.append(_Entry(RECOVERY, Vacated((event.id,), mail.id, between)))
        return self._entries[-1].goal

    def end_day(self, preferences: list[Preference], *habits: Fact[Any]) -> ArenaScenario:
        """Add what the calendar itself wants, once everything has been planted."""
        office, scenario, entries, setting = self.office, self.scenario, self._entries, self.office.setting
        events = {
            row.id: row for row in (*setting.rows(Event), *setting.late.values()) if isinstance(row, Event)
        }
        own = conflicts_among(events.values())
        movers = {each.goal.ids[0] for each in entries if isinstance(each.goal, Vacated)}
        movers.update(b if events[a].fixed else a for a, b in own)
        scenario.par = len(movers) + sum(not isinstance(each.goal, Vacated) for each in entries)
        for pair in own:
            component = CONFLICTS if setting.late.keys().isdisjoint(pair) else RECOVERY
            entries.append(_Entry(component, Cleared(pair), CONFLICT_REWARD))
        for moving in [each.goal for each in entries if preferences and isinstance(each.goal, Moving)]:
            entries.append(_Entry(PREFERENCES, Suited(moving, preferences), facts=habits))
        entries += [_Entry(DEADLINES, goal) for goal in scenario.deadlines]
        points = POINTS if preferences else POINTS | {CONFLICTS: POINTS[CONFLICTS] + POINTS[PREFERENCES]}
        totals = {name: fsum(each.weight for each in entries if each.component == name) for name in points}
        for name, goal, reward, facts, weight in entries:
            office.want(goal, *facts, name=name, points=points[name] * weight / totals[name])
            scenario.rewards.append(reward)
        allowed = scenario.par + _SPARE_ACTIONS + _SPARE_FOR_A_LATE_CHANGE * len(setting.arrivals)
        office.want(Orderly(own, scenario.now + allowed * MINUTES_PER_ACTION))
        # It is only polite to acknowledge what has just come.
        office.involve(
            *(setting.one(Person, row.sender) for row in setting.late.values() if isinstance(row, Mail))
        )
        office.end_job("rescue")
        return scenario
