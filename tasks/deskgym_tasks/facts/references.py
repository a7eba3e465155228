"""Step 5: some clauses mean nothing alone. They point back, as "but that fell through" does."""

from deskgym_tasks.facts.clauses import Clause
from deskgym_tasks.facts.diaries import is_an_entry
from deskgym_tasks.facts.statements import (
    BACKGROUND,
    BUSY,
    CLAIMED,
    DENIED,
    FORMER,
    GUESSED,
    OFFERED,
    REMARKED,
    Statement,
    weaken,
)
from deskgym_tasks.facts.vocabulary import SHADES

_BARE_NO = frozenset({"not", "filler", "modal", "meeting", "be", "past", "comma"})
_ASKS_FOR_A_SLOT = frozenset({"booked", "act", "slot", "free", "other"})
_BARE_DAY = frozenset({"date", "comma", "filler", "dash"})
_BARE_PAST = frozenset({"former", "passing", "filler", "meeting", "be", "past", "word", "equals", "slot"})
_REACH = 5  # How many clauses back one can point.


def link(statements: list[Statement], hours: bool) -> None:
    """Let each clause act on the one before it, or on the last one that held a value."""
    before = holder = None
    for statement in statements:
        if before:
            _read_on(before, statement)
        if holder and not statement.mentions and _is_near(holder.clause, statement.clause):
            _point_back(holder, statement, hours)
        if statement.mentions and (not hours or statement.clocks or "date" in statement.clause.roles):
            holder = statement
        before = statement


def _is_near(first: Clause, later: Clause) -> bool:
    return later.sentence - first.sentence <= 1 and later.place - first.place <= _REACH


def _read_on(before: Statement, after: Statement) -> None:
    first, second = before.clause, after.clause
    if "not" in second.roles and _is_a_bare_no(before, second):
        after.refuses = "booking"
    elif (
        second.opener == "or"
        and "not" in first.roles
        and second.roles <= {"cancelled", "moved", "booked", "filler"}
    ):
        after.refuses = after.claims = ""  # "Nothing was moved or deleted."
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
    elif (
        second.opener in ("which", "open") and after.clocks and not after.claims and _tells_of_a_diary(before)
    ):
        weaken(after.mentions, BACKGROUND)  # "It clashes with her training, which runs 9 to 5."
    elif second.tokens[0].role == "ends" and before.clocks and second.previous:
        weaken(after.mentions, before.of("clock")[-1].stance)  # An end is no firmer than its start.
    elif second.opener == "colon" and first.roles <= _BARE_DAY and not after.claims:
        if after.refuses or not second.roles.isdisjoint(("busy", "free", "wanted")):
            weaken(before.mentions, BACKGROUND)  # "Tuesday: no overlap"
    elif second.opener == "but" and before.mentions and first.says(SHADES["hearsay"]):
        kinds = {mention.kind for mention in after.mentions if mention.stance >= REMARKED}
        weaken([m for m in before.mentions if m.kind in kinds], BACKGROUND)  # "It says 3, but it is at 4."


def _tells_of_a_diary(statement: Statement) -> bool:
    clause = statement.clause
    is_busy = bool(statement.refuses) or ("busy" in clause.roles and "not" not in clause.roles)
    return not statement.claims and (is_busy or is_an_entry(clause) or clause.tokens[-1].role == "zone")


def _is_a_bare_no(before: Statement, clause: Clause) -> bool:
    """As in "Can't, sorry", "Booked? Not yet" and "He says it's booked, but it isn't"."""
    if clause.is_supposed or not clause.roles <= _BARE_NO:
        return False
    if before.clause.closer == "question" and not before.clause.roles.isdisjoint(_ASKS_FOR_A_SLOT):
        return True
    return "modal" in clause.roles or (clause.opener == "but" and bool(before.claims))


def _point_back(holder: Statement, pointer: Statement, hours: bool) -> None:
    clause = pointer.clause
    if hours and not holder.claims and _offers_to_book(clause):
        weaken(holder.mentions, OFFERED)
    if clause.is_supposed or clause.closer == "colon":
        return
    if _casts_doubt(clause):
        weaken([m for m in holder.mentions if m.stance is not CLAIMED], GUESSED)
    elif pointer.refuses == "booking" or (pointer.refuses and clause.says(SHADES["truth"])):
        if _rejects_what_went_before(holder, clause, hours):
            weaken(holder.mentions[-1:] if holder.claims == "moved" else holder.mentions, DENIED)
            pointer.points_back = True
    elif (
        clause.opener == "but"
        and pointer.claims != "booked"
        and holder.clause.says(SHADES["pluperfect"])
        and holder.claims
    ):
        weaken(
            [m for m in holder.mentions if m.stance is BACKGROUND], FORMER
        )  # "It had been booked for 3, but..."
    elif pointer.refuses or ("busy" in clause.roles and "not" not in clause.roles):
        is_about_it = clause.opener in ("but", "which") or clause.tokens[0].role in ("be", "past")
        if hours and not holder.claims and (is_about_it or clause.says(SHADES["then"])):
            weaken(holder.mentions, BUSY)  # "You asked for 9, but that clashes."
            pointer.points_back = True
    elif clause.roles <= _BARE_PAST and clause.opener in ("but", "which") and clause.says(SHADES["outdated"]):
        weaken(holder.mentions, FORMER)  # "..., which is out of date"


def _offers_to_book(clause: Clause) -> bool:
    """As in "Shall I book it?"."""
    is_unmade = clause.is_supposed or "offer" in clause.roles
    return (
        is_unmade
        and clause.says(SHADES["booking"])
        and not clause.topics() - SHADES["generic"]
        and "other" not in clause.roles
    )


def _casts_doubt(clause: Clause) -> bool:
    """As in "but Mia hasn't decided" and "you had better check"."""
    is_open = "not" in clause.roles and clause.says(SHADES["settled"])
    return (is_open or clause.says(SHADES["doubts"])) and not clause.thing() - SHADES["ideas"]


def _rejects_what_went_before(holder: Statement, clause: Clause, hours: bool) -> bool:
    if (
        (clause.opener == "so" and not (hours and holder.claims))
        or clause.is_reason
        or not clause.roles.isdisjoint(("other", "former", "wanted"))
    ):
        return False
    if not hours and clause.says(SHADES["writers"]) and not clause.says(SHADES["truth"]):
        return False  # "It clashes with the audit. I haven't booked it" takes nothing back.
    if clause.sentence == holder.clause.sentence:
        return not clause.turns_down_something_else()
    return not clause.topics() and (not hours or clause.says(SHADES["pronouns"]))
