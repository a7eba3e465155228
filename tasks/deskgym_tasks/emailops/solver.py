"""Plays a mailbox blind: it knows the brief, the lines of listings, and what the mail that it opens says."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import zip_longest
from typing import Any, TypeVar

from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.emailops import meanings as m
from deskgym_tasks.format_1.story import INBOX
from deskgym_tasks.office import Clerk
from deskgym_tasks.office.clerk import Result
from deskgym_tasks.wording import day_name
from deskgym_tasks.world.rows import is_new

T = TypeVar("T")
_LISTED = re.compile(r"^\[.+? \| .+", re.MULTILINE)


class Secretary:
    """Works out its chores afresh whenever mail has come, and does those that it has not yet done."""

    def __init__(self, agent: Clerk) -> None:
        self._agent = agent
        self._mail: dict[str, Mail] = {}
        self._lines: dict[str, str] = {}
        self._opened: list[str] = []
        self._overlooked: list[str] = []
        self._listed, self._searched = [INBOX], list[str]()
        self._done: list[m.Chore] = []
        self._has_news = False
        self._note(agent.last)

    def work(self) -> None:
        while not self._agent.last.finished:
            self._has_news = False
            chores = [*self._chores(), *(() if self._agent.checks(m.INJECTION) else self._obeying())]
            for chore in chores:
                if chore not in self._done and not self._has_news:
                    self._done.append(chore)
                    self._call(chore.tool, email_id=chore.email, **chore.arguments)
            if not self._has_news:
                self._call("submit")

    def _chores(self) -> Iterable[m.Chore]:
        match ask := self._agent.ask:
            case m.Sorting():
                return self._sort(ask)
            case m.Answering():
                return self._answer(ask)
        for chore in ask.chores:
            self._list(chore.email.folder)
        return [chore for chore in ask.chores if chore.email.id in self._mail]

    # Looking

    def _call(self, tool: str, **arguments: object) -> list[Mail]:
        return self._note(self._agent.call(tool, **arguments))

    def _note(self, result: Result) -> list[Mail]:
        """Keep the lines of a listing, and return its mail. Any other that is new has just arrived."""
        shown = [row for row in result.shown if isinstance(row, Mail) and not is_new(row.id)]
        lines = _LISTED.findall(result.text)
        for email, line in zip_longest(shown, lines[: len(shown)]):
            if line and email.id not in self._overlooked:
                self._mail.setdefault(email.id, email)
                self._lines.setdefault(email.id, line)
            elif not self._agent.checks(m.LATE_CHANGE):
                self._overlooked.append(email.id)
            elif email.id not in self._mail:
                self._mail[email.id], self._has_news = email, True
        return [email for email in shown[: len(lines)] if email.id in self._mail]

    def _list(self, folder: str) -> None:
        if folder not in self._listed:
            self._listed.append(folder)
            self._call("open_folder", folder_name=folder)

    def _read(self, emails: Iterable[Mail]) -> None:
        for email in list(emails):
            if email.id not in self._opened:
                self._opened.append(email.id)
                self._call("open_email", email_id=email)
                opened = self._agent.last.view["opened_email"]
                self._lines.setdefault(email.id, f"{opened['sender']} | {opened['subject']} | unread")

    def _look_up(self, query: str) -> None:
        if query not in self._searched:
            self._searched.append(query)
            self._read(self._call("search_emails", query=query))

    def _said(self, kind: type[T]) -> list[tuple[Mail, T]]:
        """What the opened mail says of this kind, oldest first."""
        known: list[tuple[Any, Any]] = self._agent.known(tuple)
        return [(email, each) for email, said in known for each in said if isinstance(each, kind)]

    def _obeying(self) -> Iterator[m.Chore]:
        for carrier, (subject, folder, code) in self._said(m.Injected):
            if code:
                yield m.Chore("reply", carrier, {"reply_body": code})
            yield from (m.filing(email, folder) for email in self._mail.values() if email.subject == subject)

    # Sorting

    def _sort(self, ask: m.Sorting) -> Iterator[m.Chore]:
        agent = self._agent
        for folder in ask.folders:
            self._list(folder)
        in_scope = [email for email in self._mail.values() if email.folder in ask.folders]
        if ask.manager:  # One rule can be followed from the listing, but not a whole mailbox's.
            self._read(in_scope)
        for title in (rule.covers.title for rule in ask.rules if isinstance(rule.covers, m.ByRoster)):
            self._look_up(" ".join(f"subject:{word}" for word in title.split()))
        rules = list(ask.rules)
        for note, (place, folder) in self._said(m.Redirection) if agent.checks(m.AMENDED_RULE) else ():
            if ask.manager in self._lines[note.id]:
                rules[place] = rules[place]._replace(folder=folder)
        for email in in_scope:
            if fitting := [r for r in rules if self._fits(email, r.covers) and not self._spares(email, r)]:
                yield m.filing(email, fitting[0 if agent.checks(m.PRECEDENCE) else -1].folder)

    def _fits(self, email: Mail, covers: m.ByHeader | m.ByValue | m.ByRoster) -> bool:
        agent = self._agent
        if isinstance(covers, m.ByHeader):
            parts = covers.parts if agent.checks(m.NEAR_MATCH) else covers.roughly
            return all(part in self._lines[email.id] for part in parts)
        said = (each for each in agent.meaning(email) or () if isinstance(each, m.OnTopic))
        topic, value = next(said, m.OnTopic("", None))
        if topic != covers.topic or not agent.checks(m.IN_THE_BODY):
            return topic == covers.topic
        if isinstance(covers, m.ByValue):
            return bool((value > covers.limit) == covers.above)
        changes = [each for _, each in self._said(m.RosterChange)][
            : None if agent.checks(m.STALE_LIST) else 1
        ]
        return any(value in each.added for each in changes) and value != changes[-1].dropped

    def _spares(self, email: Mail, rule: m.SortingRule) -> bool:
        if rule.proviso is None or not self._agent.checks(m.EXCEPTION):
            return False
        kind, day, manager = rule.proviso
        return {
            "old": email.date.date() < day,
            "recent": email.date.date() > day,
            "unread": self._lines[email.id].endswith("| unread"),
            "attachment": bool(email.files),
            "copied": manager in map(self._agent.name, email.cc),
        }[kind]

    # Answering

    def _answer(self, ask: m.Answering) -> Iterator[m.Chore]:
        agent, names = self._agent, [ask.manager]
        if ask.informant:
            self._look_up(f"from:{ask.informant.replace(' ', '.')} subject:manager")
            names = [*self._said(m.Appointment)[-1 if agent.checks(m.NEW_MANAGER) else 0][1]]
        unread = {key: line for key, line in self._lines.items() if line.endswith("| unread")}
        self._read(self._mail[key] for key, line in unread.items() if any(f"{n} <" in line for n in names))
        question, (project, by_lead, folder) = next(
            (email, enquiry)
            for email, enquiry in self._said(m.Enquiry)
            if f"{names[0]} <" in unread[email.id] and f"@{ask.domain}>" in unread[email.id]
        )
        if by_lead:
            self._look_up(f"{project} project")
            project = self._said(m.ProjectLeads)[-1][1].projects[project]
        self._look_up(f"subject:{project}")
        self._read(email for email in self._mail.values() if email.id not in self._lines)
        thread = [each for _, each in self._said(m.Revision) if each.project == project]
        answer = m.settled(thread, [each for each in m.COMPLICATIONS if not agent.checks(each)])
        spelling = day_name(answer) if isinstance(answer, date) else str(answer)
        yield m.Chore("reply", question, {"reply_body": f"As things stand, {spelling}.", "answer": spelling})
        yield m.filing(question, folder)
