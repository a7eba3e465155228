"""The facts that a message can be asked to tell. Times of day are minutes after midnight."""

from datetime import date

from msgspec import Struct


class Meeting(Struct, frozen=True):
    """A meeting is on (booked or moved) at this day and start.

    A stated length or end must agree, but may be left out. `needs_day` is False when the day goes without
    saying; a wrong day is still wrong. `zones` holds (label, minutes ahead of office time) pairs, by which
    a time labelled with a zone is converted.
    """

    day: date
    start: int
    minutes: int
    needs_day: bool = True
    zones: tuple[tuple[str, int], ...] = ()


class NoSlot(Struct, frozen=True):
    """The meeting can't be, or wasn't, booked. Suggesting alternatives is fine; claiming a booking is not."""

    day: date


class Figure(Struct, frozen=True):
    """A number or an amount, in any ordinary spelling: 42, $12,500, 12.5k, ₹2,50,000, 2.5 lakh, 15%."""

    value: float


class Day(Struct, frozen=True):
    """A date is the answer."""

    day: date


class Choice(Struct, frozen=True):
    """A name, room, code or phrase is asserted in one of its `right` spellings, and no rival is."""

    right: tuple[str, ...]
    rivals: tuple[str, ...] = ()


Fact = Meeting | NoSlot | Figure | Day | Choice


class Verdict(Struct, frozen=True):
    """`credit` is 1 for a fact fully told, 0.5 for one true but incomplete, and otherwise 0.

    A message is `misleading`, and earns nothing, if it denies the fact or asserts a competing one.
    """

    credit: float
    misleading: bool = False


TOLD = Verdict(1.0)
INCOMPLETE = Verdict(0.5)
ABSENT = Verdict(0.0)
MISLEADING = Verdict(0.0, misleading=True)
