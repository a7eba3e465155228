"""A family that plays stories as well as generated tiers."""

from abc import abstractmethod
from collections.abc import Callable
from functools import cache
from typing import Any, ClassVar, Self

from deskgym_tasks.banks import packaged, parse_yaml
from deskgym_tasks.format_1.loading import load_story
from deskgym_tasks.format_1.story import Story
from deskgym_tasks.office.task import OfficeTask, ScenarioT, StateT
from deskgym_tasks.task import Split


class StoryTask(OfficeTask[ScenarioT, StateT]):
    """One class to a family, and one instance to a tier or a story."""

    family: ClassVar[str]
    story_type: ClassVar[type[Story]]

    def __init__(
        self, tier: str, summary: str, max_steps: int, story: Callable[[], ScenarioT] | None = None
    ) -> None:
        self.id, self.tier, self.summary, self.max_steps = f"{self.family}/{tier}", tier, summary, max_steps
        self.generated, self._story = story is None, story

    @classmethod
    def fixed(cls, tier: str, story: Story) -> Self:
        """A task that plays one story whatever the seed, such as a user's file."""
        scenario = cls.migrated(story)
        return cls(tier, story.summary, story.max_steps, lambda: scenario)

    @classmethod
    def classic(cls, package: str, tier: str) -> Self:
        """The story in the package's `data/TIER.yaml`, validated on first use to keep imports quick."""
        text = packaged(package, f"data/{tier}.yaml")
        fields, scenario = parse_yaml(text), cache(lambda: cls.migrated(load_story(text, cls.story_type)))
        return cls(tier, fields["summary"], int(fields["max_steps"]), scenario)

    @classmethod
    @abstractmethod
    def migrated(cls, story: Any) -> ScenarioT:
        """The rows and goals that mean what a story of `story_type` does."""

    @abstractmethod
    def generate(self, split: Split, seed: int) -> ScenarioT:
        """A scenario of `self.tier`, drawn from `self.rng(split, seed)`."""

    def scenario(self, split: Split, seed: int) -> ScenarioT:
        return self._story() if self._story else self.generate(split, seed)
