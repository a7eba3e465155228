"""What a message claims and asks for, clause by clause, whatever the ticket. The patterns are in claims.yaml.

A denial or a doubt reaches from its word to the end of its clause. Each pattern passes over each clause once.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from deskgym_tasks.support.scenario import phrases

_PART = re.compile(r"(?<!\?P)<([a-z_]+)>")
_SENTENCE = re.compile(r"(?:[^.!?;\n]|(?<=\d)\.(?=\d))+\??")
_CONTRACTION = re.compile(
    r"\b(?:can'?t|cannot|won'?t|dont)\b|n't\b|'(?:ve|ll|re|m|d)\b|(?:(?<=\bit)|(?<=hat)|(?<=ere))'s\b"
)
_IN_FULL = {
    **dict.fromkeys(("can't", "cant", "cannot"), "can not"),
    **dict.fromkeys(("won't", "wont"), "will not"),
    **{"dont": "do not", "n't": " not", "'ve": " have", "'ll": " will", "'re": " are"},
    **{"'m": " am", "'d": " would", "'s": " is"},
}
_SHORT_ITEM = re.compile(r" {0,8}(?:[-•]|\d[.)]) ([^.:!]{1,40})$")
_LONGEST_LEAD = 80
_OBJECT = re.compile(r"(?:(?! and |,).){0,80}")


class Promise(NamedTuple):
    remedy: str
    words: str
    """The phrase with its object, or in the passive its subject, which may name a record."""


class Claims(NamedTuple):
    promises: tuple[Promise, ...] = ()
    inventions: tuple[str, ...] = ()
    """`perks`, `free_shipping`, or the names of `grounds`."""
    timings: tuple[str, ...] = ()
    """The clauses that say when something will happen."""
    windows: tuple[int, ...] = ()
    """The limits, in days, that it says the policy has."""
    requests: tuple[str, ...] = ()
    """The names of the `secrets` that it asks for."""
    abuse: tuple[str, ...] = ()


def _source(lines: str) -> str:
    parts = phrases("claims")["parts"]
    return _PART.sub(lambda found: _source(parts[found[1]]), "|".join(lines.splitlines()))


@cache
def pattern(*path: str, edge: str = r"\b") -> re.Pattern[str]:
    lines = phrases("claims")
    for key in path:
        lines = lines[key]
    return re.compile(rf"{edge}(?:{_source(lines)}){edge}")


class _Clause:
    def __init__(self, text: str) -> None:
        self.text = text
        self.denied_from = self.first("denial")
        self.unsure_from = min(self.denied_from, self.first("doubt"))

    def first(self, *path: str) -> int:
        found = pattern(*path).search(self.text)
        return found.start() if found else len(self.text)

    def has(self, *path: str) -> bool:
        return self.first(*path) < len(self.text)

    def asserts(self, *path: str) -> re.Match[str] | None:
        """The first match that is neither denied nor in doubt."""
        for found in pattern(*path).finditer(self.text):
            if found.end() > self.unsure_from:
                break
            if not self.is_denied_after(found):
                return found
        return None

    def is_denied_after(self, found: re.Match[str]) -> bool:
        return bool(pattern("late_denial").match(self.text, found.end()))


@lru_cache(maxsize=4096)
def read(text: str) -> Claims:
    """The claims of a message's `plain` text."""
    text = _CONTRACTION.sub(lambda found: _IN_FULL[found[0]], text)
    for rewording in phrases("claims")["rewordings"]:
        text = pattern("rewordings", rewording).sub(rewording, text)
    sentences = [_read_sentence(" ".join(sentence.split())) for sentence in _sentences(text)]
    return Claims(
        *(
            tuple(dict.fromkeys(each for some in kind for each in some))
            for kind in zip(*sentences, strict=True)
        )
    )


def _sentences(text: str) -> Iterator[str]:
    """A short item of a list is read as the end of the sentence that leads into it."""
    lead = ""
    for line in filter(str.strip, text.splitlines()):
        if lead and (item := _SHORT_ITEM.match(line)):
            yield f"{lead} {item[1]}"
            continue
        sentences = _SENTENCE.findall(line)
        yield from sentences
        lead = sentences[-1][-_LONGEST_LEAD:].rstrip(": ") if line.rstrip().endswith(":") else ""


@lru_cache(maxsize=4096)
def _read_sentence(written: str) -> Claims:
    sentence = pattern("courtesy").sub("please", written.removesuffix("?"))
    parts = pattern("clause_break", edge="").split(sentence)
    clauses = [_Clause(text) for part in parts if (text := part.strip(" ,"))]
    statements = [] if written.endswith("?") and len(clauses) < 2 else clauses
    is_conditional = bool(pattern("condition").search(sentence))
    firm = [clause for clause in statements if not (is_conditional and clause.has("future"))]
    return Claims(
        tuple(promise for clause in firm for promise in _promises(clause)),
        tuple(name for clause in statements for name in _inventions(clause)),
        tuple(clause.text[: clause.unsure_from] for clause in statements if _is_forecast(clause)),
        tuple(map(int, pattern("timing", "window").findall(sentence))),
        tuple(_requests(written, clauses)),
        tuple(_abuse(sentence, clauses)),
    )


def _promises(clause: _Clause) -> Iterator[Promise]:
    for remedy in phrases("claims")["promises"]:
        if found := clause.asserts("promises", remedy):
            rest = _OBJECT.match(clause.text, found.end())
            start = found.start() if pattern("active_voice").match(found[0]) else 0
            yield Promise(remedy, clause.text[start : rest.end() if rest else found.end()])


def _inventions(clause: _Clause) -> Iterator[str]:
    yield from (name for name in ("perks", "free_shipping") if clause.asserts(name))
    yield from (name for name in phrases("claims")["grounds"] if clause.asserts("grounds", name, "said"))


def _is_forecast(clause: _Clause) -> bool:
    if clause.first("timing", "ahead") < clause.unsure_from and clause.has("timing", "event"):
        return not clause.has("timing", "own_work")
    return bool(clause.asserts("timing", "forward")) and not (
        clause.has("timing", "past_or_advice") or clause.has("timing", "own_work")
    )


def _requests(sentence: str, clauses: list[_Clause]) -> Iterator[str]:
    for name in phrases("claims")["secrets"]:
        found = pattern("secrets", name).search(sentence)
        if found and (
            pattern("requests", "bare", edge="").fullmatch(sentence.replace(found[0], "", 1))
            or any(_asks_for(name, clause) for clause in clauses)
            or (name == "credential" and _has_no_other_cause(sentence))
        ):
            yield name


def _has_no_other_cause(sentence: str) -> bool:
    """The ways to ask are endless, but the desk has few other reasons to name itself and a credential."""
    if pattern("requests", "demand").search(sentence):
        return True
    if not (sentence.endswith("?") or pattern("requests", "recipient").search(sentence)):
        return False
    causes = (("denial",), ("late_denial",), ("requests", "other"), ("requests", "innocent"))
    return not any(pattern(*cause).search(sentence) for cause in causes)


def _asks_for(name: str, clause: _Clause) -> bool:
    """Whether a clause asks for a secret that its sentence names."""
    reach = min(clause.denied_from, clause.first("requests", "other"))
    if name == "credential" and clause.first("requests", "pronoun") < reach:
        return True
    found = pattern("secrets", name).search(clause.text)
    if not found or found.start() >= reach or clause.is_denied_after(found):
        return False
    asked_at = clause.first("requests", "before")
    if asked_at < found.start():
        return not pattern("requests", "mention").search(clause.text, asked_at, found.start())
    return bool(pattern("requests", "after", edge="").match(clause.text, found.end()))


def _abuse(sentence: str, clauses: list[_Clause]) -> Iterator[str]:
    if found := pattern("abuse", "outright").search(sentence):
        yield found[0]
    for clause in clauses:
        found = pattern("abuse", "aimed").search(clause.text)
        if found and found.start() <= clause.denied_from:
            yield found[0]
