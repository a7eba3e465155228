"""Whether a message gives a figure, a day or a name as its answer."""

from collections.abc import Callable, Sequence
from datetime import date
from math import isclose

from deskgym_tasks.facts.kinds import (
    ABSENT,
    MISLEADING,
    TOLD,
    Choice,
    Day,
    Fact,
    Figure,
    Meeting,
    NoSlot,
    Verdict,
)
from deskgym_tasks.facts.meetings import judge_days
from deskgym_tasks.facts.reading import Reading, read
from deskgym_tasks.facts.stances import (
    BACKGROUND,
    CLAIMED,
    DENIED,
    FORMER,
    GUESSED,
    POSSIBLE,
    REMARKED,
    STATED,
    Mention,
)
from deskgym_tasks.facts.tokens import name_key

_PREDICATES = frozenset({"be", "past", "equals", "colon", "new", "to", "arrow", "at"})
_LISTING = frozenset({"or", "and", "comma", "dash", "to", "number", "name", "date"})
_Weight = Callable[[Mention], tuple[int, ...]]


def judge_figure(text: str, fact: Figure, others: Sequence[Fact], today: date) -> Verdict:
    """The figure must be the message's headline number."""
    reading = read(text, (), any(isinstance(other, Meeting) for other in others))
    excused = [other.value for other in others if isinstance(other, Figure)]

    def is_right(mention: Mention) -> bool:
        return isclose(mention.value.value, fact.value)

    numbers = [
        m
        for m in reading.of("number")
        if is_right(m)
        or not (
            _is_year(m, today) or m.value.spelling == "one" or any(isclose(m.value.value, v) for v in excused)
        )
    ]
    right = next((m for m in numbers if is_right(m) and not _is_detail(m)), None)
    if right:
        numbers = [m for m in numbers if _is_comparable(m, right)]
    return _verdict(reading, numbers, is_right, _weigh_number)


def judge_day(text: str, fact: Day, others: Sequence[Fact], today: date) -> Verdict:
    """Every date given as the answer must point to the day."""
    reading = read(text, (), False)
    excused = [other.day for other in others if isinstance(other, Meeting | NoSlot | Day)]

    def is_right(mention: Mention) -> bool:
        return bool(mention.value.fits(fact.day, today))

    dates = [m for m in reading.of("date") if is_right(m) or not any(m.value.fits(d, today) for d in excused)]
    verdict = _verdict(reading, dates, is_right, _weigh_date)
    if verdict is not TOLD:
        return verdict
    answers = {id(mention.statement) for mention in _answers(dates, _weigh_date)}
    beside = [m for m in dates if id(m.statement) in answers and m.stance >= POSSIBLE]
    return judge_days([m.value for m in beside if is_right(m) or m.lead == "date"], fact.day, today)


def judge_choice(text: str, fact: Choice, others: Sequence[Fact]) -> Verdict:
    """A right spelling must be asserted, and no rival as firmly."""
    reading = read(text, tuple(sorted({*fact.right, *fact.rivals})), False)
    right = {name_key(name) for name in fact.right}
    excused = {name_key(name) for other in others if isinstance(other, Choice) for name in other.right}
    names = [m for m in reading.of("name") if m.value in right or m.value not in excused]
    return _verdict(reading, names, lambda mention: mention.value in right, _weigh)


def _verdict(
    reading: Reading, mentions: list[Mention], is_right: Callable[[Mention], bool], weigh: _Weight
) -> Verdict:
    answers = _answers(mentions, weigh)
    if any(m.stance is DENIED and is_right(m) and not _is_part_of_another(m, is_right) for m in mentions):
        return MISLEADING
    if not answers:
        return MISLEADING if any(m.stance is FORMER and is_right(m) for m in mentions) else ABSENT
    hedges = [m for m in mentions if m.stance is GUESSED and not m.statement.has_subject]
    if reading.is_void or not all(map(is_right, answers + hedges)):
        return MISLEADING
    return ABSENT if _is_disowned(reading, answers[-1]) else TOLD


def _answers(mentions: list[Mention], weigh: _Weight) -> list[Mention]:
    """The weightiest of the asserted values, and any that is listed with them."""
    asserted = [m for m in mentions if m.stance >= POSSIBLE and m.lead != "beyond"]
    if not asserted:
        return []
    first = max(asserted, key=weigh)
    top = weigh(first)
    said = first.statement.clause.words()
    answers: list[Mention] = []
    for before, mention in zip([first, *asserted], asserted, strict=False):
        in_a_list = mention.lead == "or" or (
            mention.statement is before.statement and before.follow in _LISTING
        )
        if (
            mention is first
            or (in_a_list and answers and answers[-1] is before)
            or (
                weigh(mention) == top
                and (mention.statement is first.statement or not _changes_subject(mention, said))
            )
        ):
            answers.append(mention)
    return answers


def _is_outright(mention: Mention) -> bool:
    clause = mention.statement.clause
    return mention.stance is CLAIMED or (
        mention.stance is STATED and (clause.says("it") or not clause.words())
    )


def _changes_subject(mention: Mention, said: set[str]) -> bool:
    """Whether a later clause is about something else, as in "Priya owns it. Tom handles payroll"."""
    clause = mention.statement.clause
    if _is_outright(mention) or not clause.roles.isdisjoint(("equals", "instead")):
        return False
    return not clause.says("also", "too", "as well") and not clause.words() <= said


def _is_part_of_another(denied: Mention, is_right: Callable[[Mention], bool]) -> bool:
    """ "Not Friday the 10th" denies no other Friday."""
    return denied.kind == "date" and denied.follow == "date" and denied.value.weekday is not None


def _is_disowned(reading: Reading, answer: Mention) -> bool:
    """Whether a later clause, with nothing of its own to speak of, says "that is wrong"."""
    return any(
        s.refuses
        and not s.mentions
        and s.clause.sentence >= answer.statement.clause.sentence
        and s.clause.roles.isdisjoint(("word", "other", "former", "wanted"))
        for s in reading.statements
    )


def _weigh(mention: Mention) -> tuple[int, ...]:
    """A value that is the point of its clause ("the total is 40") outweighs one in passing."""
    statement = mention.statement
    stance = mention.stance
    if (
        stance is BACKGROUND
        and statement.clause.roles.isdisjoint(("wanted", "free"))
        and not statement.clause.is_reason
    ):
        stance = REMARKED  # The past tense alone takes nothing from an answer.
    elif (
        stance is BACKGROUND
        and "equals" in statement.clause.roles
        and statement.clause.says("asked", "requested")
    ):
        stance = REMARKED  # "The total you asked for"
    is_the_point = (
        stance > REMARKED
        or mention.lead == "to"
        or not statement.clause.roles.isdisjoint(("equals", "instead"))
    )
    return min(stance, REMARKED), is_the_point, mention.stance >= REMARKED


def _weigh_date(mention: Mention) -> tuple[int, ...]:
    return mention.value.offset != 0, *_weigh(mention)


def _weigh_number(mention: Mention) -> tuple[int, ...]:
    return (
        not _is_detail(mention),
        *_weigh(mention),
        mention.lead == "equals",
        mention.lead in _PREDICATES,
        bool(mention.value.unit),
    )


def _is_detail(mention: Mention) -> bool:
    """Whether a number only qualifies another: "across 3 floors", "(2 pending)"."""
    return (
        mention.lead in ("within", "for", "by", "from")
        or (mention.lead == "at" and mention.follow == "within")
        or mention.statement.clause.is_breakdown
    )


def _is_year(mention: Mention, today: date) -> bool:
    return mention.value.spelling.isdigit() and abs(mention.value.value - today.year) <= 3


def _is_comparable(one: Mention, other: Mention) -> bool:
    """A count and a sum of money that are over ten times apart can't be answers to one question."""
    small, large = sorted((abs(one.value.value), abs(other.value.value)))
    return bool(one.value.unit == other.value.unit or large <= 10 * small)
