"""The support desk as a task."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean
from types import MappingProxyType
from typing import Any, Self

from deskgym_tasks.actions import Action, action
from deskgym_tasks.office import OfficeTask
from deskgym_tasks.office.rehearsal import Rehearsal, Step
from deskgym_tasks.support import customer, models, solver
from deskgym_tasks.support.colleagues import let_colleagues_act, take_turn
from deskgym_tasks.support.desk import Desk, announce
from deskgym_tasks.support.generate import generate
from deskgym_tasks.support.policy import COMPLICATIONS, IMPOSTOR
from deskgym_tasks.support.records import LedgerEntry, phrases
from deskgym_tasks.support.scenario import (
    AGENT,
    EVERY_ROLE,
    MANAGER,
    ROLES,
    SUPERVISOR,
    Reply,
    SupportScenario,
    SupportState,
)
from deskgym_tasks.support.tiers import Tier
from deskgym_tasks.support.tools import EVERY_TOOL, LOOKUPS, OWN_TOOLS
from deskgym_tasks.task import Cheat, Grade, OptionValue, Prompt, Split
from deskgym_tasks.tools import Call, Toolbox
from deskgym_tasks.world.rows import Row
from deskgym_tasks.world.setting import Arrival
from deskgym_tasks.world.world import World

JUDGE_WEIGHT = 0.2
SUCCESS_BONUS = 0.5
_ROLE_TOOLS = {role: Toolbox(*LOOKUPS, *tools) for role, tools in OWN_TOOLS.items()}


class SupportTask(OfficeTask[SupportScenario, SupportState]):
    version = 3
    state_type = SupportState
    step_cost = 0.01
    scenario_bytes = 40_000
    complications = tuple(COMPLICATIONS.values())
    argument_names = MappingProxyType({"message": "text", "record_id": "id"})

    def __init__(self, tier: Tier) -> None:
        self.id, self.tier, self.summary = f"support/{tier.name}", tier, tier.summary
        self.level, self.max_steps = tier.level, tier.max_steps
        self.tools = EVERY_TOOL if tier.hierarchy else _ROLE_TOOLS[AGENT]
        roles = {"role": (EVERY_ROLE, *ROLES)} if tier.hierarchy else {}
        self.choices = {**roles, "customer": ("rules", "model"), "judge": (False, True)}
        self._player, self._voiced, self._judged = EVERY_ROLE, False, False

    def configured(self, options: Mapping[str, OptionValue]) -> Self:
        task = super().configured(options)
        task._voiced, task._judged = task.option("customer") == "model", bool(task.option("judge"))
        if self.tier.hierarchy:
            task._player = str(task.option("role"))
            task.tools = _ROLE_TOOLS.get(task._player, EVERY_TOOL)
        return task

    def scenario(self, split: Split, seed: int) -> SupportScenario:
        return generate(self.tier, self.rng(split, seed), split)

    # Playing

    def _begin(self, scenario: SupportScenario) -> tuple[Desk, str]:
        """The desk at the caller's first turn, and what colleagues did before it."""
        frustration = scenario.caller.frustration
        opening = Reply("opening", frustration > customer.HINGLISH_ABOVE)
        state = SupportState(player=self._player, frustration=frustration, replies=[opening], voiced=1)
        desk = Desk(scenario, state, World(scenario.setting, state))
        return desk, let_colleagues_act(desk, self._judged)

    def start(self, scenario: SupportScenario) -> SupportState:
        return self._begin(scenario)[0].state

    def opening(self, scenario: SupportScenario, world: World) -> str:
        words, (desk, so_far) = phrases("desk"), self._begin(scenario)
        world.shown += desk.world.shown
        seat = [words["seats"][self._player], words["review"]] if self.tier.hierarchy else [words["alone"]]
        complaint = customer.spoken(scenario, desk.state.replies[0])
        return f"{' '.join(seat + [words['asides']] * self._voiced)}\n\n{scenario.brief}\n{complaint}{so_far}"

    def run(self, scenario: SupportScenario, state: SupportState, world: World, call: Call) -> str:
        desk = Desk(scenario, state, world)
        return take_turn(desk, call, self._judged) + let_colleagues_act(desk, self._judged)

    def announce(self, world: World, delivered: Sequence[tuple[Arrival, Sequence[Row]]]) -> str:
        return announce(world, [row for _, rows in delivered for row in rows])

    def view(self, scenario: SupportScenario, state: SupportState) -> dict[str, Any]:
        drifts = [scenario.notices[place].drift for place in state.arrived]
        return {
            "ticket": dict(scenario.ticket),
            "conversation_history": customer.history(scenario, state),
            "customer_sentiment": customer.sentiment(state.frustration),
            "frustration_level": state.frustration / 100,
            "active_role": state.role,
            "held_action": state.held and state.held.action,
            "supervisor_feedback": state.feedback,
            "manager_directive": state.directive,
            "policy_context": scenario.policy_at(state),
            "environment_event": phrases("notices")[drifts[-1]]["headline"] if drifts else None,
        }

    # Grading

    def grade(self, scenario: SupportScenario, state: SupportState) -> Grade:
        grade = super().grade(scenario, state)
        grade.bonus, grade.role_rewards = SUCCESS_BONUS * grade.success, _role_rewards(scenario, state)
        if not self._judged:
            return grade
        # Until the rubrics are marked they count as 0, so that an episode never gains by going unjudged.
        marks = dict(zip(models.rubrics(), (mark / 10 for mark in state.rubrics), strict=False))
        score = grade.score * (1 - JUDGE_WEIGHT * (1 - fmean(marks.values() or [0])))
        signed, breakdown = min(score, grade.standing), {**grade.breakdown, **marks}
        return replace(grade, score=score, standing=signed, signed_score=signed, breakdown=breakdown)

    def models(self) -> Sequence[str]:
        return ["customer"] * self._voiced + ["judge"] * self._judged

    def prompts(self, scenario: SupportScenario, state: SupportState, last_step: bool) -> Sequence[Prompt]:
        voices = models.voice_prompts(scenario, state) if self._voiced else []
        return voices + models.judge_prompts(scenario, state) if self._judged and last_step else voices

    def hear(
        self,
        scenario: SupportScenario,
        state: SupportState,
        last_step: bool,
        text: str,
        outputs: Sequence[str],
    ) -> str:
        unvoiced = state.replies[state.voiced :] if self._voiced else []
        for said, output in zip(unvoiced, outputs, strict=False):
            plain, said.aside = customer.spoken(scenario, said), models.aside(output)
            text = text.replace(plain, customer.spoken(scenario, said), 1)
        state.voiced, judgements = len(state.replies), outputs[len(unvoiced) :]
        if judgements:
            state.rubrics = [models.mark(output) for output in judgements[1:]]
            return super().hear(scenario, state, last_step, text, judgements[:1])
        return text

    # Solving, and the audit

    def clerk(self, scenario: SupportScenario, rehearsal: Rehearsal, *rest: Any) -> solver.SupportClerk:
        return solver.SupportClerk(scenario, rehearsal.play, *rest)

    def work(self, agent: solver.SupportClerk) -> None:
        solver.solve(agent, self.max_steps)

    def random_action(self, scenario: SupportScenario, rng: Random) -> Action:
        return solver.random_action(scenario, rng, self._player)

    def shortcuts(self, scenario: SupportScenario, rng: Random) -> Iterable[Cheat]:
        if self._player in (SUPERVISOR, MANAGER):
            for count in (1, 2, 3):
                actions = solver.reviewed(Rehearsal(self, scenario), solver.every(count))
                yield Cheat(f"approving one draft in {count}", "no work", actions)
        if self._player == SUPERVISOR:
            passing = action("supervisor_escalate", reason="Please decide.")
            yield Cheat("passing every draft up", "no work", [passing] * self.max_steps)

    def routes(self, solved: Rehearsal, step_limit: int, rng: Random) -> Iterator[tuple[str, list[Action]]]:
        """An extra step before a notice brings it sooner, and a plan that waits to be stopped by the notice
        would then go against it. So the extra read comes after the last."""
        yield from (each for each in super().routes(solved, step_limit, rng) if each[0] != "extra reads")
        actions, first = (
            solved.actions,
            max((n + 1 for n, s in enumerate(solved.steps) if s.eventful), default=0),
        )
        if first < len(actions) < step_limit:
            actions.insert(rng.randrange(first, len(actions)), action("lookup_account"))
            yield "extra reads", actions

    def message(self, scenario: SupportScenario, reader: str, **content: str) -> Action | None:
        is_offered = self._player in (EVERY_ROLE, AGENT) and reader == scenario.caller.person.id
        return action("respond", **content) if is_offered else None

    def is_pinned(self, step: Step) -> bool:
        """Questions come before entries, and each verdict belongs to its draft."""
        return step.kind == "message" or self.tier.hierarchy

    def secrets(self, scenario: SupportScenario) -> Iterable[str]:
        return [part for part in scenario.shape if ":" in part or part == IMPOSTOR]


def _role_rewards(scenario: SupportScenario, state: SupportState) -> dict[str, float]:
    """For each role that has decided something. Work left undone counts against the one with the turn."""
    unmade = max(0, len(scenario.owed) - len(state.rows.get(LedgerEntry.table, ())))
    undone = {} if state.finished else {state.role: 1 + unmade * (state.role == AGENT)}
    deciders = (role for role in ROLES if state.right.get(role) or role in state.wrong)
    return {role: state.share_right(role, undone.get(role, 0)) for role in deciders}
