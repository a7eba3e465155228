"""What an author writes."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from deskgym_tasks.apps.registers import Register
from deskgym_tasks.office.scenario import Complication
from deskgym_tasks.tools import Tool
from deskgym_tasks.world.records import App
from deskgym_tasks.world.rows import Row

if TYPE_CHECKING:
    from deskgym_tasks.work.builder import CompanyBuilder
    from deskgym_tasks.work.clerk import CompanyClerk


class Workflow(ABC):
    """One kind of request: how it is planted in a company, and how a careful clerk does it."""

    name: str
    summary: str
    apps: tuple[App, ...]
    """Those that it works in. The directory, mail, chat and the wiki come anyway."""
    first_tools: tuple[Tool, ...]
    """The few that level 0 offers, beside `post_chat` and `done`."""
    complications: tuple[Complication, ...]
    registers: tuple[type[Register], ...] = ()
    """Its own tables, which the three tools for other tables serve."""
    takes: tuple[type[Row], ...] = ()
    """The shared tables that it selects from as a whole, as in "every approved bill". No other request of the
    same day touches them."""
    uses: tuple[type[Row], ...] = ()
    """The other shared tables in which it plants or changes rows."""

    lasts = False
    """It is not to be done on the day that it comes."""

    def clashes_with(self, other: "Workflow") -> bool:
        mine, theirs = ({*each.takes, *each.registers} for each in (self, other))
        return not (mine.isdisjoint({*theirs, *other.uses}) and theirs.isdisjoint(self.uses))

    @abstractmethod
    def plant(self, office: "CompanyBuilder") -> None:
        """Add the records, the request and its goals."""

    @abstractmethod
    def work(self, agent: "CompanyClerk", ask: Any) -> None:
        """Do the request whose content is `ask`, with only tools and what they show."""

    @abstractmethod
    def steps(self, level: int) -> float:
        """How many the solver takes on average, from which the step limit follows."""
