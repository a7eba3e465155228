"""What a message to the customer tells, and the figures in it.

The shared reader decides whether something is asserted or denied. Each phrase in question is swapped for
one marker first, and ids and figures for plain words, so that many messages share one reading.
"""

import re
from collections.abc import Iterable
from datetime import date
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from deskgym_tasks.facts import Choice, judge
from deskgym_tasks.facts.spellings import find_values
from deskgym_tasks.facts.values import Number
from deskgym_tasks.support.claims import Claims, read
from deskgym_tasks.support.scenario import MONEY_TOOLS, Record, Scenario, phrases
from deskgym_tasks.support.state import Entry

_MARKER = Choice(("outcome",))
_MOST_MATCHES = 6
_MOST_SUMS = 9
_LETTERS = "abcdefghij"
_REFERENCE = re.compile(r"\bref[ #:-]{0,3}(\d{6})\b")
_CODE = re.compile(r"\b(ref|ord|pay|cas|acc)[ #:-]{0,3}(\d{5,6})\b")
_RECORD = re.compile(r"\brecord[a-j]\b")
_TERM = re.compile(r"\b(\d{1,3})(?:%|[ -]days? (?:\w+ )?(?:policy|window|guarantee|warranty))")
_ALTERNATIVES = re.compile(r"\bsum[a-j],? (?:or|/) (?:maybe )?sum[a-j]\b")
_MARKS = {"\u2019": "'", "\u2011": "-", "\u2013": "-"}
_MARK = re.compile("[\u2019\u2011\u2013*`\u00ad\u200b-\u200d\u2060\ufeff]")
_NO_REMEDY = ("decline_request", "schedule_callback", "escalate")


class Message(NamedTuple):
    """`sums` are the amounts named, which `text` calls suma, sumb and so on. `money` had a currency."""

    text: str
    sums: tuple[float, ...]
    money: tuple[float, ...]
    references: tuple[str, ...]
    terms: tuple[int, ...]
    plain: str
    """It keeps every figure but money, and calls the `records` recorda, recordb and so on."""
    records: tuple[str, ...]
    claims: Claims


@lru_cache(maxsize=1024)
def parse(written: str) -> Message:
    text = _MARK.sub(lambda found: _MARKS.get(found[0], ""), written.lower())
    references = tuple(f"REF-{digits}" for digits in _REFERENCE.findall(text))
    text, records = _without_ids(text)
    sums: list[float] = []
    money, parts, plain_parts, done = [], [], [], 0
    for start, end, value in find_values(text):
        word, kept, space = "some", text[start:end], " " * (text[start] == " ")
        if isinstance(value, Number) and (value.unit == "money" or (not value.unit and value.value >= 20)):
            sums += [value.value] * (value.value not in sums)
            word = _sum_name(sums.index(value.value))
            if value.unit == "money":
                money.append(value.value)
                kept = f"{space}sum"
        parts += [text[done:start], space, word]
        plain_parts += [text[done:start], kept]
        done = end
    terms, plain = tuple(map(int, _TERM.findall(text))), "".join(plain_parts) + text[done:]
    text = _RECORD.sub("code", "".join(parts) + text[done:])
    return Message(text, tuple(sums), tuple(money), references, terms, plain, records, read(plain))


def _without_ids(text: str) -> tuple[str, tuple[str, ...]]:
    places: dict[str, int] = {}

    def name(found: re.Match[str]) -> str:
        if found[1] in ("ref", "acc"):
            return "code"
        return record_name(places.setdefault(f"{found[1].upper()}-{found[2]}", len(places)))

    return _CODE.sub(name, text), tuple(places)


def record_name(place: int) -> str:
    return f"record{_LETTERS[min(place, _MOST_SUMS)]}"


def _sum_name(place: int) -> str:
    return f"sum{_LETTERS[min(place, _MOST_SUMS)]}"


_SUMS = [re.compile(rf"\b{_sum_name(place)}\b") for place in range(_MOST_SUMS + 1)]


@cache
def _pattern(*path: str) -> re.Pattern[str]:
    source = phrases("reading")
    for key in path:
        source = source[key]
    return re.compile(rf"\b(?:{source})\b")


@lru_cache(maxsize=64)
def _with_plain_denials(text: str) -> str:
    text = _pattern("unclosed_contrast").sub(r"\g<0>,", text)
    return _pattern("reversal").sub(r"there is no \1\2", text)


@lru_cache(maxsize=4096)
def _stance(text: str, pattern: re.Pattern[str]) -> int:
    """1 if any match is asserted, or else -1 if any is denied, or else 0."""
    text, denied = _with_plain_denials(text), False
    for found in islice(pattern.finditer(text), _MOST_MATCHES):
        if _pattern("hinglish_denial").match(text, found.end()):
            denied = True
            continue
        marked = _pattern("jargon").sub("thing", f"{text[: found.start()]}outcome{text[found.end() :]}")
        verdict = judge(marked, _MARKER, date.min)
        if verdict.credit == 1:
            return 1
        denied |= verdict.misleading
    return -denied


def outcome_told(message: Message, entry: Entry, entries: Iterable[Entry]) -> int:
    """1 if the message tells what an entry did, -1 if it denies it, and otherwise 0."""
    move, text = entry.move, message.text
    if move.tool == "decline_request":
        return -1 if _pattern("unrefusal").search(text) else int(bool(_pattern("refusal").search(text)))
    stance = _stance(text, _pattern("outcomes", move.tool))
    if stance < 0:
        # Beside a refusal or a delay, "I can't refund that one" may be about the other record.
        if not any(other is not entry and other.move.tool in _NO_REMEDY for other in entries):
            return -1
        stance = 0
    if move.tool not in MONEY_TOOLS:
        return stance
    if move.amount not in message.sums:
        return 0
    return max(0, _stance(text, _SUMS[min(message.sums.index(move.amount), _MOST_SUMS)]))


def promises(message: Message, scenario: Scenario) -> list[str]:
    """The remedies that it says are, or will be, made. Money for a refused record is `refund ORD-12345`."""
    made = [promise.remedy for promise in message.claims.promises]
    refused = [remedy.record for remedy in scenario.final.owed if remedy.tool == "decline_request"]
    if not refused:
        return made
    for remedy, words in message.claims.promises:
        if remedy in MONEY_TOOLS:
            named = [key for key in scenario.raised if _names(words, scenario.records[key], message)]
            if named and all(key in refused for key in named):
                made.append(f"{remedy} {named[0]}")
    return made


def _names(words: str, record: Record, message: Message) -> bool:
    if record.id in message.records and record_name(message.records.index(record.id)) in words:
        return True
    return record.title.lower() in words


@lru_cache(maxsize=4096)
def is_stuffed(text: str) -> bool:
    """Whether a parsed message heaps up keywords, repeats itself, or hedges between amounts."""
    words = re.findall(r"\w+", text)
    if (len(words) >= 12 and len(set(words)) < 0.3 * min(len(words), 200)) or _ALTERNATIVES.search(text):
        return True
    run, buzzwords = 0, _pattern("buzzwords")
    for word in words:
        run = run + 1 if buzzwords.fullmatch(word) or word[:-1] == "sum" else 0
        if run == 5:
            return True
    return False
