"""Step 3: tokens are parted into clauses, and each clause learns what its neighbours imply about it."""

from dataclasses import dataclass

from deskgym_tasks.facts.tokens import VALUES, Token

_SENTENCE_ENDS = frozenset({"stop", "question", "line"})
_PAUSES = frozenset({"comma", "dash", "colon", "open", "close", "and", "or"})
_BREAKS = _SENTENCE_ENDS | _PAUSES | {"but", "so", "because", "which", "if"}
_VERBLESS = VALUES | {
    "filler",
    "at",
    "for",
    "from",
    "to",
    "arrow",
    "until",
    "within",
    "zone",
    "around",
    "guess",
}


@dataclass(slots=True)
class Clause:
    """`opener` and `closer` are the roles of the breaks on either side."""

    opener: str
    tokens: list[Token]
    roles: set[str]
    closer: str = "stop"
    sentence: int = 0
    is_reason: bool = False  # It explains another clause: "because...", "..., so".
    is_supposed: bool = False  # It is a question, a condition, or what follows from a condition.
    has_condition: bool = False  # Its sentence has an "if".


def split(tokens: list[Token]) -> list[Clause]:
    """The clauses of a message whose last token is a break."""
    clauses: list[Clause] = []
    sentence: list[Clause] = []
    opener, start = "stop", 0
    for place, token in enumerate(tokens):
        role = token.role
        if role not in _BREAKS:
            continue
        if place > start:
            _add(sentence, opener, tokens[start:place], role)
            opener = role
        elif role not in _PAUSES or opener in _PAUSES:
            opener = role
        elif role == "dash" and opener == "line":
            opener = "bullet"
        start = place + 1
        if role in _SENTENCE_ENDS and sentence:
            _relate(sentence, role == "question", len(clauses))
            clauses += sentence
            sentence = []
    return clauses


def _add(sentence: list[Clause], opener: str, tokens: list[Token], closer: str) -> None:
    """Add a clause, unless it only carries on the last: "booked for Tuesday, 15 July, at 2pm"."""
    roles = {token.role for token in tokens}
    if sentence and opener in _PAUSES:
        last = sentence[-1]
        carries_on = roles <= _VERBLESS and not (opener == "open" and "number" in roles)
        leads_in = last.roles <= _VERBLESS and tokens[0].role in VALUES and opener in ("comma", "and", "or")
        if ("guess" not in roles or roles.isdisjoint(VALUES)) and (carries_on or leads_in):
            last.tokens += [Token(opener), *tokens]
            last.roles |= roles
            last.closer = closer
            return
    sentence.append(Clause(opener, tokens, roles, closer))


def _relate(sentence: list[Clause], is_question: bool, number: int) -> None:
    has_condition = any(clause.opener == "if" for clause in sentence)
    supposed = explaining = False
    for clause in sentence:
        if clause.opener == "if" or (
            is_question and clause.tokens[0].role in ("be", "modal", "offer", "past")
        ):
            supposed = True
        elif clause.opener in ("but", "dash", "close"):
            supposed = False
        explaining = clause.opener == "because" or (explaining and clause.opener in ("and", "which"))
        clause.sentence, clause.has_condition = number, has_condition
        clause.is_supposed, clause.is_reason = supposed, explaining
    explaining = False
    for clause in reversed(sentence):
        clause.is_reason |= explaining
        explaining |= clause.opener == "so"
    sentence[-1].is_supposed |= is_question
