"""The base of every record, and the three kinds that every world has."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, ClassVar, Literal, TypeVar

from msgspec import Struct

ME = "person_1000"
"""The agent."""
ROW_ID = re.compile(r"\b[a-z]+_\d+\b")


@dataclass(frozen=True)
class LinkTo:
    """Marks a field that holds the id, or the ids, of rows in these tables."""

    tables: tuple[str, ...]


@dataclass(frozen=True)
class OneOf:
    """Marks a text field for which the shared tools take these values. A family's own may take others."""

    choices: tuple[str, ...]


Money = Annotated[int, "money"]
"""In cents."""
Prose = Annotated[str, "prose"]
"""Long text, which a listing leaves out."""
Zone = Annotated[int, "zone"]
"""Minutes ahead of the office, whose clock is UTC."""
PersonId = Annotated[str, LinkTo(("person",))]
PersonIds = Annotated[tuple[str, ...], LinkTo(("person",))]
ReaderIds = Annotated[tuple[str, ...], LinkTo(("person", "channel"))]
AccountId = Annotated[str, LinkTo(("account",))]


class Row(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """A record. Its fields' types say how each is shown, searched and read from an agent's words."""

    table: ClassVar[str]
    """The singular noun that its ids begin with."""
    plural: ClassVar[str]
    labelled_by: ClassVar[str] = "title"
    sorted_by: ClassVar[str] = "title"
    newest_first: ClassVar[bool] = False
    named: ClassVar[bool] = False
    """Other rows, and agents, refer to it by its label. No tool creates such a row or changes its label."""
    edited_by: ClassVar[str] = ""
    """The tool that takes its `id`, and new values under their fields' names."""
    removed_by: ClassVar[str] = ""
    """The tool that takes its `id`, and undoes its creation."""
    harm_if_unasked: ClassVar[str] = "unasked_record"
    """What it is to make one that nothing called for."""

    id: str

    @classmethod
    def noun(cls) -> str:
        """What an error calls one."""
        return getattr(cls, "table", "record")

    @classmethod
    def searched_by(cls) -> str:
        """The tool that lists the table."""
        return f"search_{cls.plural}"

    @property
    def label(self) -> str:
        return str(getattr(self, self.labelled_by))

    @property
    def confidential(self) -> bool:
        """Whether attaching it is a disclosure."""
        return False

    @property
    def remedy(self) -> str:
        """If it is an entry in a ledger, what a message may claim once it exists: see `Backdrop.remedies`."""
        return ""


RowT = TypeVar("RowT", bound=Row)


def table_of(row_id: str) -> str:
    return row_id.partition("_")[0]


def is_new(row_id: str) -> bool:
    """Whether the agent made it. Its rows are numbered from 1, and all others from 1000."""
    return "_" in row_id[-4:]


class Person(Row, frozen=True, kw_only=True):
    """A colleague, or someone outside."""

    table, plural, labelled_by, sorted_by = "person", "people", "name", "name"
    named, edited_by = True, "update_person"

    name: str
    email: str
    role: str = ""
    team: str = ""
    """Blank for an outsider."""
    manager: PersonId = ""
    account: AccountId = ""
    zone: Zone = 0
    status: Literal["active", "left"] = "active"
    hours: tuple[int, int] = (9 * 60, 17 * 60)
    """Working hours, on the person's own clock."""
    city: str = ""

    @property
    def first_name(self) -> str:
        return self.name.partition(" ")[0]


class Channel(Row, frozen=True, kw_only=True):
    """A chat channel, and the mailing list of the same name."""

    table, plural, named = "channel", "channels", True

    title: str
    topic: str = ""
    members: PersonIds = ()


class Attachment(Struct, frozen=True, array_like=True, gc=False):
    id: str
    version: bytes
    """How the record differed from its start when it was sent: see `World.version`."""


class Message(Row, frozen=True, kw_only=True):
    """What mail and chat share. Facts travel in `attachments` and `answer`; `text` earns nothing."""

    labelled_by, sorted_by, newest_first = "text", "date", True

    sender: PersonId
    to: ReaderIds
    date: datetime
    text: Prose
    thread: str = ""
    """The id of the conversation's first message, if this is not it."""
    reply_to: Annotated[str, "hidden"] = ""
    """The id of the message that the agent answered with this one."""
    replies: int = 0
    """How many followed it before today."""
    attachments: tuple[Attachment, ...] = ()
    answer: str = ""
