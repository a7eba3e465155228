"""Step 3: tokens are parted into clauses, and each clause learns what its neighbours imply about it."""

from deskgym_tasks.facts.clauses import Clause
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
_SUBORDINATE = frozenset({"because", "although", "if"})
_VERBS = frozenset({"be", "past", "booked", "moved", "not", "busy", "cancelled", "former"})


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
        elif role not in _PAUSES or opener in _PAUSES or (role == "or" and opener == "stop"):
            opener = role
        elif role == "dash" and opener == "line":
            opener = "bullet"
        start = place + 1
        if role in _SENTENCE_ENDS and sentence:
            _relate(sentence, role == "question", clauses[-1] if clauses else None)
            clauses += sentence
            sentence = []
    return clauses


def _add(sentence: list[Clause], opener: str, tokens: list[Token], closer: str) -> None:
    clause = Clause(opener, tokens, {token.role for token in tokens}, closer)
    host = sentence[-1] if sentence and opener in _PAUSES else None
    if host and host.opener == "open" and host.closer == "close" and len(sentence) > 1:
        host = sentence[-2]  # A clause goes on after its parenthesis.
        goes_on = opener == "close" or (opener != "colon" and _belong_together(host, clause))
    else:
        goes_on = bool(
            host
            and (_resumes(host, clause) or _belong_together(host, clause) or _gives_the_verb(host, clause))
        )
    if host and goes_on:
        host.tokens += tokens if opener == "close" else [Token(opener), *tokens]
        host.roles |= clause.roles
        host.closer = closer
    elif opener in _SUBORDINATE and (start := _start_of_main_clause(tokens)):
        _add(sentence, opener, tokens[:start], "comma")
        _add(sentence, "comma", tokens[start:], closer)
    else:
        sentence.append(clause)


def _resumes(host: Clause, clause: Clause) -> bool:
    """Whether a clause goes on after a parenthesis that became part of it: "tomorrow (4 July) is free"."""
    return clause.opener == "close" and any(token.role == "open" for token in host.tokens[-8:])


def _gives_the_verb(subject: Clause, clause: Clause) -> bool:
    """As in "Friday at 3, is booked"."""
    is_a_predicate = (
        clause.opener == "comma" and clause.tokens[0].role in ("be", "past") and clause.closer != "question"
    )
    return is_a_predicate and subject.roles.isdisjoint(_VERBS) and not subject.roles.isdisjoint(VALUES)


def _start_of_main_clause(tokens: list[Token]) -> int | None:
    """Where the comma is missing in "since you are out at 2 I have put it at 3"."""
    for place, token in enumerate(tokens[1:], 1):
        if token.value in SHADES["writers"] and tokens[place - 1].role in VALUES | {"busy", "free", "full"}:
            return place
    return None


def _belong_together(first: Clause, second: Clause) -> bool:
    """Whether a pause falls inside one clause: "booked for Tuesday, 15 July", "10:00 - taken"."""
    values = second.roles & VALUES
    if (values and "guess" in second.roles) or (first.opener == "open" and second.opener == "close"):
        return False
    if second.roles <= _VERBLESS and first.roles != {"not"}:
        repeats = bool(values & first.roles - {"date"})
        is_contrast = (
            second.opener == "comma"
            and "not" in first.roles
            and second.closer not in _PAUSES
            and "booked" not in first.roles
        )
        return not (repeats and (second.opener in ("open", "close", "colon") or is_contrast))
    if not first.roles - {"wanted", "former"} <= _VERBLESS or first.roles.isdisjoint(VALUES):
        return False
    if second.opener in ("colon", "dash", "open"):
        return not values and len(second.tokens) <= 4 and "offer" not in second.roles
    return second.tokens[0].role in VALUES and (first.roles <= _VERBLESS or second.opener != "comma")


def _relate(sentence: list[Clause], is_question: bool, last: Clause | None) -> None:
    number, place = (last.sentence + 1, last.place + 1) if last else (0, 0)
    if len(sentence) == 1 and not is_question and sentence[0].opener not in _SUBORDINATE:
        sentence[0].sentence, sentence[0].place = number, place
        return
    previous = None
    has_condition = "if" in [clause.opener for clause in sentence]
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
        clause.place, clause.previous = place, previous
        place, previous = place + 1, clause
        clause.is_supposed, clause.is_reason = supposed, explaining
        clause.is_breakdown = numbered and expanding and "equals" not in roles
        numbered = "number" in roles or (numbered and opener != "but")
        supposed |= clause.closer == "and" and "offer" in roles and roles.isdisjoint(VALUES)
    explaining = False
    for clause in reversed(sentence):
        clause.is_reason |= explaining
        explaining |= clause.opener == "so"
    is_a_purpose = len(sentence) > 1 and sentence[0].tokens[0].role == "to"
    sentence[0].is_reason |= is_a_purpose or sentence[0].opener == "although"
    sentence[-1].is_supposed |= is_question


def _start_of_question(sentence: list[Clause]) -> Clause:
    """A question may trail a statement, as in "booked for 3, does that work?"."""
    for clause in sentence:
        if clause.tokens[0].role in ("be", "modal", "offer", "past"):
            return clause
    tells = any("booked" in clause.roles or "moved" in clause.roles for clause in sentence[:-1])
    return sentence[-1] if tells or sentence[-1].roles.isdisjoint(VALUES) else sentence[0]
