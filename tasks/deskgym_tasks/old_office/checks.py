"""The objectives that any office family can use.

A family's vocabulary is a union of these and its own, told apart by their `check` field:

    Check = Annotated[Read | MyCheck, Field(discriminator="check")]
    objectives: Annotated[tuple[Check, ...], DISTINCT_OBJECTIVES, Field(min_length=1)]
"""

from typing import Literal

from deskgym_tasks.format_1.fields import ChannelRef, EmailRef, record
from deskgym_tasks.format_1.story import Objective
from deskgym_tasks.old_office.world import Office


@record
class Read(Objective):
    """Every one of these emails and channels has been read."""

    check: Literal["read"] = "read"
    emails: tuple[EmailRef, ...] = ()
    channels: tuple[ChannelRef, ...] = ()

    def credit(self, office: Office) -> float:
        read = office.state.read
        for email in self.emails:
            if email not in read:
                return 0.0
        for channel in self.channels:
            if f"#{channel}" not in read:
                return 0.0
        return 1.0
