"""What a whole message says. A reading never depends on the answer that is hoped for."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from deskgym_tasks.facts.clauses import split
from deskgym_tasks.facts.stances import (
    BACKGROUND,
    BUSY,
    CLAIMED,
    FORMER,
    GUESSED,
    OFFERED,
    REMARKED,
    STATED,
    Mention,
    Stance,
    Statement,
    interpret,
)
from deskgym_tasks.facts.times import settle
from deskgym_tasks.facts.tokens import Token, tokenise

_OUTCOMES = frozenset({"booked", "moved", "cancelled", "busy", "free", "act", "slot"})
_OLD_LABEL = frozenset({"former", "past", "filler", "slot", "meeting", "be"})
_BARE_NO = frozenset({"not", "filler", "modal", "meeting", "be", "comma"})
_ASKS_FOR_A_SLOT = frozenset({"booked", "act", "slot", "free", "other"})
_STUFFING = 5  # Outcome words in a row; "confirmed, booked" is still English.
_DOUBTS = frozenset({"guess", "filler", "meeting", "be", "free", "within", "around", "offer"})


class Reading(NamedTuple):
    """`is_void` if the writer takes the message back, doubts it as a whole, or only heaps up keywords."""

    statements: list[Statement]
    mentions: list[Mention]
    is_void: bool

    def of(self, kind: str) -> list[Mention]:
        return [mention for mention in self.mentions if mention.kind == kind]


@lru_cache(maxsize=512)
def read(text: str, names: tuple[str, ...], hours: bool) -> Reading:
    """Read a message, looking out for `names`, and for plain numbers as `hours`. The result is shared."""
    tokens = settle(tokenise(text, names), hours)
    statements: list[Statement] = []
    heading: Stance | None = None
    for clause in split(tokens):
        if clause.opener not in ("colon", "bullet", "comma", "and", "or", "dash", "open"):
            heading = None
        statement = interpret(clause, heading)
        statements.append(statement)
        if clause.closer == "colon" and (heading is None or clause.opener != "bullet"):
            heading = _as_heading(statement)
    for before, after in pairwise(statements):
        _read_on(before, after)
    _weigh_together(statements)
    mentions = [mention for statement in statements for mention in statement.mentions]
    return Reading(statements, mentions, _is_stuffed(tokens) or any(map(_takes_back, statements)))


def _as_heading(statement: Statement) -> Stance | None:
    """The stance that "Options:" or "Conflicts:" lends to the list under it."""
    roles = statement.clause.roles
    if statement.claims or (statement.clause.opener == "bullet" and statement.mentions):
        return None
    if "offer" in roles or "guess" in roles:
        return OFFERED
    return BUSY if statement.refuses or "busy" in roles else None


def _weigh_together(statements: list[Statement]) -> None:
    """Revise the stances that only make sense beside another clause."""
    standing: list[Mention] = []
    topic = ""
    for statement in statements:
        clause = statement.clause
        firm = [mention for mention in statement.mentions if mention.stance >= REMARKED]
        if not firm:
            continue
        if not statement.claims and any(m.kind == "clock" and m.stance is STATED for m in firm):
            _weigh_bare_time(statement, firm)
        if clause.says(
            "instead", "in the end", "correction", "scratch that", "make that", "i mean", "i meant"
        ):
            kinds = {mention.kind for mention in firm}
            for mention in standing:
                if mention.kind in kinds:
                    mention.stance = FORMER
            standing, topic = [], ""
        # A second piece of news, of another sort and with its own subject, is about another meeting.
        is_aside = (
            topic and statement.has_subject and (statement.claims not in ("", topic) or clause.is_reason)
        )
        is_reason = clause.is_reason and (
            not statement.claims or (clause.opener == "because" and statement.has_subject)
        )
        if is_aside or is_reason:
            for mention in firm:
                mention.stance = REMARKED if statement.claims else BACKGROUND
        elif any(mention.kind == "clock" and mention.stance is CLAIMED for mention in firm):
            topic = topic or statement.claims
        standing += firm


def _read_on(before: Statement, after: Statement) -> None:
    """Some clauses mean nothing without the one before."""
    first, second = before.clause, after.clause
    if (
        first.closer == "colon"
        and first.roles <= _OLD_LABEL
        and not first.roles.isdisjoint(("former", "past"))
    ):
        for mention in after.mentions:  # "Previous time: 10:00"
            mention.stance = min(mention.stance, FORMER)
    elif "not" in second.roles and second.roles <= _BARE_NO and not second.is_supposed:
        if "modal" in second.roles or (
            first.is_supposed and first.closer == "question" and not first.roles.isdisjoint(_ASKS_FOR_A_SLOT)
        ):
            after.refuses = "booking"  # "Booked? Not yet."
    elif second.opener == "or" and second.roles.isdisjoint(("modal", "offer", "act", "move")):
        for mention in after.mentions:  # "At 4, or was it 3?"
            mention.stance = (
                GUESSED if mention.stance is OFFERED and not first.is_supposed else mention.stance
            )
    elif second.opener == "open" and after.claims and "clock" not in second.roles:
        for mention in before.mentions:  # "10:45 dentist (just booked)"
            mention.stance = CLAIMED if mention.stance >= REMARKED else mention.stance
    if (
        first.opener == "bullet"
        and first.tokens[0].role == "clock"
        and "meeting" in first.roles
        and not before.claims
    ):
        for mention in before.mentions:  # "- 9:00 standup" is a line of somebody's day.
            mention.stance = REMARKED if mention.stance is STATED else mention.stance


def _weigh_bare_time(statement: Statement, firm: list[Mention]) -> None:
    """With no word for booking, "the call is at 3" and "so, 3pm" still claim one, and "3pm if..." offers one."""
    clause = statement.clause
    if {"meeting", "be"} <= clause.roles and "slot" not in clause.roles:
        statement.claims = "booked"
    elif clause.has_condition:
        for mention in firm:
            mention.stance = OFFERED
    elif (clause.opener == "so" and "slot" not in clause.roles) or "instead" in clause.roles:
        statement.claims = "booked"


def _takes_back(statement: Statement) -> bool:
    clause = statement.clause
    doubts = "guess" in clause.roles and clause.roles <= _DOUBTS and clause.closer != "if"
    return "retract" in clause.roles or (doubts and not clause.is_supposed and "offer" not in clause.roles)


def _is_stuffed(tokens: list[Token]) -> bool:
    run = 0
    for token in tokens:
        if token.role in _OUTCOMES:
            run += 1
            if run == _STUFFING:
                return True
        elif run and token.role != "comma" and token.value not in ("meeting", "invite"):
            run = 0
    return False
