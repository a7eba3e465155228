"""One final decision for each email, under a written policy that changes with the episode.

- `inbox`, `tools`: the mail that waits, and how an agent works through it.
- `goals`, `solver`, `task`: what is wanted and paid, and the blind solver with its checks.
- `tiers`, `policy`, `cast`, `memo`, `mail`, `generator`: how a seed becomes a policy and an inbox.
- `format_1`: scenario files.
"""

from deskgym_tasks.triage.task import Triage
from deskgym_tasks.triage.tiers import TIERS

TASKS = tuple(map(Triage.generated_tier, TIERS))

__all__ = ["TASKS", "Triage"]
