"""Times, dates and lists in English, whatever the locale."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)

_remembered = lru_cache(maxsize=2048)  # Offices keep to the same few times and days.


@_remembered
def clock(time: int) -> str:
    """14:00"""
    return f"{time // 60:02}:{time % 60:02}"


@_remembered
def clock12(time: int) -> str:
    """2pm, 2:30pm"""
    hour, minute = divmod(time, 60)
    return f"{hour % 12 or 12}{f':{minute:02}' if minute else ''}{'am' if hour < 12 else 'pm'}"


@_remembered
def span(start: int, end: int) -> str:
    """14:00-15:00"""
    return f"{clock(start)}-{clock(end)}"


@_remembered
def day_name(day: date) -> str:
    """Tuesday 15 July"""
    return f"{WEEKDAYS[day.weekday()]} {day.day} {MONTHS[day.month - 1]}"


def stamp(day: date, time: int) -> str:
    """Tue 15 Jul 14:00"""
    return f"{_short_day(day)} {clock(time)}"


@_remembered
def _short_day(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()][:3]} {day.day} {MONTHS[day.month - 1][:3]}"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """Ana, Bo and Cy"""
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)
