"""The blind solver's frame. A routine gets a clerk, who has the tools and what they showed.

That it scores 1.0 proves an episode fair: the clerk learns what a row means only once a tool has shown the
sentence, and refuses to use an id that it has not been shown.
"""

import re
from bisect import insort
from collections.abc import Callable, Collection, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from deskgym_tasks.actions import Action, action
from deskgym_tasks.office.scenario import Complication, Scenario
from deskgym_tasks.office.values import spelled
from deskgym_tasks.world.rows import ROW_ID, Message, Row

T = TypeVar("T")


class NotShown(Exception):
    """A routine used something that no tool had shown it."""


class Result(NamedTuple):
    text: str
    shown: list[Row]
    written: dict[str, tuple[Row | None, Row | None]]
    """Each row before and after, by which the clerk can take a step back."""
    finished: bool = False
    view: Mapping[str, Any] = MappingProxyType({})
    """The observation's other fields."""


class Clerk:
    def __init__(
        self,
        scenario: Scenario,
        play: Callable[[Action], Result],
        brief: Result,
        report: Callable[[], str],
        skips: Collection[str],
    ) -> None:
        self.today, self.level, self.ask = scenario.setting.backdrop.today, scenario.level, scenario.ask
        self.last = brief
        """The latest observation."""
        self.report = report
        """Gives a few words to send beside attachments or an answer."""
        self._meanings, self._setting = scenario.meanings, scenario.setting
        self._play, self._skips = play, skips
        self._texts: list[str] = []
        self._learned: dict[str, Message] = {}
        self._said: list[tuple[Message, Any]] = []
        """The same, oldest first, with what each says."""
        self._noted: dict[str, object] = {}
        self._take_in(brief)

    def checks(self, complication: Complication) -> bool:
        """Whether to make this check. It is made at its levels whether or not there is anything to find."""
        return complication.level <= self.level and not self.skips(complication)

    def skips(self, complication: Complication) -> bool:
        """Whether the audit has taken this check away."""
        return complication.name in self._skips

    def call(self, tool: str, /, **arguments: object) -> Result:
        """A value may be a row, an id or a list of them. One that is None is left out."""
        return self._send(tool, {name: value for name, value in arguments.items() if value is not None})

    def known(self, content_type: type[T]) -> list[tuple[Message, T]]:
        """The messages seen so far that say something of this type, oldest first, with what each says."""
        return [pair for pair in self._said if isinstance(pair[1], content_type)]

    def noted(self, content_type: type[T]) -> list[T]:
        """What has been read of this type in records other than messages."""
        return [content for content in self._noted.values() if isinstance(content, content_type)]

    def meaning(self, row: Row) -> Any:
        """None unless its deciding sentence has been shown."""
        return self._meanings[row.id].content if row.id in self._learned or row.id in self._noted else None

    def name(self, row_id: str) -> str:
        """What a tool called the person, account or the like that a shown row links to."""
        return self._worded(row_id)

    def _send(self, tool: str, arguments: dict[str, object], checked: bool = True) -> Result:
        worded = {
            name: value
            if name in ("page", "query")
            else self._worded(value, name in ("id", "attach") or name.endswith("_id"), checked)
            for name, value in arguments.items()
        }
        self.last = result = self._play(action(tool, **worded))
        return result._replace(shown=self._take_in(result))

    def _take_in(self, result: Result) -> list[Row]:
        """Learn from a result, and return the rows that are the routine's to see."""
        self._texts.append(result.text)
        for row in result.shown:
            meaning = self._meanings.get(row.id)
            if meaning and row.id not in self._learned and meaning.sentence in result.text:
                self._learn(row, meaning.content)
        return result.shown

    def _learn(self, row: Row, content: object) -> None:
        if isinstance(row, Message):
            self._learned[row.id] = row
            insort(self._said, (row, self.meaning(row)), key=lambda pair: pair[0].date)
        else:
            self._noted[row.id] = content

    def _worded(self, value: object, by_id: bool = False, checked: bool = True) -> str:
        """A value as the clerk would type it: by name where tools show a name, and only if they have."""

        def shown(found: re.Match[str]) -> str:
            spellings = self._setting.shown(found[0]), self._setting.label(found[0])
            for spelling in spellings[:: 1 if by_id else -1]:
                if not checked or any(spelling in text for text in reversed(self._texts)):
                    return spelling
            raise NotShown(f"{found[0]} was never shown")

        return ROW_ID.sub(shown, spelled(value))
