"""A quarter's mail and chat. None of it bears on a request: it tells of the records, or of trifles."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from functools import cache
from itertools import chain, cycle, product
from string import Formatter
from typing import Any

from deskgym_tasks.apps.crm import Account
from deskgym_tasks.apps.hr import Leave
from deskgym_tasks.backdrop.maker import QUARTER, Maker
from deskgym_tasks.backdrop.minutes import minutes
from deskgym_tasks.backdrop.occasions import AWAY, Occasion, Occasions
from deskgym_tasks.backdrop.records import head_of
from deskgym_tasks.backdrop.threads import Line, Motion, conversation, ruled_thread
from deskgym_tasks.banks import bank
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.rows import ME, Message, Person

_DAILY_SHARE = 0.15
"""Of the messages: one a day from everyone, for as many of the last days as that allows."""
_RULED_THREADS = 0.1
_SMALL_TALK_THREADS = 0.04
_MINUTES = 0.025
"""For each message."""


def add_chatter(make: Maker, count: int) -> None:
    """Plants `count` messages and ends the last thread, if the records give that much to write about."""
    writer = _Writer(make)
    recent_days = max(1, int(count * _DAILY_SHARE) // len(writer.staff))
    occasions = list(Occasions(make))
    make.rng.shuffle(occasions)
    for _ in range(int(count * _MINUTES)):
        writer.meeting(make.day(-QUARTER, -1))
    threads = chain(
        writer.this_morning(),
        writer.daily_notes(recent_days),
        (writer.ruled(make.moment(-QUARTER, -1)) for _ in range(int(count * _RULED_THREADS))),
        (writer.small_talk(make.day(-QUARTER, -1)) for _ in range(int(count * _SMALL_TALK_THREADS))),
        map(writer.about, occasions),
    )
    for thread in threads:
        for message in thread:
            make.setting.plant(message)
        if (count := count - len(thread)) <= 0:
            break


class _Writer:
    def __init__(self, make: Maker) -> None:
        self.make, self.rng, self.pick, rows = make, make.rng, make.pick, make.setting.rows
        self.trifles = self._bank("trifles")
        automatic = self._borrowed("departed_contact")
        subjects = list(map("".join, product(automatic["prefixes"], automatic["subjects"])))
        away = {"openings": automatic["away"], "subjects": subjects, "folders": ["inbox"]}
        self.words = self._bank("chatter") | {AWAY: away}
        # Dealt in turn, since a team writes many in a few days and a repeat would show.
        self.notes = {
            team: cycle(self.rng.sample(notes, len(notes))) for team, notes in self.trifles["notes"].items()
        }
        self.staff = [person for person in rows(Person) if person.team and person.id != ME]
        self.heads = {p.team: p for p in self.staff if p.role == head_of(p.team)}
        self.teams = {team: [p for p in self.staff if p.team == team] for team in self.heads}
        self.away = {
            (leave.person, leave.first_day + timedelta(days))
            for leave in rows(Leave, status="approved")
            for days in range((leave.last_day - leave.first_day).days + 1)
        }
        self.choices = self.trifles["slots"] | {
            "firm": [account.title for account in rows(Account)],
            "roles": [f"{role.lower()}s" for roles in make.words["teams"].values() for role in roles],
            "room": make.words["rooms"],
            "topic": [topic.lower() for topic in make.words["topics"]],
        }

    def this_morning(self) -> Iterator[list[Message]]:
        """Only heads write, since a workflow may send anyone else on leave today."""
        for head in self.rng.sample(list(self.heads.values()), 3):
            sent = at(self.make.today, self.make.number(7 * 60 + 30, 8 * 60 + 36))
            sentence = self._fill(self.trifles["decisions"], head)
            yield ruled_thread(self.make, Motion(sentence, self.rng.random() < 0.5, head), sent)[0]

    def daily_notes(self, days: int) -> Iterator[list[Message]]:
        for ago in range(1, days + 1):
            for person in self.staff:
                yield self._note(person, self.make.day(-ago, -ago), replies=0)

    def small_talk(self, day: date) -> list[Message]:
        return self._note(self._someone(day), day, self.make.number(0, 1))

    def ruled(self, sent: datetime) -> list[Message]:
        motion = self._motion(sent.date())
        gossip = self._someone(sent.date(), motion.authority) if self.rng.random() < 0.3 else None
        return ruled_thread(self.make, motion, sent, gossip)[0]

    def meeting(self, day: date) -> None:
        minutes(
            self.make, self._motion(day), day, [self._someone(day) for _ in range(self.make.number(2, 4))]
        )

    def _motion(self, day: date) -> Motion:
        """A decision on a trifle, often in the very words of a complication."""
        rng, trifles = self.rng, self.trifles
        authority = self.pick(list(self.heads.values())) if rng.random() < 0.6 else self._someone(day)
        opener = self._someone(day, authority) if rng.random() < 0.2 else None
        if (draw := rng.random()) < 0.3:
            wordings = self._borrowed("hold")["proposed" if opener else "ordered"]
            sentence = self._fill(wordings, authority, what=self._fill(trifles["objects"], authority))
        elif opener:
            sentence = self._fill(trifles["proposals"], opener)
        elif draw < 0.35 and authority in self.heads.values():
            nouns = self.pick(trifles["paperwork"])
            sentence = self._fill(self._borrowed("team_rule"), authority, nouns=nouns, team=authority.team)
        elif draw < 0.4:
            theirs = f"{self.pick(trifles['paperwork'])} that are in my name"
            sentence = self._fill(self._borrowed("owners_wish"), authority, theirs=theirs)
        elif draw < 0.47:
            sentence = self._fill(
                self._borrowed("standing_order"), authority, nouns=self.pick(trifles["paperwork"])
            )
        elif draw < 0.52:
            authority, new = self.heads["People"], self.heads[self.pick(("Operations", "Marketing"))].name
            sentence = self._fill(
                self._borrowed("stale_record"), authority, roles=self.pick(trifles["temps"]), new=new
            )
        elif draw < 0.6:
            authority = self.heads["People"]
            sentence = self._fill(trifles["of_roles"], authority)
        else:
            sentence = self._fill(trifles["decisions"], authority)
        return Motion(sentence, rng.random() < 0.5, authority, opener)

    def about(self, occasion: Occasion) -> list[Message]:
        kind, sender_id, day, slots = occasion
        if (sender_id, day) in self.away:
            return []
        make, rng, words = self.make, self.rng, self.words[kind]
        sender, to = make.setting.one(Person, sender_id), ME
        lines = [Line(sender, self._fill(words["openings"], sender, **slots))]
        if "answers" in words:
            lines.append(Line(make.setting.one(Person, ME), self._fill(words["answers"], sender, **slots)))
            lines.append(Line(sender, self.pick(words["thanks"])))
        elif sender.team:
            to, replier = make.channel(sender.team if rng.random() < 0.8 else ""), sender
            for wording in rng.sample(words["replies"], self.pick((0, 0, 1, 1, 2))):
                replier = self._someone(day, sender, replier, team=sender.team)
                lines.append(Line(replier, self._fill([wording], replier, name=sender.first_name, **slots)))
        subject = (
            self._fill(words["subjects"], sender, **slots) if not sender.team or rng.random() < 0.3 else ""
        )
        folder = self.pick(words.get("folders", ("inbox", "inbox", "inbox", "archive")))
        return conversation(make, lines, to, self._during(day), subject, folder)

    def _note(self, sender: Person, day: date, replies: int) -> list[Message]:
        rng, words = self.rng, self.trifles
        team = sender.team if sender.team in self.teams and rng.random() < 0.7 else ""
        lines = [
            Line(sender, self._fill([next(self.notes[team or "anyone"])], sender), int(rng.random() < 0.25))
        ]
        lines += [Line(self._someone(day, sender), self.pick(words["replies"])) for _ in range(replies)]
        subject = self.pick(self._bank("threads")["subjects"]) if rng.random() < 0.2 else ""
        return conversation(self.make, lines, self.make.channel(team), self._during(day), subject)

    def _someone(self, day: date, *others: Person, team: str = "") -> Person:
        """Who was at work that day, from the team if the first one drawn will do."""
        person = self.pick(self.teams.get(team, self.staff))
        while person in others or (person.id, day) in self.away:
            person = self.pick(self.staff)
        return person

    def _during(self, day: date) -> datetime:
        return at(day, self.make.number(8 * 60, 18 * 60))

    def _fill(self, wordings: list[str], speaker: Person, **slots: str) -> str:
        """A slot that is not given is drawn. Nobody speaks of themselves as {who}."""
        wording = self.pick(wordings)
        for name in _slots_of(wording):
            if name == "who":
                slots[name] = self._someone(self.make.today, speaker).name
            elif name not in slots:
                slots[name] = self.pick(self.choices[name])
        return wording.format_map(slots)

    def _bank(self, name: str) -> Any:
        return bank(__package__, name, self.make.split)

    def _borrowed(self, complication: str) -> Any:
        return bank("deskgym_tasks.complications", complication, self.make.split)


@cache
def _slots_of(wording: str) -> list[str]:
    return [name for _, name, _, _ in Formatter().parse(wording) if name]
