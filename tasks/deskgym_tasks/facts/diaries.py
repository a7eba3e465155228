"""Whether a clause brings news of a meeting, or only describes what is in somebody's diary."""

from itertools import pairwise, takewhile

from deskgym_tasks.facts.clauses import LONGEST_SUBJECT, Clause, is_a_determiner, is_a_possessive
from deskgym_tasks.facts.statements import Statement
from deskgym_tasks.facts.tokens import VALUES
from deskgym_tasks.facts.vocabulary import SHADES

_NEWS = frozenset({"free", "slot", "not", "booked", "moved"})
_FRESH_STARTS = frozenset({"stop", "line", "so", "comma", "dash", "colon"})
_LONGEST_BOOKING = 120  # Minutes. A longer span is somebody's workshop.


def is_an_entry(clause: Clause) -> bool:
    """As in "Bob has a call at 3"."""
    if not clause.roles.isdisjoint(_NEWS) or not clause.says(SHADES["having"]):
        return False
    opening = pairwise(clause.tokens[:LONGEST_SUBJECT])
    return "wanted" in clause.roles or any(a.value == "have" and is_a_determiner(b) for a, b in opening)


def names_a_meeting(clause: Clause) -> bool:
    """Whether its subject is "the Atlas demo" or the like, and not people or somebody else's meeting."""
    subject = list(takewhile(lambda token: token.role != "be", clause.tokens[:LONGEST_SUBJECT]))
    if subject and subject[-1].role in ("word", "meeting") and subject[-1].value.endswith("s"):
        return False  # "The auditors are in from 8."
    for token in reversed(subject):
        if token.value in ("the", "your", "our"):
            return True
        if token.value in SHADES["possessives"] or is_a_possessive(token):
            return False
    return any(token.role == "meeting" and token.value not in SHADES["persons"] for token in subject)


def explains_a_refusal(statement: Statement) -> bool:
    """Whether a seeming claim, in a message that refuses, is of a meeting that somebody already had."""
    clause = statement.clause
    first = clause.tokens[0]
    if clause.opener in ("so", "but") or "instead" in clause.roles or clause.says(SHADES["writers"]):
        return False
    is_a_tag = first.role == "within" or (first.role == "booked" and "wanted" in clause.roles)
    if is_a_tag and clause.opener in ("comma", "which"):
        return True  # "..., including a review that was moved to 3"
    if clause.says(SHADES["theirs"]) and (first.role == "word" or first.value in SHADES["theirs"]):
        return True
    if clause.says(SHADES["continuity"]) or (is_a_possessive(first) and "moved" not in clause.roles):
        return True
    if (
        first.role == "word"
        and statement.claims == "moved"
        and "meeting" not in clause.roles
        and not statement.mentions
    ):
        return True  # "Dana has moved to part-time hours."
    is_named = "date" not in clause.roles and bool(clause.subject("clock") - SHADES["generic"])
    is_long = any((m.value.end or 0) - m.value.start > _LONGEST_BOOKING for m in statement.of("clock"))
    return is_named and (is_long or clause.says(SHADES["timetable"]))


def is_already_booked(statement: Statement, place: int, subject: str) -> bool:
    """Whether the passive verb at `place` is that of "Carol is booked at 10", and so no news of ours.

    `subject` is "meeting" or "word", for what was last spoken of.
    """
    clause = statement.clause
    verb, *after = clause.tokens[place : place + 3]
    roles = [token.role for token in after]
    has_values = not clause.roles.isdisjoint(VALUES)
    if clause.opener == "which" and clause.previous:
        return has_values and clause.previous.roles.isdisjoint(("free", "slot"))
    if verb.value == "booked" and clause.opener not in _FRESH_STARTS and clause.says(SHADES["readers"]):
        return roles[:1] != ["for"]  # "...and you are booked from 1 to 5"
    if clause.is_reason and (statement.mentions or statement.has_subject):
        return subject != "meeting" or clause.opener == "because"
    is_for_a_time = has_values and roles[:1] == ["for"] and roles[1:] != ["word"]
    return subject == "word" and not is_for_a_time
