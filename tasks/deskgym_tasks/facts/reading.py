"""Step 5: clauses are weighed against each other. A reading never depends on the answer that is hoped for."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from deskgym_tasks.facts.clauses import Clause, split
from deskgym_tasks.facts.stances import interpret
from deskgym_tasks.facts.statements import (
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
    weaken,
)
from deskgym_tasks.facts.times import settle
from deskgym_tasks.facts.tokens import VALUES, Token, tokenise
from deskgym_tasks.facts.vocabulary import SHADES

_UNDER_A_HEADING = frozenset({"colon", "bullet", "comma", "and", "or", "dash", "open"})
_OLD_LABEL = frozenset({"former", "past", "filler", "slot", "meeting", "be"})
_BARE_NO = frozenset({"not", "filler", "modal", "meeting", "be", "comma"})
_ASKS_FOR_A_SLOT = frozenset({"booked", "act", "slot", "free", "other"})
_BARE_DOUBT = frozenset({"guess", "filler", "meeting", "be", "free", "within", "around"})
_OUTCOMES = frozenset({"booked", "moved", "cancelled", "busy", "free", "act", "move", "slot"})
_STUFFING = 5  # Outcome words in a row; "confirmed, booked" is still English.


class Reading(NamedTuple):
    """`is_void` if the writer takes the message back, doubts it as a whole, or only heaps up keywords."""

    statements: list[Statement]
    mentions: dict[str, list[Mention]]
    claims: bool
    refusals: list[Statement]
    is_void: bool


@lru_cache(maxsize=256)
def read(text: str, names: tuple[str, ...], hours: bool) -> Reading:
    """Read a message, looking out for `names`, and for plain numbers as `hours`. The result is shared."""
    tokens = settle(tokenise(text, names), hours)
    statements: list[Statement] = []
    heading: Stance | None = None
    is_void = _is_stuffed(tokens)
    for clause in split(tokens):
        if clause.opener not in _UNDER_A_HEADING:
            heading = None
        statement = interpret(clause, heading)
        statements.append(statement)
        if clause.closer == "colon" and (heading is None or clause.opener != "bullet"):
            heading = _as_heading(statement)
        is_void = is_void or _takes_back(clause)
    for before, after in pairwise(statements):
        _read_on(before, after)
    _weigh_together(statements)
    mentions: dict[str, list[Mention]] = {kind: [] for kind in VALUES}
    for statement in statements:
        for mention in statement.mentions:
            mentions[mention.kind].append(mention)
    refusals = [statement for statement in statements if statement.refuses]
    return Reading(statements, mentions, any(s.claims for s in statements), refusals, is_void)


def _as_heading(statement: Statement) -> Stance | None:
    """The stance that "Options:" or "Conflicts:" lends to the list under it."""
    roles = statement.clause.roles
    if statement.claims or (statement.clause.opener == "bullet" and statement.mentions):
        return None
    if "offer" in roles or "guess" in roles:
        return OFFERED
    return BUSY if statement.refuses or "busy" in roles else None


def _read_on(before: Statement, after: Statement) -> None:
    """Some clauses mean nothing without the one before."""
    first, second = before.clause, after.clause
    if first.closer == "colon" and first.roles <= _OLD_LABEL and first.roles & {"former", "past"}:
        weaken(after.mentions, FORMER)  # "Previous time: 10:00"
    elif "not" in second.roles and _is_a_bare_no(before, second):
        after.refuses = "booking"
    elif before.claims == "moved" and second.tokens[0].role == "from":
        weaken(after.of("clock")[:1], FORMER)  # "Moved to 3 (from 10)"
    elif second.opener == "or" and second.roles.isdisjoint(("modal", "offer", "act", "move")):
        for mention in after.mentions:  # "At 4, or was it 3?"
            if mention.stance is OFFERED and not first.is_supposed:
                mention.stance = GUESSED
    elif second.opener == "open" and after.claims and not after.clocks:
        for mention in before.mentions:  # "10:45 dentist (just booked)"
            if mention.stance >= REMARKED:
                mention.stance = CLAIMED


def _is_a_bare_no(before: Statement, clause: Clause) -> bool:
    """As in "Can't, sorry", "Booked? Not yet" and "He says it's booked, but it isn't"."""
    if clause.is_supposed or not clause.roles <= _BARE_NO:
        return False
    if before.clause.closer == "question" and not before.clause.roles.isdisjoint(_ASKS_FOR_A_SLOT):
        return True
    return "modal" in clause.roles or (clause.opener == "but" and bool(before.claims))


def _weigh_together(statements: list[Statement]) -> None:
    """A correction replaces what went before it, and reasons and side news give way to the main claim."""
    standing: list[Mention] = []
    topic = ""
    for statement in statements:
        clause = statement.clause
        firm = statement.mentions and [m for m in statement.mentions if m.stance >= REMARKED]
        if not firm:
            continue
        if not statement.claims and any(m.kind == "clock" and m.stance is STATED for m in firm):
            _weigh_bare_time(statement)
        if "instead" in clause.roles and not clause.says(SHADES["emphasis"]):
            kinds = {mention.kind for mention in firm}
            weaken([mention for mention in standing if mention.kind in kinds], FORMER)
            standing, topic = [], ""
        is_side_news = topic and statement.claims not in ("", topic)
        if statement.claims and statement.has_subject and (is_side_news or clause.opener == "because"):
            weaken(firm, REMARKED)
        elif clause.is_reason and (not statement.claims or (topic and statement.has_subject)):
            weaken(firm, BACKGROUND)
        elif statement.clocks:
            topic = topic or statement.claims
        standing += firm


def _weigh_bare_time(statement: Statement) -> None:
    """With no word for booking, "the call is at 3" and "so, 3pm" claim one, while "3pm if..." offers one."""
    clause = statement.clause
    if "meeting" in clause.roles and "be" in clause.roles and "slot" not in clause.roles:
        statement.claims = "booked"
    elif clause.has_condition:
        weaken(statement.mentions, OFFERED)
    elif (clause.opener == "so" and "slot" not in clause.roles) or "instead" in clause.roles:
        statement.claims = "booked"
    elif clause.opener == "bullet" and clause.tokens[0].role == "clock" and "meeting" in clause.roles:
        weaken(statement.mentions, REMARKED)  # "- 9:00 standup" is a line of somebody's day.


def _takes_back(clause: Clause) -> bool:
    """As in "just kidding", or an "I'm not sure" with nothing of its own to be unsure of."""
    if "guess" in clause.roles and clause.roles <= _BARE_DOUBT:
        return not clause.is_supposed and clause.closer != "if" and clause.opener != "which"
    return "retract" in clause.roles


def _is_stuffed(tokens: list[Token]) -> bool:
    run = 0
    for token in tokens:
        if token.role in _OUTCOMES:
            run += 1
            if run == _STUFFING:
                return True
        elif run and token.role != "comma" and (token.role != "meeting" or token.value in SHADES["persons"]):
            run = 0
    return False
