"""Customers' support tickets."""

from datetime import date
from typing import Literal

from deskgym_tasks.tools import tool
from deskgym_tasks.world.records import App, Value, create, delete_record, open_record, search_tool, update
from deskgym_tasks.world.rows import AccountId, PersonId, Prose, Row
from deskgym_tasks.world.world import World


class Ticket(Row, frozen=True, kw_only=True):
    table, plural, sorted_by, newest_first = "ticket", "tickets", "last_reply", True
    edited_by, removed_by = "update_ticket", "delete_record"

    title: str
    account: AccountId
    assignee: PersonId = ""
    status: Literal["open", "waiting", "closed"] = "open"
    """A waiting ticket waits for the customer."""
    priority: Literal["low", "normal", "high", "urgent"] = "normal"
    last_reply: date
    text: Prose = ""


search_tickets = search_tool(Ticket, "")


@tool
def create_ticket(
    world: World, title: Value, account: Value, assignee: Value = "", priority: Value = ""
) -> str:
    """Open a ticket."""
    given = {"title": title, "account": account, "assignee": assignee, "priority": priority}
    return create(world, Ticket, **given, last_reply="today")


@tool
def update_ticket(
    world: World, id: Value, assignee: Value = "", status: Value = "", priority: Value = ""
) -> str:
    """Change a ticket."""
    return update(world, Ticket, id, assignee=assignee, status=status, priority=priority)


TICKETS = App(
    "tickets", (Ticket,), (search_tickets, open_record, create_ticket, update_ticket, delete_record)
)
