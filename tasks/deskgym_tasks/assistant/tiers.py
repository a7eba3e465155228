"""The settings of each generated tier."""

from typing import NamedTuple

from deskgym_tasks.assistant.statements import Timing


class Tier(NamedTuple):
    summary: str
    max_steps: int
    level: int
    points: dict[str, float]
    """The objectives, by name."""
    people: int
    guests: tuple[int, int]
    """The fewest and most attendees, besides the requester."""
    entries: int
    """Attempts at an everyday calendar entry, for each day that matters."""
    timings: tuple[Timing, ...]
    twists: tuple[int, int] = (0, 0)
    """The fewest and most, drawn from `exact_twists` or `search_twists`."""
    exact_twists: tuple[str, ...] = ()
    search_twists: tuple[str, ...] = ()
    late: tuple[str, ...] = ()
    """Changes in mid-episode. Most episodes have one."""
    no_slot_share: float = 0.0
    decoy_share: float = 0.7


TEST_ONLY = (
    ("longer", "namesake"),
    ("away", "new_day"),
    ("swap", "zone"),
    ("buffer", "hours"),
    ("new_day", "their_clock"),
)
"""Pairs of twists that the train split never shows together."""

_REQUEST = ("namesake", "new_day", "longer", "swap", "newcomer")

TIERS = {
    "easy": Tier(
        "Book a meeting at the time asked for, and confirm it.",
        max_steps=15,
        level=2,
        points={"read_request": 0.1, "meeting": 1.6, "tell_requester": 0.8},
        people=7,
        guests=(1, 2),
        entries=3,
        timings=("exact",),
        decoy_share=0.4,
    ),
    "medium": Tier(
        "Find a time around clashes, corrections and working hours, or say that there is none.",
        max_steps=20,
        level=4,
        points={"read_request": 0.1, "check_calendar": 0.1, "meeting": 3.2, "tell_requester": 1.6},
        people=9,
        guests=(1, 2),
        entries=5,
        timings=("exact", "prefer", "earliest", "latest", "any"),
        twists=(1, 2),
        exact_twists=(*_REQUEST, "new_time", "their_clock"),
        search_twists=(*_REQUEST, "zone", "hours", "away"),
        no_slot_share=0.08,
    ),
    "hard": Tier(
        "Piece a request together from mail and chat, follow a late change, and tell three audiences.",
        max_steps=25,
        level=6,
        points={
            **{"read_mail": 0.15, "read_chat": 0.15, "check_calendar": 0.15, "meeting": 5.55},
            **{"tell_requester": 2.0, "tell_lead": 1.0, "tell_others": 1.0},
        },
        people=11,
        guests=(2, 3),
        entries=6,
        timings=("prefer", "earliest", "earliest", "latest", "any"),
        twists=(3, 4),
        search_twists=(*_REQUEST, "zone", "hours", "away", "buffer"),
        late=("late_clash", "late_away", "late_newcomer", "late_longer"),
        no_slot_share=0.08,
    ),
    "expert": Tier(
        "Make room for a meeting by moving another, under both meetings' constraints and a late change.",
        max_steps=30,
        level=7,
        points={
            **{"read_request": 0.2, "check_calendar": 0.2, "move": 3.4, "tell_attendees": 1.6},
            **{"meeting": 3.0, "tell_requester": 1.6},
        },
        people=12,
        guests=(2, 2),
        entries=7,
        timings=("exact",),
        twists=(4, 5),
        exact_twists=(*_REQUEST, "their_clock", "second_choice", "zone", "hours", "away", "buffer"),
        late=("late_clash", "late_away"),
    ),
}
