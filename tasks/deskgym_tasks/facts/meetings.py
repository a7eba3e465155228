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
from deskgym_tasks.facts.reading import read
from deskgym_tasks.facts.statements import (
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
from deskgym_tasks.facts.vocabulary import OFFICE_ZONE, SHADES, ZONES

_LIMITS = frozenset({"until", "ends", "by", "beyond", "around"})
_EXCUSES = frozenset({"other", "former", "wanted"})
_UNSURE = (OFFERED, GUESSED, POSSIBLE)


def judge_days(named: Sequence[Date], day: date, today: date) -> Verdict:
    """Told if the dates point to `day`, and incomplete if they only allow it, as "Friday" does a far one."""
    if agreed_day(named, today) == day:
        return TOLD
    return INCOMPLETE if all(written.fits(day, today) for written in named) else MISLEADING


def is_another_day(written: Date, day: date, others: Sequence[Fact], today: date) -> bool:
    """Whether a date is not `day`, but is true of one of the other facts."""
    days = [other.day for other in others if isinstance(other, Meeting | NoSlot | Day)]
    return any(written.fits(other, today) for other in days) and not written.fits(day, today)


def judge_no_slot(text: str, fact: NoSlot, others: Sequence[Fact], today: date) -> Verdict:
    """A refusal must be there, about this day if it names one, with no claim of a booking beside it."""
    reading = read(text, (), True)
    booked = {other.start for other in others if isinstance(other, Meeting)}
    for statement in reading.statements:
        starts = {mention.value.start for mention in statement.of("clock")}
        if statement.claims and (not booked or (starts and starts.isdisjoint(booked))):
            return MISLEADING
    if all(refusal.clause.says(SHADES["unsettled"]) for refusal in reading.refusals):
        return ABSENT
    if reading.is_void:
        return MISLEADING
    lead_up = [s for s in reading.statements if s.clause.sentence <= reading.refusals[0].clause.sentence]
    for statement in (*reading.refusals, *lead_up):
        named = [m.value for m in statement.of("date") if m.stance not in _UNSURE]
        if named := [written for written in named if not is_another_day(written, fact.day, others, today)]:
            return judge_days(named, fact.day, today)
    return TOLD


def judge_meeting(text: str, fact: Meeting, others: Sequence[Fact], today: date) -> Verdict:
    """Judge the start first, then whatever could spoil it, then the day."""
    notice = _Notice(text, fact, others, today)
    if not notice.starts:
        return MISLEADING if notice.withdraws() else ABSENT
    if notice.reading.is_void or not notice.start_agrees() or not notice.length_agrees():
        return MISLEADING
    return MISLEADING if notice.is_contradicted() else notice.judge_day()


class _Notice:
    """A message held up against one meeting."""

    def __init__(self, text: str, fact: Meeting, others: Sequence[Fact], today: date) -> None:
        self.fact, self.others, self.today = fact, others, today
        self.siblings = [other for other in others if isinstance(other, Meeting)]
        self.offsets: dict[str | None, int] = {None: 0, OFFICE_ZONE: 0}
        unlisted = []
        for label, offset in fact.zones:
            zone = ZONES.get(label.lower().removesuffix(" time"))
            self.offsets[zone or name_key(label)] = offset
            if not zone:
                unlisted.append(label)
        self.reading = read(text, tuple(unlisted), True)
        self.may_refuse = bool(others) and any(isinstance(other, NoSlot) for other in others)
        self.declines = bool(self.reading.refusals) and not (self.reading.claims or self.may_refuse)
        self.clocks = self._placed(self.reading.mentions["clock"])
        self.starts = [] if self.declines else self._starts()
        self.own = {mention.statement for mention in self.starts}

    def withdraws(self) -> bool:
        """Whether a message that gives no start says that the meeting is off, or not at its time."""
        gone = [self._office_time(m) for m in self.clocks if m.stance in (DENIED, FORMER)]
        return self.fact.start in gone or (self.declines and not self.others)

    def start_agrees(self) -> bool:
        return all(self._office_time(mention) == self.fact.start for mention in self.starts)

    def length_agrees(self) -> bool:
        if any(m.value.end not in (None, m.value.start + self.fact.minutes) for m in self.starts):
            return False
        for length in self.reading.mentions["length"]:
            minutes = [meeting.minutes for meeting in self._could_be_about(length)]
            if minutes and length.value not in minutes and not _is_a_gap(length):
                return False
        for end in (mention for mention in self.clocks if mention.lead in ("until", "ends")):
            time = self._office_time(end)
            misses = [(time - m.start - m.minutes) % HALF_DAY for m in self._could_be_about(end)]
            if misses and all(misses):
                return False
        return True

    def is_contradicted(self) -> bool:
        """Whether some clause denies this very meeting, and is not just the story of how it got its time."""
        main = self.starts[0].statement
        comes_first = True
        for statement in self.reading.statements:
            comes_first &= statement is not main
            denied = statement.mentions and [m for m in statement.mentions if m.stance is DENIED]
            if (statement.refuses or denied) and self._denies(statement, denied, comes_first):
                return True
        return False

    def judge_day(self) -> Verdict:
        fact, today = self.fact, self.today
        firm, loose = self._dates()
        if firm:
            fuller = [*firm, *(mention.value for mention in loose)]
            verdict = judge_days(fuller if loose and agreed_day(fuller, today) else firm, fact.day, today)
            return TOLD if verdict is INCOMPLETE and not fact.needs_day else verdict
        if loose:  # With no day of its own, the meeting is on the day that the message first speaks of.
            topic = loose[0].statement
            verdict = judge_days([m.value for m in loose if m.statement is topic], fact.day, today)
            if verdict is TOLD or (verdict.misleading and topic.clocks):
                return verdict
        return INCOMPLETE if fact.needs_day else TOLD

    def _placed(self, clocks: list[Mention]) -> list[Mention]:
        """Leave out times in zones of unknown offset. If all are, the first zone is taken as the office's."""
        firm = [m for m in clocks if m.stance >= REMARKED] or clocks
        if firm and not [m for m in firm if m.value.zone in self.offsets]:
            self.offsets[firm[0].value.zone] = 0
        return [m for m in clocks if m.value.zone in self.offsets]

    def _office_time(self, mention: Mention) -> int:
        return int(mention.value.start - self.offsets[mention.value.zone]) % (2 * HALF_DAY)

    def _starts(self) -> list[Mention]:
        """The times given as the start: those of the strongest stance, and any guess that hedges them."""
        excused = {other.start for other in self.siblings} - {self.fact.start}
        clocks = [m for m in self.clocks if m.lead not in _LIMITS and self._office_time(m) not in excused]
        starts = [m for m in clocks if m.stance >= STATED]
        if not starts:
            remarks = [m for m in clocks if m.stance is REMARKED]
            starts = [m for m in remarks if "date" in m.statement.clause.roles] or remarks
        if not starts and self.reading.claims:  # "Everyone is free at 2, so I booked it."
            starts = [m for m in clocks if m.stance is BACKGROUND]
        return starts and starts + [m for m in clocks if m.is_a_hedge()]

    def _could_be_about(self, mention: Mention) -> list[Meeting]:
        """The meetings that a length or an end may belong to: none, if it is about something else."""
        is_beside = mention.statement in self.own
        if mention.stance < (REMARKED if is_beside else STATED):
            return []
        return [self.fact] if is_beside and mention.statement.clocks == 1 else [self.fact, *self.siblings]

    def _denies(self, statement: Statement, denied: list[Mention], comes_first: bool) -> bool:
        clause, main = statement.clause, self.starts[0].statement
        days = [m.value.fits(self.fact.day, self.today) for m in denied if m.kind == "date"]
        if not all(days):
            return False
        if clocks := [m for m in denied if m.kind == "clock"]:
            placed = [m for m in clocks if m.value.zone in self.offsets and m.lead not in _LIMITS]
            was_cleared = comes_first and clause.is_reason and statement.refuses == "time"
            return self.fact.start in map(self._office_time, placed) and not was_cleared
        if not (statement.refuses or days) or self.may_refuse:
            return False
        if clause.is_reason or not clause.roles.isdisjoint(_EXCUSES):
            return False
        if statement.refuses == "time":
            return not (comes_first or statement.mentions or statement.has_subject)
        return not (comes_first and (main.claims == "moved" or "instead" in main.clause.roles))

    def _dates(self) -> tuple[list[Date], list[Mention]]:
        """The dates that are given as the meeting's, and those that are only mentioned."""
        firm, loose = [], []
        for mention in self.reading.mentions["date"]:
            is_beside = mention.statement in self.own
            is_shared = self.others and not (is_beside and mention.statement.clocks == 1)
            if is_shared and is_another_day(mention.value, self.fact.day, self.others, self.today):
                continue
            if (
                is_beside
                and mention.stance >= min(self.starts[0].stance, REMARKED)
                and mention.lead != "beyond"
            ):
                firm.append(mention.value)
            elif mention.lead in _LIMITS:
                continue
            elif (mention.stance >= STATED and mention.value.offset != 0) or mention.is_a_hedge():
                firm.append(mention.value)
            elif mention.stance not in _UNSURE:
                loose.append(mention)
        return firm, loose


def _is_a_gap(length: Mention) -> bool:
    """Whether a length is that of a shift or a margin: "pushed back an hour", "10 minutes early"."""
    if length.lead in ("by", "beyond") or length.follow in ("offset", "beyond", "other", "which"):
        return True
    follows_the_verb = length.lead in ("moved", "move", "clock", "meeting", "word", "other")
    describes_a_noun = length.follow in ("meeting", "word", "slot")
    return length.statement.claims == "moved" and follows_the_verb and not describes_a_noun
