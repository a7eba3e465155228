"""Whether a message says that a meeting is on.

One clause is picked as the news, without sight of the meeting's time. Another time, day or length competes
with it only if it is said of the same thing.
"""

from collections.abc import Sequence
from datetime import date

from deskgym_tasks.facts.days import is_another_day, judge_days
from deskgym_tasks.facts.kinds import ABSENT, INCOMPLETE, MISLEADING, TOLD, Fact, Meeting, NoSlot, Verdict
from deskgym_tasks.facts.reading import read
from deskgym_tasks.facts.starts import find_starts
from deskgym_tasks.facts.statements import (
    BUSY,
    DENIED,
    FORMER,
    LIMITS,
    REMARKED,
    STATED,
    UNSURE,
    Mention,
    Statement,
)
from deskgym_tasks.facts.tokens import name_key
from deskgym_tasks.facts.values import HALF_DAY, Date, agreed_day
from deskgym_tasks.facts.vocabulary import OFFICE_ZONE, SHADES, ZONES

_EXCUSES = frozenset({"other", "former", "wanted", "passing", "beyond"})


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
        self.starts = self._starts()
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
        for end in self.clocks:
            if end.lead in ("until", "ends", "bound") and (meetings := self._could_be_about(end)):
                margins = [(self._office_time(end) - m.start - m.minutes) % HALF_DAY for m in meetings]
                if min(margins) > (HALF_DAY // 2 if end.lead == "bound" else 0):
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
        if loose:
            topic = self._day_in_question(loose)
            verdict = judge_days([m.value for m in loose if m.statement is topic], fact.day, today)
            if verdict is TOLD or (verdict.misleading and topic.clocks and fact.needs_day):
                return verdict
        return INCOMPLETE if fact.needs_day else TOLD

    def _placed(self, clocks: list[Mention]) -> list[Mention]:
        """Leave out times in zones of unknown offset. If all are, the first zone is taken as the office's."""
        if all(m.value.zone is None for m in clocks):
            return clocks
        firm = [m for m in clocks if m.stance >= REMARKED and m.lead not in LIMITS] or clocks
        known = [m for m in firm if m.value.zone in self.offsets and m.stance >= min(firm[0].stance, STATED)]
        if not known or (
            known[0].value.zone is None
            and known[0].statement.clause.sentence > firm[0].statement.clause.sentence
        ):
            self.offsets.setdefault(firm[0].value.zone, 0)
        return [m for m in clocks if m.value.zone in self.offsets]

    def _office_time(self, mention: Mention) -> int:
        return int(mention.value.start - self.offsets[mention.value.zone]) % (2 * HALF_DAY)

    def _starts(self) -> list[Mention]:
        clocks = [m for m in self.clocks if m.lead not in LIMITS]
        if self.siblings:
            excused = {other.start for other in self.siblings} - {self.fact.start}
            clocks = [m for m in clocks if self._office_time(m) not in excused or m.is_an_alternative()]
        return [] if self.declines else find_starts(clocks, self.reading.claims, self.fact.needs_day)

    def _could_be_about(self, mention: Mention) -> list[Meeting]:
        """The meetings that a length or an end may belong to: none, if it is about something else."""
        if mention.statement in self.own:
            if mention.stance < min(self.starts[0].stance, REMARKED):
                return []
            return [self.fact] if mention.statement.clocks == 1 else [self.fact, *self.siblings]
        if mention.stance < STATED or mention.strays_from(self.starts[0]):
            return []
        return [self.fact, *self.siblings]

    def _denies(self, statement: Statement, denied: list[Mention], comes_first: bool) -> bool:
        clause, main = statement.clause, self.starts[0].statement
        days = [m.value.fits(self.fact.day, self.today) for m in denied if m.kind == "date"]
        if not all(days) or statement.points_back:
            return False
        if clocks := [m for m in denied if m.kind == "clock"]:
            is_another = "cancelled" in clause.roles and clocks[0].strays_from(self.starts[0])
            if is_another or (comes_first and clause.is_reason):
                return False  # The time was cleared for it.
            placed = [m for m in clocks if m.value.zone in self.offsets and m.lead not in LIMITS]
            return self.fact.start in map(self._office_time, placed)
        if not (statement.refuses or days) or self.may_refuse:
            return False
        if clause.is_reason or _has_an_excuse(statement):
            return False
        if statement.refuses == "time":
            return not (comes_first or statement.mentions or statement.has_subject)
        if not comes_first:
            return not clause.turns_down_something_else(main.clause)
        if main.claims == "moved" or "instead" in main.clause.roles or main.clause.opener == "but":
            return False
        refuses_outright = not (statement.has_subject or clause.roles.isdisjoint(("act", "booked")))
        return clause.opener not in ("colon", "bullet", "open") and (bool(days) or refuses_outright)

    def _dates(self) -> tuple[list[Date], list[Mention]]:
        """The dates that are given as the meeting's, and those that are only mentioned."""
        firm, loose = [], []
        main = self.starts[0]
        for mention in self.reading.mentions["date"]:
            is_beside = mention.statement in self.own
            is_shared = not (is_beside and mention.statement.clocks == 1)
            if is_shared and is_another_day(mention, self.fact.day, self.others, self.today):
                continue
            is_stated = mention.stance >= STATED and mention.value.offset != 0
            if is_beside and mention.stance >= min(main.stance, REMARKED) and mention.lead != "beyond":
                firm.append(mention.value)
            elif mention.lead in LIMITS:
                continue
            elif mention.is_a_hedge() or (is_stated and not mention.strays_from(main)):
                firm.append(mention.value)
            elif mention.stance not in UNSURE and not (is_stated and "date" in main.statement.clause.roles):
                loose.append(mention)
        return firm, loose

    def _day_in_question(self, dates: list[Mention]) -> Statement:
        """With no day of its own, the meeting is on the last one spoken of before it and not ruled out."""
        place = self.starts[0].statement.clause.place
        open_days = [
            m for m in dates if m.stance > BUSY or m.statement.clocks or "other" in m.statement.clause.roles
        ]
        before = [m for m in open_days if m.statement.clause.place <= place]
        return (before[-1] if before else (open_days or dates)[0]).statement


def _has_an_excuse(refusal: Statement) -> bool:
    """Whether a refusal is of something else or something earlier. "It has not been booked" is not."""
    clause = refusal.clause
    excuses = clause.roles & _EXCUSES
    if excuses == {"wanted"} and clause.says(SHADES["having"]) and not clause.says(SHADES["writers"]):
        return (
            refusal.has_subject
            or not clause.topics() <= SHADES["generic"]
            or clause.says(SHADES["everybody"])
        )
    return bool(excuses)


def _is_a_gap(length: Mention) -> bool:
    """Whether a length is that of a shift or a margin: "pushed back an hour", "10 minutes early"."""
    if length.lead in ("by", "beyond") or length.follow in ("offset", "beyond", "other", "which"):
        return True
    follows_the_verb = length.lead in ("moved", "move", "clock", "meeting", "word", "other")
    describes_a_noun = length.follow in ("meeting", "word", "slot")
    return length.statement.claims == "moved" and follows_the_verb and not describes_a_noun
