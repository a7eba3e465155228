"""A support desk with three roles, a simulated customer and a policy that changes.

- `records`, `policy`, `scenario`: the rows, what the rules owe, and what an episode holds.
- `tiers`, `kinds`, `issues`, `customer`, `generate`, `goals`: how a ticket is drawn, and what it wants.
- `tools`, `desk`: what the roles can do, and in what order.
- `dossier`, `colleagues`, `solver`: what follows from what has been shown, and those who act on it.
- `models`: the optional customer's voice and judge.
"""

from deskgym_tasks.support.task import SupportTask
from deskgym_tasks.support.tiers import TIERS

TASKS = tuple(SupportTask(tier) for tier in TIERS)

__all__ = ["TASKS", "SupportTask"]
