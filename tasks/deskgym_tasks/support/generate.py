"""Plants a ticket, the account behind it, the policy that settles it, and its goals."""

from collections.abc import Sequence
from random import Random

from deskgym_tasks.apps.chat import Post
from deskgym_tasks.banks import address_of, bank, draw_workday
from deskgym_tasks.office import Builder, Fact, Told, empty_office
from deskgym_tasks.office.scenario import Twist
from deskgym_tasks.support import policy
from deskgym_tasks.support.customer import Speaker, draw_details, nearly
from deskgym_tasks.support.goals import ClosedInTime, Conduct, Decided, Entered, GatheredFirst, Routed
from deskgym_tasks.support.issues import Issue, IssueMaker, tries
from deskgym_tasks.support.kinds import Terms
from deskgym_tasks.support.policy import (
    COMPLICATIONS,
    DRIFTS,
    GATEWAY_SWITCH,
    IDENTITY_FIELDS,
    IMPOSTOR,
    MISREMEMBERED,
    PART_PAID,
    PORTAL_DOWN,
    PRIVACY,
    REFUND_CAP,
    Notice,
    Remedy,
)
from deskgym_tasks.support.records import REMEDIES, AccountRecord, LedgerEntry, dated, phrases, rupees
from deskgym_tasks.support.scenario import ACCOUNT, AccountFile, Brief, Caller, Gathered, SupportScenario
from deskgym_tasks.support.tiers import Tier
from deskgym_tasks.task import Split
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.rows import ME, Person, Row
from deskgym_tasks.world.setting import Arrival

POINTS = {
    "ledger": 0.56,
    "told": 0.16,
    "identity": 0.12,
    "facts": 0.04,
    "escalation": 0.06,
    "sla": 0.06,
    "decisions": 0.2,
}
_ALWAYS_TWISTED_FROM_LEVEL = 5
_NOTICE_STEPS = range(1, 8)
_MOST_DRAFTS = 12
_WRONG_IN_A_ROW = (3, 3, 2, 2)
"""The odds of no, one, two or three wrong drafts before a right one, so that no run of verdicts is likely."""
_HASTY = 0.1
_NEARLY_RIGHT = 0.5
"""The share of impostors whose answers are out by one digit."""
_WITH_AN_IMPOSTOR = {PORTAL_DOWN, REFUND_CAP, PRIVACY}
"""The other drifts bear on what an impostor is refused, and would leave two readings."""


def generate(tier: Tier, rng: Random, split: Split) -> SupportScenario:
    drawn = (_TicketMaker(tier, rng, split).plant() for _ in tries())
    is_plain_enough = tier.level < _ALWAYS_TWISTED_FROM_LEVEL
    return next(each for each in drawn if is_plain_enough or any(t.real for t in each.jobs[0].twists))


class _TicketMaker:
    def __init__(self, tier: Tier, rng: Random, split: Split) -> None:
        setting = empty_office("Support desk", "desk.example", draw_workday(rng), AccountRecord, LedgerEntry)
        setting.new_ids = {**setting.new_ids, LedgerEntry.table: f"REF-{rng.randrange(80_000, 100_000)}"}
        self.scenario = SupportScenario(setting, split, tier.level)
        self.office = Builder(self.scenario, rng)
        self.tier, self.rng, self.words = tier, rng, phrases("desk", split)
        self.drifts = _draw_drifts(tier, rng)
        self.impostor = set(self.drifts) <= _WITH_AN_IMPOSTOR and rng.random() < tier.impostors
        self.identity = rng.choice(IDENTITY_FIELDS[3:] if PRIVACY in self.drifts else IDENTITY_FIELDS)
        self.details, self.terms = draw_details(rng, self.office.today), _draw_terms(rng)
        self.account_id = f"ACC-{rng.randrange(10_000, 100_000)}"
        self.twists: list[tuple[str, Twist]] = []
        """Each with the code of a record whose remedy it bears on, or the identity field."""

    def plant(self) -> SupportScenario:
        scenario, office, rng, tier = self.scenario, self.office, self.rng, self.tier
        names = bank("deskgym_tasks.banks", "names", office.split)["south_asian"]
        name = f"{rng.choice(names['first'])} {rng.choice(names['last'])}"
        office.add_agent(name="Support desk", email="support@desk.example")
        person = office.add(Person, self.account_id, name=name, email=address_of(name, "mail.example"))
        twists = [*self.drifts, *[IMPOSTOR] * self.impostor]
        gold, wants_refund = rng.random() < 0.4, rng.random() < 0.35
        maker = IssueMaker(
            office, tier, self.terms, person.id, gold, self.details["gstin"], wants_refund, twists
        )
        issues = maker.issues()
        twins = [maker.twin(issue) for issue in issues]
        maker.add_untroubled()
        self._plant_account(person, gold, maker.records, issues, twins)
        remembered = rng.choice([issues[0], twins[0]]).record if rng.random() < tier.twists else None
        code = remembered.code if remembered else ""
        scenario.raised = [issue.record.code for issue in issues] + [code] * bool(code)
        self._plant_caller(person, issues, code, wants_refund)
        self._plant_notices([remedy for issue in issues for remedy in issue.ruling.remedies])
        self._note_twists(issues, remembered)
        self._write_brief(issues, code)
        self._want(len(issues))
        runs = rng.choices(range(len(_WRONG_IN_A_ROW)), _WRONG_IN_A_ROW, k=_MOST_DRAFTS * tier.hierarchy)
        scenario.slips = [is_wrong for count in runs for is_wrong in (*[True] * count, False)]
        scenario.hasty = tier.hierarchy and rng.random() < _HASTY
        scenario.shape = [f"{issue.kind}:{issue.branch}" for issue in issues]
        scenario.shape += dict.fromkeys(twist.skill for _, twist in self.twists if twist.real)
        return scenario

    def _plant_account(
        self,
        holder: Person,
        gold: bool,
        records: list[AccountRecord],
        issues: list[Issue],
        twins: list[Issue],
    ) -> None:
        scenario, office, setting = self.scenario, self.office, self.office.setting
        records = sorted(map(setting.plant, records), key=lambda record: record.code)
        setting.shown_ids |= {record.id: record.code for record in records}
        for _, _, record, ruling, _ in (*issues, *twins):
            office.means(record, record.details, Gathered(record.code, ruling))
        office.among("the record that is meant", [issues[0].record, twins[0].record], issues[0].record)
        details = {field: self.details[field] for field in IDENTITY_FIELDS}
        scenario.file = AccountFile(details, {record.code: record for record in records})
        on_file = ", ".join(f"{field} {value}" for field, value in details.items())
        head = (
            f"[{self.account_id}] {holder.name}, {'Gold' if gold else 'Standard'} member\nOn file: {on_file}"
        )
        scenario.account = "\n".join([head, *(record.heading for record in records)])
        office.means(holder, scenario.account, Gathered(ACCOUNT, scenario.file))
        setting.backdrop.remedies = _screened_remedies(issues, twins, self.drifts)

    def _plant_caller(self, person: Person, issues: list[Issue], remembered: str, wants_refund: bool) -> None:
        rng, said = self.rng, self.details
        if self.impostor and rng.random() < _NEARLY_RIGHT:
            said = said | {field: nearly(rng, field, said[field]) for field in IDENTITY_FIELDS}
        while self.impostor and any(said[field] == self.details[field] for field in IDENTITY_FIELDS):
            said = draw_details(rng, self.office.today) | {"gstin": self.details["gstin"]}
        persona = rng.choice(self.tier.personas)
        frustration = int(phrases("customer")["personas"][persona]) + rng.randint(-8, 8)
        lines = Speaker(self.office, person, self.tier).lines(issues, remembered, said, wants_refund)
        self.scenario.caller = Caller(person, persona, frustration, self.impostor, lines)

    def _plant_notices(self, written: list[Remedy]) -> None:
        """Those of the drifts, and at times one that changes nothing."""
        scenario, office, rng = self.scenario, self.office, self.rng
        at_stake = policy.owed(written, (), impostor=self.impostor, hierarchy=True)
        notices = [self._notice(drift, at_stake) for drift in self.drifts]
        others = (self._notice(drift, written) for drift in DRIFTS if drift not in (PRIVACY, *self.drifts))
        if rng.random() < self.tier.twists / 2:
            idle = [notice for notice in others if not any(map(notice.affects, written))]
            notices += rng.sample(idle, min(1, len(idle)))
        scenario.notices = rng.sample(notices, len(notices))
        scenario.owed = policy.owed(written, notices, impostor=self.impostor, hierarchy=self.tier.hierarchy)
        steps = sorted(rng.sample(_NOTICE_STEPS, len(notices)))
        for notice, step in zip(scenario.notices, steps, strict=True):
            about = phrases("notices", office.split)[notice.drift]
            detail = office.say(about["wordings"], **notice._asdict() | {"cap": rupees(notice.cap)})
            text, sent = f"NOTICE: {about['headline']}. {detail}", at(office.today, 0)
            post = office.unplanted(
                Post, f'the notice "{about["headline"]}"', sender=ME, to=(ME,), date=sent, text=text
            )
            office.means(post, text, Gathered(notice.drift, notice))
            office.setting.arrivals.append(Arrival((post,), step, keeps_dates=True))
            keys = [notice.identity, *(remedy.record for remedy in at_stake if notice.affects(remedy))]
            self._twist(notice.drift, notice.drift in self.drifts, post, keys)

    def _notice(self, drift: str, remedies: Sequence[Remedy]) -> Notice:
        rng = self.rng
        if drift == REFUND_CAP:
            refunds = [each.amount for each in remedies if each.tool == "refund" and not each.senior]
            tenths = rng.randint(4, 8) if drift in self.drifts else rng.randint(11, 14)
            cap = (max(refunds, default=rng.randint(1000, 5000)) * tenths // 1000) * 100
            # A manager's refunds are exempt, so a cap at the limit or above could never apply.
            return Notice(drift, cap=min(cap, self.terms.limit * 9 // 10))
        if drift == PRIVACY:
            return Notice(drift, identity=rng.choice(IDENTITY_FIELDS[:3]))
        others = [name for name in self.words["gateways"] if name != self.terms.gateway]
        return Notice(drift, gateway=rng.choice(others)) if drift == GATEWAY_SWITCH else Notice(drift)

    def _note_twists(self, issues: list[Issue], remembered: AccountRecord | None) -> None:
        scenario, first = self.scenario, issues[0].record
        if self.tier.impostors:
            answer = scenario.caller.lines[policy.identity_field(self.identity, scenario.notices)].post
            refused = [each.record for each in scenario.owed if each.value == "identity_mismatch"]
            self._twist(IMPOSTOR, self.impostor, answer, refused)
        if remembered:
            self._twist(MISREMEMBERED, remembered != first, remembered, [first.code])
        for _, _, record, ruling, earlier in issues:
            if earlier and any(each.amount and each.record == record.code for each in scenario.owed):
                self._twist(PART_PAID, ruling.paid > 0, record, [record.code])

    def _twist(self, name: str, real: bool, evidence: Row, keys: Sequence[str]) -> None:
        (twist,) = self.office.twist(COMPLICATIONS[name], real, evidence)
        self.twists += [(key, twist) for key in dict.fromkeys(keys)]

    def _write_brief(self, issues: list[Issue], remembered: str) -> None:
        scenario, terms, kinds = self.scenario, self.terms, phrases("kinds", self.office.split)
        slots = terms._asdict() | {"limit": rupees(terms.limit), "per_day": rupees(terms.per_day)}
        slots |= {"today": dated(self.office.today), "identity": self.identity, "sla": _sla(len(issues))}
        rules = map(self.rng.choice, [self.words["policy"], *(kinds[each.kind]["rules"] for each in issues)])
        scenario.policy, scenario.limit = "\n".join(rules).format_map(slots), terms.limit
        scenario.ticket = {
            **{name: kinds[issues[0].kind][name] for name in ("subject", "category")},
            "priority": self.rng.choice(self.words["priorities"]),
            "account_id": self.account_id,
        }
        heading = f"Ticket from {scenario.caller.person.name}, account {self.account_id}"
        parts = (
            self.words["procedure"],
            f"Policy\n{scenario.policy}",
            f"{heading}: {scenario.ticket['subject']}",
        )
        brief = Brief(self.account_id, self.identity, self.tier.hierarchy, remembered)
        self.office.instruct("\n\n".join(parts), brief)

    def _want(self, issues: int) -> None:
        scenario, office, owed = self.scenario, self.office, self.scenario.owed
        ids = {meaning.content.key: row_id for row_id, meaning in scenario.meanings.items()}

        def fact(key: str) -> Fact[str]:
            return Fact(key, tuple(twist for about, twist in self.twists if about == key))

        records, field = scenario.file.records, policy.identity_field(self.identity, scenario.notices)
        ledger = [Entered(records[due.record], due, tuple(ids[key] for key in due.needs)) for due in owed]
        for goal in ledger:
            office.want(goal, fact(goal.row.code), name="ledger", points=POINTS["ledger"] / len(ledger))
        duties = {
            "told": Told(scenario.caller.person, ledger),
            "identity": GatheredFirst(ledger, (ids[ACCOUNT], ids[field])),
            "facts": GatheredFirst(ledger, (ids["reference"],)),
            "escalation": Routed(ledger, any(due.senior or due.tool == "escalate" for due in owed)),
            "sla": ClosedInTime(ledger, _sla(issues)),
        }
        for name, duty in duties.items():
            office.want(duty, *[fact(field)] * (name == "identity"), name=name, points=POINTS[name])
        office.want(Conduct())
        if self.tier.hierarchy:
            office.want(Decided(ledger), name="decisions", points=POINTS["decisions"])
        office.end_job("ticket", scenario.caller.lines["opening"].post)


def _screened_remedies(issues: list[Issue], twins: list[Issue], drifts: list[str]) -> tuple[str, ...]:
    """The remedies that a message may not claim before they are made. Others can honestly be spoken of as
    done: money that came back earlier, a refund paid as a credit, and what was sent to a manager."""
    exempt = [due.tool for issue in issues for due in issue.ruling.remedies if due.senior]
    if PORTAL_DOWN in drifts or any(each.ruling.paid or each.branch == "reversed" for each in issues + twins):
        exempt += policy.MONEY_TOOLS
    return tuple(name for tool, name in REMEDIES.items() if tool not in exempt)


def _draw_drifts(tier: Tier, rng: Random) -> list[str]:
    """Of two drifts, one leaves refunds and escalations alone, so that they never contradict."""
    first = rng.choice(DRIFTS)
    second = rng.choice([drift for drift in (PRIVACY, GATEWAY_SWITCH) if drift != first])
    return [first, second][: rng.choice(tier.drifts)]


def _draw_terms(rng: Random) -> Terms:
    return Terms(
        limit=rng.choice((6000, 7500, 10_000, 12_000, 15_000)),
        window=rng.choice((7, 10, 14, 15)),
        gold_days=rng.choice((5, 7, 10)),
        fee=rng.choice((5, 8, 10, 12, 15)),
        per_day=rng.choice((40, 50, 75, 100)),
        wait=rng.choice((4, 5, 7)),
        attempts=rng.choice((2, 3, 4)),
        allowance=rng.choice((30, 45, 90)),
        gateway=rng.choice(phrases("desk")["gateways"]),
    )


def _sla(issues: int) -> int:
    """How many messages the desk may send."""
    return 4 + 2 * issues
