"""What an arena has beside the shared rows."""

from typing import Annotated, cast

from deskgym_tasks.office import State
from deskgym_tasks.world.rows import LinkTo, PersonId, Row
from deskgym_tasks.world.world import World

MINUTES_PER_ACTION = 5

_MailId = Annotated[str, LinkTo(("mail",))]


class Delegation(Row, frozen=True, kw_only=True):
    """Who has the work that an email asks for."""

    table, plural, labelled_by = "delegation", "delegations", "to"

    email: _MailId
    to: PersonId


class Nickname(Row, frozen=True, kw_only=True):
    """Words by which `delegate_task` knows an email, besides its id and subject."""

    table, plural = "nickname", "nicknames"

    title: str
    email: _MailId


OWN_TABLES = (Delegation, Nickname)


class ArenaState(State):
    clock: int = 0
    """Minutes after midnight. Only moves, replies and delegations advance it."""
    replied_at: dict[str, int] = {}  # noqa: RUF012
    """When each email was last sent an answer or an attachment."""
    punctual: list[str] = []  # noqa: RUF012
    """The emails whose reply was sent in time, and has been true."""


def state_of(world: World) -> ArenaState:
    return cast(ArenaState, world.stored)
