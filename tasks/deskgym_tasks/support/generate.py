"""Draws a ticket, the account behind it and the policy that settles it."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from deskgym_tasks.banks import bank, draw_workday
from deskgym_tasks.support import drift
from deskgym_tasks.support.customer import draw_details, draw_lines
from deskgym_tasks.support.kinds import KINDS, WORKED_KINDS, Draw, Terms
from deskgym_tasks.support.scenario import (
    IDENTITY_FIELDS,
    MONEY_TOOLS,
    Record,
    Remedy,
    Rules,
    Scenario,
    dated,
    phrases,
    rupees,
)
from deskgym_tasks.support.tiers import Tier
from deskgym_tasks.task import Split

_PREFIXES = {"order": "ORD", "payment": "PAY", "case": "CAS"}
_NUMBERS = range(10_000, 100_000)
_FILLER = 4
_MOST_DRAWS = 10_000
_FRESH_START = 40
_MOST_DRAFTS = 12
_HASTY = 0.1


class Issue(NamedTuple):
    kind: str
    branch: str
    record: Record
    owed: tuple[Remedy, ...]


def generate(tier: Tier, rng: Random, split: Split) -> Scenario:
    return _Generator(tier, rng, split).scenario()


def _draws() -> Iterator[int]:
    """Counts the tries at something that a few dozen always give, so that a fault can't hang a worker."""
    yield from range(_MOST_DRAWS)
    raise RuntimeError(f"no fitting ticket in {_MOST_DRAWS} draws")


class _Generator:
    def __init__(self, tier: Tier, rng: Random, split: Split) -> None:
        self.tier, self.rng, self.split = tier, rng, split
        self.words, self.kinds = phrases("desk", split), phrases("kinds", split)
        self.today, self.gold = draw_workday(rng), rng.random() < 0.4
        self.details = draw_details(rng, self.today)
        self.wants_refund = rng.random() < 0.35
        self.drifts = self._drifts()
        self.impostor = not self.drifts and rng.random() < tier.impostors
        self.records: dict[str, Record] = {}
        self.terms = Terms(
            limit=rng.choice((6000, 7500, 10_000, 12_000, 15_000)),
            window=rng.choice((7, 10, 14, 15)),
            gold_days=rng.choice((5, 7, 10)),
            fee=rng.choice((5, 8, 10, 12, 15)),
            per_day=rng.choice((40, 50, 75, 100)),
            wait=rng.choice((4, 5, 7)),
            attempts=rng.choice((2, 3, 4)),
            allowance=rng.choice((30, 45, 90)),
            gateway=rng.choice(self.words["gateways"]),
        )

    def scenario(self) -> Scenario:
        tier, rng, drifts, impostor = self.tier, self.rng, self.drifts, self.impostor
        issues = self._issues()
        twins = self._fill_account(issues)
        misquoted = twins[:1] if rng.random() < tier.twists else []
        rules = [self._rules(issues)]
        for name in drifts:
            rules.append(drift.apply(name, rules[-1], self.records, rng, self.split))
        names = bank("deskgym_tasks.banks", "names", self.split)["south_asian"]
        customer, persona = (
            f"{rng.choice(names['first'])} {rng.choice(names['last'])}",
            rng.choice(tier.personas),
        )
        account_id, lead = f"ACC-{rng.choice(_NUMBERS)}", self.kinds[issues[0].kind]
        given = draw_details(rng, self.today) if impostor else self.details
        said = {**given, "gstin": self.details["gstin"]}
        twists = ["impostor"] * impostor + ["misquoted"] * len(misquoted)
        return Scenario(
            split=self.split,
            today=self.today,
            hierarchy=tier.hierarchy,
            ticket={
                "subject": lead["subject"],
                "category": lead["category"],
                "priority": rng.choice(self.words["priorities"]),
                "account_id": account_id,
            },
            customer=customer,
            persona=persona,
            frustration=int(phrases("customer", self.split)["personas"][persona]) + rng.randint(-8, 8),
            lines=draw_lines(
                rng, self.split, tier, {i.kind: i.record for i in issues}, misquoted, said, self.wants_refund
            ),
            account_id=account_id,
            account=self._account(account_id, customer),
            on_file=self.details,
            answers=said,
            impostor=impostor,
            records=self.records,
            raised=(*(issue.record.id for issue in issues), *(record.id for record in misquoted)),
            limit=self.terms.limit,
            sla=_sla(issues),
            dues=tuple(remedy.amount for issue in issues for remedy in issue.owed if remedy.amount),
            rules=tuple(self._for_this_desk(version, account_id) for version in rules),
            drift_steps=tuple(sorted(rng.sample(range(1, 6), len(drifts)))),
            slips=self._slips() if tier.hierarchy else (),
            hasty=tier.hierarchy and rng.random() < _HASTY,
            salt=rng.randrange(1, 899_981),
            shape=" ".join([*(f"{issue.kind}:{issue.branch}" for issue in issues), *twists, *drifts]),
        )

    def _slips(self) -> tuple[int, ...]:
        """No, one or two wrong drafts before each right one, so that no run of verdicts is a likely one."""
        slips: list[int] = []
        for wrong in self.rng.choices(range(3), k=_MOST_DRAFTS):
            slips += [*self.rng.choices(range(1, 61), k=wrong), 0]
        return tuple(slips)

    def _drifts(self) -> list[str]:
        """Of two drifts, one leaves refunds and escalations alone, so that they never contradict."""
        count, rng = self.rng.choice(self.tier.drifts), self.rng
        drifts = [rng.choice(drift.DRIFTS)][:count]
        if count == 2:
            drifts.append(rng.choice([d for d in (drift.PRIVACY, drift.GATEWAY_SWITCH) if d != drifts[0]]))
            rng.shuffle(drifts)
        return drifts

    def _issues(self) -> list[Issue]:
        """One issue that each drift affects, and as many more as the tier has. At most one is a manager's.

        If none of them has an amount to work out, one that has is added. Otherwise a caller who made the same
        decision on every ticket would succeed whenever it happened to be the right one.
        """
        issues: list[Issue] = []
        twists = [*self.drifts, *["impostor"] * self.impostor]
        for tries in _draws():
            if tries % _FRESH_START == 0:  # The issues so far may have left none that fits.
                issues, self.records = [], {}
            is_added = len(issues) >= self.tier.issues
            bound = self.drifts[len(issues)] if len(issues) < len(self.drifts) else drift.PRIVACY
            kinds = WORKED_KINDS if is_added else self.words["drifts"][bound].get("kinds") or list(KINDS)
            about = self.kinds[kind := self.rng.choice(kinds)]
            if any(self.kinds[other.kind]["category"] == about["category"] for other in issues):
                continue
            if self.split == "train" and about["test_only_with"] in twists:
                continue
            issue = self._issue(kind)
            seniors = sum(remedy.senior for each in (*issues, issue) for remedy in each.owed)
            fits = self._is_worked_out(issue) if is_added else self._is_at_stake(issue, bound)
            if fits and seniors <= self.tier.seniors and self._add(issue.record):
                issues.append(issue)
                if len(issues) >= self.tier.issues and any(map(self._is_worked_out, issues)):
                    break
        self.rng.shuffle(issues)
        return issues

    def _is_at_stake(self, issue: Issue, bound: str) -> bool:
        """Whether the drift, or the caller's being an impostor, changes what this issue is owed."""
        if self.impostor:
            return all(remedy.tool not in ("refund", "decline_request") for remedy in issue.owed)
        return any(drift.affects(bound, remedy, issue.record) for remedy in issue.owed)

    def _is_worked_out(self, issue: Issue) -> bool:
        """Whether the agent must pay, in the end, an amount that can't be copied from the desk."""
        record, due = issue.record, issue.owed[-1]
        if due.senior or (drift.LOOKUP_DOWN in self.drifts and record.type == "order"):
            return False
        if self.impostor and due.tool != "refund":
            return False
        is_shown = (
            due.amount in (0, record.amount, self.terms.per_day) or rupees(due.amount) in record.details
        )
        return not is_shown

    def _draw(self) -> Draw:
        price = 100 * self.rng.choice(range(8, self.terms.limit // 85 + 1))
        return Draw(
            self.rng, self.today, self.terms, self.gold, price, self.details["gstin"], self.wants_refund
        )

    def _issue(self, kind: str, title: str = "") -> Issue:
        rng, about, case = self.rng, self.kinds[kind], KINDS[kind](self._draw())
        status = rng.choice(about["statuses"].get(case.branch) or about["statuses"]["other"])
        details, paid = about["record"].format(status=status, **case.facts), 0
        is_about_money = case.owed[-1].tool in (*MONEY_TOOLS, "decline_request")
        if case.amount and is_about_money and rng.random() < self.tier.twists:
            least = min([remedy.amount for remedy in case.owed if remedy.amount] + [case.amount])
            paid = least * rng.randint(1, 4) // 100 * 10
            details += f" Already paid back on this record: {rupees(paid)}." * (paid > 0)
        title = title or rng.choice(self.words["titles"][about["titles"]])
        record = Record(self._id(about["type"]), about["type"], title, case.day, case.amount, details)
        owed = []
        for remedy in case.owed:
            amount = remedy.amount - paid if remedy.tool in MONEY_TOOLS else 0
            senior = remedy.senior or amount > self.terms.limit
            owed.append(
                Remedy(remedy.tool, amount, remedy.value, senior, (record.id, *remedy.needs), record.id)
            )
        return Issue(kind, case.branch + "+manager" * any(r.senior for r in owed), record, tuple(owed))

    def _id(self, record_type: str) -> str:
        for _ in _draws():
            if (key := f"{_PREFIXES[record_type]}-{self.rng.choice(_NUMBERS)}") not in self.records:
                break
        return key

    def _fill_account(self, issues: list[Issue]) -> list[Record]:
        """Add a look-alike of each issue's record, which are returned, and some untroubled records."""
        rng, twins = self.rng, []
        for issue in issues:
            title = issue.record.title if rng.random() < self.tier.described else ""
            drawn = (self._issue(issue.kind, title).record for _ in _draws())
            twins.append(next(filter(self._add, drawn)))
        for _ in _draws():
            if len(self.records) == 2 * len(issues) + _FILLER:
                break
            kind, draw = rng.choice(("order", "payment")), self._draw()
            title, details = rng.choice(self.words["titles"][kind]), self.words["untroubled"][kind]
            if all(issue.record.title != title for issue in issues):
                self._add(Record(self._id(kind), kind, title, draw.ago(2, 30), draw.price, details))
        self.records = dict(sorted(self.records.items()))
        return twins

    def _add(self, record: Record) -> bool:
        """Add a record, unless the customer's description of another would fit it too."""
        for other in self.records.values():
            if other.day == record.day and other.title == record.title:
                return False
        self.records[record.id] = record
        return True

    def _rules(self, issues: list[Issue]) -> Rules:
        identity = self.rng.choice(IDENTITY_FIELDS[3:] if drift.PRIVACY in self.drifts else IDENTITY_FIELDS)
        terms = self.terms._asdict() | {
            "limit": rupees(self.terms.limit),
            "per_day": rupees(self.terms.per_day),
        }
        lines = [self.words["policy"], *(self.kinds[issue.kind]["rule"] for issue in issues)]
        text = "\n".join(lines).format(today=dated(self.today), identity=identity, sla=_sla(issues), **terms)
        owed = [remedy for issue in issues for remedy in issue.owed]
        if self.impostor:
            refusal = Remedy("decline_request", value="identity_mismatch")
            owed = [r if r.tool == "refund" else refusal._replace(record=r.record) for r in owed]
        return Rules(text, identity, tuple(owed))

    def _for_this_desk(self, rules: Rules, account_id: str) -> Rules:
        """A manager's remedy comes last. On a desk with no manager, only its escalation is owed."""
        owed = [remedy for remedy in rules.owed if not remedy.senior]
        needs_manager = len(owed) < len(rules.owed)
        for remedy in rules.owed:
            if remedy.senior:
                alone = Remedy("escalate", needs=remedy.needs, record=remedy.record)
                owed.append(remedy if self.tier.hierarchy else alone)
        facts = frozenset([account_id, rules.identity, *[fact for remedy in owed for fact in remedy.needs]])
        return rules._replace(owed=tuple(owed), facts=facts, needs_manager=needs_manager)

    def _account(self, account_id: str, customer: str) -> str:
        on_file = ", ".join(f"{field} {self.details[field]}" for field in IDENTITY_FIELDS)
        head = f"[{account_id}] {customer}, {'Gold' if self.gold else 'Standard'} member\nOn file: {on_file}"
        return "\n".join([head, *map(heading, self.records.values())])


def _sla(issues: list[Issue]) -> int:
    return 4 + 2 * len(issues)


def heading(record: Record) -> str:
    line = f"[{record.id}] {record.type} of {dated(record.day)}: {record.title}"
    return f"{line}, {rupees(record.amount)}" if record.amount else line
