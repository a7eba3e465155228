"""The blind solver's frame. A workflow's routine gets a clerk, who has the tools and what they showed.

That it scores 1.0 proves an episode fair: the clerk learns what a message means only once a tool has shown
the sentence, and refuses to use a word or an id that it has not been shown.
"""

import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from deskgym_tasks.actions import Action, action
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.work.clock import FLAKY_TOOL, TIMED_OUT
from deskgym_tasks.work.scenario import Complication, Scenario
from deskgym_tasks.work.values import spelled
from deskgym_tasks.world.columns import MoneyColumn, columns, dollars
from deskgym_tasks.world.rows import Message, Person, Row, RowT
from deskgym_tasks.world.words import words

T = TypeVar("T")

_ID = re.compile(r"\b[a-z]+_\d+\b")
_FILTER_NAME = re.compile(r"\w+(?::|[<>]=?)|\bOR\b")
_MORE = "Ask for page"


class NotShown(Exception):
    """A routine used something that no tool had shown it."""


class _Amended(Exception):
    """The request in hand may have changed, so its routine must begin again."""


class Result(NamedTuple):
    text: str
    shown: list[Row]
    written: dict[str, tuple[Row | None, Row | None]]
    """Each row before and after, by which the clerk can take a step back."""
    finished: bool = False


class Amendment(NamedTuple):
    """The meaning of a message that comes in mid-episode, and may change a request already in hand."""

    requester: str
    content: Any


class _Notebook(NamedTuple):
    """One request's calls so far, so that doing it again after an amendment repeats none."""

    results: dict[str, Result]
    changes: list[str]


class Clerk:
    def __init__(
        self,
        scenario: Scenario,
        play: Callable[[Action], Result],
        brief: Result,
        tools: Collection[str],
        report: Callable[[], str],
        skips: Collection[str],
    ) -> None:
        self.today, self.level = scenario.setting.backdrop.today, scenario.level
        self.request: Message
        self.actions: list[Action] = []
        self._meanings, self._label = scenario.meanings, scenario.setting.label
        self._workflows = {job.request.id: job.workflow for job in scenario.jobs}
        self._play, self._tools, self._report, self._skips = play, tools, report, skips
        self._texts: list[str] = []
        self._words: set[str] = set()
        self._learned: dict[str, Message] = {}
        self._noted: dict[str, object] = {}
        self._queue: list[Message] = []
        self._notebooks: dict[str, _Notebook] = {}
        self._kept: list[str] = []
        self._told: dict[str, set[str]] = {}
        """Who has each answer, and each record as it now stands."""
        self._take_in(brief)

    # What a routine calls

    def checks(self, complication: Complication) -> bool:
        """Whether to make this check. It is made at its levels whether or not there is anything to find."""
        return complication.level <= self.level and not self.skips(complication)

    def skips(self, complication: Complication) -> bool:
        """Whether the audit has taken this check away."""
        return complication.name in self._skips

    def search(self, kind: type[RowT], /, *terms: str, **filters: object) -> list[RowT]:
        """Every page of a search. A filter's value may be a row, an id, or a list of which any will do."""
        parts = [
            f'{name.replace("sender", "from")}:"{self._worded(value)}"' for name, value in filters.items()
        ]
        query = " ".join([*terms, *(part.replace('"', "") if " " not in part else part for part in parts)])
        unseen = set(words(" ".join(_FILTER_NAME.sub(" ", t) for t in terms if not {"<", ">"} & {*t})))
        if unseen := unseen - self._words - set(words(" ".join(self._tools))):
            raise NotShown(f"the query {query!r} has words that were never shown: {sorted(unseen)}")
        found = self._pages(f"search_{kind.plural}", **({"query": query} if query else {}))
        return [row for row in found if isinstance(row, kind)]

    def open(self, row: Row | str) -> list[Row]:
        """The record in full, or a message's whole thread."""
        return self._pages("open_record", id=spelled(row))

    def look(self, tool: str, /, **arguments: object) -> list[Row]:
        """Call any other tool that changes nothing, and get the rows that it showed."""
        return self._call(tool, arguments).shown

    def person(self, who: str) -> Person:
        """The directory's entry for an id or a full name."""
        name = self._worded(who)
        return next(person for person in self.search(Person, f'"{name}"') if person.name == name)

    def do(self, tool: str, /, **arguments: object) -> Row:
        """Change something, and get the row. After a time-out it looks whether the change was made."""
        self._heed_amendments()
        result = self._call(tool, arguments, changes=True)
        if result.text.startswith(TIMED_OUT):
            row_id = spelled(arguments["id"])
            before = result.written[row_id][0]
            assert before is not None
            if self.skips(FLAKY_TOOL):
                return before
            if (now := self._send("open_record", {"id": row_id}).shown[0]) != before:
                return now
            result = self._call(tool, arguments, changes=True, again=True)
        return result.shown[0]

    def update(self, row: RowT, **values: object) -> Row:
        return self.do(row.edited_by, id=row, **values)

    def tell(self, reader: Row | str, attach: Iterable[Row] = (), answer: object = None) -> None:
        """Send records or an answer: as a reply to the requester, and otherwise by mail or to a channel."""
        self._heed_amendments()
        self._take_back()
        rows, reader_id = list(attach), spelled(reader)
        news = {row.id for row in rows} | ({f"answer {answer}"} if answer is not None else set())
        if all(reader_id in self._told.get(each, ()) for each in news):
            return
        for each in news:
            self._told.setdefault(each, set()).add(reader_id)
        facts = {"attach": rows or None, "answer": answer}
        arguments = {"text": self._report(), **{name: v for name, v in facts.items() if v is not None}}
        if reader_id == self.request.sender and isinstance(self.request, Mail):
            self._send("reply_mail", {"id": self.request, **arguments})
        elif reader_id == self.request.sender or reader_id.startswith("channel"):
            self._send("post_chat", {"to": reader_id, **arguments})
        else:
            self._send("send_mail", {"to": reader_id, "subject": "An update", **arguments})

    def known(self, content_type: type[T]) -> list[tuple[Message, T]]:
        """The messages seen so far that say something of this type, oldest first, with what each says."""
        said = ((message, self.meaning(message)) for message in self._learned.values())
        return sorted(((m, c) for m, c in said if isinstance(c, content_type)), key=lambda pair: pair[0].date)

    def noted(self, content_type: type[T]) -> list[T]:
        """What has been read of this type in records other than messages."""
        return [content for content in self._noted.values() if isinstance(content, content_type)]

    def meaning(self, message: Row) -> Any:
        """None unless its deciding sentence has been shown."""
        content = self._meanings[message.id].content if message.id in self._learned else None
        return content.content if isinstance(content, Amendment) else content

    def name(self, row_id: str) -> str:
        """What a tool called the person, account or the like that a shown row links to."""
        return self._worded(row_id)

    # The day

    def solve(self) -> list[Action]:
        while True:
            while self._queue:
                self.request = self._queue.pop(0)
                self._notebooks.setdefault(self.request.id, _Notebook({}, []))
                self._kept = []
                with suppress(_Amended):
                    self._workflows[self.request.id].work(self, self.meaning(self.request))
                    self._take_back()
            if self._send("done", {}).finished:
                return self.actions

    def _heed_amendments(self) -> None:
        if self.request in self._queue:
            self._queue.sort(key=lambda request: request != self.request)
            raise _Amended

    def _pages(self, tool: str, /, **arguments: object) -> list[Row]:
        result, page = self._call(tool, arguments), 1
        rows = list(result.shown)
        while _MORE in result.text:
            page += 1
            result = self._call(tool, arguments | {"page": page})
            rows += result.shown
        return list({row.id: row for row in rows}.values())

    def _call(
        self, tool: str, arguments: dict[str, object], changes: bool = False, again: bool = False
    ) -> Result:
        notebook, key = (
            self._notebooks[self.request.id],
            repr((tool, [*map(spelled, arguments.values())], *arguments)),
        )
        if again or key not in notebook.results:
            notebook.results[key] = self._send(tool, arguments)
            if changes and key not in notebook.changes:
                notebook.changes.append(key)
        if changes:
            self._kept.append(key)
        return notebook.results[key]

    def _take_back(self) -> None:
        """Undo what an earlier go at this request changed, and this go has not."""
        notebook = self._notebooks[self.request.id]
        rewritten = {row_id for key in self._kept for row_id in notebook.results[key].written}
        for key in [key for key in notebook.changes if key not in self._kept]:
            notebook.changes.remove(key)
            row_id, (before, after) = next(iter(notebook.results.pop(key).written.items()))
            if row_id not in rewritten and before != after:
                undoing = undo(before, after)
                self._send(undoing["tool"], undoing["arguments"], checked=False)

    def _send(self, tool: str, arguments: dict[str, object], checked: bool = True) -> Result:
        worded = {
            name: value
            if name in ("page", "query")
            else self._worded(value, name in ("id", "attach"), checked)
            for name, value in arguments.items()
        }
        self.actions.append(action(tool, **worded))
        result = self._play(self.actions[-1])
        for row_id in result.written:
            self._told.pop(row_id, None)
        return result._replace(shown=self._take_in(result))

    def _take_in(self, result: Result) -> list[Row]:
        """Learn from a result, open whatever it announces, and return the rest of its rows."""
        self._texts.append(result.text)
        self._words.update(words(result.text))
        rest: list[Row] = []
        announced: list[Row] = []
        for row in result.shown:
            meaning = self._meanings.get(row.id)
            if meaning and row.id not in self._learned and meaning.sentence in result.text:
                self._learn(row, meaning.content)
            (announced if f"New: [{row.id}]" in result.text else rest).append(row)
        for row in announced:
            if row.id not in self._learned:
                self._send("open_record", {"id": row.id})
        return rest

    def _learn(self, message: Row, content: object) -> None:
        if not isinstance(message, Message):
            self._noted[message.id] = content
            return
        self._learned[message.id] = message
        if message.id in self._workflows:
            self._queue.append(message)
        elif isinstance(content, Amendment):
            requests = (m for m in self._learned.values() if m.id in self._notebooks)
            self._queue += [m for m in requests if m.sender == content.requester and m not in self._queue]

    def _worded(self, value: object, by_id: bool = False, checked: bool = True) -> str:
        """A value as the clerk would type it: by name where tools show a name, and only if they have."""

        def shown(found: re.Match[str]) -> str:
            for spelling in (found[0], self._label(found[0]))[:: 1 if by_id else -1]:
                if not checked or any(spelling in text for text in reversed(self._texts)):
                    return spelling
            raise NotShown(f"{found[0]} was never shown")

        return _ID.sub(shown, spelled(value))


def undo(before: Row | None, after: Row | None) -> Action:
    """The action that takes back a creation or an update."""
    assert after is not None, "a deletion cannot be taken back"
    if before is None:
        return action(after.removed_by, id=after.id)
    values = {
        name: dollars(old) if isinstance(column, MoneyColumn) else spelled(old) or "none"
        for name, column in columns(type(after)).items()
        if (old := getattr(before, name)) != getattr(after, name)
    }
    return action(after.edited_by, id=after.id, **values)
