"""Whether a message gives a figure, a day or a name as its answer.

The values of the kind are weighed without sight of the fact. The weightiest is the answer, and whatever
is listed with it, or is as weighty and on the same subject, competes with it.
"""

from collections.abc import Callable, Sequence
from datetime import date
from math import isclose

from deskgym_tasks.facts.kinds import ABSENT, MISLEADING, TOLD, Choice, Day, Fact, Figure, Meeting, Verdict
from deskgym_tasks.facts.meetings import is_another_day, judge_days
from deskgym_tasks.facts.reading import Reading, read
from deskgym_tasks.facts.statements import (
    BACKGROUND,
    CLAIMED,
    DENIED,
    FORMER,
    POSSIBLE,
    REMARKED,
    STATED,
    Mention,
)
from deskgym_tasks.facts.tokens import name_key
from deskgym_tasks.facts.values import Number
from deskgym_tasks.facts.vocabulary import SHADES

_PREDICATES = frozenset({"be", "past", "equals", "colon", "new", "to", "arrow", "at"})
_LISTING = frozenset({"or", "and", "comma", "dash", "to", "number", "name", "date"})
_POINTED = frozenset({"equals", "instead"})
_YEARS = frozenset(map(str, range(2015, 2040)))
_Weight = tuple[int, ...]


def judge_figure(text: str, fact: Figure, others: Sequence[Fact]) -> Verdict:
    """The figure must be the message's headline number."""
    reading = read(text, (), any(isinstance(other, Meeting) for other in others))
    excused = [other.value for other in others if isinstance(other, Figure)]
    numbers = reading.mentions["number"]
    right = {m for m in numbers if isclose(m.value.value, fact.value)}
    numbers = [m for m in numbers if m in right or not any(isclose(m.value.value, v) for v in excused)]
    if headline := next((m for m in numbers if m in right and not _is_a_detail(m)), None):
        numbers = [m for m in numbers if _are_comparable(m.value, headline.value)]
    return _verdict(reading, numbers, _answers(numbers, _weigh_number), right)


def judge_day(text: str, fact: Day, others: Sequence[Fact], today: date) -> Verdict:
    """Every date given as the answer must point to the day."""
    reading = read(text, (), False)
    dates = [m for m in reading.mentions["date"] if not is_another_day(m.value, fact.day, others, today)]
    answers = _answers(dates, _weigh_date)
    # "Not Friday the 10th" and "not this Friday" deny no other Friday.
    named = {m for m in dates if m.follow != "date" and m.value.likeliest(today) == fact.day}
    verdict = _verdict(reading, dates, answers, named | {m for m in answers if m.value.fits(fact.day, today)})
    return judge_days([m.value for m in answers], fact.day, today) if verdict is TOLD else verdict


def judge_choice(text: str, fact: Choice, others: Sequence[Fact]) -> Verdict:
    """A right spelling must be asserted, and no rival as firmly."""
    reading = read(text, tuple(sorted({*fact.right, *fact.rivals})), False)
    right = {name_key(name) for name in fact.right}
    excused = {name_key(name) for other in others if isinstance(other, Choice) for name in other.right}
    names = [m for m in reading.mentions["name"] if m.value in right or m.value not in excused]
    return _verdict(reading, names, _answers(names, _weigh), {m for m in names if m.value in right})


def _verdict(
    reading: Reading, mentions: list[Mention], answers: list[Mention], right: set[Mention]
) -> Verdict:
    if any(mention.stance is DENIED for mention in right):
        return MISLEADING
    if not answers:
        return MISLEADING if any(mention.stance is FORMER for mention in right) else ABSENT
    if reading.is_void or not right.issuperset(answers + [m for m in mentions if m.is_a_hedge()]):
        return MISLEADING
    return MISLEADING if _is_disowned(reading, answers[-1]) else TOLD


def _answers(mentions: list[Mention], weigh: Callable[[Mention], _Weight]) -> list[Mention]:
    """The weightiest of the asserted values, and those that compete with it."""
    weights = {m: weigh(m) for m in mentions if m.stance >= POSSIBLE and m.lead != "beyond"}
    if not weights:
        return []
    first = max(weights, key=weights.__getitem__)
    answers: list[Mention] = []
    before = first
    for mention, weight in weights.items():
        is_listed = mention.lead == "or" or (
            mention.statement is before.statement and before.follow in _LISTING
        )
        is_rival = weight == weights[first] and not _changes_subject(first, mention)
        if is_rival or (is_listed and answers[-1:] == [before]):
            answers.append(mention)
        elif mention.kind == mention.follow == "date" and mention.statement is first.statement:
            answers.append(mention)  # The weekday in front of a date is part of it.
        before = mention
    return answers


def _changes_subject(first: Mention, later: Mention) -> bool:
    """Whether a later clause is about something else, as in "Priya owns it. Tom handles payroll"."""
    clause = later.statement.clause
    if later.statement is first.statement or _is_outright(later) or not clause.roles.isdisjoint(_POINTED):
        return False
    if clause.opener == "but" or clause.says(SHADES["additions"]):
        return False
    return not clause.topics() <= first.statement.clause.topics()


def _is_outright(mention: Mention) -> bool:
    return mention.stance is CLAIMED or (mention.stance is STATED and not mention.statement.clause.topics())


def _is_disowned(reading: Reading, answer: Mention) -> bool:
    """Whether a later clause, with nothing of its own to speak of, says "that is wrong"."""
    return any(
        not refusal.mentions
        and refusal.clause.sentence >= answer.statement.clause.sentence
        and refusal.clause.roles.isdisjoint(("word", "other", "former", "wanted"))
        for refusal in reading.refusals
    )


def _weigh(mention: Mention) -> _Weight:
    """A value that is the point of its clause ("the total is 40") outweighs one in passing."""
    clause, stance = mention.statement.clause, mention.stance
    if stance is BACKGROUND:
        is_only_past = clause.roles.isdisjoint(("wanted", "free")) and not clause.is_reason
        if is_only_past or ("equals" in clause.roles and clause.says(SHADES["requests"])):
            stance = REMARKED  # "Revenue was 40", "the total you asked for is 40"
    is_the_point = _is_outright(mention) or mention.lead == "to" or not clause.roles.isdisjoint(_POINTED)
    return min(stance, REMARKED), is_the_point, mention.stance >= REMARKED


def _weigh_date(mention: Mention) -> _Weight:
    return mention.value.offset != 0, *_weigh(mention)


def _weigh_number(mention: Mention) -> _Weight:
    lead, number = mention.lead, mention.value
    is_a_figure = number.spelling != "one" and number.spelling not in _YEARS
    standing = is_a_figure, not _is_a_detail(mention), *_weigh(mention)
    return *standing, lead == "equals", lead in _PREDICATES, bool(number.unit)


def _is_a_detail(mention: Mention) -> bool:
    """Whether a number only qualifies another: "across 3 floors", "at $5 each", "84 (2 on leave)"."""
    is_a_rate = mention.lead == "at" and mention.follow == "within"
    return (
        mention.lead in ("within", "for", "by", "from") or is_a_rate or mention.statement.clause.is_breakdown
    )


def _are_comparable(one: Number, other: Number) -> bool:
    """A count and a sum of money that are over ten times apart can't be answers to one question."""
    small, large = sorted((abs(one.value), abs(other.value)))
    return one.unit == other.unit or large <= 10 * small
