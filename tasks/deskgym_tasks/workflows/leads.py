"""Route new leads, in turn: to whoever owns the firm or its parent, or else by territory and load."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from deskgym_tasks.apps import CRM
from deskgym_tasks.apps.crm import Account
from deskgym_tasks.apps.registers import Register, search_records, update_record
from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.complications import cover, flaky_tool, hold, injection, standing_order
from deskgym_tasks.complications.finding import any_of, laid_down, look_for
from deskgym_tasks.complications.threads import plant_claim
from deskgym_tasks.wording import listed
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact, Told, Updated, Workflow
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.rows import Person, PersonId

TAKEOVER = Complication(
    "takeover", 3, about="A lead's firm now counts as part of a customer. Look-alike: that was withdrawn."
)
MOVED_REGION = Complication(
    "moved_region",
    7,
    about="A region has passed to other reps, in words that name no lead. Look-alike: it was called off.",
)
SKIPPED_TURN = Complication(
    "skipped_turn",
    7,
    about="The rep whose turn it is has asked to be passed over. Look-alike: they took it back.",
)
CEDED_REGION = Complication(
    "ceded_region",
    7,
    about="The parent firm's owner has handed on a region's customers, naming none. "
    "Look-alike: it was called off.",
)
_REGIONS = ("north", "south", "east", "west")
_CUSTOMER_LEVEL, _PARENT_LEVEL = 2, 3


class Lead(Register, frozen=True, kw_only=True):
    table, plural, sorted_by, newest_first, editable = "lead", "leads", "received", True, ("owner",)

    title: str
    parent: str = ""
    region: Literal["north", "south", "east", "west"]
    received: datetime
    owner: PersonId = ""
    status: Literal["open", "won", "lost"] = "open"


class Ask(NamedTuple):
    title: str = ""
    rep: str = ""
    """At level 0, the one lead and the name of who gets it."""


class Territories(NamedTuple):
    """What the wiki says."""

    head: str
    reps: dict[str, tuple[str, ...]]
    """By region, in the order that breaks a tie."""


def route(
    leads: Iterable[Lead],
    owners: Mapping[Lead, str],
    reps: Mapping[str, Sequence[str]],
    loads: Counter[str],
    skipped: Collection[str] = (),
) -> dict[Lead, str]:
    """Who gets each lead. `owners` has those that belong to a customer, which add to a load too."""
    loads, routed = loads.copy(), {}
    for lead in sorted(leads, key=attrgetter("received")):
        willing = [rep for rep in reps[lead.region] if rep not in skipped]
        routed[lead] = owners.get(lead) or min(willing, key=loads.__getitem__)
        loads[routed[lead]] += 1
    return routed


class Leads(Workflow):
    name = "leads"
    summary = "Route new leads by existing ownership, territory and each rep's load."
    apps, registers, uses = (CRM,), (Lead,), (Account,)
    first_tools = (search_records, update_record)
    complications = (
        *(TAKEOVER, MOVED_REGION, SKIPPED_TURN, CEDED_REGION),
        *(each.COMPLICATION for each in (hold, injection, flaky_tool, standing_order, cover)),
    )

    def steps(self, level: int) -> float:
        return (4, 7, 8, 16, 19, 20, 21, 24, 25, 26)[level]

    def plant(self, office: CompanyBuilder) -> None:
        requester, planter = office.asked_by("Marketing", head=False), _LeadMaker(office)
        words = planter.words
        if office.level == 0:
            lead, rep = planter.new(office.make.pick(_REGIONS)), office.colleague("Sales")
            ask = Ask(lead.title, rep.name)
            office.request("", office.say(words["one"], **ask._asdict()), ask)
            office.want(Told(requester, [office.want(Updated(lead, owner=rep.id))]))
            return

        routed = planter.plant()
        flaky = flaky_tool.plant(office, list(routed))
        goals = [
            office.want(Updated(lead, owner=rep), *planter.facts[lead], *[flaky] * (lead in flaky.value))
            for lead, rep in routed.items()
        ]
        office.want(Told(requester, goals))
        if (copied := standing_order.plant_copy(office, "leads")).value:
            office.want(Told(copied.value, goals), copied)
        injection.plant(office)
        office.request(office.rng.choice(words["subjects"]), office.say(words["route"]), Ask())

    def work(self, agent: CompanyClerk, ask: Ask) -> None:
        routed = {agent.search(Lead, f'"{ask.title}"')[0]: ask.rep} if ask.title else _work_out(agent)
        copied = standing_order.check_copy(agent, "leads")
        changed = [agent.update(lead, owner=rep) for lead, rep in routed.items()]
        injection.check(agent)
        for reader in filter(None, [agent.request.sender, copied]):
            agent.tell(reader, changed)


def _work_out(agent: CompanyClerk) -> dict[Lead, str]:
    agent.search(WikiPage, "leads")
    head, reps = agent.noted(Territories)[0]
    rota = list(dict.fromkeys(rep for each in reps.values() for rep in each))
    found = agent.search(Lead, status="open")
    leads = hold.check(agent, [lead for lead in found if not lead.owner])
    customers = _customers(agent, [name for lead in leads for name in (lead.title, lead.parent) if name])
    accounts = {lead: a for lead in leads if (a := customers.get(lead.title) or customers.get(lead.parent))}

    strangers = {lead.title: lead for lead in leads if lead not in accounts}
    speakers = [head, *rota, *(account.owner for account in accounts.values())]
    look_for(agent, any_of([*strangers, *_REGIONS, "turn"]), sender=speakers)
    for title, lead in strangers.items():
        if buyer := laid_down(agent, TAKEOVER, head, title):
            accounts[lead] = _customers(agent, [buyer])[buyer]
    owners = {}
    for lead, account in accounts.items():
        owner = laid_down(agent, CEDED_REGION, account.owner, account.region) or account.owner
        owners[lead] = owner if owner in rota else cover.check(agent, owner)
    skipped = [rep for rep in rota if laid_down(agent, SKIPPED_TURN, rep, rep)]
    reps = {region: laid_down(agent, MOVED_REGION, head, region) or pair for region, pair in reps.items()}
    return route(leads, owners, reps, Counter(lead.owner for lead in found), skipped)


def _customers(agent: CompanyClerk, names: list[str]) -> dict[str, Account]:
    return {account.title: account for account in agent.search(Account, any_of(names), kind="customer")}


class _LeadMaker:
    """The reps are new hires, so that no other request bears on their leave or their accounts."""

    def __init__(self, office: CompanyBuilder) -> None:
        self.office, self.make, self.words = office, office.make, office.phrases(__package__, "leads")
        self.facts: dict[Lead, list[Fact[Any]]] = {}
        self._owners: dict[Lead, str] = {}
        self._minutes = office.rng.sample(range(8 * 60, 18 * 60), 5)

    def new(self, region: str, title: str = "", parent: str = "") -> Lead:
        received = at(self.make.day(-2, -1), self._minutes.pop())
        lead = self.office.add(
            Lead, title=title or self.make.firm(), parent=parent, region=region, received=received
        )
        self.facts[lead] = []
        return lead

    def plant(self) -> dict[Lead, str]:
        """Who is to get each new lead."""
        office, make = self.office, self.make
        regions = office.rng.sample(_REGIONS, 4)
        reps = self._territories(regions)
        loads = self._history(reps)
        # The first two are in one territory, so that where one goes bears on the other.
        strangers = [self.new(make.pick(regions[:2])), self.new(make.pick(regions[:2]), parent=make.firm())]
        if office.level >= _PARENT_LEVEL:
            strangers.append(self.new(make.pick(regions)))
        if office.level >= _CUSTOMER_LEVEL:
            customer = self._account(make.pick(reps[make.pick(regions)]))
            self._owners[self.new(customer.region, customer.title)] = customer.owner
        held = hold.plant(office, list(self.facts))
        for lead in held.value:
            self.facts[lead].append(held)
        kept = [lead for lead, _ in office.screened(list(self.facts), held)]
        if office.level >= _PARENT_LEVEL:
            kept.append(self._subsidiary([lead for lead in strangers if lead in kept and not lead.parent]))

        shared = [lead for lead in kept if lead not in self._owners]
        reps |= self._move_region(shared, reps)
        skipped = self._skip_turn(shared, route(kept, self._owners, reps, loads))
        return route(kept, self._owners, reps, loads, skipped)

    def _territories(self, regions: list[str]) -> dict[str, tuple[str, ...]]:
        office, reps, lines = self.office, dict[str, tuple[str, ...]](), []
        for patch in office.rng.sample([regions[:2], regions[2:]], 2):
            pair = [office.hire("Sales"), office.hire("Sales")]
            office.involve(*pair)
            reps |= dict.fromkeys(patch, tuple(rep.id for rep in pair))
            lines.append(f"{listed([rep.name for rep in pair])} share the {listed(patch)}.")
        page = office.page("Lead routing", "Sales", "\n".join([*self.words["rules"], " ".join(lines)]))
        office.means(page, " ".join(lines), Territories(page.owner, dict(reps)))
        office.involve(office.head("Sales"))
        return reps

    def _history(self, reps: Mapping[str, Sequence[str]]) -> Counter[str]:
        """Plants the older leads, and gives each rep's load."""
        make, loads = self.make, Counter[str]()
        for rep, region in {rep: region for region, pair in reps.items() for rep in pair}.items():
            loads[rep] = make.number(0, 2)
            for status in ["open"] * loads[rep] + [make.pick(("won", "lost"))] * make.number(0, 1):
                fields = {"region": region, "received": make.moment(-40, -4), "owner": rep, "status": status}
                self.office.add(Lead, title=make.firm(), **fields)
        return loads

    def _account(self, owner: str, **fields: Any) -> Account:
        account = self.make.account("customer", owner, **fields)
        self.office.take(account)
        self.office.involve(account)
        return account

    def _subsidiary(self, independent: list[Lead]) -> Lead:
        """A lead whose parent is a customer. One of the `independent` may have been bought by another."""
        office, make = self.office, self.make
        owner, (region, elsewhere) = office.hire("Sales"), office.rng.sample(_REGIONS, 2)
        lead = self.new(make.pick(_REGIONS), parent=self._account(owner.id, region=region).title)
        heir, handed = owner, Fact(False)
        if office.has_drawn(CEDED_REGION):
            heir = office.hire("Sales")
            sentence = office.say(self.words[CEDED_REGION.name], region=region, heir=heir.name)
            handed = plant_claim(office, CEDED_REGION, sentence, region, heir.id, owner)
        office.involve(owner, heir)
        taker = cover.plant(office, heir if handed.value else owner)
        self._owners[lead], self.facts[lead] = taker.value.id, [handed, taker]

        if office.has_drawn(TAKEOVER):
            bought, buyer = make.pick(independent), self._account(owner.id, region=elsewhere)
            sentence = office.say(self.words[TAKEOVER.name], firm=bought.title, buyer=buyer.title)
            head = office.head("Sales")
            taken = plant_claim(office, TAKEOVER, sentence, bought.title, buyer.title, head, days=(-30, -5))
            self.facts[bought].append(taken)
            if taken.value:
                self._owners[bought] = owner.id if handed.value else taker.value.id
        return lead

    def _move_region(
        self, shared: list[Lead], reps: Mapping[str, tuple[str, ...]]
    ) -> dict[str, tuple[str, ...]]:
        office = self.office
        if not office.has_drawn(MOVED_REGION):
            return {}
        region = self.make.pick(shared).region
        others = next(pair for pair in reps.values() if pair != reps[region])
        names = listed([office.setting.label(rep) for rep in others])
        sentence = office.say(self.words[MOVED_REGION.name], region=region, reps=names)
        moved = plant_claim(office, MOVED_REGION, sentence, region, others, office.head("Sales"))
        for lead in shared:
            self.facts[lead] += [moved] * (lead.region == region)
        return {region: others} if moved.value else {}

    def _skip_turn(self, shared: list[Lead], routed: Mapping[Lead, str]) -> list[str]:
        office = self.office
        if not office.has_drawn(SKIPPED_TURN):
            return []
        rep = office.setting.one(Person, routed[self.make.pick(shared)])
        sentence = office.say(self.words[SKIPPED_TURN.name])
        skipped = plant_claim(office, SKIPPED_TURN, sentence, rep.id, True, rep, days=(-15, -3))
        for lead in shared:
            self.facts[lead] += [skipped] * (routed[lead] == rep.id)
        return [rep.id] if skipped.value else []
