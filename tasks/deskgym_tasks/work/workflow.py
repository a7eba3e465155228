"""What an author writes."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from deskgym_tasks.office.scenario import Complication
from deskgym_tasks.tools import Tool
from deskgym_tasks.world.records import App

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

    @abstractmethod
    def plant(self, office: "CompanyBuilder") -> None:
        """Add the records, the request and its goals."""

    @abstractmethod
    def work(self, agent: "CompanyClerk", ask: Any) -> None:
        """Do the request whose content is `ask`, with only tools and what they show."""

    @abstractmethod
    def steps(self, level: int) -> float:
        """How many the solver takes on average, from which the step limit follows."""
