"""Which of the figures, days or names in a message is its answer, decided without sight of the fact.

The answer is the first value asserted, until a later one displaces it. Another value competes with it only if
it is offered as the same thing.
"""

from collections.abc import Callable
from enum import IntEnum

from deskgym_tasks.facts.statements import BACKGROUND, BUSY, CLAIMED, POSSIBLE, STATED, Mention
from deskgym_tasks.facts.vocabulary import SHADES

_PREDICATES = frozenset({"be", "equals", "colon", "new", "arrow", "booked"})
_LISTING = frozenset({"or", "and", "comma", "dash", "to", "number", "name", "date"})


class _Force(IntEnum):
    """How squarely a value is put as an answer."""

    POSSIBLE = 0  # "we can use Maple"
    ASIDE = 1  # "Maple is taken", "you asked for Maple"
    PAST = 2  # "Bob used Maple"
    PASSING = 3  # "Bob likes Maple"
    POINTED = 4  # "the room is Maple"
    BLAMED = 5  # "it clashes with the audit"


def find_answers(mentions: list[Mention], standing: Callable[[Mention], tuple[bool, ...]]) -> list[Mention]:
    """The answer, and the values that compete with it. One of a lower `standing` is never either."""
    lists = _lists([m for m in mentions if m.stance >= POSSIBLE and m.lead != "beyond"])
    if len(lists) <= 1:
        return lists[0] if lists else []
    best = max(standing(m) for listed in lists for m in listed)
    leading, *rest = [listed for listed in lists if best in map(standing, listed)]
    rivals: list[Mention] = []
    for listed in rest:
        if _picks_from(listed, leading) or (
            _displaces(listed[0], leading[0]) and not _glosses(listed, leading)
        ):
            leading, rivals = listed, []
        elif _competes(listed[0], leading[0]):
            rivals += listed
    return leading + rivals


def is_outright(mention: Mention) -> bool:
    """As in "we chose Maple" and "it is Maple"."""
    if mention.stance is CLAIMED and mention.kind == "name":
        return True
    return mention.stance >= STATED and not mention.statement.clause.topics()


def _lists(mentions: list[Mention]) -> list[list[Mention]]:
    """Values in a row ("3, 4 or 5", "Friday 3 July") stand or fall together."""
    lists: list[list[Mention]] = []
    last = None
    for mention in mentions:
        is_next = last and mention.statement is last.statement and {last.follow, mention.lead} <= _LISTING
        if last and (is_next or mention.lead == "or"):
            lists[-1].append(mention)
        else:
            lists.append([mention])
        last = mention
    return lists


def _picks_from(later: list[Mention], field: list[Mention]) -> bool:
    """As in "Maple, Cedar and Birch were in the running. Maple won"."""
    pick = later[0]
    if len(later) > 1 or len(field) == 1 or pick.kind == "date" or field[1].lead == "or":
        return False
    return _force(pick) >= _Force.PASSING and any(pick.value == m.value for m in field[:9])


def _glosses(later: list[Mention], answer: list[Mention]) -> bool:
    """As in "It is on 24 July. That is a Friday"."""
    is_a_weekday = later[0].kind == "date" and not any(m.value.day or m.statement.claims for m in later)
    return is_a_weekday and _force(answer[0]) > _Force.PAST


def _force(mention: Mention) -> _Force:
    clause, stance = mention.statement.clause, mention.stance
    if stance is POSSIBLE:  # "That would be Maple" is only polite.
        is_polite = mention.lead == "be" and clause.says(SHADES["politeness"]) and "to" not in clause.roles
        return _Force.POINTED if is_polite else _Force.POSSIBLE
    if stance is BUSY:
        return _Force.BLAMED if mention.kind == "name" and _is_blamed(mention) else _Force.ASIDE
    if stance is BACKGROUND:
        if "instead" in clause.roles or ("equals" in clause.roles and clause.says(SHADES["requests"])):
            return _Force.POINTED  # "His correction makes it 40", "the total you asked for is 40"
        is_only_past = "past" in clause.roles and clause.roles.isdisjoint(("wanted", "free"))
        return _Force.PAST if is_only_past and not clause.is_reason else _Force.ASIDE
    if clause.is_reason and (stance is not CLAIMED or clause.opener == "because"):
        return _Force.ASIDE
    if stance >= STATED or mention.lead in _PREDICATES or "equals" in clause.roles or clause.defines():
        return _Force.POINTED
    return _Force.PAST if clause.is_in_the_past() or clause.says(SHADES["hearsay"]) else _Force.PASSING


def _is_blamed(name: Mention) -> bool:
    """As in "it clashes with the audit" and "that hour is blocked by the audit"."""
    clause = name.statement.clause
    if name.lead == "within" and clause.says(SHADES["engagements"]):
        return True
    return name.lead in ("by", "busy") or clause.says(SHADES["clashes"])


def _displaces(later: Mention, answer: Mention) -> bool:
    new, old = _force(later), _force(answer)
    clause, first = later.statement.clause, answer.statement.clause
    if min(new, old) <= _Force.ASIDE:
        return new > old
    if new is _Force.BLAMED:
        return new > old and (not is_outright(answer) or first.says(SHADES["having"]))
    if old is _Force.BLAMED:
        return is_outright(later) and (clause.opener == "so" or later.lead == "booked")
    if later.stance is CLAIMED and first.tokens[0].role in ("within", "from") and clause.previous:
        return True  # "Of Maple and Cedar, we chose Maple."
    if _sums_up(later) and not _sums_up(answer):
        return True
    return _revises(later, answer) if old is _Force.POINTED else _outweighs(later, answer)


def _revises(later: Mention, answer: Mention) -> bool:
    """Whether an answer that was squarely put is then said to have changed."""
    clause, first = later.statement.clause, answer.statement.clause
    if clause.says(SHADES["remainders"]) and clause.sentence == first.sentence:
        return True
    was_moved = answer.statement.claims == "moved"
    if _is_a_change(later) or ("new" in clause.roles and (was_moved or clause.opener == "so")):
        return clause.opener == "so" or not _changes_subject(answer, later)
    concludes = _force(later) is _Force.POINTED and (
        clause.opener == "so" or clause.says(SHADES["conclusions"])
    )
    return concludes and (was_moved or first.is_in_the_past()) and not _changes_subject(answer, later)


def _outweighs(later: Mention, remark: Mention) -> bool:
    """Whether a value that was only remarked on gives way to a later one."""
    new, old, clause = _force(later), _force(remark), later.statement.clause
    if _is_a_change(later) or "new" in clause.roles or is_outright(later):
        return old is _Force.PAST or clause.opener in ("but", "comma") or not _changes_subject(remark, later)
    if new <= old:
        return False
    if old is _Force.PAST and (new is _Force.POINTED or later.kind == "date"):
        return True
    is_firmer = later.kind == "name" and later.stance >= STATED
    return is_firmer or clause.opener in ("but", "so") or clause.says(SHADES["conclusions"])


def _competes(later: Mention, answer: Mention) -> bool:
    new, old = _force(later), _force(answer)
    if new < old and (new <= _Force.PAST or old is _Force.BLAMED):
        return False
    if later.statement is answer.statement:
        return later.lead == answer.lead or (later.kind == "date" and later.lead in _LISTING)
    if new is _Force.BLAMED:
        return old is _Force.BLAMED
    if new == old and later.statement.clause.says(SHADES["additions"]) and not later.statement.has_subject:
        return True
    return not _changes_subject(answer, later)


def _changes_subject(first: Mention, later: Mention) -> bool:
    """Whether a later clause is about something else, as in "Priya owns it. Tom handles payroll"."""
    clause = later.statement.clause
    if clause.opener == "so" and later.kind != "number":
        return False
    if later.statement.claims == "moved" and clause.says(SHADES["pronouns"]):
        return False
    if clause.says(SHADES["remainders"]):
        return True
    topics = clause.subject(later.kind) or (set() if clause.is_about_it() else clause.topics())
    return not topics - SHADES["answers"] <= first.statement.clause.topics()


def _is_a_change(mention: Mention) -> bool:
    """As in "moved to 40" and "bringing the price down to 40"."""
    statement = mention.statement
    return mention.lead in ("to", "arrow") and (
        statement.claims == "moved" or statement.clause.says(SHADES["results"])
    )


def _sums_up(mention: Mention) -> bool:
    clause = mention.statement.clause
    is_a_total = mention.kind == "number" and clause.says(SHADES["totals"])
    return "instead" in clause.roles or (is_a_total and mention.next_word not in SHADES["rates"])
