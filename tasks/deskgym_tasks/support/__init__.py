"""A support desk with three roles, a simulated customer and a policy that changes.

- `tiers`, `kinds`, `drift`, `customer`, `generate`: how a `scenario` is drawn.
- `state`, `moves`, `tools`, `desk`, `turns`: what the roles can do, and in what order.
- `messages`, `ledger`, `review`, `grading`: what their moves are worth.
- `script`, `colleagues`, `cheats`: the solver, scripted colleagues, and play that must not pay.
- `models`: the optional customer's voice and judge.
"""

from deskgym_tasks.support.task import SupportTask
from deskgym_tasks.support.tiers import TIERS

TASKS = tuple(SupportTask(tier) for tier in TIERS)

__all__ = ["TASKS", "SupportTask"]
