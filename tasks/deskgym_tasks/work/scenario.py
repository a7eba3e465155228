"""All that a seed generates, and the two things that an author writes: workflows and complications."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from deskgym_tasks.task import Split
from deskgym_tasks.tools import Tool
from deskgym_tasks.work.goals import Goal
from deskgym_tasks.world.records import App
from deskgym_tasks.world.rows import Message
from deskgym_tasks.world.setting import Setting

if TYPE_CHECKING:
    from deskgym_tasks.work.builder import Builder
    from deskgym_tasks.work.clerk import Clerk

T_co = TypeVar("T_co", covariant=True)
LEVELS = range(10)


class Complication(NamedTuple):
    name: str
    """The skill that it tests."""
    level: int
    """The lowest at which it appears."""
    once_a_day: bool = False
    """More would be no harder, and unlike any real office."""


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


class Workflow(ABC):
    """One kind of request: how it is planted in a company, and how a careful clerk does it."""

    name: str
    summary: str
    apps: tuple[App, ...]
    """Those that it works in. The directory, mail, chat and the wiki come anyway."""
    first_tools: tuple[Tool, ...]
    """The few that level 0 offers, beside `post_chat` and `done`."""
    complications: tuple[Complication, ...]

    @abstractmethod
    def plant(self, office: "Builder") -> None:
        """Add the records, the request and its goals."""

    @abstractmethod
    def work(self, agent: "Clerk", ask: Any) -> None:
        """Do the request whose content is `ask`, with only tools and what they show."""

    @abstractmethod
    def steps(self, level: int) -> float:
        """How many the solver takes on average, from which the step limit follows."""


class Want(NamedTuple):
    goal: Goal
    twists: tuple[Twist, ...]

    @property
    def deciding(self) -> str:
        """The id of the record that has the last word on it, if any."""
        return self.twists[-1].evidence[-1] if self.twists else ""


@dataclass
class Job:
    """One request, and all that it wants."""

    name: str
    workflow: Workflow = field(compare=False)
    request: Message
    wants: list[Want]
    twists: list[Twist]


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

    @cached_property
    def wants(self) -> Sequence[Want]:
        return [want for job in self.jobs for want in job.wants]

    @cached_property
    def watchers(self) -> dict[str, list[int]]:
        """The places of the wants that watch each row, reader or table."""
        places: dict[str, list[int]] = {}
        for place, want in enumerate(self.wants):
            for key in dict.fromkeys(want.goal.watched):
                places.setdefault(key, []).append(place)
        return places
