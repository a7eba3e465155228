"""What the office families share: state, arrivals, and a score made of objectives less harm."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from functools import cache
from math import fsum
from typing import ClassVar, Generic, NamedTuple, Self, TypeVar

from deskgym_tasks.banks import packaged, parse_yaml
from deskgym_tasks.format_1.loading import load_story
from deskgym_tasks.format_1.story import Arrival
from deskgym_tasks.format_1.story import Story as Scenario
from deskgym_tasks.old_office.state import State
from deskgym_tasks.old_office.world import Office
from deskgym_tasks.task import Grade, Split, Task
from deskgym_tasks.tools import Call

ScenarioT = TypeVar("ScenarioT", bound=Scenario)
StateT = TypeVar("StateT", bound=State)
OfficeT = TypeVar("OfficeT", bound=Office)


class Harm(NamedTuple):
    kind: str
    points: float
    """What it costs, in the same units as an objective's points."""


class OfficeTask(Task[ScenarioT, StateT], Generic[ScenarioT, StateT, OfficeT]):
    """One class to a family, and one instance to a tier or a fixed story.

    A family sets the class attributes and writes `generate`, `harms`, `solve` and `random_action`. Its
    last tool sets `state.done`. Where its rewards are not objectives less harm, it writes `grade` in
    place of `harms`.
    """

    family: ClassVar[str]
    scenario_type: type[ScenarioT]
    office_type: type[OfficeT]
    bonus_share: ClassVar[float] = 0.0
    """How much of the final score is paid on finishing."""

    @property
    def story_type(self) -> type[ScenarioT]:
        return self.scenario_type

    def __init__(
        self, tier: str, summary: str, max_steps: int, story: Callable[[], ScenarioT] | None = None
    ) -> None:
        self.id = f"{self.family}/{tier}"
        self.tier = tier
        self.summary = summary
        self.max_steps = max_steps
        self.generated = story is None
        self._story = story

    @classmethod
    def fixed(cls, tier: str, story: ScenarioT) -> Self:
        """A task that plays one scenario whatever the seed, such as a user's file."""
        return cls(tier, story.summary, story.max_steps, lambda: story)

    @classmethod
    def classic(cls, package: str, tier: str) -> Self:
        """The story in the package's `data/TIER.yaml`, validated on first use to keep imports quick."""
        text = packaged(package, f"data/{tier}.yaml")
        fields, story = parse_yaml(text), cache(lambda: load_story(text, task.scenario_type))
        task: Self = cls(tier, fields["summary"], int(fields["max_steps"]), story)
        return task

    @abstractmethod
    def generate(self, split: Split, seed: int) -> ScenarioT:
        """A scenario of `self.tier`, drawn from `self.rng(split, seed)`."""

    def harms(self, office: OfficeT) -> Iterable[Harm]:
        """The damage that the world now shows."""
        return ()

    def scenario(self, split: Split, seed: int) -> ScenarioT:
        return self._story() if self._story else self.generate(split, seed)

    def start(self, scenario: ScenarioT) -> StateT:
        return self.state_type()

    def brief(self, scenario: ScenarioT) -> str:
        return scenario.brief.strip()

    def act(self, scenario: ScenarioT, state: StateT, call: Call) -> str:
        office = self.office_type(scenario, state)
        text = call.run(office)
        if state.done or len(state.arrived) == len(scenario.arrivals):
            return text
        for index, arrival in enumerate(scenario.arrivals):
            if index not in state.arrived and self.is_due(office, arrival):
                state.arrived.append(index)
                text += f"\n\n{self.announce(office, arrival)}"
        return text

    def is_due(self, office: OfficeT, arrival: Arrival) -> bool:
        state = office.state
        match arrival.after:
            case "calendar_changes":
                progress = len(state.created) + len(state.moved)
            case "messages_sent":
                progress = len(state.sent)
            case "emails_read":
                progress = len([email for email in office.emails() if email.id in state.read])
            case "emails_handled":
                progress = len({*state.filed, *state.flagged, *[m.reply_to for m in state.sent]} - {""})
            case "objectives_met":
                progress = sum(objective.credit(office) == 1 for objective in office.scenario.objectives)
        return progress >= arrival.count

    def announce(self, office: OfficeT, arrival: Arrival) -> str:
        """The notification that follows the result of the step that set off an arrival."""
        return "\n".join(
            [
                *(f'New email from {office.sender_name(e)}: "{e.subject}" [{e.id}]' for e in arrival.emails),
                *dict.fromkeys(f"New message in #{post.channel}." for post in arrival.posts),
                *(f'New on the calendar: "{event.title}" [{event.id}]' for event in arrival.events),
            ]
        )

    def finished(self, scenario: ScenarioT, state: StateT) -> bool:
        return state.done

    def grade(self, scenario: ScenarioT, state: StateT) -> Grade:
        office, objectives = self.office_type(scenario, state), scenario.objectives
        credits, earned, completed, kinds = {}, [], [], []
        for objective in objectives:
            credit = credits[objective.name] = objective.credit(office)
            if credit:
                earned.append(objective.points * credit)
                if credit == 1:
                    completed.append(objective.name)
        for harm in self.harms(office):
            earned.append(-harm.points)
            kinds.append(harm.kind)
        standing = fsum(earned)
        score = standing / scenario.points if standing > 0 else 0.0
        success = len(completed) == len(objectives) and not kinds
        return Grade(score, success, standing, self.bonus_share * score, credits, completed, kinds)

    def shape(self, scenario: ScenarioT) -> str:
        return scenario.shape
