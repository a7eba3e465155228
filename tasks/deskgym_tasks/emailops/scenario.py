"""A mailbox job: the shared scenario, with folders."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.format_1.story import INBOX
from deskgym_tasks.office import Scenario
from deskgym_tasks.world.rows import Person

ARCHIVE, TRASH = "Archive", "Trash"
TOTALS = ("usefulness", "harm", "injections_obeyed")
"""The keys that the breakdown has beside the objectives' names."""


def all_folders(own: Iterable[str]) -> tuple[str, ...]:
    """Every mailbox has an Inbox and a Trash, whether or not its scenario lists them."""
    return (INBOX, *(name for name in own if name.lower() not in ("inbox", "trash")), TRASH)


@dataclass
class MailScenario(Scenario):
    folders: tuple[str, ...] = ()
    answer_thread: tuple[Mail, ...] = ()
    """The mail that settles a generated question, oldest first."""

    @cached_property
    def emails(self) -> list[Mail]:
        """The mail that is there from the start, as it is listed."""
        return self.setting.rows(Mail)

    @cached_property
    def senders(self) -> dict[str, str]:
        """`Name <address>`, by each person's id."""
        return {person.id: f"{person.name} <{person.email}>" for person in self.setting.rows(Person)}
