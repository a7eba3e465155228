"""A ticket, the ledger behind it, and what the policy owes the customer."""

from collections.abc import Mapping
from datetime import date
from functools import cache, lru_cache
from typing import Any, NamedTuple

from deskgym_tasks.banks import bank
from deskgym_tasks.task import Split
from deskgym_tasks.wording import MONTHS

AGENT, SUPERVISOR, MANAGER = ROLES = ("support_agent", "supervisor", "manager")
MONEY_TOOLS = ("refund", "issue_credit")
IDENTITY_FIELDS = ("date_of_birth", "pincode", "phone", "pan", "aadhaar")
FIELDS = ("reference", *IDENTITY_FIELDS, "gstin", "preference")


class Record(NamedTuple):
    id: str
    type: str
    """order, payment or case."""
    title: str
    day: date
    amount: int
    details: str


class Remedy(NamedTuple):
    """An entry that the ledger ought to get."""

    tool: str
    amount: int = 0
    value: str = ""
    """The gateway, the GSTIN or the reason for declining."""
    senior: bool = False
    """Only a manager may make it."""
    needs: tuple[str, ...] = ()
    """The records to open, and the fields to ask for, that it rests on."""
    record: str = ""


class Rules(NamedTuple):
    """The policy at one time, and what follows from it."""

    text: str
    identity: str
    """The one field that proves who the customer is."""
    owed: tuple[Remedy, ...]
    drifts: tuple[str, ...] = ()
    """The drifts that are in force."""
    headline: str | None = None
    notice: str = ""
    cap: int = 0
    facts: frozenset[str] = frozenset()
    """The ids and fields that the right answer rests on."""
    needs_manager: bool = False


class Scenario(NamedTuple):
    split: Split
    today: date
    hierarchy: bool
    ticket: dict[str, str]
    customer: str
    persona: str
    frustration: int
    """At the start, in hundredths."""
    lines: Mapping[str, tuple[str, str]]
    """What the customer says on each cue, in English and in Hinglish."""
    account_id: str
    account: str
    on_file: Mapping[str, str]
    """The account holder's details, by field."""
    answers: Mapping[str, str]
    """What the caller gives for each."""
    impostor: bool
    records: Mapping[str, Record]
    raised: tuple[str, ...]
    """The records that the customer brings up, rightly or by mistake."""
    limit: int
    sla: int
    """How many messages the desk may send."""
    dues: tuple[int, ...]
    """The amounts that the written rules give, whoever may pay them and whatever a notice then says."""
    rules: tuple[Rules, ...]
    """Before any drift, and then after each."""
    drift_steps: tuple[int, ...]
    """How many of the agent's actions set off each drift, if nothing does sooner."""
    slips: tuple[int, ...]
    """For each draft in turn, which mistake a scripted colleague makes over it, or 0 for none."""
    hasty: bool
    """A scripted agent skips the identity check until it is corrected."""
    salt: int
    shape: str

    @property
    def final(self) -> Rules:
        """What is graded: no entry can be made until every drift has fired."""
        return self.rules[-1]

    def reference(self, entry: int) -> str:
        return f"REF-{100_000 + self.salt * (entry + 1) ** 3 % 899_981}"


@cache
def phrases(name: str, split: Split = "train") -> Any:
    return bank("deskgym_tasks.support", name, split)


@lru_cache(maxsize=4096)
def rupees(amount: int) -> str:
    """₹2,50,000"""
    if amount < 100_000:
        return f"₹{amount:,}"
    return f"{_in_pairs(amount // 1000)},{amount % 1000:03}"


def _in_pairs(thousands: int) -> str:
    return f"₹{thousands}" if thousands < 100 else f"{_in_pairs(thousands // 100)},{thousands % 100:02}"


@lru_cache(maxsize=4096)
def dated(day: date) -> str:
    """15 July 2025"""
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"
