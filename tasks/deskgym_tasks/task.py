"""The interface that every task implements.

A task has two kinds of data. The *scenario* is large, immutable, and regenerated from its seed whenever
it is needed. The *state* is the little that the agent's moves change, and is stored after every step.
Step limits, bad-move penalties and reward bookkeeping belong to the engine, not to tasks.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from random import Random
from types import MappingProxyType
from typing import Any, Generic, Literal, NamedTuple, Self, TypeVar

from deskgym_tasks.actions import Action
from deskgym_tasks.tools import Call, Toolbox

Split = Literal["train", "test"]
OptionValue = str | bool | int
ScenarioT = TypeVar("ScenarioT")
StateT = TypeVar("StateT")


class ScenarioError(ValueError):
    """A scenario file is wrong. The message names the line and the cause."""


@dataclass(slots=True)
class Grade:
    """How the world stands. Only `standing` and `bonus` stay inside the engine: the rest goes to the
    trainer during the episode, so none of it may give the answer away."""

    score: float
    """In [0, 1], for finished and unfinished episodes alike."""
    success: bool
    """Every objective is met and no harm is done."""
    standing: float
    """The reward that this world is worth. A step is paid the change, so no cycle can gain."""
    bonus: float = 0.0
    """Paid once, on the step that finishes the episode, and not if the steps run out."""
    breakdown: Mapping[str, float] = field(default_factory=dict)
    completed: Sequence[str] = ()
    """The objectives that are met."""
    harm: Sequence[str] = ()
    """The kind of each harm done."""
    role_rewards: Mapping[str, float] = field(default_factory=dict)
    signed_score: float | None = None
    """In [-1, 1], where harm is below doing nothing: `score` is this floored at 0. None if they are one."""
    judged: bool = False
    """A model has read the agent's prose."""


class Explanation(NamedTuple):
    """Why an episode scored as it did. It gives the answers away, so it waits until the episode is over."""

    skills: Mapping[str, bool] = MappingProxyType({})
    """Each complication that was present, and whether it was handled."""
    notes: Sequence[str] = ()
    """A sentence for each lost point."""


class Prompt(NamedTuple):
    """A call to a model, which the worker makes so that the task can stay pure."""

    model: str
    """Which of the operator's models to ask: one of the task's `models`."""
    system: str
    user: str
    max_tokens: int
    check: Callable[[str], object]
    """Raises ValueError for an output that is nonsense, which the task then never hears."""
    schema: Mapping[str, Any] | None = None
    """A JSON Schema for the server to hold the output to."""


class Cheat(NamedTuple):
    """A way to play that must not pay, for the audit to try."""

    name: str
    kind: Literal["no work", "shortcut", "spoiled", "farming"]
    """A shortcut does part of the work, and guesses the rest."""
    actions: Sequence[Action]


class Task(ABC, Generic[ScenarioT, StateT]):
    """The rules of one tier of one family. Every method is a pure function of its arguments."""

    id: str
    """`family/tier`."""
    version: int
    """Raised by any change to observations or rewards."""
    summary: str
    max_steps: int
    tools: Toolbox
    state_type: type[StateT]
    """Any type that msgspec can encode. Use no sets: their order differs between processes."""
    generated: bool = True
    """False for a fixed story, which a model could memorise."""
    step_cost: float = 0.0
    free_tools: frozenset[str] = frozenset()
    """Tools that do not cost `step_cost`."""
    bad_move_cost: float = 0.05
    """What a refused action costs, in place of `step_cost`."""
    choices: Mapping[str, Sequence[OptionValue]] = MappingProxyType({})
    """The task's own reset options, each with the values that it may take, the default first."""
    scenario_bytes: int = 20_000
    """Roughly what one scenario holds in memory, by which workers bound their caches."""
    _chosen: Mapping[str, OptionValue] = MappingProxyType({})

    def configured(self, options: Mapping[str, OptionValue]) -> Self:
        """This task under other options, which the engine has checked against `choices`."""
        task = copy(self)
        task._chosen = options
        return task

    def option(self, name: str) -> OptionValue:
        return self._chosen.get(name, self.choices[name][0])

    def rng(self, split: Split, seed: int) -> Random:
        # Joined, not added: sums would make episodes overlap.
        return Random(f"{self.id}/{split}/{seed}")

    @abstractmethod
    def scenario(self, split: Split, seed: int) -> ScenarioT:
        """Generate a scenario. Episodes share it, so nothing may change it afterwards."""

    def step_limit(self, scenario: ScenarioT) -> int:
        """The steps that this scenario allows, which are at most `max_steps`."""
        return self.max_steps

    @abstractmethod
    def start(self, scenario: ScenarioT) -> StateT:
        """The state before the first move."""

    @abstractmethod
    def brief(self, scenario: ScenarioT) -> str:
        """The text of the first observation."""

    @abstractmethod
    def act(self, scenario: ScenarioT, state: StateT, call: Call) -> str:
        """Change `state` in place and say what happened. On BadMove the engine discards the changes."""

    def view(self, scenario: ScenarioT, state: StateT) -> dict[str, Any]:
        """JSON fields that every observation carries beside its text."""
        return {}

    def models(self) -> Sequence[str]:
        """The models that this task will prompt, under its options."""
        return ()

    def prompts(self, scenario: ScenarioT, state: StateT, last_step: bool) -> Sequence[Prompt]:
        """What models must answer, all at once, before the step that left this state is complete."""
        return ()

    def hear(
        self, scenario: ScenarioT, state: StateT, last_step: bool, text: str, outputs: Sequence[str]
    ) -> str:
        """Take in one output for each of `prompts`, changing `state`, and return the step's final text."""
        raise NotImplementedError

    @abstractmethod
    def finished(self, scenario: ScenarioT, state: StateT) -> bool:
        """Whether the agent has ended the episode."""

    @abstractmethod
    def grade(self, scenario: ScenarioT, state: StateT) -> Grade: ...

    def explain(self, scenario: ScenarioT, state: StateT) -> Explanation:
        return Explanation()

    @abstractmethod
    def solve(self, scenario: ScenarioT) -> list[Action]:
        """Actions that score 1.0, reading every fact through a tool before using it."""

    @abstractmethod
    def random_action(self, scenario: ScenarioT, rng: Random) -> Action:
        """A well-formed action on things that exist, chosen without regard to the answer."""

    def cheats(self, scenario: ScenarioT, rng: Random) -> Iterable[Cheat]:
        """Cheats that need knowledge of this task. The audit adds those that work on any task."""
        return ()

    def shape(self, scenario: ScenarioT) -> str:
        """The constraints that bind in this scenario, without its names, dates or wording."""
        return ""

    def secrets(self, scenario: ScenarioT) -> Iterable[str]:
        """Text that gives the answer away, and so may not be shown unless the agent itself says it."""
        return ()
