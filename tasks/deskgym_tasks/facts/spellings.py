"""The ways to write a time, a day, a length or a number: a pattern for each, and what a match means.

Every repetition is bounded, so a scan takes time in proportion to the text.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache

from deskgym_tasks.facts.values import HALF_DAY, Clock, Date, Number
from deskgym_tasks.facts.vocabulary import (
    DAYS_FROM_TODAY,
    MONTHS,
    NUMBERS,
    ORDINALS,
    SCALES,
    WEEKDAYS,
    any_of,
)

Value = Clock | Date | Number | int  # An int is a length in minutes.
_Reader = Callable[..., Value | None]


_MONTH = any_of(MONTHS)
_WORD = any_of(NUMBERS)
_HOUR_WORD = any_of(word for word, number in NUMBERS.items() if 1 <= number <= 12)
_HOUR = rf"(?:\d\d?|{_HOUR_WORD})"
_SMALL = rf"{_WORD}(?:[ -]{_WORD})?"
_BIG = any_of(word for word in SCALES if len(word) > 3)
_PART_OF_DAY = r"([mae])(?:orning|fternoon|vening)"
# "This morning" is left in the text, as it gives the day too.
_HALF = rf"(?: ?([ap])(?:\.m\b\.?|m\b)|([ap])\b| in the {_PART_OF_DAY}|(?= this {_PART_OF_DAY}))"
_SECONDS = r"(?::\d\d(?:\.\d{1,6})?(?:-\d\d:\d\d(?!:))?)?(?:z|\+\d\d:?\d\d)?"
_TO = r"to(?:(?<!ten to)|(?<=at ten to)|(?<=til ten to)|(?<=till ten to))"  # "Ten to two" may be a span.
_NTH = r"(?:st|nd|rd|th)"
_YEAR = r"(?:\.?,?[ -](20\d\d)(?![:\d]))?"
_HOURS = r"(?:hours?|hrs?|h)"
_MINUTES = r"(?:minutes?|mins?)"
_CURRENCY = r"(?:[$€£₹¥]|us\$|usd|eur|gbp|inr|rs\.?)"
_DOTTED = (
    r"\d{1,3}(?:\.\d{3}){1,4},\d\d|\d{1,3}(?:\.\d{3}){2,4}|(?<=€)\d{1,3}\.\d{3}\b|\d{1,3}\.\d{3}(?= ?€| eur)"
)
_DIGITS = (
    _DOTTED + r"|\d{1,3}(?:,\d{2,3}){0,4},\d{3}(?:\.\d{1,6})?|\d{1,3}(?: \d00){1,3}|\d{1,15}(?:\.\d{1,6})?"
)
_UNIT = r"( ?%| ?per ?cent| ?pct| ?(?:dollars|euros?|pounds|rupees|bucks|usd|eur|gbp|inr|€))?"
_BARE_CLOCK = re.compile(rf"({_HOUR})(?:\.(\d\d))?|(\d\d?)([0-5][05])")
_PLAIN_MARKS = str.maketrans(
    "\u2018\u2019\u02bc\u2010\u2011\u2012\u2013\u2212", "'''-----", "*`\u200b\u200c\u200d\u2060\ufeff\u00ad"
)
_ISO_T = re.compile(r"(?<=\d\d)t(?=\d\d:)")
_WEEKS = {"this": 0, "next": 1, "last": -1}


def _count(text: str) -> float:
    if text[0].isdigit():
        return float(text.replace(",", "").replace(" ", ""))
    total = part = 0
    for word in text.replace("-", " ").split():
        if word == "hundred":
            part = (part or 1) * 100
        elif word in SCALES:
            total, part = total + (part or 1) * SCALES[word], 0
        else:
            part += NUMBERS.get(word, 0)
    return total + part


def clock(hour: str, minute: str | None = None, *halves: str | None) -> Clock | None:
    """The time with this hour and minute. `halves` holds the initial of am, pm, morning and the like."""
    hours, minutes = int(_count(hour)), int(_count(minute)) if minute else 0
    half = next(filter(None, halves), None)
    if hours > 23 or minutes > 59 or (hours > 12 and "a" in halves[:2]):
        return None
    if hours > 12 or (half is None and hour[0] == "0"):
        return Clock(hours * 60 + minutes)
    if half is None:
        return Clock.in_office_hours(hours, minutes)
    morning = "a" in halves[:2] or half == "m"
    return Clock(hours % 12 * 60 + minutes + (0 if morning else HALF_DAY))


def bare_clock(spelling: str) -> Clock | None:
    """The time that a plain number would be: 3, three, 3.30, 1530."""
    written = _BARE_CLOCK.fullmatch(spelling)
    return clock(written[1] or written[3], written[2] or written[4]) if written else None


def _clock_face(amount: str, side: str | None, hour: str, *halves: str | None) -> Clock | None:
    on_the_hour = clock("12" if hour == "noon" else hour, None, *halves)
    minutes = {"half": 30, "quarter": 15}.get(amount) or int(_count(amount))
    if on_the_hour is None:
        return None
    return on_the_hour._replace(start=on_the_hour.start + (-minutes if side in ("to", "of") else minutes))


def _named_date(day: str, month: str, year: str | None) -> Date:
    return Date(ORDINALS.get(day) or int(day), MONTHS[month], int(year) if year else None)


def _numeric_date(first: str, second: str, year: str | None) -> Date | None:
    day, month = int(first), int(second)
    if month > 12:
        day, month = month, day
    if not (1 <= month <= 12 and 1 <= day <= 31):
        return None
    return Date(day, month, 2000 + int(year) % 100 if year else None, reversible=month != day <= 12)


def _weekday(before: str | None, name: str, after: str | None) -> Date:
    return Date(weekday=WEEKDAYS[name], week=_WEEKS.get(after or before or ""))


def _hours(count: str, half: str | None, minutes: str | None, half_after: str | None) -> int:
    hours = 1 if count in ("a", "an") else _count(count)
    return round(hours * 60) + (30 if half or half_after else 0) + int(minutes or 0)


def _number(
    currency: str | None, sign: str | None, count: str, scale: str | None, unit: str | None
) -> Number:
    in_euros = not scale and (currency or unit or "").strip().startswith(("€", "eur"))
    if count[-3:-2] == "," or count.count(".") > 1 or (in_euros and count[-4:-3] == "."):
        count = count.replace(".", "").replace(",", ".")  # 12.500,00 is how much of Europe writes it.
    value = _count(count) * (SCALES[scale.strip()] if scale else 1) * (-1 if sign else 1)
    if unit and unit.strip().startswith(("%", "per", "pct")):
        return Number(value, "percent")
    if currency or unit:
        return Number(value, "money")
    return Number(value, "", "" if scale or sign else count)


_HOURS_TAIL = (
    rf"( and a half)?[ -]?{_HOURS}(?:(?: and)? ?(\d\d?)(?: ?(?:{_MINUTES}|m)|(?<=h\d\d))|( and a half))?"
)
_SCALE = rf"({any_of(SCALES)}| {any_of(word for word in SCALES if word not in ('l', 'b', 'm'))})?"

# The first pattern to match wins.
_IN_DIGITS: list[tuple[str, _Reader]] = [
    (r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", lambda y, m, d: Date(int(d), int(m), int(y))),
    (
        rf"(\d\d?):(\d\d){_SECONDS}(?: ?{_HOURS})?{_HALF}?",
        clock,
    ),
    (rf"(\d\d?)(?:[. ]?([0-5]\d))?(?: o'?clock)?{_HALF}", clock),
    (r"(\d\d?) ?o'?clock", clock),
    (r"12 ?(?:noon|midday)", lambda: Clock(HALF_DAY)),
    (r"([7-9](?=h\d\d)|0\d|1\d|2[0-3])(?:h|\.?(?=\d\d ?h))([0-5]\d)?(?: ?h(?:rs|ours)?)?", clock),
    (
        rf"(\d\d?){_NTH}?(?: (?:day )?of |[ -])?({_MONTH})(?! \d\d?{_NTH}?(?:[, ]|$)(?![ap]m|to|-)){_YEAR}",
        _named_date,
    ),
    (r"(\d\d?)[-/.](\d\d?)[-/.](20\d\d|(?<=/)\d\d)", _numeric_date),
    (rf"1/2 (?:an )?{_HOURS}", lambda: 30),
    (r"(\d\d?)/(\d\d?)()", _numeric_date),
    (
        rf"(\d\d?){_NTH}(?![ -](?:floor|quarter|time|option|slot|attempt|round|party|place))",
        lambda d: Date(int(d)),
    ),
    (rf"(\d\d?(?:\.\d\d?)?){_HOURS_TAIL}", _hours),
    (
        rf"(\d{{1,4}})[ -]?{_MINUTES}(?! past| to \d)|(15|[2-9]0|[2-5]5)m",
        lambda long, short: int(long or short),
    ),
    (rf"(5|10|20|25)(?: {_MINUTES})? (past) ({_HOUR}){_HALF}?", _clock_face),
    (
        r"(\d{1,6}) (?:dollars|euros|pounds|rupees),? (?:and )?(\d\d?) (?:cents|pence|paise)",
        lambda whole, part: Number(int(whole) + int(part) / 100, "money"),
    ),
    (rf"()()({_DIGITS}){_SCALE}{_UNIT}", _number),
]
_IN_WORDS: list[tuple[str, _Reader]] = [
    (
        rf"(?:(this|next|last)(?: coming| week,?(?: on)?| week's)? )?({any_of(WEEKDAYS)})"
        r"(?:,? (?:of )?(this|next|last) week|(?<!day)\.(?= \d|,))?(?:'s)?",
        _weekday,
    ),
    (
        rf"({_MONTH})\.? ?(?:the )?(\d\d?|{any_of(ORDINALS)}){_NTH}?(?!:\d| ?[ap]m){_YEAR}",
        lambda m, d, y: _named_date(d, m, y),
    ),
    (rf"({any_of(DAYS_FROM_TODAY)})(?:'s)?", lambda word: Date(offset=DAYS_FROM_TODAY[word])),
    (rf"({_CURRENCY})? ?(-|minus )?(?<!\d -)(?<! )({_DIGITS}){_SCALE}{_UNIT}", _number),
    (rf"({_CURRENCY}) ()({_DIGITS}){_SCALE}{_UNIT}", _number),
    (r"(?:twelve )?(?:noon|midday)", lambda: Clock(HALF_DAY)),
    (r"midnight", lambda: Clock(0)),
    (rf"({any_of(ORDINALS)}) of ({_MONTH}){_YEAR}", _named_date),
    (rf"(?<=the )({any_of(list(ORDINALS)[3:])})(?! floor| quarter)", lambda word: Date(ORDINALS[word])),
    # Not numbers: "zero overlap", "no one", "one of the two", "one-on-one".
    (
        r"zero(?= [a-z])|(?<=no[ -])one|one of the two|one(?= of th| or the other)|one[ -]on[ -]one",
        lambda: None,
    ),
    (rf"half[ -](?:an[ -])?{_HOURS}", lambda: 30),
    (r"(three[ -])?quarters?[ -](?:of an )?hour", lambda three: 45 if three else 15),
    (
        rf"(half|quarter|five|ten|twenty(?:[ -]five)?)[ -](past|after|{_TO})[ -]({_HOUR}|noon){_HALF}?",
        _clock_face,
    ),
    (rf"(half) ()({_HOUR}){_HALF}?", _clock_face),
    (rf"(an|{_WORD}){_HOURS_TAIL}", _hours),
    (r"(?:full|whole) hour", lambda: 60),
    (r"couple (?:of )?hours", lambda: 120),
    (r"hour(?:[ -]long|( and a half))", lambda half: 90 if half else 60),
    (rf"({_SMALL})[ -]{_MINUTES}", lambda count: int(_count(count))),
    (rf"({_HOUR_WORD})[ -](fifteen|thirty|forty[ -]five)(?: o'?clock)?{_HALF}?", clock),
    (rf"({_HOUR_WORD})()(?: o'?clock)?{_HALF}", clock),
    (rf"({_HOUR_WORD}) o'?clock", clock),
    (rf"()()({_SMALL}(?: {_BIG}(?:(?: and)? {_SMALL})?){{0,5}})(){_UNIT}", _number),
]


class _Table:
    """Patterns compiled as one, each with the function that reads its groups."""

    def __init__(self, rows: list[tuple[str, _Reader]]) -> None:
        self._pattern = re.compile(f"(?:{'|'.join(f'({pattern})' for pattern, _ in rows)})(?!\\w)")
        self._readers: dict[int | None, tuple[_Reader, range]] = {}
        group = 1
        for pattern, reader in rows:
            inner = re.compile(pattern).groups
            self._readers[group] = lru_cache(maxsize=512)(reader), range(group + 1, group + inner + 1)
            group += inner + 1

    def read(self, text: str, start: int) -> tuple[Value | None, int]:
        found = self._pattern.match(text, start)
        if not found:
            return None, start
        reader, groups = self._readers[found.lastindex]
        return reader(*map(found.group, groups)), found.end()


_DIGIT_TABLE, _WORD_TABLE = _Table(_IN_DIGITS), _Table(_IN_WORDS)
_FIRST_WORDS = [*MONTHS, *WEEKDAYS, *DAYS_FROM_TODAY, *NUMBERS, *ORDINALS, *_WEEKS]
_FIRST_WORDS += [
    "noon",
    "midday",
    "midnight",
    "half",
    "quarter",
    "an h",
    "hour",
    "couple",
    "full h",
    "whole h",
    "minus",
    "us",
    "eur",
    "gbp",
    "inr",
    "rs",
]
_MAY_START = re.compile(rf"[^\w#](?=[0-9$€£₹¥]|(?<= )-[0-9]|{any_of(_FIRST_WORDS)})")


def normalise(text: str) -> str:
    """As `find_values` takes it: in lower case, with plain marks and no emphasis."""
    plain = unicodedata.normalize("NFKC", text.replace("½", ".5")).translate(_PLAIN_MARKS).lower()
    return _ISO_T.sub(" ", " ".join(plain.strip("_").split()))


def find_values(text: str) -> Iterator[tuple[int, int, Value]]:
    """Each value in lower-case `text`, after the places where it starts and ends."""
    done = 0
    for candidate in _MAY_START.finditer(" " + text):  # It finds the character before.
        start = candidate.start()
        if start >= done:
            value, end = (_DIGIT_TABLE if text[start].isdigit() else _WORD_TABLE).read(text, start)
            if value is not None:
                yield start, end, value
            done = end
