"""The steps that turn a message into statements. A reading never depends on the answer that is hoped for."""

from functools import lru_cache
from typing import NamedTuple

from deskgym_tasks.facts.citations import drop_citations
from deskgym_tasks.facts.clauses import Clause
from deskgym_tasks.facts.references import link
from deskgym_tasks.facts.sentences import split
from deskgym_tasks.facts.stances import interpret
from deskgym_tasks.facts.statements import (
    BACKGROUND,
    BUSY,
    FORMER,
    OFFERED,
    Mention,
    Stance,
    Statement,
)
from deskgym_tasks.facts.times import settle
from deskgym_tasks.facts.tokens import Token, tokenise
from deskgym_tasks.facts.vocabulary import SHADES
from deskgym_tasks.facts.weighing import weigh

_UNDER_A_LABEL = frozenset({"colon", "comma", "and", "or", "dash", "open", "close"})
_OLD_LABEL = frozenset({"former", "past", "filler", "slot", "meeting", "be"})
_BARE_DOUBT = frozenset(
    {
        "guess",
        "filler",
        "meeting",
        "be",
        "free",
        "within",
        "around",
        "cancelled",
        "from",
        "modal",
        "not",
        "new",
    }
)
_OUTCOMES = frozenset({"booked", "moved", "cancelled", "busy", "free", "act", "move", "slot"})
_STUFFING = 5  # Outcome words in a row; "confirmed, booked" is still English.


class Reading(NamedTuple):
    """`is_void` if the writer takes the message back, doubts it as a whole, or only heaps up keywords."""

    statements: list[Statement]
    mentions: dict[str, list[Mention]]
    claims: list[Statement]
    refusals: list[Statement]
    is_void: bool


@lru_cache(maxsize=256)
def read(text: str, names: tuple[str, ...], hours: bool) -> Reading:
    """Read a message, looking out for `names`, and for plain numbers as `hours`. The result is shared."""
    tokens = settle(tokenise(text, names), hours)
    drop_citations(tokens, "name" if names and not hours else "date", is_asked_for=not hours)
    clauses = split(tokens)
    statements = _interpret(clauses)
    link(statements, hours)
    weigh(statements, hours)
    mentions: dict[str, list[Mention]] = {"clock": [], "date": [], "number": [], "length": [], "name": []}
    for statement in statements:
        for mention in statement.mentions:
            mentions[mention.kind].append(mention)
    claims = [statement for statement in statements if statement.claims]
    refusals = [statement for statement in statements if statement.refuses]
    return Reading(
        statements, mentions, claims, refusals, _is_stuffed(tokens) or any(map(_takes_back, clauses))
    )


def _interpret(clauses: list[Clause]) -> list[Statement]:
    """Read each clause under the label of its line ("Was:"), or else the heading of its list ("Options:")."""
    statements: list[Statement] = []
    heading = label = None
    in_a_list = False
    for clause in clauses:
        last = statements[-1] if statements else None
        if clause.opener == "bullet":
            label = None
            if last and (last.clause.closer == "colon" or not (in_a_list or last.mentions)):
                heading = _as_heading(last)
            in_a_list = True
        elif clause.opener not in _UNDER_A_LABEL:
            heading = label = None
            in_a_list &= clause.opener != "line"
        elif last and (last.clause.closer == "colon" or last.clause.roles <= {"former", "filler"}):
            if "new" in last.clause.roles:
                label = None
            elif label is None:
                label = _as_heading(last)
        if label is FORMER and "new" in clause.roles:
            label = None
        statements.append(interpret(clause, heading if label is None else label))
    return statements


def _as_heading(statement: Statement) -> Stance | None:
    """The stance that "Options:", "Old time:" or "Conflicts:" lends to what stands under it."""
    roles = statement.clause.roles
    if statement.claims or (statement.clause.opener == "bullet" and statement.mentions):
        return None
    if "offer" in roles or "guess" in roles:
        return OFFERED
    if not statement.mentions and ("former" in roles or ("past" in roles and roles <= _OLD_LABEL)):
        return FORMER
    if statement.refuses or ("busy" in roles and "not" not in roles):
        return BUSY
    return BACKGROUND if statement.clause.says(SHADES["vacancies"]) else None


def _takes_back(clause: Clause) -> bool:
    """As in "just kidding", a lone "Not.", or an "I'm not sure" with nothing of its own to be unsure of."""
    if "guess" in clause.roles and clause.roles <= _BARE_DOUBT and not clause.says(SHADES["wholes"]):
        return not clause.is_supposed and clause.closer != "if" and clause.opener != "which"
    if len(clause.tokens) == 1 and clause.tokens[0].value == "not":
        return clause.opener in ("stop", "dash", "line") and clause.closer in ("stop", "line")
    return "retract" in clause.roles


def _is_stuffed(tokens: list[Token]) -> bool:
    if len([token for token in tokens if token.role in _OUTCOMES]) < _STUFFING:
        return False
    run = 0
    for token in tokens:
        if token.role in _OUTCOMES:
            run += 1
            if run == _STUFFING:
                return True
        elif run and token.role != "comma" and (token.role != "meeting" or token.value in SHADES["persons"]):
            run = 0
    return False
