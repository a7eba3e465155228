"""The clerk that a workflow's routine gets. It knows the company's tools, searches only for words that it has
been shown, and goes over a request again when that is amended."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from deskgym_tasks.actions import Action, action
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.apps.registers import Register
from deskgym_tasks.backdrop.records import head_of
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.office.clerk import Clerk, NotShown, Result
from deskgym_tasks.office.clock import FLAKY_TOOL, TIMED_OUT
from deskgym_tasks.office.scenario import Scenario
from deskgym_tasks.office.values import spelled
from deskgym_tasks.work.workflow import Workflow
from deskgym_tasks.world.columns import MoneyColumn, columns, dollars
from deskgym_tasks.world.rows import Message, Person, Row, RowT
from deskgym_tasks.world.words import words

_FILTER_NAME = re.compile(r"\w+(?::|[<>]=?)|\bOR\b")
WAITED_IN_VAIN = "You wait."
_MORE = "Ask for page"


class _Amended(Exception):
    """The request in hand may have changed, so its routine must begin again."""


class Amendment(NamedTuple):
    """The meaning of a message that comes in mid-episode, and may change a request already in hand."""

    requester: str
    content: Any


class _Notebook(NamedTuple):
    """One request's calls so far, so that doing it again after an amendment repeats none."""

    results: dict[str, Result]
    changes: list[str]


class CompanyClerk(Clerk):
    def __init__(
        self,
        scenario: Scenario,
        play: Callable[[Action], Result],
        brief: Result,
        report: Callable[[], str],
        skips: Collection[str],
        workflows: Mapping[str, Workflow],
        about_tools: str,
    ) -> None:
        self.request: Message
        self._workflows = {job.request.id: workflows[job.kind] for job in scenario.jobs}
        self._words = set(words(about_tools))
        self.searched: dict[tuple[object, ...], list[str]] = {}
        """For the complications' checks: whose messages have been searched for which words."""
        self._entries: dict[str, Person] = {}
        self._queue: list[Message] = []
        self._tomorrow: list[Message] = []
        self._notebooks: dict[str, _Notebook] = {}
        self._kept: list[str] = []
        self._told: dict[str, set[str]] = {}
        """Who has each answer, and each record as it now stands."""
        super().__init__(scenario, play, brief, report, skips)

    # What a routine calls

    def search(self, kind: type[RowT], /, *terms: str, **filters: object) -> list[RowT]:
        """Every page of a search. A filter's value may be a row, an id, or a list of which any will do."""
        parts = [
            f'{name.replace("sender", "from")}:"{self._worded(value)}"' for name, value in filters.items()
        ]
        query = " ".join([*terms, *(part.replace('"', "") if " " not in part else part for part in parts)])
        unseen = set(words(" ".join(_FILTER_NAME.sub(" ", t) for t in terms if not {"<", ">"} & {*t})))
        if unseen := unseen - self._words:
            raise NotShown(f"the query {query!r} has words that were never shown: {sorted(unseen)}")
        table = {"table": kind.plural} if issubclass(kind, Register) else {}
        found = self._pages(kind.searched_by(), **table, **({"query": query} if query else {}))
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
        if name not in self._entries:
            self._entries[name] = next(each for each in self.search(Person, f'"{name}"') if each.name == name)
        return self._entries[name]

    def head(self, team: str) -> Person:
        role = head_of(team)
        if role not in self._entries:
            self._entries[role] = self.search(Person, role=role)[0]
        return self._entries[role]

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

    def create(self, kind: type[Register], /, **values: object) -> Row:
        return self.do("create_record", table=kind.plural, **values)

    def wait(self) -> None:
        """Whatever then comes is opened, and so is `known`."""
        self._send("wait", {})
        self._heed_amendments()

    def again_tomorrow(self) -> None:
        """Have the routine run afresh on this request the next morning."""
        self._tomorrow.append(self.request)
        self._notebooks[self.request.id].results.clear()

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
        arguments = {"text": self.report(), **{name: v for name, v in facts.items() if v is not None}}
        if reader_id == self.request.sender and isinstance(self.request, Mail):
            self._send("reply_mail", {"id": self.request, **arguments})
        elif reader_id == self.request.sender or reader_id.startswith("channel"):
            self._send("post_chat", {"to": reader_id, **arguments})
        else:
            self._send("send_mail", {"to": reader_id, "subject": "An update", **arguments})

    def meaning(self, row: Row) -> Any:
        content = super().meaning(row)
        return content.content if isinstance(content, Amendment) else content

    # The day

    def clear_desk(self) -> None:
        """Do every request that has come."""
        while self._queue:
            self.request = self._queue.pop(0)
            self._notebooks.setdefault(self.request.id, _Notebook({}, []))
            self._kept = []
            with suppress(_Amended):
                self._workflows[self.request.id].work(self, self.meaning(self.request))
                self._take_back()

    def come_back_tomorrow(self) -> None:
        """What is still on its way is waited for first, since it may change today's work."""
        while self._send("wait", {}).text != WAITED_IN_VAIN:
            self.clear_desk()
        self.today = add_workdays(self.today, 1)
        self._queue, self._tomorrow = self._tomorrow, []
        self._send("end_day", {})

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
        result = super()._send(tool, arguments, checked)
        for row_id in result.written:
            self._told.pop(row_id, None)
        return result

    def _take_in(self, result: Result) -> list[Row]:
        """Whatever a result announces is opened, and is not the routine's to see."""
        self._words.update(words(result.text))
        shown = super()._take_in(result)
        announced = [row for row in shown if f"New: [{row.id}]" in result.text]
        for row in announced:
            if row.id not in self._learned:
                self._send("open_record", {"id": row.id})
        return [row for row in shown if row not in announced]

    def _learn(self, row: Row, content: object) -> None:
        super()._learn(row, content)
        if isinstance(row, Message) and row.id in self._workflows:
            self._queue.append(row)
        elif isinstance(content, Amendment):
            requests = (m for m in self._learned.values() if m.id in self._notebooks)
            self._queue += [m for m in requests if m.sender == content.requester and m not in self._queue]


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
