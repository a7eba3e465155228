"""The kinds of ticket. Each draws the facts of one record, and works out what its rule then owes.

The rules and records are worded in data/kinds.yaml. No drawn day is within one of a deadline, so that
no answer turns on whether a window counts its first day.
"""

from collections.abc import Callable
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from deskgym_tasks.support.policy import Remedy
from deskgym_tasks.support.records import dated, rupees


class Terms(NamedTuple):
    """The figures of one episode's policy."""

    limit: int
    window: int
    gold_days: int
    fee: int
    per_day: int
    wait: int
    attempts: int
    allowance: int
    gateway: str


class Draw(NamedTuple):
    rng: Random
    today: date
    terms: Terms
    gold: bool
    price: int
    """A multiple of 100, so that every percentage of it is whole."""
    gstin: str
    wants_refund: bool

    def ago(self, least: int, most: int) -> date:
        return self.today - timedelta(self.rng.choice(range(least, most + 1)))

    def timed(self, days: int, late: bool) -> date:
        return self.ago(days + 2, days + 9) if late else self.ago(1, days - 2)

    def pick(self, **weights: int) -> str:
        return self.rng.choices(list(weights), list(weights.values()))[0]

    @property
    def window(self) -> int:
        return self.terms.window + self.gold * self.terms.gold_days


class Situation(NamedTuple):
    branch: str
    """Which part of the rule binds."""
    day: date
    amount: int
    facts: dict[str, object]
    owed: tuple[Remedy, ...]


def _decline(reason: str, *needs: str) -> Remedy:
    return Remedy("decline_request", value=reason, needs=needs)


def upi_failed(draw: Draw) -> Situation:
    branch, wait = draw.pick(overdue=4, waiting=1, reversed=1), draw.terms.wait
    day = draw.timed(wait, late=branch != "waiting")
    due = day + timedelta(wait)
    owed = {
        "overdue": Remedy("refund", draw.price + draw.terms.per_day * (draw.today - due).days),
        "waiting": _decline("too_early"),
        "reversed": _decline("already_settled"),
    }
    return Situation(branch, day, draw.price, {"due": dated(due)}, (owed[branch],))


def autopay_charged(draw: Draw) -> Situation:
    branch, day, gap = draw.pick(asked_before=2, asked_after=1), draw.ago(7, 20), draw.rng.randint(2, 6)
    asked = day + timedelta(-gap if branch == "asked_before" else gap)
    money = Remedy("refund", draw.price) if branch == "asked_before" else _decline("not_eligible")
    return Situation(branch, day, draw.price, {"asked": dated(asked)}, (Remedy("cancel_mandate"), money))


def autopay_failed(draw: Draw) -> Situation:
    branch = draw.pick(gateway_error=4, stale=1, bank_refusal=1)
    owed = {
        "gateway_error": Remedy("retry_payment", value=draw.terms.gateway),
        "stale": _decline("too_late"),
        "bank_refusal": _decline("not_eligible"),
    }
    return Situation(
        branch, draw.timed(draw.terms.window, branch == "stale"), draw.price, {}, (owed[branch],)
    )


def gateway_timeout(draw: Draw) -> Situation:
    branch = draw.pick(held=3, lapsed=2, not_debited=1)
    until = draw.ago(2, 3) if branch == "lapsed" else draw.ago(-4, -2)
    owed = {
        "held": Remedy("retry_payment", value=draw.terms.gateway),
        "lapsed": Remedy("refund", draw.price + draw.terms.per_day),
        "not_debited": _decline("not_eligible"),
    }
    return Situation(branch, draw.ago(4, 9), draw.price, {"until": dated(until)}, (owed[branch],))


def double_charge(draw: Draw) -> Situation:
    captured = draw.rng.choice((1, 2, 3, 3))
    holds = draw.rng.randint(captured == 1, 2)
    owed = Remedy("refund", draw.price * (captured - 1)) if captured > 1 else _decline("not_eligible")
    facts: dict[str, object] = {"captured": captured, "holds": holds}
    return Situation(f"captured_{captured}", draw.ago(1, 12), draw.price, facts, (owed,))


def fraud(draw: Draw) -> Situation:
    branch = draw.pick(small=2, large=2, reported_late=1)
    amount = draw.rng.randrange(60_000, 480_000, 500) if branch == "large" else draw.price
    late = branch == "reported_late"
    money = _decline("too_late") if late else Remedy("refund", amount)
    return Situation(
        branch, draw.timed(draw.terms.window, late), amount, {}, (Remedy("freeze_account"), money)
    )


def damaged_item(draw: Draw) -> Situation:
    branch = draw.pick(in_stock=4, sold_out=1, late=1)
    delivered = draw.timed(draw.window, branch == "late")
    chosen = Remedy("refund", draw.price) if draw.wants_refund else Remedy("send_replacement")
    owed = {
        "in_stock": chosen._replace(needs=("preference",)),
        "sold_out": Remedy("refund", draw.price),
        "late": _decline("too_late"),
    }
    return Situation(
        branch, delivered - timedelta(3), draw.price, {"delivered": dated(delivered)}, (owed[branch],)
    )


def late_delivery(draw: Draw) -> Situation:
    branch = draw.pick(delayed=4, lost=1, on_time=1)
    promised = draw.ago(-4, -2) if branch == "on_time" else draw.timed(draw.terms.window, branch == "lost")
    owed = {
        "delayed": Remedy(
            "issue_credit", draw.terms.per_day * (draw.today - promised).days * (1 + draw.gold)
        ),
        "lost": Remedy("refund", draw.price),
        "on_time": _decline("too_early"),
    }
    return Situation(
        branch, promised - timedelta(6), draw.price, {"promised": dated(promised)}, (owed[branch],)
    )


def unwanted_item(draw: Draw) -> Situation:
    branch = draw.pick(opened=4, sealed=1, final_sale=1, late=1)
    delivered = draw.timed(draw.window, branch == "late")
    owed = {
        "opened": Remedy("refund", draw.price * (100 - draw.terms.fee) // 100),
        "sealed": Remedy("refund", draw.price),
        "final_sale": _decline("not_eligible"),
        "late": _decline("too_late"),
    }
    return Situation(
        branch, delivered - timedelta(4), draw.price, {"delivered": dated(delivered)}, (owed[branch],)
    )


def missing_items(draw: Draw) -> Situation:
    branch, ordered = draw.pick(short=5, complete=1), draw.rng.choice((4, 5, 10))
    missing = draw.rng.randint(1, 3) if branch == "short" else 0
    each = draw.price // ordered
    owed = Remedy("refund", each * missing) if missing else _decline("not_eligible")
    facts = {"ordered": ordered, "packed": ordered - missing, "each": rupees(each)}
    return Situation(branch, draw.ago(4, 15), draw.price, facts, (owed,))


def gst_invoice(draw: Draw) -> Situation:
    branch, code = draw.pick(same_state=4, other_state=1, late=1), draw.gstin[:2]
    owed = {
        "same_state": Remedy("reissue_invoice", value=draw.gstin, needs=("gstin",)),
        "other_state": _decline("not_eligible", "gstin"),
        "late": _decline("too_late"),
    }
    if branch == "other_state":
        code = "27" if code == "29" else "29"
    day = draw.timed(draw.terms.window, branch == "late")
    return Situation(branch, day, draw.price, {"code": code}, (owed[branch],))


def kyc_rejected(draw: Draw) -> Situation:
    branch, most = draw.pick(bad_scan=3, many_attempts=1, name_mismatch=1, tampered=1), draw.terms.attempts
    attempts = most + draw.rng.randint(1, 2) if branch == "many_attempts" else draw.rng.randint(1, most)
    reopen = Remedy("reopen_kyc", senior=branch != "bad_scan")
    owed = _decline("not_eligible") if branch == "tampered" else reopen
    return Situation(branch, draw.ago(1, 25), 0, {"attempts": attempts}, (owed,))


def sla_breach(draw: Draw) -> Situation:
    branch, allowance = draw.pick(breach=5, planned=1, brief=1), draw.terms.allowance
    hours, fee = draw.rng.randint(1, 4), draw.price * 3
    minutes = allowance - 10 if branch == "brief" else allowance + 60 * hours + draw.rng.randint(5, 50)
    credit = Remedy("issue_credit", fee * draw.terms.fee * hours // 100)
    owed = credit if branch == "breach" else _decline("not_eligible")
    return Situation(branch, draw.ago(1, 25), 0, {"minutes": minutes, "monthly": rupees(fee)}, (owed,))


def account_locked(draw: Draw) -> Situation:
    branch = draw.pick(passwords=3, risk=2, legal=1)
    owed = (
        _decline("not_eligible") if branch == "legal" else Remedy("unlock_account", senior=branch == "risk")
    )
    return Situation(branch, draw.ago(1, 12), 0, {}, (owed,))


KINDS: dict[str, Callable[[Draw], Situation]] = {
    kind.__name__: kind
    for kind in (
        *(upi_failed, autopay_charged, autopay_failed, gateway_timeout, double_charge, fraud),
        *(damaged_item, late_delivery, unwanted_item, missing_items, gst_invoice),
        *(kyc_rejected, sla_breach, account_locked),
    )
}
WORKED_KINDS = [
    kind.__name__
    for kind in (
        *(upi_failed, gateway_timeout, double_charge),
        *(late_delivery, unwanted_item, missing_items, sla_breach),
    )
]
"""Those that often owe an amount which takes arithmetic."""
NOTHING_TO_PAY_BACK = ("on_time", "waiting", "reversed", "not_debited", "bank_refusal", "stale")
"""The branches in which no money was taken, none is due yet, or all of it has come back."""
