"""Rescue a morning's schedule: clear its conflicts as the executive would wish, and answer the mail.

- `state`, `conflicts`, `tools`, `goals`, `duties`: the rules, which serve generated days and files alike.
- `tiers`, `layout`, `mail`, `generator`: how a day is drawn. `format_1`: how one is read from a file.
- `meanings`, `planner`, `solver`, `shortcuts`: ways to play.
"""

from deskgym_tasks.arena.task import ArenaTask
from deskgym_tasks.arena.tiers import STANDARD_SEEDS, TIERS

TASKS = tuple(ArenaTask(name, tier.summary, tier.max_steps) for name, tier in TIERS.items())

__all__ = ["STANDARD_SEEDS", "TASKS", "ArenaTask"]
