"""What each generated tier holds."""

from msgspec import Struct

from deskgym_tasks.triage.inbox import VERBS, Verb


class Tier(Struct, frozen=True):
    summary: str
    level: int
    scenario_bytes: int
    max_steps: int
    emails: int
    actions: tuple[Verb, ...]
    routine_topics: int
    """How many come from services, and again how many from colleagues."""
    overrides: int
    """Rules that cut across topics."""
    spare_traits: float
    """Scales the odds that their mail has such a rule's trait by chance, so that headers tell nothing."""
    requests: int = 0
    """Topics with an amount, a deadline and a file, on which their rules turn."""
    branches: int = 0
    """Conditions in each of those rules."""
    labelled: bool = False
    threads: bool = False
    """Also phishing, questions to answer, and amounts and dates that must be worked out."""


TIERS = {
    "easy": Tier(
        summary="Keep, archive or delete 5 emails under a short written policy.",
        level=2,
        scenario_bytes=17_000,
        max_steps=10,
        emails=5,
        actions=VERBS[:3],
        routine_topics=5,
        overrides=1,
        spare_traits=0,
    ),
    "medium": Tier(
        summary="Decide, rank and categorise 8 emails by amount, deadline, sender and attachment.",
        level=4,
        scenario_bytes=34_000,
        max_steps=16,
        emails=8,
        actions=VERBS[:5],
        routine_topics=2,
        overrides=2,
        spare_traits=1,
        requests=3,
        branches=1,
        labelled=True,
    ),
    "hard": Tier(
        summary="Decide 10 emails with every tool, among phishing and threads that change the facts.",
        level=6,
        scenario_bytes=70_000,
        max_steps=30,
        emails=10,
        actions=VERBS,
        routine_topics=2,
        overrides=2,
        spare_traits=0.5,
        requests=3,
        branches=2,
        labelled=True,
        threads=True,
    ),
}
