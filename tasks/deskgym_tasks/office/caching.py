"""Lets a scenario work something out once, for all the steps and episodes that share it."""

from functools import cached_property

from deskgym_tasks.office.scenario import Person


class Caching:
    """A second base for a scenario. Having no slots, it gives a record room for cached properties."""

    people: tuple[Person, ...]

    @cached_property
    def names(self) -> dict[str, str]:
        """Everyone's full name, by address."""
        return {person.address: person.name for person in self.people}
