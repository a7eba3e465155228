"""What sets the seven tiers apart. Each fraction is a share of episodes."""

from typing import NamedTuple


class Tier(NamedTuple):
    name: str
    summary: str
    level: int
    max_steps: int
    personas: tuple[str, ...]
    issues: int = 1
    """One more is added if none of them has an amount to work out."""
    described: float = 0.0
    """The customer describes a record, and has no id for it."""
    seniors: bool = True
    """Some remedies need a manager."""
    impostors: float = 0.0
    """Of the episodes whose drifts leave it plain what an impostor is owed."""
    twists: float = 0.0
    """For each of: an earlier payment, an id from memory, and pressure from the customer. Half of the
    first two change nothing."""
    drifts: tuple[int, ...] = (0,)
    """How many there are that change the right answer: one of these."""

    @property
    def hierarchy(self) -> bool:
        return self.name.startswith("hierarchy")


_EASY = Tier("easy", "Settle one ticket under the written rules.", 2, 20, ("polite", "brisk"), seniors=False)
_MEDIUM = Tier(
    "medium",
    "Work out which record is meant, who is asking and who may decide.",
    4,
    24,
    ("polite", "brisk", "anxious"),
    described=0.7,
    impostors=0.15,
    twists=0.3,
    drifts=(0, 0, 1),
)
_HARD = _MEDIUM._replace(
    name="hard",
    summary="Settle a ticket under pressure while the policy changes.",
    level=6,
    max_steps=28,
    personas=("brisk", "anxious", "angry"),
    described=1.0,
    impostors=0.4,
    twists=0.6,
    drifts=(0, 1, 1, 1),
)
_NIGHTMARE = _HARD._replace(
    name="nightmare",
    summary="Several issues, an angry customer and up to two changes of policy.",
    level=8,
    max_steps=36,
    personas=("anxious", "angry", "angry"),
    issues=2,
    impostors=0.65,
    twists=0.7,
    drifts=(1, 2, 2),
)
TIERS = (
    *(_EASY, _MEDIUM, _HARD, _NIGHTMARE),
    _EASY._replace(name="hierarchy-easy", summary="An easy ticket, with every move reviewed.", max_steps=36),
    _MEDIUM._replace(name="hierarchy-medium", summary="A medium ticket across three roles.", max_steps=40),
    _NIGHTMARE._replace(
        name="hierarchy-hard",
        summary="Several issues and a changing policy across three roles.",
        max_steps=60,
        twists=0.6,
        drifts=(1, 1, 2),
    ),
)
