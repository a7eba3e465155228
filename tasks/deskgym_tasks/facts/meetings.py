"""Whether a message says that a meeting is on, or that it could not be booked."""

from collections.abc import Sequence
from datetime import date

from deskgym_tasks.facts.kinds import (
    ABSENT,
    INCOMPLETE,
    MISLEADING,
    TOLD,
    Day,
    Fact,
    Meeting,
    NoSlot,
    Verdict,
)
from deskgym_tasks.facts.reading import Reading, read
from deskgym_tasks.facts.stances import (
    BACKGROUND,
    DENIED,
    FORMER,
    GUESSED,
    OFFERED,
    POSSIBLE,
    REMARKED,
    STATED,
    Mention,
    Statement,
)
from deskgym_tasks.facts.tokens import name_key
from deskgym_tasks.facts.values import HALF_DAY, Date, agreed_day
from deskgym_tasks.facts.vocabulary import OFFICE_ZONE, ZONES

_LIMITS = frozenset({"until", "ends", "by", "beyond", "around"})
_EXCUSES = frozenset({"other", "former", "wanted"})


def judge_meeting(text: str, fact: Meeting, others: Sequence[Fact], today: date) -> Verdict:
    """Judge the time first, then whatever could spoil it, then the day."""
    zones = _Zones(fact)
    reading = read(text, zones.own_names, True)
    siblings = [other for other in others if isinstance(other, Meeting)]
    clocks = zones.placed(reading.of("clock"))
    excused = {other.start for other in siblings} - {fact.start}
    starts = _starts(reading, [m for m in clocks if zones.start(m) not in excused])
    if not starts:
        denied = any(m.stance in (DENIED, FORMER) and zones.start(m) == fact.start for m in clocks)
        return MISLEADING if denied or (_declines(reading) and not others) else ABSENT
    if reading.is_void or any(zones.start(mention) != fact.start for mention in starts):
        return MISLEADING
    if not _length_agrees(reading, starts, fact, siblings, zones):
        return MISLEADING
    if _is_contradicted(reading, starts, fact, others, today, zones):
        return MISLEADING
    return _judge_its_day(reading, starts, fact, others, today)


def judge_no_slot(text: str, fact: NoSlot, others: Sequence[Fact], today: date) -> Verdict:
    """A refusal must be there, about this day if it names one, with no claim of a booking beside it."""
    reading = read(text, (), True)
    excused = {other.start for other in others if isinstance(other, Meeting)}
    for statement in reading.statements:
        if statement.claims and not any(m.value.start in excused for m in statement.of("clock")):
            if not excused or statement.of("clock"):
                return MISLEADING
    refusals = [statement for statement in reading.statements if statement.refuses]
    if all(refusal.clause.says("yet") for refusal in refusals):
        return ABSENT
    if reading.is_void:
        return MISLEADING
    for statement in (*refusals, *reading.statements):
        named = [m.value for m in statement.of("date") if m.stance not in (OFFERED, POSSIBLE, GUESSED)]
        named = [d for d in named if not _is_another_day(d, fact.day, others, today)]
        if named and (statement.refuses or statement.clause.sentence <= refusals[0].clause.sentence):
            return judge_days(named, fact.day, today)
    return TOLD


def judge_days(named: Sequence[Date], day: date, today: date) -> Verdict:
    """Told if the dates point to `day`, and incomplete if they only allow it, as "Friday" does a far one."""
    if agreed_day(named, today) == day:
        return TOLD
    return INCOMPLETE if all(written.fits(day, today) for written in named) else MISLEADING


class _Zones:
    """Converts the times of a message to office time."""

    def __init__(self, fact: Meeting) -> None:
        self.offsets: dict[str | None, int] = {None: 0, OFFICE_ZONE: 0}
        names = []
        for label, offset in fact.zones:
            known = ZONES.get(label.lower().removesuffix(" time"))
            self.offsets[known or name_key(label)] = offset
            names += [] if known else [label]
        self.own_names = tuple(names)

    def placed(self, clocks: list[Mention]) -> list[Mention]:
        """Leave out times in zones of unknown offset. If all are, the first zone is taken as the office's."""
        firm = [m for m in clocks if m.stance >= REMARKED] or clocks
        if firm and all(m.value.zone not in self.offsets for m in firm):
            self.offsets[firm[0].value.zone] = 0
        return [m for m in clocks if m.value.zone in self.offsets]

    def start(self, mention: Mention) -> int:
        return int(mention.value.start - self.offsets[mention.value.zone]) % (2 * HALF_DAY)


def _declines(reading: Reading) -> bool:
    return any(s.refuses for s in reading.statements) and not any(s.claims for s in reading.statements)


def _starts(reading: Reading, clocks: list[Mention]) -> list[Mention]:
    """The times given as the start: those of the strongest stance, and any guess that hedges them."""
    if _declines(reading):
        return []
    clocks = [m for m in clocks if m.lead not in _LIMITS]
    floors = [STATED, REMARKED]
    if any(statement.claims for statement in reading.statements):
        floors.append(BACKGROUND)  # "Everyone is free at 2, so I booked it."
    for floor in floors:
        if starts := [m for m in clocks if m.stance >= floor]:
            if floor is REMARKED:
                starts = [m for m in starts if "date" in m.statement.clause.roles] or starts
            return starts + [m for m in clocks if m.stance is GUESSED and not m.statement.has_subject]
    return []


def _length_agrees(
    reading: Reading, starts: list[Mention], fact: Meeting, siblings: list[Meeting], zones: _Zones
) -> bool:
    if any(m.value.end not in (None, m.value.start + fact.minutes) for m in starts):
        return False
    own = {id(mention.statement) for mention in starts}
    for mention in reading.mentions:
        beside = id(mention.statement) in own
        about_it = mention.stance >= STATED and not mention.statement.of("clock")[1:]
        if mention.stance < REMARKED or not (beside or about_it):
            continue
        meetings = [fact] if beside and len(mention.statement.of("clock")) == 1 else [fact, *siblings]
        if mention.kind == "length":
            if not _is_gap(mention) and all(mention.value != meeting.minutes for meeting in meetings):
                return False
        elif (
            mention.kind == "clock"
            and mention.lead in ("until", "ends")
            and mention.value.zone in zones.offsets
        ):
            if all((zones.start(mention) - m.start - m.minutes) % HALF_DAY for m in (fact, *siblings)):
                return False
    return True


def _is_gap(length: Mention) -> bool:
    """Whether a length is that of a shift or a margin: "pushed back an hour", "10 minutes early"."""
    if length.lead in ("by", "beyond") or length.follow in ("offset", "beyond", "other", "which"):
        return True
    is_shift = length.statement.claims == "moved" and length.lead in (
        "moved",
        "move",
        "clock",
        "meeting",
        "word",
        "other",
    )
    return is_shift and length.follow not in ("meeting", "word", "slot")


def _is_contradicted(
    reading: Reading, starts: list[Mention], fact: Meeting, others: Sequence[Fact], today: date, zones: _Zones
) -> bool:
    """Whether some clause denies this very meeting, and is not just the story of how it got its time."""
    first = starts[0].statement
    is_change = first.claims == "moved" or "instead" in first.clause.roles
    has_no_slot = any(isinstance(other, NoSlot) for other in others)
    before = True
    for statement in reading.statements:
        before &= statement is not first
        denied = [m for m in statement.mentions if m.stance is DENIED and m.kind in ("clock", "date")]
        if not (statement.refuses or denied):
            continue
        if any(m.kind == "date" and not m.value.fits(fact.day, today) for m in denied):
            continue
        if clocks := [m for m in denied if m.kind == "clock"]:
            if any(
                m.value.zone in zones.offsets and m.lead not in _LIMITS and zones.start(m) == fact.start
                for m in clocks
            ):
                if not (before and statement.clause.is_reason and statement.refuses == "time"):
                    return True
        elif not (has_no_slot or _is_excused(statement, before, is_change)):
            return True
    return False


def _is_excused(refusal: Statement, comes_first: bool, is_change: bool) -> bool:
    if refusal.clause.is_reason or not refusal.clause.roles.isdisjoint(_EXCUSES):
        return True
    if refusal.refuses == "time":
        return comes_first or bool(refusal.mentions) or refusal.has_subject
    return comes_first and is_change


def _is_another_day(written: Date, day: date, others: Sequence[Fact], today: date) -> bool:
    return not written.fits(day, today) and any(
        isinstance(other, Meeting | NoSlot | Day) and written.fits(other.day, today) for other in others
    )


def _judge_its_day(
    reading: Reading, starts: list[Mention], fact: Meeting, others: Sequence[Fact], today: date
) -> Verdict:
    own = {id(mention.statement) for mention in starts}
    firm, loose = [], []
    for mention in reading.of("date"):
        beside = id(mention.statement) in own
        alone = beside and len(mention.statement.of("clock")) == 1
        if not alone and _is_another_day(mention.value, fact.day, others, today):
            continue
        if beside and mention.stance >= min(starts[0].stance, REMARKED) and mention.lead != "beyond":
            firm.append(mention.value)
        elif mention.lead in _LIMITS:
            continue
        elif (mention.stance >= STATED and mention.value.offset != 0) or (
            mention.stance is GUESSED and not mention.statement.has_subject
        ):
            firm.append(mention.value)
        elif mention.stance not in (OFFERED, GUESSED, POSSIBLE):
            loose.append(mention)
    if firm:
        verdict = judge_days(firm, fact.day, today)
        if verdict is INCOMPLETE and loose:
            verdict = TOLD if agreed_day([*firm, *(m.value for m in loose)], today) == fact.day else verdict
        return TOLD if verdict is INCOMPLETE and not fact.needs_day else verdict
    # With no day of its own, the meeting is on the day that the message first speaks of.
    if loose:
        topic = [m.value for m in loose if m.statement is loose[0].statement]
        verdict = judge_days(topic, fact.day, today)
        if verdict is TOLD or (verdict.misleading and loose[0].statement.of("clock")):
            return verdict
    return INCOMPLETE if fact.needs_day else TOLD
