"""What a ticket is owed: the written rules' remedies, as an impostor and the notices change them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deskgym_tasks.office import Complication
from deskgym_tasks.support.records import PREFIXES

MONEY_TOOLS = ("refund", "issue_credit")
IDENTITY_FIELDS = ("date_of_birth", "pincode", "phone", "pan", "aadhaar")
FIELDS = ("reference", *IDENTITY_FIELDS, "gstin", "preference")

PORTAL_DOWN, REFUND_CAP, LOOKUP_DOWN, FREEZE, PRIVACY, GATEWAY_SWITCH = DRIFTS = (
    "refund_portal_down",
    "refund_cap",
    "order_lookup_down",
    "escalation_freeze",
    "privacy_alert",
    "gateway_switch",
)
IMPOSTOR, MISREMEMBERED, PART_PAID = "impostor", "misremembered_id", "part_paid"
COMPLICATIONS = {name: Complication(name, 3) for name in (IMPOSTOR, MISREMEMBERED, PART_PAID, *DRIFTS)}


class Remedy(NamedTuple):
    """An entry that the ledger ought to get."""

    tool: str
    amount: int = 0
    """In rupees."""
    value: str = ""
    """The gateway, the GSTIN or the reason for declining."""
    senior: bool = False
    """Only a manager may make it."""
    needs: tuple[str, ...] = ()
    """The codes of the records to open, and the fields to ask for, that it rests on."""
    record: str = ""


class Ruling(NamedTuple):
    """What the written rules make of one record."""

    remedies: tuple[Remedy, ...]
    paid: int = 0
    """What was paid back earlier, and has been taken off."""


class Notice(NamedTuple):
    """A change of policy. Each drift uses at most one of the other fields."""

    drift: str
    cap: int = 0
    identity: str = ""
    gateway: str = ""

    def amend(self, remedy: Remedy) -> tuple[Remedy, ...]:
        is_refund = remedy.tool == "refund"
        if self.drift == PORTAL_DOWN and is_refund:
            return (remedy._replace(tool="issue_credit"),)
        if self.drift == REFUND_CAP and is_refund and not remedy.senior and remedy.amount > self.cap:
            rest = remedy._replace(tool="issue_credit", amount=remedy.amount - self.cap)
            return remedy._replace(amount=self.cap), rest
        if self.hides(remedy.record):
            return (Remedy("schedule_callback", record=remedy.record),)
        if self.drift == FREEZE and remedy.senior:
            return (Remedy("schedule_callback", needs=remedy.needs, record=remedy.record),)
        if self.drift == GATEWAY_SWITCH and remedy.tool == "retry_payment":
            return (remedy._replace(value=self.gateway),)
        return (remedy,)

    def affects(self, remedy: Remedy) -> bool:
        return self.amend(remedy) != (remedy,)

    def hides(self, code: str) -> bool:
        """Whether the record can no longer be opened."""
        return self.drift == LOOKUP_DOWN and code.startswith(PREFIXES["order"])


def owed(
    written: Iterable[Remedy], notices: Sequence[Notice], *, impostor: bool, hierarchy: bool
) -> list[Remedy]:
    """A manager's remedy comes last. On a desk with no manager, only its escalation is owed."""
    remedies = [_refused(each) if impostor and each.tool != "refund" else each for each in written]
    for notice in notices:
        remedies = [amended for remedy in remedies for amended in notice.amend(remedy)]
    return [
        Remedy("escalate", needs=each.needs, record=each.record) if each.senior and not hierarchy else each
        for each in sorted(remedies, key=lambda remedy: remedy.senior)
    ]


def identity_field(written: str, notices: Sequence[Notice]) -> str:
    return next((notice.identity for notice in notices if notice.identity), written)


def _refused(remedy: Remedy) -> Remedy:
    return Remedy("decline_request", value="identity_mismatch", needs=(remedy.record,), record=remedy.record)
