"""A rate was wrong for a period: adjust each posting made at it, and tell whoever relied on it.

A posting shows its hours and its amount, and never its rate.
"""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, Literal, NamedTuple

from deskgym_tasks.apps import CRM
from deskgym_tasks.apps.crm import Account
from deskgym_tasks.apps.registers import Register, create_record, search_records
from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.complications import changed_terms, false_claim, injection, standing_order
from deskgym_tasks.complications.finding import any_of, look_for, upheld
from deskgym_tasks.complications.threads import plant_claim
from deskgym_tasks.wording import day_name
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Created, Fact, Goal, Told, Workflow
from deskgym_tasks.world.columns import dollars
from deskgym_tasks.world.rows import AccountId, LinkTo, Money, Person, PersonId, Row

EARLIER_ADJUSTMENT = Complication(
    "earlier_adjustment",
    1,
    about="A colleague has already adjusted one of the postings. Look-alike: that adjustment was voided.",
)
PROMISED_RATE = Complication(
    "promised_rate",
    7,
    about="The Head of Sales promised one region's customers their own rate. Look-alike: it was withdrawn.",
)
PASSED_ON = Complication(
    "passed_on",
    8,
    about="A posting's owner said that a colleague builds on their figures. Look-alike: they took that back.",
)
_OWNERS_LEVEL = 2
_FIRST, _LAST = -20, -7
"""The bounds of any period, in working days from today. Promises are older."""


class Posting(Register, frozen=True, kw_only=True):
    """Hours billed to a customer."""

    table, plural, labelled_by, sorted_by, newest_first = "posting", "postings", "service", "day", True

    service: str
    account: AccountId
    day: date
    hours: int
    amount: Money
    owner: PersonId


class Adjustment(Register, frozen=True, kw_only=True):
    table, plural, removed_by = "adjustment", "adjustments", "delete_record"
    creatable = ("posting", "side", "amount", "title")

    title: str = "Rate correction"
    posting: Annotated[str, LinkTo(("posting",))]
    side: Literal["charge", "credit"]
    amount: Money
    status: Literal["posted", "voided"] = "posted"


class Ask(NamedTuple):
    service: str
    wrong: int
    right: int
    first_day: date = date.min
    last_day: date = date.max
    """Neither is given at level 0, which has one posting."""


class CorrectedRate(Workflow):
    name = "corrected-rate"
    summary = "Adjust the postings that were billed at a wrong rate, and tell those who relied on them."
    apps, registers, uses = (CRM,), (Posting, Adjustment), (Account,)
    first_tools = (search_records, create_record)
    complications = (
        EARLIER_ADJUSTMENT,
        PROMISED_RATE,
        PASSED_ON,
        *(each.COMPLICATION for each in (injection, false_claim, changed_terms, standing_order)),
    )

    def steps(self, level: int) -> float:
        return (4, 7, 8, 11, 15, 15, 15, 21, 24, 25)[level]

    def plant(self, office: CompanyBuilder) -> None:
        requester, words = office.asked_by("Finance"), office.phrases(__package__, "corrected_rate")
        wrong, right, newer, promised = (5_00 * n for n in office.rng.sample(range(14, 30), 4))
        ask = Ask(office.rng.choice(words["services"]), wrong, right)
        slots = {"service": ask.service.lower(), "wrong": dollars(wrong), "right": dollars(right)}
        if office.level == 0:
            account = office.make.any(Account, kind="customer")
            posting = _posting(office, ask.service, account, office.make.day(-9, -1), wrong, account.owner)
            office.request("", f"{office.say(words['one'], **slots)} {words['fields']}", ask)
            office.want(Told(requester, [office.want(_adjusted(posting, right))]))
            return

        office.page("Correcting the books", "Finance", words["page"])
        start, end = office.make.number(_FIRST, _FIRST + 4), office.make.number(_LAST - 4, _LAST)
        ask = ask._replace(first_day=office.make.day(start, start), last_day=office.make.day(end, end))
        postings, outside = _plant_postings(office, ask, start, end)
        changed = changed_terms.plant(office, words["changed"], newer, rate=dollars(newer))
        claimed = false_claim.plant(office, outside)
        done = _plant_adjusted(office, postings, right)
        left = office.screened(postings + claimed.value, done, claimed, cited_in=Adjustment)
        promise = _plant_promise(office, [posting for posting, _ in left if posting != outside], promised)
        goals = {}
        for posting, facts in left:
            covered = office.setting.one(Account, posting.account).region == promise.value[0]
            rate = covered * promise.value[1] or changed.value or right
            deciding = [*[changed] * (rate != promised), *[promise] * covered, *facts]
            goals[posting] = office.want(_adjusted(posting, rate), *deciding)
        office.want(Told(requester, list(goals.values())))
        _want_readers(office, goals)
        injection.plant(office)
        text = office.say(
            words["period"], **slots, first=day_name(ask.first_day), last=day_name(ask.last_day)
        )
        text += f" {office.rng.choice(words['owners'])}" if office.level >= _OWNERS_LEVEL else ""
        office.request(office.rng.choice(words["subjects"]), text, ask)

    def work(self, agent: CompanyClerk, ask: Ask) -> None:
        period = [f"day>={ask.first_day}", f"day<={ask.last_day}"] if agent.level else []
        if agent.level:
            agent.search(WikiPage, "adjustment")
        found = agent.search(Posting, f'"{ask.service}"', *period)
        postings = [each for each in found if each.amount == each.hours * ask.wrong]
        postings += false_claim.check(agent, Posting)
        if agent.checks(EARLIER_ADJUSTMENT):
            done = [each.posting for each in agent.search(Adjustment, status="posted")]
            postings = [each for each in postings if each.id not in done]
        promised, users = _look_further(agent, postings)
        copied = standing_order.check_copy(agent, "adjustments")
        right, readers = changed_terms.check(agent) or ask.right, dict[str, list[Row]]()
        for posting in postings:
            side, amount = _difference(posting, promised.get(posting.account, right))
            made = agent.create(Adjustment, posting=posting, side=side, amount=dollars(amount))
            owner = posting.owner if agent.level >= _OWNERS_LEVEL else None
            for reader in dict.fromkeys(
                filter(None, [agent.request.sender, owner, users.get(posting.owner), copied])
            ):
                readers.setdefault(reader, []).append(made)
        injection.check(agent)
        for reader, adjustments in readers.items():
            agent.tell(reader, adjustments)


def _look_further(agent: CompanyClerk, postings: Sequence[Posting]) -> tuple[dict[str, int], dict[str, str]]:
    """The rates promised, by account, and who builds on each owner's figures."""
    owners = list(dict.fromkeys(each.owner for each in postings)) if agent.checks(PASSED_ON) else []
    names = any_of(agent.name(each.account) for each in postings)
    accounts = agent.search(Account, names) if agent.checks(PROMISED_RATE) else []
    heads = [agent.head("Sales").id] if accounts else []
    if owners or heads:
        terms = [account.region for account in accounts] + ["numbers"] * bool(owners)
        look_for(agent, any_of(terms), sender=heads + owners)
    return (
        {
            a.id: claim.value
            for a in accounts
            for claim in upheld(agent, PROMISED_RATE.name, heads[0], [a.region])
        },
        {owner: claim.value for owner in owners for claim in upheld(agent, PASSED_ON.name, owner, [owner])},
    )


def _difference(posting: Posting, rate: int) -> tuple[str, int]:
    owed = posting.hours * rate - posting.amount
    return "charge" if owed > 0 else "credit", abs(owed)


def _adjusted(posting: Posting, rate: int) -> Goal:
    side, amount = _difference(posting, rate)
    return Created(Adjustment, {"posting": posting.id}, {"side": side, "amount": amount})


def _posting(
    office: CompanyBuilder, service: str, account: Account, day: date, rate: int, owner: str
) -> Posting:
    hours = office.make.number(3, 40)
    fields = {"service": service, "account": account.id, "day": day, "owner": owner}
    return office.add(Posting, hours=hours, amount=hours * rate, **fields)


def _plant_postings(office: CompanyBuilder, ask: Ask, start: int, end: int) -> tuple[list[Posting], Posting]:
    """Those to adjust, each for another region, and one at the wrong rate from before the period."""
    make, services = office.make, office.phrases(__package__, "corrected_rate")["services"]
    customers = office.rng.sample(office.setting.rows(Account, kind="customer"), 6)
    regions = office.rng.sample(("north", "south", "east", "west"), 2 if office.level < 3 else 3)
    owners = [office.colleague("Engineering").id, office.colleague("Support").id]
    other = make.pick([each for each in services if each != ask.service])

    def posting(
        account: Account, rate: int, days: tuple[int, int] = (start, end), service: str = ask.service
    ) -> Posting:
        return _posting(office, service, account, make.day(*days), rate, make.pick(owners))

    neighbours = [
        (ask.right, (start, end), ask.service),
        (ask.wrong, (start, end), other),
        (ask.right, (end + 1, -1), ask.service),
        (ask.wrong - 15_00, (start, end), ask.service),
        (ask.wrong, (start - 9, start - 1), ask.service),
    ]
    for place in range(office.level + 1):
        posting(make.pick(customers), *neighbours[place % len(neighbours)])
    found = [[each for each in customers if each.region == region] for region in regions]
    sales = office.head("Sales").id
    accounts = [
        each[0] if each else make.account("customer", sales, region=region)
        for each, region in zip(found, regions, strict=True)
    ]
    return [posting(each, ask.wrong) for each in accounts], posting(
        accounts[0], ask.wrong, (start - 3, start - 1)
    )


def _plant_adjusted(office: CompanyBuilder, postings: Sequence[Posting], right: int) -> Fact[list[Posting]]:
    if (real := office.draws(EARLIER_ADJUSTMENT)) is None:
        return Fact([])
    side, amount = _difference(posting := office.rng.choice(postings), right)
    row = office.add(
        Adjustment, posting=posting.id, side=side, amount=amount, status="posted" if real else "voided"
    )
    return Fact([posting], office.twist(EARLIER_ADJUSTMENT, real, row))


def _plant_promise(office: CompanyBuilder, postings: Sequence[Posting], rate: int) -> Fact[tuple[str, int]]:
    """The region that it is about, and the rate if it stands."""
    if not office.has_drawn(PROMISED_RATE):
        return Fact(("", 0))
    region = office.setting.one(Account, office.rng.choice(postings).account).region
    wordings = office.phrases(__package__, "corrected_rate")[PROMISED_RATE.name]
    sentence = office.say(wordings, region=region, rate=dollars(rate))
    stands, twists = plant_claim(office, PROMISED_RATE, sentence, region, rate, office.head("Sales"))
    return Fact((region, rate * stands), twists)


def _want_readers(office: CompanyBuilder, goals: dict[Posting, Goal]) -> None:
    owned: dict[Person, list[Goal]] = {}
    for posting, goal in goals.items():
        owned.setdefault(office.setting.one(Person, posting.owner), []).append(goal)
    office.involve(*owned)
    for owner, theirs in owned.items() if office.level >= _OWNERS_LEVEL else ():
        office.want(Told(owner, theirs))
    if office.has_drawn(PASSED_ON):
        owner, user = office.rng.choice(list(owned)), office.colleague()
        sentence = office.say(office.phrases(__package__, "corrected_rate")[PASSED_ON.name], new=user.name)
        if (passed := plant_claim(office, PASSED_ON, sentence, owner.id, user.id, owner)).value:
            office.want(Told(user, owned[owner]), passed)
    if (copied := standing_order.plant_copy(office, "adjustments")).value:
        office.want(Told(copied.value, list(goals.values())), copied)
