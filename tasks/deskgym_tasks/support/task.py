"""The support desk as a task."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any, Self

from msgspec import msgpack

from deskgym_tasks.actions import Action, BadMove
from deskgym_tasks.old_office.dice import QuickRandom
from deskgym_tasks.support import customer, grading, models
from deskgym_tasks.support.cheats import Policy, cheats, random_action
from deskgym_tasks.support.desk import Desk
from deskgym_tasks.support.generate import generate
from deskgym_tasks.support.moves import as_action
from deskgym_tasks.support.scenario import AGENT, ROLES, Scenario, phrases
from deskgym_tasks.support.script import best_action
from deskgym_tasks.support.state import State, Turn
from deskgym_tasks.support.tiers import Tier
from deskgym_tasks.support.tools import EVERY_TOOL, LOOKUPS, OWN_TOOLS
from deskgym_tasks.support.turns import let_colleagues_act, take_turn
from deskgym_tasks.task import Cheat, Grade, OptionValue, Prompt, Split, Task
from deskgym_tasks.tools import Call, Toolbox

_ROLE_TOOLS = {role: Toolbox(*LOOKUPS, *tools) for role, tools in OWN_TOOLS.items()}


class SupportTask(Task[Scenario, State]):
    version = 2
    state_type = State
    rng_type = QuickRandom
    step_cost = 0.01

    def __init__(self, tier: Tier) -> None:
        self.id = f"support/{tier.name}"
        self.tier = tier
        self.summary = tier.summary
        self.max_steps = tier.max_steps
        self.tools = EVERY_TOOL if tier.hierarchy else _ROLE_TOOLS[AGENT]
        roles = {"role": ("all", *ROLES)} if tier.hierarchy else {}
        self.choices = {**roles, "customer": ("rules", "model"), "judge": (False, True)}
        self._player, self._voiced, self._judged = "all", False, False

    def configured(self, options: Mapping[str, OptionValue]) -> Self:
        task = super().configured(options)
        task._player = str(task.option("role")) if self.tier.hierarchy else "all"
        task._voiced, task._judged = task.option("customer") == "model", bool(task.option("judge"))
        if self.tier.hierarchy:
            task.tools = _ROLE_TOOLS.get(task._player, EVERY_TOOL)
        return task

    def scenario(self, split: Split, seed: int) -> Scenario:
        return generate(self.tier, self.rng(split, seed), split)

    def _begin(self, scenario: Scenario) -> tuple[State, str]:
        """The state at the caller's first turn, and what colleagues did before it."""
        opening = Turn(cue="opening", hinglish=scenario.frustration > customer.HINGLISH_ABOVE)
        state = State(scenario.frustration, [opening])
        so_far = let_colleagues_act(Desk(scenario, state, self._player), self._judged)
        state.voiced = len(state.turns)
        return state, so_far

    def start(self, scenario: Scenario) -> State:
        return self._begin(scenario)[0]

    def brief(self, scenario: Scenario) -> str:
        words, ticket, (state, so_far) = phrases("desk"), scenario.ticket, self._begin(scenario)
        seat = (
            [words["seats"][self._player], words["review"]]
            if scenario.hierarchy
            else [words["seats"]["alone"]]
        )
        parts = [
            " ".join(seat + [words["asides"]] * self._voiced),
            words["procedure"],
            f"Policy\n{scenario.rules[0].text}",
            f"Ticket from {scenario.customer}, account {scenario.account_id}: {ticket['subject']}\n"
            f"{customer.spoken(scenario, state.turns[0])}",
        ]
        return "\n\n".join(parts) + so_far

    def act(self, scenario: Scenario, state: State, call: Call) -> str:
        desk = Desk(scenario, state, self._player)
        return take_turn(desk, call, self._judged) + let_colleagues_act(desk, self._judged)

    def view(self, scenario: Scenario, state: State) -> dict[str, Any]:
        rules = scenario.rules[state.fired]
        return {
            "ticket": dict(scenario.ticket),
            "conversation_history": customer.history(scenario, state),
            "customer_sentiment": customer.sentiment(state.frustration),
            "frustration_level": state.frustration / 100,
            "active_role": state.role,
            "held_action": state.held and as_action(state.held),
            "supervisor_feedback": state.feedback,
            "manager_directive": state.directive,
            "policy_context": rules.text,
            "environment_event": rules.headline,
        }

    def models(self) -> Sequence[str]:
        return ["customer"] * self._voiced + ["judge"] * self._judged

    def prompts(self, scenario: Scenario, state: State, last_step: bool) -> Sequence[Prompt]:
        places = models.unvoiced(state) if self._voiced else []
        voices = [models.voice_prompt(scenario, state, place) for place in places]
        return voices + models.judge_prompts(scenario, state) if self._judged and last_step else voices

    def hear(
        self, scenario: Scenario, state: State, last_step: bool, text: str, outputs: Sequence[str]
    ) -> str:
        places = models.unvoiced(state) if self._voiced else []
        for place, output in zip(places, outputs, strict=False):
            turn = state.turns[place]
            plain, turn.text = customer.spoken(scenario, turn), models.aside(output)
            text = text.replace(plain, customer.spoken(scenario, turn), 1)
        state.voiced, state.rubrics = len(state.turns), [models.mark(o) for o in outputs[len(places) :]]
        return text

    def finished(self, scenario: Scenario, state: State) -> bool:
        return state.closed

    def grade(self, scenario: Scenario, state: State) -> Grade:
        return grading.grade(scenario, state, self._player, self._judged)

    def rehearse(self, scenario: Scenario, policy: Policy) -> list[Action]:
        """The actions that a policy takes when it can see the desk before each."""
        state = self.start(scenario)
        actions: list[Action] = []
        while not state.closed and len(actions) < self.max_steps:
            actions.append(policy(Desk(scenario, state, self._player)))
            before = msgpack.encode(state)
            try:
                self.act(scenario, state, self.tools.bind(actions[-1]))
            except BadMove:
                state = msgpack.decode(before, type=State)
        return actions

    def solve(self, scenario: Scenario) -> list[Action]:
        return self.rehearse(scenario, best_action)

    def random_action(self, scenario: Scenario, rng: Random) -> Action:
        return random_action(scenario, rng, self._player)

    def cheats(self, scenario: Scenario, rng: Random) -> Iterable[Cheat]:
        return cheats(scenario, rng, self._player, partial(self.rehearse, scenario))

    def shape(self, scenario: Scenario) -> str:
        return scenario.shape

    def secrets(self, scenario: Scenario) -> Iterable[str]:
        return [part for part in scenario.shape.split() if ":" in part or part == "impostor"]
