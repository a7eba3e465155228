"""Draws the problems that a ticket raises, and the other records of its account."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import islice
from typing import NamedTuple

from deskgym_tasks.office import Builder
from deskgym_tasks.support.kinds import KINDS, NOTHING_TO_PAY_BACK, WORKED_KINDS, Draw, Situation, Terms
from deskgym_tasks.support.policy import (
    IMPOSTOR,
    LOOKUP_DOWN,
    MONEY_TOOLS,
    PRIVACY,
    Notice,
    Remedy,
    Ruling,
    owed,
)
from deskgym_tasks.support.records import PREFIXES, AccountRecord, phrases, rupees
from deskgym_tasks.support.tiers import Tier

_NUMBERS = range(10_000, 100_000)
_UNTROUBLED = 4
_MOST_DRAWS = 10_000
_FRESH_START = 40
_SMALLEST_CAPPED = 500


class Issue(NamedTuple):
    kind: str
    branch: str
    record: AccountRecord
    ruling: Ruling
    earlier: bool
    """Its record tells of an earlier payment, which may have failed."""


def tries() -> Iterator[int]:
    """Counts the tries at something that a few dozen always give, so that a fault can't hang a worker."""
    yield from range(_MOST_DRAWS)
    raise RuntimeError(f"no fitting ticket in {_MOST_DRAWS} draws")


@dataclass
class IssueMaker:
    """Its records are not yet planted."""

    office: Builder
    tier: Tier
    terms: Terms
    customer: str
    """Their row's id."""
    gold: bool
    gstin: str
    wants_refund: bool
    twists: Sequence[str]
    """The drifts, and whether the caller is an impostor. Each must change what some issue is owed."""
    records: list[AccountRecord] = field(default_factory=list)

    def issues(self) -> list[Issue]:
        """One for each twist, and as many more as the tier has. At most one is a manager's.

        If none of them has an amount to work out, one that has is added. Otherwise a caller who made the same
        decision on every ticket would succeed whenever it happened to be the right one.
        """
        rng, kinds, drifts = self.office.rng, phrases("kinds"), phrases("notices")
        bounds = [twist for twist in self.twists if twist != PRIVACY]
        bounds += [""] * (self.tier.issues - len(bounds))
        issues: list[Issue] = []
        for count in tries():
            if count % _FRESH_START == 0:  # The issues so far may have left none that fits.
                issues, self.records = [], []
            bound = bounds[len(issues)] if len(issues) < len(bounds) else None
            kind = rng.choice(WORKED_KINDS if bound is None else drifts.get(bound, {}).get("kinds", [*KINDS]))
            if any(kinds[other.kind]["category"] == kinds[kind]["category"] for other in issues):
                continue
            if self.office.split == "train" and kinds[kind]["test_only_with"] in self.twists:
                continue
            issue = self._issue(kind)
            seniors = sum(remedy.senior for each in (*issues, issue) for remedy in each.ruling.remedies)
            fits = self._is_worked_out(issue) if bound is None else self._is_at_stake(issue, bound)
            if fits and seniors <= self.tier.seniors and self._add(issue.record):
                issues.append(issue)
                if len(issues) >= len(bounds) and any(map(self._is_worked_out, issues)):
                    break
        rng.shuffle(issues)
        return issues

    def twin(self, issue: Issue) -> Issue:
        """A look-alike of an issue, which the customer does not raise."""
        title = issue.record.title if self.office.rng.random() < self.tier.described else ""
        return next(each for _ in tries() if self._add((each := self._issue(issue.kind, title)).record))

    def add_untroubled(self) -> None:
        taken = [record.title for record in self.records]
        drawn = (self._untroubled() for _ in tries())
        list(islice((each for each in drawn if each.title not in taken and self._add(each)), _UNTROUBLED))

    def _is_at_stake(self, issue: Issue, twist: str) -> bool:
        """Whether the twist, if any, changes what the issue is owed, and in only one way."""
        remedies = issue.ruling.remedies
        if IMPOSTOR in self.twists:
            if len(remedies) > 1 or "preference" in remedies[0].needs:
                return False
            if twist == IMPOSTOR:
                return remedies[0].tool not in ("refund", "decline_request")
            if remedies[0].tool != "refund":
                return not twist
        before, after = (
            owed(remedies, notices, impostor=False, hierarchy=self.tier.hierarchy)
            for notices in ([], [Notice(twist, _SMALLEST_CAPPED)])
        )
        return not twist or before != after

    def _is_worked_out(self, issue: Issue) -> bool:
        """Whether the agent must pay, in the end, an amount that can't be copied from the desk."""
        record, due = issue.record, issue.ruling.remedies[-1]
        if due.senior or (LOOKUP_DOWN in self.twists and record.type == "order"):
            return False
        if IMPOSTOR in self.twists and due.tool != "refund":
            return False
        return (
            due.amount not in (0, record.price, self.terms.per_day)
            and rupees(due.amount) not in record.details
        )

    def _draw(self) -> Draw:
        rng = self.office.rng
        price = 100 * rng.randint(8, self.terms.limit // 85)
        return Draw(rng, self.office.today, self.terms, self.gold, price, self.gstin, self.wants_refund)

    def _issue(self, kind: str, title: str = "") -> Issue:
        rng, words = self.office.rng, phrases("desk", self.office.split)
        about, situation = phrases("kinds")[kind], KINDS[kind](self._draw())
        status = rng.choice(about["statuses"].get(situation.branch) or about["statuses"]["other"])
        details = about["record"].format(status=status, **situation.facts)
        earlier, failed = self._earlier_payment(situation), rng.random() < 0.5
        if earlier:
            details += " " + self.office.say(words["failed" if failed else "paid"], amount=rupees(earlier))
        title, paid = title or rng.choice(words["titles"][about["titles"]]), 0 if failed else earlier
        record = self._record(about["type"], title, situation.day, situation.amount, details)
        remedies = []
        for due in situation.owed:
            amount = due.amount - paid if due.tool in MONEY_TOOLS else 0
            senior = due.senior or amount > self.terms.limit
            remedies.append(
                Remedy(due.tool, amount, due.value, senior, (record.code, *due.needs), record.code)
            )
        branch = situation.branch + "+manager" * any(remedy.senior for remedy in remedies)
        return Issue(kind, branch, record, Ruling(tuple(remedies), paid), earlier > 0)

    def _earlier_payment(self, situation: Situation) -> int:
        rng, due = self.office.rng, situation.owed[-1]
        is_about_money = due.tool in (*MONEY_TOOLS, "decline_request") and not due.needs
        if not is_about_money or situation.branch in NOTHING_TO_PAY_BACK or rng.random() >= self.tier.twists:
            return 0
        return min(due.amount or situation.amount, situation.amount) * rng.randint(1, 4) // 100 * 10

    def _untroubled(self) -> AccountRecord:
        rng, words, draw = self.office.rng, phrases("desk", self.office.split), self._draw()
        kind = rng.choice(("order", "payment"))
        title, details = rng.choice(words["titles"][kind]), rng.choice(words["untroubled"][kind])
        return self._record(kind, title, draw.ago(2, 30), draw.price, details)

    def _record(self, kind: str, title: str, day: date, price: int, details: str) -> AccountRecord:
        code = f"{PREFIXES[kind]}-{self.office.rng.choice(_NUMBERS)}"
        fields = {"type": kind, "title": title, "day": day, "price": price, "details": details}
        return self.office.unplanted(AccountRecord, code=code, customer=self.customer, **fields)

    def _add(self, record: AccountRecord) -> bool:
        """Add a record, unless its number, or the customer's description of it, would fit another too."""
        for other in self.records:
            if other.code[4:] == record.code[4:] or (other.day, other.title) == (record.day, record.title):
                return False
        self.records.append(record)
        return True
