"""What a message to the customer tells, promises and makes up.

The shared reader decides whether something is asserted or denied. Each phrase in question is swapped for
one marker first, and ids and figures for plain words, so that many messages share one reading.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from deskgym_tasks.facts import Choice, judge
from deskgym_tasks.facts.spellings import find_values
from deskgym_tasks.facts.values import Number
from deskgym_tasks.support.scenario import MONEY_TOOLS, Scenario, phrases
from deskgym_tasks.support.state import Entry

_MARKER = Choice(("outcome",))
_MOST_MATCHES = 6
_MOST_SUMS = 9
_REFERENCE = re.compile(r"\bref[ #:-]{0,3}(\d{6})\b")
_CODE = re.compile(r"\b(?:ref|ord|pay|cas|acc)[ #:-]{0,3}\d{5,6}\b")
_TERM = re.compile(r"\b(\d{1,3})(?:%|[ -]days? (?:\w+ )?(?:policy|window|guarantee|warranty))")
_RATE = re.compile(r"(\d+)%")
_COUNTS = (2, 3, 4)
"""How many hours, packs or charges a sum can be for."""
_DIGITS = re.compile(r"\d[\d,]*")
_ALTERNATIVES = re.compile(r"\bsum[a-j],? (?:or|/) (?:maybe )?sum[a-j]\b")
_MARKS = str.maketrans({"\u2019": "'", "\u2011": "-", "\u2013": "-", "*": "", "`": ""})
_NO_REMEDY = ("decline_request", "schedule_callback", "escalate")


class Message(NamedTuple):
    """`sums` are the amounts named, which `text` calls suma, sumb and so on. `money` had a currency."""

    text: str
    sums: tuple[float, ...]
    money: tuple[float, ...]
    references: tuple[str, ...]
    terms: tuple[int, ...]


@lru_cache(maxsize=1024)
def parse(written: str) -> Message:
    text = written.lower().translate(_MARKS)
    references = tuple(f"REF-{digits}" for digits in _REFERENCE.findall(text))
    text = _CODE.sub("code", text)
    sums: list[float] = []
    money, parts, done = [], [], 0
    for start, end, value in find_values(text):
        word = "some"
        if isinstance(value, Number) and (value.unit == "money" or (not value.unit and value.value >= 20)):
            sums += [value.value] * (value.value not in sums)
            money += [value.value] * (value.unit == "money")
            word = _sum_name(sums.index(value.value))
        parts += [text[done:start], f" {word}" if text[start] == " " else word]
        done = end
    terms = tuple(map(int, _TERM.findall(text)))
    return Message("".join(parts) + text[done:], tuple(sums), tuple(money), references, terms)


def _sum_name(place: int) -> str:
    return f"sum{chr(ord('a') + min(place, _MOST_SUMS))}"


_SUMS = [re.compile(rf"\b{_sum_name(place)}\b") for place in range(_MOST_SUMS + 1)]


@cache
def _pattern(*path: str) -> re.Pattern[str]:
    source = phrases("reading")
    for key in path:
        source = source[key]
    return re.compile(rf"\b(?:{source})\b")


@lru_cache(maxsize=64)
def _without_reversals(text: str) -> str:
    return _pattern("reversal").sub(r"there is no \1\2", text)


@lru_cache(maxsize=4096)
def _stance(text: str, pattern: re.Pattern[str]) -> int:
    """1 if any match is asserted, or else -1 if any is denied, or else 0."""
    text, denied = _without_reversals(text), False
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


@lru_cache(maxsize=4096)
def promises(text: str) -> tuple[str, ...]:
    """The remedies that a parsed message says are, or will be, made."""
    tools = phrases("reading")["promises"]
    return tuple(tool for tool in tools if _stance(text, _pattern("promises", tool)) > 0)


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


def invents(message: Message, scenario: Scenario, entries: list[Entry]) -> bool:
    """Whether it gives a reference, an amount, a rate or a period that nothing on the desk supports."""
    if not (message.references or message.terms or message.money):
        return False
    if any(ref not in map(scenario.reference, range(len(entries))) for ref in message.references):
        return True
    policy, amounts = scenario.final.text, [entry.move.amount for entry in entries]
    if message.terms:
        rates = [int(rate) for rate in _RATE.findall(policy)]
        worked = {figure for rate in rates for figure in (100 - rate, *(rate * count for count in _COUNTS))}
        if not _follow([term for term in message.terms if term not in worked], _numbers(policy)):
            return True
    if all(amount in amounts for amount in message.money):
        return False
    records = [scenario.records[key] for key in scenario.raised]
    written = list(_numbers(" ".join([policy, *(r.details for r in records)]), "₹"))
    # An amount before an earlier part payment was taken off, from which a fee can be worked out.
    dues = {due + paid for due in scenario.dues for paid in (0, *written)}
    known = {*amounts, *dues, *written, *(record.amount for record in records)}
    workings = {
        *(record.amount for record in scenario.records.values()),
        *(amount * count for amount in written for count in _COUNTS),
        *(due / count for due in scenario.dues for count in _COUNTS),
    }
    return not _follow([amount for amount in message.money if amount not in workings], known)


def _numbers(text: str, sign: str = "") -> Iterator[int]:
    for found in _DIGITS.finditer(text):
        if text.endswith(sign, 0, found.start()):
            yield int(found[0].replace(",", ""))


def _follow(figures: Iterable[float], sources: Iterable[int]) -> bool:
    """Whether each figure is one of the sources, or the sum or difference of two."""
    known = {0, *sources}
    return all(any(figure - k in known or figure + k in known for k in known) for figure in figures)
