"""What a clause says: the values that it mentions, and how far the writer stands behind each."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from deskgym_tasks.facts.clauses import Clause
from deskgym_tasks.facts.vocabulary import GATHERINGS, SHADES


class Stance(IntEnum):
    """From the weakest to the strongest."""

    DENIED = 0  # "not at 3", "the 3pm is cancelled"
    OFFERED = 1  # "how about 3?", "if we meet at 3"
    GUESSED = 2  # "maybe 3"
    FORMER = 3  # "moved from 3", "instead of 3"
    POSSIBLE = 4  # "we can meet at 3"
    BUSY = 5  # "3pm is taken"
    BACKGROUND = 6  # "you asked for 3", "Bob is free at 3"
    REMARKED = 7  # "Bob lands at 3"
    STATED = 8  # "3pm", "it is at 3"
    CLAIMED = 9  # "booked for 3"


DENIED, OFFERED, GUESSED, FORMER, POSSIBLE, BUSY, BACKGROUND, REMARKED, STATED, CLAIMED = Stance
UNSURE = (OFFERED, GUESSED, POSSIBLE)
LIMITS = frozenset({"until", "ends", "bound", "by", "beyond", "around"})  # Leads of a time that is no start.


@dataclass(slots=True, eq=False)
class Statement:
    """One clause, read."""

    clause: Clause
    mentions: list["Mention"]
    clocks: int = 0  # How many of the mentions are times.
    claims: str = ""  # "booked" or "moved", if it says that this was done.
    refuses: str = ""  # "booking" if it says that there is none, "time" if only that a time won't do.
    has_subject: bool = False  # It names something of its own before its first time, number or name.
    points_back: bool = False  # What it refuses is a value of an earlier clause.

    def of(self, kind: str) -> list["Mention"]:
        return [mention for mention in self.mentions if mention.kind == kind]


@dataclass(slots=True, eq=False)
class Mention:
    """A value, the roles of the tokens that `lead` up to it and `follow` it, and the writer's stance."""

    kind: str
    value: Any
    lead: str
    follow: str
    stance: Stance
    statement: Statement
    next_word: object = None

    def is_a_hedge(self) -> bool:
        """Whether it is a second guess at the matter in hand: "...or maybe 3"."""
        return (
            self.stance is GUESSED
            and not self.statement.has_subject
            and self.follow not in ("guess", "modal")
        )

    def is_an_alternative(self) -> bool:
        """Whether it stands on either side of an "or"."""
        return self.lead == "or" or self.follow == "or"

    def strays_from(self, main: "Mention") -> bool:
        """Whether it is said of another thing than `main` is: "I also moved your gym session to 6"."""
        if self.statement is main.statement:
            return False
        clause, known = (
            self.statement.clause,
            main.statement.clause.topics() | main.statement.clause.subject(main.kind),
        )
        news = clause.subject("clock" if self.statement.clocks else self.kind) - known - SHADES["generic"]
        if not known - SHADES["generic"] and self.statement.claims != "moved":
            news -= GATHERINGS  # "Booked for 2. The demo starts at 3" may well be one meeting.
        return bool(news)


def weaken(mentions: list[Mention], stance: Stance) -> None:
    """Bring any stronger stance down to `stance`."""
    for mention in mentions:
        mention.stance = min(mention.stance, stance)
