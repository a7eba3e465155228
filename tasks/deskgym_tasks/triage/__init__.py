"""One final decision for each email, under a written policy that changes with the episode.

- `scenario`, `desk`, `tools`: what a file or a generator describes, and how an agent works through it.
- `marking`, `task`, `cheats`: the score and rewards, the solver, and what must not pay.
- `tiers`, `policy`, `cast`, `memo`, `mail`, `generator`: how a seed becomes a policy and an inbox.
"""

from deskgym_tasks.triage.task import Triage
from deskgym_tasks.triage.tiers import TIERS

TASKS = tuple(Triage(name, tier.summary, tier.max_steps) for name, tier in TIERS.items())

__all__ = ["TASKS", "Triage"]
