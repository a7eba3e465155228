"""Reads YAML from anyone, refusing whatever it could misread and whatever would take long.

It builds on the parser's events, because the usual loaders recurse without limit and expand aliases.
Every scalar stays text, so that `14:00`, a date or `no` is left for its field to read.
"""

import re
from typing import Any

import yaml

from deskgym_tasks.task import ScenarioError
from deskgym_tasks.tools import quoted

MAX_DEPTH = 16
MAX_ITEMS = 200
MAX_VALUES = 10_000

Path = tuple[str | int, ...]

_COMMENT = re.compile(r"#.*")
_CLOSER = re.compile(r"[]}]")
# Text copied from a web page has these in its indentation, or after a dash or a field's colon.
_ODD_SPACE = re.compile(r"^(?:-|[ -]*+[a-z_]++:)?([\xa0\u2000-\u200a\u202f\u3000])", re.MULTILINE)
_NULLS = ("null", "Null", "NULL", "~")
_QUOTE_IT = "put the whole value in quotes"
_NO_VALUE = f"Give it one or leave it out; if it is text after a comma, {_QUOTE_IT}"


class Document:
    """The data of a YAML text, and the line of each value. Every failure is a ScenarioError."""

    def __init__(self, text: str) -> None:
        self._text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        self._starts: dict[Path, int] = {}
        self._read_to = 0
        self._last_was_plain = False
        self._value_column = 0
        """From here rightwards, a line would continue the last value."""
        if odd := yaml.reader.Reader.NON_PRINTABLE.search(self._text):
            raise self._error_at(odd.start(), f"the character U+{ord(odd[0]):04X} is not allowed in YAML")
        if odd := _ODD_SPACE.search(self._text):
            cause = f"U+{ord(odd[1]):04X} only looks like a space, and YAML needs a real one here"
            raise self._error_at(odd.start(), cause)
        self._events = yaml.parse(self._text, yaml.CBaseLoader)
        try:
            self.data = self._whole()
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None

    def __contains__(self, path: Path) -> bool:
        return path in self._starts

    def error(self, path: Path, cause: str) -> ScenarioError:
        """An error about the value at this path, which the document holds."""
        where = "".join(f"[{part}]" if isinstance(part, int) else f".{part[:60]}" for part in path)
        return self._error_at(self._starts[path], f"{where[1:]}: {cause}" if path else cause)

    def _whole(self) -> dict[str, Any]:
        next(self._events)
        first = next(self._events)
        if isinstance(first, yaml.DocumentStartEvent):
            first = next(self._events)
        if not isinstance(first, yaml.MappingStartEvent):
            raise self._error_at(0, 'a scenario is a set of "field: value" lines, starting with "format: 1"')
        self._starts[()] = 0
        data: dict[str, Any] = self._value(first, (), column=0)
        next(self._events)
        last = next(self._events)
        if not isinstance(last, yaml.StreamEndEvent):
            raise self._error_at(_start(last), "a second document starts here; a file holds one")
        self._check_comments(len(self._text))
        return data

    def _value(self, event: Any, path: Path, column: int) -> Any:
        self._starts.setdefault(path, _start(event))
        if len(path) > MAX_DEPTH:
            raise self._error_at(_start(event), f"this is nested more than {MAX_DEPTH} deep")
        if len(self._starts) > MAX_VALUES:
            raise self._error_at(_start(event), f"the file has more than {MAX_VALUES:,} values")
        self._refuse_marks(event)
        if isinstance(event, yaml.ScalarEvent):
            text = self._scalar(event, column)
            if not event.style and not text:
                self._check_comments(self._line_end(self._read_to))  # The likelier cause.
                raise self.error(path, f"this has no value. {_NO_VALUE}")
            return None if not event.style and text in _NULLS else text
        # Between brackets, a line may continue the one above at any indentation.
        column = 0 if event.flow_style else event.start_mark.column + 1
        read = self._mapping if isinstance(event, yaml.MappingStartEvent) else self._sequence
        return read(path, column)

    def _sequence(self, path: Path, column: int) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            if len(items) == MAX_ITEMS:
                raise self.error(path, f"a list may have at most {MAX_ITEMS} items")
            items.append(self._value(event, (*path, len(items)), column))
        return items

    def _mapping(self, path: Path, column: int) -> dict[str, Any]:
        fields = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            self._refuse_marks(event)
            if not isinstance(event, yaml.ScalarEvent):
                raise self._error_at(_start(event), f"if this bracket is text, {_QUOTE_IT}")
            key = self._scalar(event, column)
            if key in fields:
                first = self._line(self._starts[(*path, key)])
                raise self._error_at(_start(event), f"{quoted(key)} is already given on line {first}")
            self._starts[(*path, key)] = _start(event)
            fields[key] = self._value(next(self._events), (*path, key), column)
        return {key: value for key, value in fields.items() if value is not None}

    def _scalar(self, event: Any, column: int) -> str:
        self._check_comments(_start(event))
        self._read_to, self._value_column = event.end_mark.index, column
        self._last_was_plain = not event.style
        return str(event.value)

    def _refuse_marks(self, event: Any) -> None:
        """YAML would drop the first word of `!urgent news` or `&co news`, and aliases can multiply."""
        if event.anchor or event.tag:
            cause = f"anchors (&), aliases (*) and tags (!) are not allowed; if this is text, {_QUOTE_IT}"
            raise self._error_at(_start(event), cause)

    def _check_comments(self, end: int) -> None:
        """Refuse a comment, between the last scalar and `end`, that may have been meant as text."""
        closer = _CLOSER.search(self._text, self._read_to, end)
        for comment in _COMMENT.finditer(self._text, self._read_to, end):
            start = comment.start()
            before = self._text[self._text.rfind("\n", 0, start) + 1 : start]
            like_a_channel = comment[0][1:2].isalnum()
            if not before.strip():
                still_open = not closer or start < closer.start()
                doubtful = like_a_channel and still_open and len(before) >= self._value_column
            elif self._last_was_plain and start - self._read_to == 1:
                doubtful = True
            else:
                doubtful = like_a_channel
            if doubtful:
                raise self._error_at(
                    start,
                    f"YAML would drop {quoted(comment[0])} as a comment. If it is text, {_QUOTE_IT}. "
                    "If it is a comment, put two spaces before the # and one after",
                )

    def _syntax_error(self, error: Any) -> ScenarioError:
        # What is unclosed is noticed only later, sometimes at the end of the file.
        unclosed = error.context_mark and re.search("flow|quoted|simple key", error.context)
        index = (error.context_mark if unclosed else error.problem_mark).index
        line = self._text[self._text.rfind("\n", 0, index) + 1 : self._line_end(index)]
        if "\t" in line[: len(line) - len(line.lstrip())]:
            return self._error_at(index, "this line is indented with a tab; YAML takes only spaces")
        if line.startswith("```"):
            return self._error_at(index, "this is a Markdown code fence; remove it and its partner")
        advice = f"Check the indentation; if text here has a colon, #, bracket or quote mark, {_QUOTE_IT}"
        return self._error_at(index, f"this is not YAML ({error.problem}). {advice}")

    def _error_at(self, index: int, cause: str) -> ScenarioError:
        return ScenarioError(f"line {self._line(index)}: {cause}")

    def _line(self, index: int) -> int:
        return self._text.count("\n", 0, index) + 1

    def _line_end(self, index: int) -> int:
        end = self._text.find("\n", index)
        return len(self._text) if end < 0 else end


def _start(event: Any) -> int:
    return int(event.start_mark.index)
