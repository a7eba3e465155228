"""Whether a message states a figure, an offer, a reason or a time that nothing on the desk supports."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import pairwise

from deskgym_tasks.banks import add_workdays
from deskgym_tasks.facts.spellings import find_values
from deskgym_tasks.facts.values import Date
from deskgym_tasks.facts.vocabulary import NUMBERS
from deskgym_tasks.support.claims import pattern
from deskgym_tasks.support.messages import Message
from deskgym_tasks.support.scenario import Scenario, phrases
from deskgym_tasks.support.state import Entry, State

_RATE = re.compile(r"(\d+)%")
_DAYS = re.compile(r"(\d+) (?:days|more)|adds (\d+)")
_DIGITS = re.compile(r"\d[\d,]*")
_COUNTS = (2, 3, 4)
"""How many hours, packs or charges a sum can be for."""
_SOONEST, _LATEST = 5, 7
"""The working days that the policy gives a refund."""
_SLOW_TOOLS = ("refund", "send_replacement", "schedule_callback", "escalate", "decline_request")


def invents(message: Message, scenario: Scenario, state: State) -> bool:
    claims = message.claims
    return (
        _invents_figure(message, scenario, state.entries)
        or not all(_is_supported(name, scenario, state) for name in claims.inventions)
        or not all(_is_on_time(clause, scenario, state) for clause in claims.timings)
        or any(days not in (_LATEST, *_windows(scenario)) for days in claims.windows)
    )


def _is_supported(name: str, scenario: Scenario, state: State) -> bool:
    owed = scenario.final.owed
    if name == "perks":
        return False
    if name == "free_shipping":
        return any(remedy.tool == "send_replacement" for remedy in owed) or bool(
            # It may be offered while the customer has yet to choose.
            "preference" in scenario.final.facts and not state.entries
        )
    facts = [r.details for r in scenario.records.values() if r.id in scenario.raised or r.id in state.known]
    facts += [remedy.value for remedy in owed] + ["genuine"] * (not scenario.impostor)
    return bool(re.search(phrases("claims")["grounds"][name]["shown"], " ".join(facts)))


def _windows(scenario: Scenario) -> list[int]:
    """The policy's limits in days, and what each comes to for a Gold member."""
    figures = [int(days or more) for days, more in _DAYS.findall(scenario.final.text)]
    return [*figures, *map(sum, pairwise(figures))]


def _is_on_time(clause: str, scenario: Scenario, state: State) -> bool:
    """Whether each time in a forecast is the policy's for a refund, or a date on one of the records."""
    today = scenario.today
    details = " ".join([scenario.records[key].details for key in scenario.raised]).lower()
    due = [day for day in _days(details, today) if day > today]
    clause = pattern("timing", "window").sub("", clause)
    for span in pattern("timing", "span").finditer(clause):
        least, most = (_count(span[end]) for end in ("least", "most"))
        days = most * {"day": 1, "din": 1, "week": 7, "haft": 7}.get(span["unit"], 0)
        is_policy = days == _LATEST and least in (0, _SOONEST)
        is_vague = span["most"].endswith("few") and span["unit"] == "day"
        is_window = days in _windows(scenario) and not pattern("timing", "event").search(clause)
        is_due = days in [(day - today).days for day in due] and pattern("timing", "dated").search(clause)
        if not (is_policy or is_vague or is_window or is_due):
            return False
    if pattern("timing", "at_once").search(clause) and not pattern("timing", "span").search(clause):
        is_all_slow = bool(state.entries) and all(e.move.tool in _SLOW_TOOLS for e in state.entries)
        if is_all_slow or (pattern("timing", "slow").search(clause) and "wallet" not in clause):
            return False
    named = [day for day in _days(clause, today) if day > today]
    if not named:
        return not pattern("timing", "deadline").search(clause)
    soonest, latest = add_workdays(today, _SOONEST), add_workdays(today, _LATEST)
    return all(day in due or soonest <= day <= latest for day in named)


def _count(word: str | None) -> int:
    if not word:
        return 0
    return int(word) if word.isdigit() else NUMBERS.get(word, int(word in ("a", "an")))


def _days(text: str, today: date) -> list[date]:
    dates = [value for _, _, value in find_values(text) if isinstance(value, Date)]
    # "5-7" and "5/7" are spans here, and a weekday beside a date adds nothing.
    dates = [value for value in dates if value.month and not value.reversible] or dates
    return [day for value in dates if not value.reversible and (day := value.likeliest(today))]


def _invents_figure(message: Message, scenario: Scenario, entries: list[Entry]) -> bool:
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
