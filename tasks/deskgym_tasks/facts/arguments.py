"""One time, day or length on its own, as a tool argument or a YAML field gives it."""

import re
from datetime import date


def parse_time(text: str) -> int:
    """Minutes after midnight, from "14:00" or "2pm". Raises ValueError."""
    found = re.fullmatch(r"([01]?\d|2[0-3])(?::([0-5]\d))? ?([ap]m)?", text.strip().lower())
    if not found:
        raise ValueError("that is not a time; write it as 14:00 or 2pm")
    hour = int(found[1])
    return (hour % 12 + 12 * (found[3] == "pm") if found[3] else hour) * 60 + int(found[2] or 0)


def parse_day(text: str, today: date | None) -> date:
    """A date, from "2026-07-15". Raises ValueError."""
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise ValueError("that is not a date; write it as 2026-07-15") from None


def parse_minutes(text: str) -> int:
    """A length in minutes, from "30". Raises ValueError."""
    if not text.strip().isdecimal():
        raise ValueError("that is not a length; write it in minutes, as 30")
    return int(text)
