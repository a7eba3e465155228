"""What each tier holds, and the seeds on which results are compared."""

from collections.abc import Mapping
from typing import NamedTuple

from deskgym_tasks.task import Split

STANDARD_SEEDS: Mapping[Split, range] = {"train": range(80), "test": range(80, 100)}
"""The standard set, `arena-100`: 80 seeds to train on, and 20 of the held-out split."""


class Tier(NamedTuple):
    summary: str
    max_steps: int
    level: int
    hours: tuple[tuple[float, float], ...]
    """The working days to choose from."""
    conflicts: int
    habits: int
    """Preferences that close a part of the day to every moved meeting."""
    longest_habit: int
    """In half hours."""
    limits: int
    """Guests who can only be moved to a part of the day."""
    time_questions: int
    deadlines: int
    late_changes: tuple[tuple[str, ...], ...]
    """The kinds that each late change may be of."""
    spare_slots: int
    """The most half hours that a solved day leaves open to a moved meeting."""
    twists: float
    """The chance that a fact must be worked out, or is overtaken by later mail."""


TIERS = {
    "easy": Tier(
        summary="Clear two conflicts around unstated preferences, and answer two emails.",
        max_steps=15,
        level=2,
        hours=((9, 17), (9, 17.5), (8.5, 17)),
        conflicts=2,
        habits=2,
        longest_habit=5,
        limits=1,
        time_questions=1,
        deadlines=1,
        late_changes=(),
        spare_slots=0,
        twists=0.0,
    ),
    "medium": Tier(
        summary="Clear four conflicts around preferences and a guest's limits, then meet a late change.",
        max_steps=28,
        level=4,
        hours=((8.5, 18), (9, 18), (8, 17.5)),
        conflicts=4,
        habits=2,
        longest_habit=5,
        limits=2,
        time_questions=2,
        deadlines=1,
        late_changes=(("handover", "handover", "summons", "dropout"),),
        spare_slots=1,
        twists=0.4,
    ),
    "hard": Tier(
        summary="Pack six conflicts into a full day, against two deadlines and two late changes.",
        max_steps=40,
        level=6,
        hours=((8, 18.5), (8, 19), (8.5, 19)),
        conflicts=6,
        habits=3,
        longest_habit=4,
        limits=3,
        time_questions=3,
        deadlines=2,
        late_changes=(("handover",), ("summons", "dropout")),
        spare_slots=0,
        twists=0.8,
    ),
}
