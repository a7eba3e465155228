"""The first change times out, and is not made. In the look-alike it is, so that a blind retry makes it twice.

It has no `check`: `CompanyClerk.do` looks at the record after any time-out.
"""

from collections.abc import Sequence

from deskgym_tasks.office.clock import FLAKY_TOOL as COMPLICATION
from deskgym_tasks.office.scenario import Glitch
from deskgym_tasks.work import CompanyBuilder, Fact
from deskgym_tasks.world.rows import Row

__all__ = ["COMPLICATION", "plant"]


def plant(office: CompanyBuilder, rows: Sequence[Row]) -> Fact[list[Row]]:
    """The one of `rows` that it strikes. The request must change each of them, and delete none."""
    if (real := office.draws(COMPLICATION)) is None:
        return Fact([])
    row = office.rng.choice(rows)
    office.scenario.glitches.append(Glitch(frozenset([row.id]), applied=not real))
    return Fact([row], office.twist(COMPLICATION, real, row))
