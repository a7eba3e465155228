"""Step 3: tokens are parted into clauses, and each clause learns what its neighbours imply about it."""

from dataclasses import dataclass

from deskgym_tasks.facts.tokens import VALUES, Token
from deskgym_tasks.facts.vocabulary import SHADES

_SENTENCE_ENDS = frozenset({"stop", "question", "line"})
_PAUSES = frozenset({"comma", "dash", "colon", "open", "close", "and", "or"})
_BREAKS = _SENTENCE_ENDS | _PAUSES | {"but", "so", "because", "which", "if", "although"}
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
    # Worked out once, and only if asked for, so that a long clause costs no more than its length.
    _words: set[object] | None = None
    _topics: set[str] | None = None

    def says(self, shade: frozenset[str]) -> bool:
        if self._words is None:
            self._words = {token.value for token in self.tokens}
        return not self._words.isdisjoint(shade)

    def topics(self) -> set[str]:
        """The words that name its subject matter."""
        if self._topics is None:
            nouns = {token.value for token in self.tokens if token.role in ("word", "meeting")}
            self._topics = nouns - SHADES["persons"] - {"it"}
        return self._topics

    def is_about_it(self) -> bool:
        """Whether it opens with "it is", "the call will" or the like."""
        opening = [token for token in self.tokens[:5] if token.role != "filler"][:2]
        roles = [token.role for token in opening]
        return roles == ["meeting", "be"] and opening[0].value not in SHADES["persons"]

    def is_about_something_else(self) -> bool:
        """Whether its last few words name a thing, and no meeting."""
        nouns = [token for token in self.tokens[-6:] if token.role in ("word", "other", "label", "meeting")]
        things = [token.role for token in nouns if token.value not in SHADES["persons"]]
        return bool(things) and "meeting" not in things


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
    if second.roles <= _VERBLESS and first.roles != {"not"}:
        repeats = bool(values & first.roles - {"date"})
        is_contrast = second.opener == "comma" and "not" in first.roles and second.closer not in _PAUSES
        return not (repeats and (second.opener in ("open", "colon") or is_contrast))
    if not first.roles - {"wanted", "former"} <= _VERBLESS or first.roles.isdisjoint(VALUES):
        return False
    if second.opener in ("colon", "dash", "open"):
        return not values and len(second.tokens) <= 4 and "offer" not in second.roles
    return second.tokens[0].role in VALUES and (first.roles <= _VERBLESS or second.opener != "comma")


def _relate(sentence: list[Clause], is_question: bool, number: int) -> None:
    has_condition = any(clause.opener == "if" for clause in sentence)
    asked_from = _start_of_question(sentence) if is_question else None
    supposed = explaining = numbered = expanding = False
    for clause in sentence:
        opener, roles = clause.opener, clause.roles
        if opener == "if" or clause is asked_from:
            supposed = True
        elif opener in ("but", "dash", "close"):
            supposed = False
        explaining = opener == "because" or (explaining and opener in ("and", "which"))
        expanding = opener in ("open", "which", "colon", "dash") or (expanding and opener in ("and", "comma"))
        clause.sentence, clause.has_condition = number, has_condition
        clause.is_supposed, clause.is_reason = supposed, explaining
        clause.is_breakdown = numbered and expanding and "equals" not in roles
        numbered |= "number" in roles
        supposed |= clause.closer == "and" and "offer" in roles and roles.isdisjoint(VALUES)
    explaining = False
    for clause in reversed(sentence):
        clause.is_reason |= explaining
        explaining |= clause.opener == "so"
    sentence[0].is_reason |= sentence[0].opener == "although"
    sentence[-1].is_supposed |= is_question


def _start_of_question(sentence: list[Clause]) -> Clause:
    """A question may trail a statement, as in "booked for 3, does that work?"."""
    for clause in sentence:
        if clause.tokens[0].role in ("be", "modal", "offer", "past"):
            return clause
    tells = any("booked" in clause.roles or "moved" in clause.roles for clause in sentence[:-1])
    return sentence[-1] if tells or sentence[-1].roles.isdisjoint(VALUES) else sentence[0]
