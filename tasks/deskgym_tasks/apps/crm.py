"""Customers, suppliers and deals. Their contacts are in the directory."""

from datetime import date
from typing import Literal

from deskgym_tasks.tools import tool
from deskgym_tasks.world.records import App, Value, search_tool, update
from deskgym_tasks.world.rows import AccountId, Money, PersonId, Row
from deskgym_tasks.world.world import World


class Account(Row, frozen=True, kw_only=True):
    table, plural, named, edited_by = "account", "accounts", True, "update_account"

    title: str
    kind: Literal["customer", "supplier"]
    owner: PersonId
    contact: PersonId
    region: Literal["north", "south", "east", "west"]
    tier: Literal["standard", "gold"]


class Deal(Row, frozen=True, kw_only=True):
    table, plural, sorted_by, newest_first, edited_by = "deal", "deals", "closes", True, "update_deal"

    title: str
    account: AccountId
    owner: PersonId
    stage: Literal["lead", "proposal", "negotiation", "won", "lost"]
    kind: Literal["new", "renewal", "pilot"]
    amount: Money
    closes: date


search_accounts = search_tool(Account, "Customers and suppliers.", "kind", "owner", "region", "tier")
search_deals = search_tool(Deal, "")


@tool
def update_account(world: World, id: Value, owner: Value = "", contact: Value = "", tier: Value = "") -> str:
    """Change an account."""
    return update(world, Account, id, owner=owner, contact=contact, tier=tier)


@tool
def update_deal(
    world: World, id: Value, owner: Value = "", stage: Value = "", amount: Value = "", closes: Value = ""
) -> str:
    """Change a deal."""
    return update(world, Deal, id, owner=owner, stage=stage, amount=amount, closes=closes)


CRM = App("crm", (Account, Deal), (search_accounts, search_deals, update_account, update_deal))
