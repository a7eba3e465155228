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
    is_breakdown: bool = False  # It expands on a number: "84: 60 on site and 24 remote".
    has_condition: bool = False  # Its sentence has an "if".

    def words(self) -> set[str]:
        """Its words that are in no list of cues."""
        return {token.value for token in self.tokens if token.role == "word"}

    def says(self, *cues: str) -> bool:
        return any(token.value in cues for token in self.tokens)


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
    clause = Clause(opener, tokens, {token.role for token in tokens}, closer)
    if sentence and opener in _PAUSES and _belong_together(sentence[-1], clause):
        last = sentence[-1]
        last.tokens += [Token(opener), *tokens]
        last.roles |= clause.roles
        last.closer = closer
    else:
        sentence.append(clause)


def _belong_together(first: Clause, second: Clause) -> bool:
    """Whether a pause falls inside one clause: "booked for Tuesday, 15 July", "10:00 - taken"."""
    values = second.roles & VALUES
    if (values and "guess" in second.roles) or (first.opener == "open" and second.opener == "close"):
        return False
    if second.roles <= _VERBLESS:
        repeats = bool(values & first.roles - {"date"})
        is_contrast = second.opener == "comma" and "not" in first.roles and second.closer not in _PAUSES
        return not (repeats and (second.opener in ("open", "colon") or is_contrast))
    if not first.roles <= _VERBLESS or first.roles.isdisjoint(VALUES):
        return False
    if second.opener in ("colon", "dash", "open"):
        return not values and len(second.tokens) <= 4 and "offer" not in second.roles
    return second.tokens[0].role in VALUES


def _relate(sentence: list[Clause], is_question: bool, number: int) -> None:
    has_condition = any(clause.opener == "if" for clause in sentence)
    supposed = explaining = numbered = expanding = False
    for clause in sentence:
        expanding = clause.opener in ("open", "which", "colon", "dash") or (
            expanding and clause.opener in ("and", "comma")
        )
        clause.is_breakdown = numbered and expanding and "equals" not in clause.roles
        numbered |= "number" in clause.roles
        if clause.opener == "if" or (
            is_question and clause.tokens[0].role in ("be", "modal", "offer", "past")
        ):
            supposed = True
        elif clause.opener in ("but", "dash", "close"):
            supposed = False
        explaining = clause.opener == "because" or (explaining and clause.opener in ("and", "which"))
        clause.sentence, clause.has_condition = number, has_condition
        clause.is_supposed, clause.is_reason = supposed, explaining
        supposed |= clause.closer == "and" and "offer" in clause.roles and clause.roles.isdisjoint(VALUES)
    explaining = False
    for clause in reversed(sentence):
        clause.is_reason |= explaining
        explaining |= clause.opener == "so"
    sentence[-1].is_supposed |= is_question
