"""Times, days and numbers as they were written, which may leave something open."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

HALF_DAY = 12 * 60
_EARLIEST_START = 7 * 60


class Clock(NamedTuple):
    """A time of day, in minutes after midnight."""

    start: int

    @classmethod
    def in_office_hours(cls, hour: int, minute: int) -> "Clock":
        """For a time with no am or pm."""
        start = hour * 60 + minute
        return cls(start + HALF_DAY if hour >= 1 and start < _EARLIEST_START else start)


class Date(NamedTuple):
    """Whichever parts of a date were given. `week` and `offset` count weeks and days from today."""

    day: int | None = None
    month: int | None = None
    year: int | None = None
    weekday: int | None = None
    week: int | None = None
    offset: int | None = None
    reversible: bool = False  # 03/04: the day and the month could be either way round.

    def fits(self, day: date, today: date) -> bool:
        """Whether the writer could have meant `day`."""
        if self.offset is not None:
            return (day - today).days == self.offset
        if self.weekday is not None:
            # People disagree by a week over "this Friday" and "next Friday".
            weeks_ahead = ((day - today).days + today.weekday()) // 7
            return day.weekday() == self.weekday and (self.week is None or abs(self.week - weeks_ahead) <= 1)
        if self.year not in (None, day.year):
            return False
        if self.reversible and (self.month, self.day) == (day.day, day.month):
            return True
        return self.day == day.day and self.month in (None, day.month)

    def likeliest(self, today: date) -> date | None:
        """The day that a reader would take this for, or None if there is no such day."""
        if self.offset is not None:
            return today + timedelta(self.offset)
        if self.weekday is not None:
            ahead = self.weekday - today.weekday()
            if self.week is None:
                return today + timedelta(ahead % 7 or 7)
            return today + timedelta(ahead + 7 * self.week if self.week else ahead % 7)
        if self.month is None:
            months = [divmod(today.year * 12 + today.month - 1 + step, 12) for step in (-1, 0, 1, 2)]
            days = [_real(year, month + 1, self.day) for year, month in months]
        else:
            years = [self.year] if self.year else [today.year - 1, today.year, today.year + 1]
            days = [_real(year, self.month, self.day) for year in years]
            if self.reversible:
                days += [_real(year, self.day, self.month) for year in years]
        return min(filter(None, days), key=lambda day: _remoteness(day, today), default=None)


class Number(NamedTuple):
    """`unit` is "money", "percent" or "". A plain number keeps its `spelling`, as it may be an hour."""

    value: float
    unit: str = ""
    spelling: str = ""


def agreed_day(dates: Sequence[Date], today: date) -> date | None:
    """The one day that all of `dates` point to, going by the most precise of them."""
    precise = max(
        dates, key=lambda d: (d.offset is not None, d.month is not None, not d.reversible, bool(d.day))
    )
    day = precise.likeliest(today)
    return day if day and all(written.fits(day, today) for written in dates) else None


def _real(year: int, month: int | None, day: int | None) -> date | None:
    try:
        return date(year, month or 0, day or 0)
    except ValueError:
        return None


def _remoteness(day: date, today: date) -> int:
    ahead = (day - today).days
    return ahead if ahead >= 0 else -4 * ahead  # Office messages look ahead more often than back.
