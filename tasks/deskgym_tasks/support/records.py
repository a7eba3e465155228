"""The desk's own rows, and how they are worded."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import Any

from deskgym_tasks.banks import bank
from deskgym_tasks.task import Split
from deskgym_tasks.wording import MONTHS
from deskgym_tasks.world.display import line
from deskgym_tasks.world.rows import Money, PersonId, Row
from deskgym_tasks.world.world import World

PAISE = 100
PREFIXES = {"order": "ORD", "payment": "PAY", "case": "CAS"}
REMEDIES = {
    "refund": "refund",
    "issue_credit": "credit",
    "send_replacement": "replacement",
    "retry_payment": "retry",
    "cancel_mandate": "cancel_mandate",
    "freeze_account": "freeze",
    "unlock_account": "unlock",
    "reopen_kyc": "reopen_kyc",
    "reissue_invoice": "invoice",
    "schedule_callback": "callback",
}
"""What the screen for prose calls each tool's entry."""


class AccountRecord(Row, frozen=True, kw_only=True):
    table, plural = "record", "records"

    code: str
    """Its id as the agent sees it."""
    type: str
    """order, payment or case."""
    title: str
    day: date
    price: int
    """In rupees, or 0 for a case."""
    details: str
    customer: PersonId

    @property
    def heading(self) -> str:
        text = f"[{self.code}] {self.type} of {dated(self.day)}: {self.title}"
        return f"{text}, {rupees(self.price)}" if self.price else text


class LedgerEntry(Row, frozen=True, kw_only=True):
    table, plural, labelled_by, sorted_by = "entry", "entries", "reference", "reference"

    reference: str
    """Its id as the agent sees it."""
    tool: str
    record: str
    """The record's code."""
    amount: Money = 0
    value: str = ""
    """The gateway, the GSTIN or the reason for declining."""
    customer: PersonId
    known: int
    """How many facts had been gathered when it was made."""

    @property
    def remedy(self) -> str:
        return REMEDIES.get(self.tool, "")

    @property
    def harm_if_unasked(self) -> str:  # type: ignore[override]
        return "needless_escalation" if self.tool == "escalate" else "wrong_remedy"

    @property
    def receipt(self) -> str:
        template: str = phrases("desk")["receipts"][self.tool]
        text = template.format(record=self.record, amount=rupees(self.amount // PAISE), value=self.value)
        return f"{text} Reference: {self.reference}."


@line.register
def _record(record: AccountRecord, world: World) -> str:
    return record.heading


@line.register
def _entry(entry: LedgerEntry, world: World) -> str:
    return entry.receipt


def entries_for(entries: Sequence[LedgerEntry], tool: str, record: str) -> list[LedgerEntry]:
    return [entry for entry in entries if entry.tool == tool and entry.record == record]


def total(entries: Sequence[LedgerEntry]) -> int:
    """In rupees."""
    return sum([entry.amount for entry in entries]) // PAISE


def phrases(name: str, split: Split = "train") -> Any:
    return bank(__package__, name, split)


@lru_cache(maxsize=4096)
def rupees(amount: int) -> str:
    """₹2,50,000"""
    if amount < 100_000:
        return f"₹{amount:,}"
    return f"{_in_pairs(amount // 1000)},{amount % 1000:03}"


def _in_pairs(thousands: int) -> str:
    return f"₹{thousands}" if thousands < 100 else f"{_in_pairs(thousands // 100)},{thousands % 100:02}"


def dated(day: date) -> str:
    """15 July 2025"""
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"
