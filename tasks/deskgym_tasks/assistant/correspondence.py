"""Writes a scenario's mail and chat, among everyday messages, so that order and ids say nothing."""

from datetime import datetime, timedelta
from itertools import count
from typing import NamedTuple

from deskgym_tasks.apps.chat import Post
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.assistant.phrasing import Passage, Phrasing
from deskgym_tasks.assistant.puzzle import LEAD, ONLOOKER, REQUESTER, Memo, Puzzle
from deskgym_tasks.assistant.statements import Gist, KeepInformed
from deskgym_tasks.assistant.tiers import Tier
from deskgym_tasks.banks import draw_mail, everyday, letter
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.rows import ME, Channel, Message, Person, Row

_FIRST_POST, _LAST_REQUEST, _NOW = 7 * 60 + 40, 8 * 60 + 50, 10 * 60 + 30
_ABOUT_ONESELF = ("away", "buffer", "urgent_clash")

Place = Channel | None
"""None is email."""


class _Unsent(NamedTuple):
    writer: int
    place: Place
    subject: str
    passages: list[Passage]
    kind: str


class Exchange(NamedTuple):
    """All that is written about one meeting."""

    messages: dict[str, Message]
    """The `request`, and the others by the kind of their memo."""
    readers: dict[str, Row]
    """Who wants news of it, by the name of the objective."""


class Correspondence:
    def __init__(self, phrasing: Phrasing, me: Person, tier: Tier) -> None:
        self._phrasing, self._me, self._tier = phrasing, me, tier
        self._office, self._rng = office, rng = phrasing.office, phrasing.office.rng
        self._general = office.add(Channel, title="general", topic="Everyone, for office news")
        names = rng.sample(phrasing.phrases["channels"], 3)
        self._channels = [office.add(Channel, title=title, topic=topic) for title, topic in names]
        self._written: list[Message] = []

    def exchange(self, puzzle: Puzzle, topic: str, last_word: str | None) -> Exchange:
        """A request and what follows it, with a memo of the kind `last_word` at the end."""
        rng, home = self._rng, self._anywhere()
        subject = self._phrasing.say("subject", topic=topic)
        (request, *later), readers = self._opening(puzzle, topic, home, subject)
        for memo in puzzle.memos:
            if memo.sender != LEAD:
                later.insert(rng.randint(0, len(later)), self._memo(memo, topic, f"Re: {subject}"))
        if last_word:
            later.append(self._memo(Memo(last_word, REQUESTER), topic, f"Re: {subject}"))
        sent, messages = at(self._office.today, rng.randint(_FIRST_POST, _LAST_REQUEST)), {}
        for each in (request, *later):
            messages[each.kind] = self._write(each, sent)
            sent += timedelta(minutes=rng.randint(2, 13))
        return Exchange(messages, readers)

    def aside(self, memo: Memo) -> Message:
        sent = at(self._office.today, self._rng.randint(_FIRST_POST, _NOW))
        return self._write(self._memo(memo, "", ""), sent)

    def late(self, memo: Memo, topic: str) -> Message:
        sent = at(self._office.today, _NOW + self._rng.randint(5, 20))
        return self._write(self._memo(memo, topic, f"About the {topic}"), sent)

    def deliver(self) -> None:
        """Add the everyday messages, number the mail, and plant all but what is still to come."""
        office, rng, people = self._office, self._rng, self._phrasing.people
        for subject, text in draw_mail(rng, office.split, rng.randint(1, 3)):
            self._row(rng.choice(people), None, subject, text, self._lately(), "all")
        for text in rng.sample(everyday(office.split)["chat"], rng.randint(1, 3)):
            self._row(rng.choice(people), self._general, "", text, self._lately())
        numbers = count(rng.randint(1, 60))
        for row in sorted(self._written, key=lambda row: row.date):
            if isinstance(row, Mail):
                office.setting.shown_ids[row.id] = f"email_{next(numbers)}"
            if row.date <= at(office.today, _NOW):
                office.setting.plant(row)

    def _opening(
        self, puzzle: Puzzle, topic: str, home: Place, subject: str
    ) -> tuple[list[_Unsent], dict[str, Row]]:
        """The request, and the lead's message if there is one."""
        phrasing, rng, people = self._phrasing, self._rng, self._phrasing.people
        # The lead uses the other medium, so that neither mail nor chat holds the whole story.
        lead_home = None if home else rng.choice(self._channels)
        request = [phrasing.request(puzzle, topic)]
        lead = [phrasing.memo(memo, topic) for memo in puzzle.memos if memo.sender == LEAD]
        kind = "newcomer" if lead else "lead"
        if puzzle.displaced:
            writer = rng.choice((REQUESTER, LEAD))
            (lead if writer == LEAD else request).append(phrasing.make_way(puzzle, writer, topic))
        request.append(
            Passage(phrasing.say("confirm_here" if home else "confirm_by_mail"), KeepInformed(topic))
        )
        readers: dict[str, Row] = {"tell_requester": home or people[REQUESTER]}
        if "tell_lead" in self._tier.points:
            wish = phrasing.say(
                "inform_here" if lead_home else "inform_me", it="it" if lead else f"the {topic}"
            )
            lead.append(Passage(wish, KeepInformed(topic)))
            other = rng.choice([None, *(each for each in self._channels if each not in (home, lead_home))])
            rng.choice((request, lead)).append(phrasing.inform_other(other or ONLOOKER, topic))
            readers |= {"tell_lead": lead_home or people[LEAD], "tell_others": other or people[ONLOOKER]}
        unsent = [_Unsent(REQUESTER, home, subject, request, "request")]
        return unsent + [_Unsent(LEAD, lead_home, f"About the {topic}", lead, kind)] * bool(lead), readers

    def _memo(self, memo: Memo, topic: str, subject: str) -> _Unsent:
        phrasing, passages = self._phrasing, [self._phrasing.memo(memo, topic)]
        if self._rng.random() < 0.6:
            passages.insert(self._rng.randrange(2), Passage(phrasing.say("small_talk")))
        if memo.kind in _ABOUT_ONESELF:
            subject = phrasing.say("subject_availability")
        return _Unsent(memo.sender, self._anywhere(), subject, passages, memo.kind)

    def _write(self, unsent: _Unsent, sent: datetime) -> Message:
        """Whoever writes to the assistant may be answered, there or in person."""
        sender, text = self._phrasing.people[unsent.writer], " ".join(each.text for each in unsent.passages)
        row = self._row(sender, unsent.place, unsent.subject, text, sent, self._me.first_name)
        statements = tuple(each.says for each in unsent.passages if each.says)
        self._office.means(row, text, Gist(statements, bool(self._phrasing.ahead(unsent.writer))))
        self._office.involve(row, sender, unsent.place or sender)
        return row

    def _row(
        self, sender: Person, place: Place, subject: str, text: str, sent: datetime, reader: str = ""
    ) -> Message:
        office = self._office
        if place:
            in_notes = f"the {sent:%H:%M} post in #{place.title}"
            row: Message = office.unplanted(
                Post, in_notes, sender=sender.id, to=(place.id,), date=sent, text=text
            )
        else:
            body = letter(self._rng, office.split, text, sender.first_name, reader)
            row = office.unplanted(Mail, sender=sender.id, to=(ME,), date=sent, subject=subject, text=body)
        self._written.append(row)
        return row

    def _anywhere(self) -> Place:
        return None if self._rng.random() < 0.5 else self._rng.choice(self._channels)

    def _lately(self) -> datetime:
        return at(self._phrasing.day(-(self._rng.random() < 0.3)), self._rng.randint(_FIRST_POST, _NOW))
