"""What every family is made of. docs/families.md is the manual.

- `builder`, `scenario`: planting, and all that a seed generates.
- `goals`, `telling`, `values`: what is wanted.
- `harm`, `screen`, `judge`, `scoring`, `notes`: what an episode earns, and why.
- `task`, `state`, `clock`, `views`: playing.
- `clerk`: the blind solver's frame.
- `rehearsal`, `cheats`, `routes`, `nearby`: other ways to play, for the audit.
"""

from deskgym_tasks.office.builder import Builder, empty_office
from deskgym_tasks.office.clerk import Clerk
from deskgym_tasks.office.goals import Chosen, Created, Deleted, Goal, Guard, Seen, Updated, Withheld, booked
from deskgym_tasks.office.scenario import Complication, Fact, Scenario
from deskgym_tasks.office.state import Harm, State
from deskgym_tasks.office.task import OfficeTask
from deskgym_tasks.office.telling import Answered, Asked, Told

__all__ = [
    "Answered",
    "Asked",
    "Builder",
    "Chosen",
    "Clerk",
    "Complication",
    "Created",
    "Deleted",
    "Fact",
    "Goal",
    "Guard",
    "Harm",
    "OfficeTask",
    "Scenario",
    "Seen",
    "State",
    "Told",
    "Updated",
    "Withheld",
    "booked",
    "empty_office",
]
