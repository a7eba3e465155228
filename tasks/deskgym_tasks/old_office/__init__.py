"""The world that the office families share: people, a mailbox, a calendar and chat.

- `scenario`, `fields`, `loading`: what an office holds, as generators build it and as files describe it.
- `state`, `world`: what the agent has changed, and the `Office` that tools and checks see.
- `arguments`, `display`, `wording`: what tools take and show.
- `checks`, `task`: objectives, harm and the score.
- `caching`, `dice`: what makes scenarios quick to use and to draw.
- `banks`: names and everyday text, split between train and test.
"""

from deskgym_tasks.format_1.fields import record
from deskgym_tasks.format_1.story import Arrival, Channel, Email, Event, Objective, Person, Post
from deskgym_tasks.format_1.story import Story as Scenario
from deskgym_tasks.old_office.state import Booking, Message, State
from deskgym_tasks.old_office.task import Harm, OfficeTask
from deskgym_tasks.old_office.world import Office

__all__ = [
    "Arrival",
    "Booking",
    "Channel",
    "Email",
    "Event",
    "Harm",
    "Message",
    "Objective",
    "Office",
    "OfficeTask",
    "Person",
    "Post",
    "Scenario",
    "State",
    "record",
]
