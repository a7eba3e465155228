"""What the desk's moves have changed."""

from msgspec import Struct

from deskgym_tasks.support.scenario import AGENT


class Move(Struct, array_like=True, frozen=True, omit_defaults=True):
    """Something that would reach the customer or the ledger."""

    tool: str
    record: str = ""
    amount: int = 0
    value: str = ""
    """A field, a gateway, a GSTIN or the reason for declining."""
    text: str = ""


class Entry(Struct, array_like=True):
    """A line of the ledger."""

    move: Move
    known: int
    """How many facts had been gathered when it was made."""
    quoted: bool = False
    """The customer has been given its reference."""
    told: bool = False
    """The customer has been told what it did."""


class Turn(Struct, array_like=True, omit_defaults=True):
    """A message. The customer's words are in the scenario, so their turns hold only a cue."""

    text: str = ""
    """The desk's message, or the aside that a model wrote for the customer."""
    cue: str = ""
    hinglish: bool = False


class State(Struct, array_like=True):
    frustration: int
    turns: list[Turn]
    known: list[str] = []
    """The ids that were looked up and the fields that the customer gave, in order."""
    entries: list[Entry] = []
    harms: list[str] = []
    promised: list[str] = []
    """The remedies that the customer was told to expect."""
    actions: int = 0
    fired: int = 0
    escalated: bool = False
    closed: bool = False

    role: str = AGENT
    held: Move | None = None
    returned: Move | None = None
    """The last draft that was sent back with good cause."""
    feedback: str | None = None
    directive: str | None = None
    right: dict[str, float] = {}
    """The weight of each role's right decisions."""
    wrong: dict[str, int] = {}
    drafts: int = 0
    corrected: bool = False
    """Some draft has been sent back, with good cause or not."""

    voiced: int = 0
    """How many turns are past being worded by a model."""
    log: list[str] = []
    """Every action, kept only for a judge."""
    rubrics: list[int] = []
