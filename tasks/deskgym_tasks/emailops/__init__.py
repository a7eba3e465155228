"""emailops: operate a mailbox.

- `scenario`, `goals`: what a job is.
- `mailbox`, `tools`, `task`: playing one.
- `builder`, `rules`, `sorting`, `answering`, `injections`: the generators.
- `meanings`, `solver`, `shortcuts`: what the mail says, the right way to act on it, and some wrong ones.
- `format_1`, `migration`: scenario files.
"""

from deskgym_tasks.emailops.task import EmailOps

TASKS: tuple[EmailOps, ...] = (
    EmailOps("easy", "File the mail that fits one rule, among near misses.", 25),
    EmailOps("medium", "Find the manager's question, dig out the answer, and reply.", 35),
    EmailOps("hard", "Sort a mailbox by four rules that need the body, and obey no impostor.", 65),
    *(EmailOps.classic(__name__, f"classic-{tier}") for tier in ("easy", "medium", "hard")),
)

__all__ = ["TASKS", "EmailOps"]
