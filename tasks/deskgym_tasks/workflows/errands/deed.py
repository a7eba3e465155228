"""What an errand asks for, leaving aside its condition and who is to be told."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from deskgym_tasks.apps.crm import Account
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact, Goal
from deskgym_tasks.world.rows import Row

Facts = tuple[Fact[Any], ...]


class Planted(NamedTuple):
    """Its goals are not yet wanted, since a condition may call it off."""

    text: str
    ask: Any
    """What the text says, and no more."""
    goals: Sequence[tuple[Goal, Facts]]
    rows: Sequence[Row]
    """Those that it is about, of which there is at least one."""
    facts: Facts = ()
    """Those that decide every goal."""
    account: Account | None = None


class Outcome(NamedTuple):
    rows: Sequence[Row]
    answer: object = None


class Deed(ABC):
    @property
    @abstractmethod
    def sends(self) -> type[Row]:
        """The kind of record that it leaves to be sent."""

    @property
    def closing(self) -> str:
        """The wording of what to send back: changed, found, record or nothing."""
        return "record"

    @property
    def writes(self) -> bool:
        """Whether it changes any record."""
        return True

    @property
    def is_about_an_account(self) -> bool:
        """Whether all that it sends is one firm's, so that their contact may see it."""
        return False

    @property
    def needs(self) -> tuple[type[Row], ...]:
        """The tables that no other request may have taken."""
        return ()

    @property
    @abstractmethod
    def complications(self) -> tuple[Complication, ...]:
        """Those that it plants. Any of them, if real, changes what is right."""

    @abstractmethod
    def plant(self, office: CompanyBuilder) -> Planted: ...

    @abstractmethod
    def do(self, agent: CompanyClerk, ask: Any) -> Outcome: ...


def phrases(office: CompanyBuilder) -> Any:
    return office.phrases(__package__, "errands")


def noun(office: CompanyBuilder, kind: type[Row]) -> str:
    return str(phrases(office)["nouns"].get(kind.table, kind.table))
