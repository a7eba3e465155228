"""A grammar of short requests: perhaps a condition, then a deed, then who is to be told.

Each part plants its rows, words itself, gives its goals, and is done blind by the clerk.

- `names`: the ways in which a request points at someone.
- `selections`, `sources`: some of a table's rows, and the tables and filters that there are.
- `actions`: what can be done to a row.
- `deed`, `on_rows`, `on_one`, `bookings`: what is asked for.
- `grammar`, `workflow`: which parts go together, and the request that they make.
"""

from deskgym_tasks.workflows.errands.workflow import Errands

__all__ = ["Errands"]
