"""Puts a puzzle's requests and memos into words, each with the statement that the words make."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from deskgym_tasks.assistant.puzzle import MIDNIGHT, REQUESTER, Memo, Puzzle, Search
from deskgym_tasks.assistant.statements import (
    FollowUp,
    KeepInformed,
    MakeWay,
    MeetingRequest,
    Mention,
    Statement,
)
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.office import Builder
from deskgym_tasks.wording import MONTHS, WEEKDAYS, clock, clock12, day_name, listed
from deskgym_tasks.world.rows import Channel, Person

HALF_HOUR = 30


class Passage(NamedTuple):
    text: str
    says: Statement | None = None


@dataclass
class Phrasing:
    """How the people of one scenario write."""

    office: Builder
    phrases: Any
    people: list[Person]
    on_office_clock: bool
    """The requester works elsewhere, and yet gives the office's times."""
    reasons_given: list[str] = field(default_factory=list)

    def say(self, key: str, **words: str) -> str:
        return self.office.say(self.phrases[key], **words)

    def day(self, workdays: int) -> date:
        return add_workdays(self.office.today, workdays)

    def ahead(self, writer: int) -> int:
        """How far the clock that someone writes by is ahead of the office's."""
        return 0 if writer == REQUESTER and self.on_office_clock else self.people[writer].zone

    def request(self, puzzle: Puzzle, topic: str) -> Passage:
        wanted, attends = puzzle.asked, REQUESTER in puzzle.asked.people
        who = [self._name(person) for person in wanted.people if person != REQUESTER] + ["me"] * attends
        sentences = [self.say("ask", topic=topic, who=listed(who), length=self._length(wanted.length))]
        if not attends:
            sentences.append(self.say("not_attending"))
        first, *second = puzzle.choices or (wanted.opens,)
        words = {"on_day": " or ".join([self._on_day(day) for day in wanted.days])}
        words |= zip(("time", "other"), self._times(REQUESTER, first, *second), strict=False)
        window = self._window(wanted, REQUESTER)
        sentences.append(self.say("second_choice" if second else wanted.timing, window=window, **words))
        people, days = tuple(map(self._mention, wanted.people)), tuple(map(self.day, wanted.days))
        times = self._minutes(REQUESTER, first, wanted.closes, *second)
        says = MeetingRequest(topic, wanted.timing, people, wanted.length * HALF_HOUR, days, *times)
        return Passage(" ".join(sentences), says)

    def make_way(self, puzzle: Puzzle, writer: int, topic: str) -> Passage:
        search, later = puzzle.search, puzzle.search.days[0] - puzzle.meeting.days[0]
        day, window = self.say("next_day" if later else "same_day"), self._window(search, writer)
        text = self.say("make_way", topic=topic, pick=search.timing, day=day, window=window)
        opens, closes = self._minutes(writer, search.opens, search.closes)
        return Passage(text, MakeWay(topic, search.timing, later, opens, closes))

    def inform_other(self, reader: Channel | int, topic: str) -> Passage:
        if isinstance(reader, Channel):
            return Passage(
                self.say("inform_other", reader=f"#{reader.title}"), KeepInformed(topic, reader.title)
            )
        text = self.say("inform_other", reader=self._name(reader))
        return Passage(text, KeepInformed(topic, self._mention(reader)))

    def memo(self, memo: Memo, topic: str) -> Passage:
        words = {"topic": topic, "on_day": self._on_day(memo.day)}
        if memo.kind == "away":
            unused = [reason for reason in self.phrases["reasons"] if reason not in self.reasons_given]
            words["reason"] = self.office.rng.choice(unused)
            self.reasons_given.append(words["reason"])
        if memo.start:
            words["time"], words["end"] = self._times(memo.sender, memo.start, memo.start + memo.length)
            if memo.length:
                words["time"] = words["time"].partition(" ")[0]  # Once is enough to say whose clock it is.
        elif memo.length:
            words["length"] = self._length(memo.length)
        words |= zip(("person", "other"), map(self._name, memo.people), strict=False)
        (start,), people = self._minutes(memo.sender, memo.start), tuple(map(self._mention, memo.people))
        says = FollowUp(memo.kind, topic, self.day(memo.day), start, memo.length * HALF_HOUR, people)
        return Passage(self.say(memo.kind, **words), says)

    def _mention(self, index: int) -> Mention:
        person = self.people[index]
        shared = sum(each.first_name == person.first_name for each in self.people) > 1
        return Mention(person.first_name, person.role if shared else "")

    def _name(self, index: int) -> str:
        first, role = self._mention(index)
        return self.say("namesake", first=first, role=role) if role else first

    def _length(self, half_hours: int) -> str:
        return self.say(f"length_{half_hours}")

    def _on_day(self, workdays: int) -> str:
        day, style = self.day(workdays), self.office.rng.random()
        if style < 0.35 and workdays == (day - self.office.today).days:
            return "tomorrow" if workdays == 1 else f"this {WEEKDAYS[day.weekday()]}"
        if style < 0.75:
            return f"on {day_name(day)}"
        return f"on {WEEKDAYS[day.weekday()]}, {MONTHS[day.month - 1]} {day.day}"

    def _minutes(self, writer: int, *half_hours: int) -> list[int]:
        return [time * HALF_HOUR + self.ahead(writer) for time in half_hours]

    def _times(self, writer: int, *half_hours: int) -> list[str]:
        """Times in one style. Someone who works elsewhere says whose clock they mean."""
        show = self.office.rng.choice((clock, clock12))
        whose = " my time" if self.ahead(writer) else " office time" if self.people[writer].zone else ""
        return [show(time) + whose for time in self._minutes(writer, *half_hours)]

    def _window(self, search: Search, writer: int) -> str:
        if search.opens == 0 and search.closes == MIDNIGHT:
            return ""
        opens, closes = self._times(writer, search.opens, search.closes)
        key = "until" if search.opens == 0 else "from" if search.closes == MIDNIGHT else "between"
        return ", " + self.say(key, opens=opens, closes=closes)
