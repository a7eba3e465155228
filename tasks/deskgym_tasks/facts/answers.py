"""Whether a message gives a figure, a day or a name as its answer."""

from collections.abc import Sequence
from datetime import date
from math import isclose

from deskgym_tasks.facts.contest import find_answers, is_outright
from deskgym_tasks.facts.days import is_another_day, judge_days
from deskgym_tasks.facts.kinds import ABSENT, MISLEADING, TOLD, Choice, Day, Fact, Figure, Meeting, Verdict
from deskgym_tasks.facts.reading import Reading, read
from deskgym_tasks.facts.statements import CLAIMED, DENIED, FORMER, Mention
from deskgym_tasks.facts.tokens import name_key
from deskgym_tasks.facts.values import Number
from deskgym_tasks.facts.vocabulary import SHADES

_YEARS = frozenset(map(str, range(2015, 2040)))


def judge_figure(text: str, fact: Figure, others: Sequence[Fact]) -> Verdict:
    """The figure must be the message's headline number."""
    reading = read(text, (), any(isinstance(other, Meeting) for other in others))
    excused = [other.value for other in others if isinstance(other, Figure)]
    numbers = reading.mentions["number"]
    right = {m for m in numbers if isclose(m.value.value, fact.value)}
    numbers = [
        m
        for m in numbers
        if m in right or m.is_an_alternative() or not any(isclose(m.value.value, v) for v in excused)
    ]
    if headline := next((m for m in numbers if m in right and not _is_a_detail(m)), None):
        numbers = [m for m in numbers if m.is_an_alternative() or _are_comparable(m.value, headline.value)]
    return _verdict(reading, numbers, find_answers(numbers, _standing_of_number), right)


def judge_day(text: str, fact: Day, others: Sequence[Fact], today: date) -> Verdict:
    """Every date given as the answer must point to the day."""
    reading = read(text, (), False)
    dates = [m for m in reading.mentions["date"] if not is_another_day(m, fact.day, others, today)]
    days = {m: m.value.likeliest(today) or date.max for m in dates}
    answers = find_answers(dates, lambda m: (days[m] > today or is_outright(m), m.value.offset != 0))
    # "Not Friday the 10th" and "not this Friday" deny no other Friday.
    named = {m for m in dates if m.follow not in ("date", "comma") and days[m] == fact.day}
    verdict = _verdict(reading, dates, answers, named | {m for m in answers if m.value.fits(fact.day, today)})
    return judge_days([m.value for m in answers], fact.day, today) if verdict is TOLD else verdict


def judge_choice(text: str, fact: Choice, others: Sequence[Fact]) -> Verdict:
    """A right spelling must be the answer, and no rival offered beside it."""
    reading = read(text, tuple(sorted({*fact.right, *fact.rivals})), False)
    right = {name_key(name) for name in fact.right}
    excused = {
        name_key(name) for other in others if isinstance(other, Choice) for name in other.right
    } - right
    names = [m for m in reading.mentions["name"] if m.value not in excused or m.is_an_alternative()]
    return _verdict(reading, names, find_answers(names, lambda _: ()), {m for m in names if m.value in right})


def _verdict(
    reading: Reading, mentions: list[Mention], answers: list[Mention], right: set[Mention]
) -> Verdict:
    if any(mention.stance is DENIED for mention in right):
        return MISLEADING
    if not answers:
        return MISLEADING if any(mention.stance is FORMER for mention in right) else ABSENT
    hedges = [mention for mention in mentions if mention.is_a_hedge()]
    return TOLD if right.issuperset(answers + hedges) and not reading.is_void else MISLEADING


def _standing_of_number(mention: Mention) -> tuple[bool, ...]:
    spelling = mention.value.spelling
    return spelling not in ("one", "two", "three") and spelling not in _YEARS, not _is_a_detail(mention)


def _is_a_detail(mention: Mention) -> bool:
    """Whether a number only qualifies another: "across 3 floors", "at $5 each", "84 (2 on leave)"."""
    is_a_rate = mention.lead == "at" and mention.follow == "within"
    if mention.next_word in SHADES["paperwork"]:
        return True
    if mention.lead in ("within", "for"):
        return mention.stance is not CLAIMED or mention.follow == "word"
    return mention.lead in ("by", "from") or is_a_rate or mention.statement.clause.is_breakdown


def _are_comparable(one: Number, other: Number) -> bool:
    """A count and a sum of money that are over ten times apart can't be answers to one question."""
    small, large = sorted((abs(one.value), abs(other.value)))
    return one.unit == other.unit or large <= 10 * small
