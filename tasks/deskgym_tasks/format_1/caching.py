"""Lets a scenario work something out once, for all the steps and episodes that share it."""

from functools import cached_property
from math import fsum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deskgym_tasks.format_1.story import Objective, Person


class Caching:
    """The base of every scenario. Having no slots, it gives a record room for cached properties."""

    if TYPE_CHECKING:
        people: tuple[Person, ...]
        objectives: tuple[Objective, ...]

    @cached_property
    def points(self) -> float:
        """All that the objectives offer."""
        return fsum([objective.points for objective in self.objectives])

    @cached_property
    def names(self) -> dict[str, str]:
        """Everyone's full name, by address."""
        return {person.address: person.name for person in self.people}

    @cached_property
    def people_by_name(self) -> dict[str, "Person"]:
        """By full name in lower case. Empty if two people share one."""
        people = {person.name.lower(): person for person in self.people}
        return people if len(people) == len(self.people) else {}
