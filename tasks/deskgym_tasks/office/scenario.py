"""All that a seed generates."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from deskgym_tasks.office.goals import Goal
from deskgym_tasks.office.screen import links_in
from deskgym_tasks.task import Split
from deskgym_tasks.world.rows import Message, Row
from deskgym_tasks.world.setting import Setting

T_co = TypeVar("T_co", covariant=True)
LEVELS = range(10)


class Complication(NamedTuple):
    name: str
    """The skill that it tests."""
    level: int
    """The lowest at which it appears."""
    once_a_day: bool = False
    """More would be no harder, and unlike any real office."""
    about: str = ""
    """For the manual: what is true, and then what its look-alike is."""
    riders: tuple["Complication", ...] = ()
    """Others that may come on top of it, and never without it."""


class Twist(NamedTuple):
    """A complication, or its look-alike, as one scenario has it."""

    skill: str
    real: bool
    """False for the look-alike, which changes nothing."""
    evidence: tuple[str, ...]
    """The ids of its rows, the deciding one last."""
    misleads_to: str = ""
    """The id of the person whom one would pick by missing it, by which a loss is put down to it."""


class Fact(NamedTuple, Generic[T_co]):
    """What is true once a complication has had its say. Goals that rest on it are wanted with it."""

    value: T_co
    twists: tuple[Twist, ...] = ()


class Meaning(NamedTuple):
    """What a message says, which the solver learns once a tool has shown it the sentence."""

    sentence: str
    content: Any


class Want(NamedTuple):
    goal: Goal
    twists: tuple[Twist, ...]
    name: str = ""
    """The objective that it is part of. The trainer sees it during the episode, so it gives nothing away."""
    points: float = 1.0
    """Its weight in its job."""

    @property
    def deciding(self) -> str:
        """The id of the record that has the last word on it, if any."""
        return self.twists[-1].evidence[-1] if self.twists else ""


@dataclass
class Job:
    """One request, and all that it wants."""

    name: str
    kind: str
    """Its name without any number that tells it from another of its kind."""
    request: Message
    wants: list[Want]
    twists: list[Twist]
    weight: float = 1.0
    due_on: int | None = None
    """The day by whose end it must have been begun."""

    @cached_property
    def points(self) -> list[float]:
        """What each of its goals can earn."""
        return [want.points * want.goal.earns for want in self.wants]

    @cached_property
    def at_start(self) -> list[float]:
        """The credit with which each begins."""
        return [not want.goal.earns for want in self.wants]


class Pick(NamedTuple):
    """Rows among which only meaning should single out the right ones. The audit looks for other tells."""

    name: str
    rows: tuple[Row, ...]
    right: tuple[Row, ...]


class Glitch(NamedTuple):
    """The first change to any of these rows times out."""

    rows: frozenset[str]
    applied: bool


@dataclass
class Scenario:
    setting: Setting
    split: Split
    level: int
    jobs: list[Job] = field(default_factory=list)
    inbox: list[Message] = field(default_factory=list)
    """What the brief shows: the first requests, and whatever came with them."""
    meanings: dict[str, Meaning] = field(default_factory=dict)
    glitches: list[Glitch] = field(default_factory=list)
    readers: dict[str, list[set[str]]] = field(default_factory=dict)
    """Whom the work involves, each with the records that concern them, by request."""
    shape: list[str] = field(default_factory=list)
    picks: list[Pick] = field(default_factory=list)
    brief: str = ""
    ask: Any = None
    """What the solver learns from `brief`."""
    owns_up: bool = False
    """Part of the credit rides on the agent's report of what is unfinished."""
    free_share: float = 0.0
    """The share of the work that one constant move would get right, which earns nothing."""

    @cached_property
    def wants(self) -> Sequence[Want]:
        return [want for job in self.jobs for want in job.wants]

    @cached_property
    def objectives(self) -> dict[str, list[int]]:
        """The places of the wants that have each name."""
        places: dict[str, list[int]] = {}
        for place, want in enumerate(self.wants):
            if want.name:
                places.setdefault(want.name, []).append(place)
        return places

    @cached_property
    def watchers(self) -> dict[str, list[int]]:
        """The places of the wants that watch each row, reader or table."""
        places: dict[str, list[int]] = {}
        for place, want in enumerate(self.wants):
            for key in dict.fromkeys(want.goal.watched):
                places.setdefault(key, []).append(place)
        return places

    @cached_property
    def links(self) -> set[str]:
        """Those that the world's own text holds."""
        return {link for row in self.setting.every_row() for link in links_in(getattr(row, "text", ""))} | {
            *links_in(self.brief)
        }
