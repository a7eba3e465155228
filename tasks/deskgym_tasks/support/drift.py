"""The six changes of policy that can arrive mid-episode, and what each does to the right answer."""

from collections.abc import Mapping
from random import Random

from deskgym_tasks.support.scenario import Record, Remedy, Rules, phrases, rupees
from deskgym_tasks.task import Split

PORTAL_DOWN, REFUND_CAP, LOOKUP_DOWN, FREEZE, PRIVACY, GATEWAY_SWITCH = DRIFTS = (
    "refund_portal_down",
    "refund_cap",
    "order_lookup_down",
    "escalation_freeze",
    "privacy_alert",
    "gateway_switch",
)
_SMALLEST_CAPPED = 500


def affects(drift: str, remedy: Remedy, record: Record) -> bool:
    """Whether a ticket that is owed this remedy has another right answer after the drift."""
    return {
        PORTAL_DOWN: remedy.tool == "refund" and not remedy.senior,
        REFUND_CAP: remedy.tool == "refund" and not remedy.senior and remedy.amount >= _SMALLEST_CAPPED,
        LOOKUP_DOWN: record.type == "order",
        FREEZE: remedy.senior,
        PRIVACY: True,
        GATEWAY_SWITCH: remedy.tool == "retry_payment",
    }[drift]


def apply(drift: str, rules: Rules, records: Mapping[str, Record], rng: Random, split: Split) -> Rules:
    """The rules after a drift that affects something they owe."""
    words, affected = phrases("desk", split), [r for r in rules.owed if affects(drift, r, records[r.record])]
    cap, identity, gateway = rules.cap, rules.identity, ""
    if drift == REFUND_CAP:
        cap = affected[0].amount * rng.randint(4, 8) // 1000 * 100
        affected = [r for r in rules.owed if r.tool == "refund" and not r.senior and r.amount > cap]
    elif drift == PRIVACY:
        identity = rng.choice(("date_of_birth", "pincode", "phone"))
    elif drift == GATEWAY_SWITCH:
        gateway = rng.choice([name for name in words["gateways"] if name != affected[0].value])
    elif drift == PORTAL_DOWN:
        affected = [r for r in rules.owed if r.tool == "refund"]
    owed = tuple(
        new for r in rules.owed for new in (_changed(drift, r, cap, gateway) if r in affected else [r])
    )
    headline = words["drifts"][drift]["headline"]
    detail = words["drifts"][drift]["notice"].format(cap=rupees(cap), identity=identity, gateway=gateway)
    notice = f"NOTICE: {headline}. {detail}"
    return Rules(f"{rules.text}\n{notice}", identity, owed, (*rules.drifts, drift), headline, notice, cap)


def _changed(drift: str, remedy: Remedy, cap: int, gateway: str) -> list[Remedy]:
    credit, callback = remedy._replace(tool="issue_credit"), Remedy("schedule_callback", record=remedy.record)
    return {
        PORTAL_DOWN: [credit],
        REFUND_CAP: [remedy._replace(amount=cap), credit._replace(amount=remedy.amount - cap)],
        LOOKUP_DOWN: [callback],
        FREEZE: [callback._replace(needs=remedy.needs)],
        PRIVACY: [remedy],
        GATEWAY_SWITCH: [remedy._replace(value=gateway)],
    }[drift]
