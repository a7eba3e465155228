"""Puts a draft's requests and notes into words."""

from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import Any

from deskgym_tasks.assistant.draft import MIDNIGHT, Note, Search
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.old_office import Person
from deskgym_tasks.wording import MONTHS, WEEKDAYS, clock, clock12, day_name, listed

HALF_HOUR = 30
_OWN_CLOCK = " my time"


@dataclass(slots=True)
class Voice:
    """How the people of one scenario write."""

    rng: Random
    phrases: Any
    people: list[Person]
    today: date
    shared_name: str
    """The first name that two people have, if any."""
    reasons_given: list[str] = field(default_factory=list)

    def say(self, key: str, **words: str) -> str:
        text: str = self.rng.choice(self.phrases[key]).format_map(words)
        return text

    def request(self, wanted: Search, sender: int, topic: str, choices: tuple[int, ...] = ()) -> str:
        attends = sender in wanted.people
        who = [self.mention(person) for person in wanted.people if person != sender] + ["me"] * attends
        sentences = [self.say("ask", topic=topic, who=listed(who), length=self.length(wanted.length))]
        if not attends:
            sentences.append(self.say("not_attending"))
        days = " or ".join([self.on_day(day) for day in wanted.days])
        if choices:
            first, second = self.times(sender, *choices)
            sentences.append(self.say("second_choice", on_day=days, time=first, other=second))
        elif wanted.ask in ("exact", "prefer"):
            sentences.append(self.say(wanted.ask, on_day=days, time=self.times(sender, wanted.opens)[0]))
        else:
            sentences.append(self.say(wanted.ask, on_day=days, window=self.window(wanted, sender)))
        return " ".join(sentences)

    def make_way(self, search: Search, sender: int, topic: str, same_day: bool) -> str:
        day = self.say("same_day" if same_day else "next_day")
        return self.say("make_way", topic=topic, pick=search.ask, day=day, window=self.window(search, sender))

    def note(self, note: Note, topic: str) -> str:
        words = {"topic": topic}
        if note.kind == "away":
            words["reason"] = self.rng.choice(
                [r for r in self.phrases["reasons"] if r not in self.reasons_given]
            )
            self.reasons_given.append(words["reason"])
        if note.day:
            words["on_day"] = self.on_day(note.day)
        if note.start:
            words["time"], words["end"] = self.times(note.sender, note.start, note.start + note.length)
            if note.length:
                words["time"] = words["time"].removesuffix(_OWN_CLOCK)  # Once is enough for a span.
        elif note.length:
            words["length"] = self.length(note.length)
        words.update(zip(("person", "other"), map(self.mention, note.people), strict=False))
        return self.say(note.kind, **words)

    def mention(self, index: int) -> str:
        person = self.people[index]
        if person.first_name != self.shared_name:
            return person.first_name
        return self.say("namesake", first=person.first_name, role=person.role)

    def length(self, half_hours: int) -> str:
        return self.say(f"length_{half_hours}")

    def on_day(self, workdays: int) -> str:
        day, style = add_workdays(self.today, workdays), self.rng.random()
        if style < 0.35 and workdays == (day - self.today).days:
            return "tomorrow" if workdays == 1 else f"this {WEEKDAYS[day.weekday()]}"
        if style < 0.75:
            return f"on {day_name(day)}"
        return f"on {WEEKDAYS[day.weekday()]}, {MONTHS[day.month - 1]} {day.day}"

    def times(self, speaker: int, *half_hours: int) -> list[str]:
        """Times in one style. Someone who works elsewhere uses their own clock, and says so."""
        ahead, show = self.people[speaker].ahead, clock if self.rng.random() < 0.5 else clock12
        return [show(time * HALF_HOUR + ahead) + (_OWN_CLOCK if ahead else "") for time in half_hours]

    def window(self, search: Search, speaker: int) -> str:
        if search.opens == 0 and search.closes == MIDNIGHT:
            return ""
        opens, closes = self.times(speaker, search.opens, search.closes)
        key = "until" if search.opens == 0 else "from" if search.closes == MIDNIGHT else "between"
        return ", " + self.say(key, opens=opens, closes=closes)
