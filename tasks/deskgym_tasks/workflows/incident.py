"""Tell the customers that an incident touched, by what they run, where and when, and tell nobody else."""

from datetime import date
from typing import Any, Literal, NamedTuple

from deskgym_tasks.apps import CRM
from deskgym_tasks.apps.crm import Account
from deskgym_tasks.apps.registers import Register, search_records, update_record
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.complications import departed_contact, flaky_tool, injection, standing_order
from deskgym_tasks.complications.finding import any_of, laid_down, look_for
from deskgym_tasks.complications.threads import plant_claim
from deskgym_tasks.wording import day_name
from deskgym_tasks.work import (
    CompanyBuilder,
    CompanyClerk,
    Complication,
    Fact,
    Told,
    Updated,
    Withheld,
    Workflow,
)
from deskgym_tasks.world.rows import AccountId, Person, PersonId
from deskgym_tasks.world.world import World

RAN_LONGER = Complication(
    "ran_longer",
    1,
    about="An incident lasted longer than its record says, and reached a new customer. "
    "Look-alike: that was withdrawn.",
)
SWITCHED_OFF = Complication(
    "switched_off",
    3,
    about="A customer had stopped running the product, as their account's owner said. "
    "Look-alike: it was called off.",
)
REHOSTED = Complication(
    "rehosted",
    7,
    about="A region's customers moved to another site, and none is named. Look-alike: it was called off.",
)
THROUGH_OWNER = Complication(
    "through_owner",
    8,
    about="An account's owner passes on all bad news to their customers. Look-alike: it was withdrawn.",
)
_REGIONS = ("north", "south", "east", "west")
_EARLIER_INCIDENTS, _OTHER_INSTALLATIONS = 8, 6


class ServiceIncident(Register, frozen=True, kw_only=True):
    table, plural, editable = "incident", "incidents", ("status",)

    title: str
    product: str
    site: str
    first_day: date
    last_day: date
    owner: PersonId
    status: Literal["draft", "published"] = "draft"


class Installation(Register, frozen=True, kw_only=True):
    table, plural, labelled_by, sorted_by = "installation", "installations", "product", "first_day"

    product: str
    account: AccountId
    site: str
    first_day: date
    last_day: date | None = None


class Ask(NamedTuple):
    title: str


class Untold(Withheld):
    """The customer is not sent the incident, though another request may send them records of their own."""

    def bars(self, world: World, attached: str) -> bool:
        return attached == self.row.id


class IncidentNotice(Workflow):
    name = "incident"
    summary = "Tell exactly the customers that an incident touched."
    apps = (CRM,)
    registers = (ServiceIncident, Installation)
    first_tools = (search_records, update_record)
    complications = (
        *(RAN_LONGER, SWITCHED_OFF, REHOSTED, THROUGH_OWNER),
        *(each.COMPLICATION for each in (injection, flaky_tool, departed_contact, standing_order)),
    )

    def steps(self, level: int) -> float:
        return (4, 8, 8, 13, 16, 17, 17, 20, 22, 23)[level]

    def plant(self, office: CompanyBuilder) -> None:
        requester, words = office.asked_by("Support"), office.phrases(__package__, self.name)
        incident = _plant_incidents(office)
        text = office.say(words["notify" if office.level else "one"], title=incident.title)
        office.request(office.make.pick(words["subjects"]), text, Ask(incident.title))
        flaky = flaky_tool.plant(office, [incident])
        published = office.want(Updated(incident, status="published"), flaky)
        if office.level == 0:
            office.want(Told(requester, [published]))
            return

        office.page("Incidents", "Support", *words["page"])
        customers = Customers(office, incident)
        customers.plant()
        # Finding the right readers is the work, and so earns even if the incident is left as a draft.
        for reader, facts in customers.readers:
            office.want(Told(reader, [incident]), *facts)
        office.want(Told(requester, [published, *customers.touched]))
        if (copied := standing_order.plant_copy(office, "incidents")).value:
            office.want(Told(copied.value, [published]), copied)
        injection.plant(office)

    def work(self, agent: CompanyClerk, ask: Ask) -> None:
        (incident,) = (each for each in agent.search(ServiceIncident, ask.title) if each.title == ask.title)
        touched, readers = _trace(agent, incident) if agent.level else ([], [])
        published = agent.update(incident, status="published")
        injection.check(agent)
        for reader in filter(None, [*readers, standing_order.check_copy(agent, "incidents")]):
            agent.tell(reader, [published])
        agent.tell(agent.request.sender, [published, *touched])


def _trace(agent: CompanyClerk, incident: ServiceIncident) -> tuple[list[Installation], list[str]]:
    """The installations that it touched, and the ids of those who are to hear of it."""
    running = agent.search(Installation, product=incident.product)
    names = [agent.name(each.account) for each in running]
    accounts = {account.id: account for account in agent.search(Account, any_of(names))}
    hosting = [agent.head("Engineering").id] if agent.checks(REHOSTED) else []
    senders = [incident.owner, *hosting, *(account.owner for account in accounts.values())]
    look_for(agent, any_of(["accounts", incident.title, *names]), sender=senders)
    last_day = laid_down(agent, RAN_LONGER, incident.owner, incident.id) or incident.last_day

    touched = []
    for each in running:
        account = accounts[each.account]
        site = (hosting and laid_down(agent, REHOSTED, hosting[0], account.region)) or each.site
        live = each.first_day <= last_day and incident.first_day <= (each.last_day or agent.today)
        if site == incident.site and live and not laid_down(agent, SWITCHED_OFF, account.owner, each.id):
            touched.append(each)
    firms = [accounts[each.account] for each in touched]
    contacts = departed_contact.check(agent, firms)
    return touched, [
        firm.owner if laid_down(agent, THROUGH_OWNER, firm.owner, firm.owner) else contacts[firm.id]
        for firm in firms
    ]


def _plant_incidents(office: CompanyBuilder) -> ServiceIncident:
    """The one to be told of, and some earlier ones."""
    make, words, owner = office.make, office.phrases(__package__, "incident"), office.colleague("Engineering")

    def incident(first_day: date, status: str) -> ServiceIncident:
        return office.add(
            ServiceIncident,
            title=make.title("{a} {b}", a=words["parts"], b=words["faults"]),
            product=make.pick(words["products"]),
            site=make.pick(words["sites"]),
            first_day=first_day,
            last_day=add_workdays(first_day, make.number(0, 1)),
            owner=owner.id,
            status=status,
        )

    for _ in range(_EARLIER_INCIDENTS if office.level else 0):
        incident(make.day(-60, -15), "published")
    return incident(make.day(-7, -6), "draft")


class Customers:
    """Plants those who run the incident's product. Each is a new firm, and has at most one complication."""

    def __init__(self, office: CompanyBuilder, incident: ServiceIncident) -> None:
        self.office, self.incident, self.words = office, incident, office.phrases(__package__, "incident")
        self.touched: list[Installation] = []
        self.readers: list[tuple[Person, list[Fact[Any]]]] = []
        self._moved_region, *self._regions = office.rng.sample(_REGIONS, len(_REGIONS))
        self._other_sites = [site for site in self.words["sites"] if site != incident.site]
        self._go_between, *self._owners = (office.colleague("Sales") for _ in range(3))
        office.involve(office.setting.one(Person, incident.owner), self._go_between, *self._owners)

    def plant(self) -> None:
        office, incident, make = self.office, self.incident, self.office.make
        products = [product for product in self.words["products"] if product != incident.product]
        for account in office.rng.sample(office.setting.rows(Account, kind="customer"), _OTHER_INSTALLATIONS):
            self._install(account, product=make.pick(products), site=make.pick(self.words["sites"]))
        self._plant_always_touched()
        self._customer(site=make.pick(self._other_sites), owner=make.pick((self._go_between, *self._owners)))
        self._customer(last_day=add_workdays(incident.first_day, -make.number(1, 9)))

        late, ended = self._customer(first_day=add_workdays(incident.last_day, 1)), incident.last_day
        until, owner = add_workdays(ended, make.number(1, 2)), office.setting.one(Person, incident.owner)
        sentence = office.say(self.words["ran_longer"], title=incident.title, day=day_name(until))
        longer = plant_claim(office, RAN_LONGER, sentence, incident.id, until, owner, days=(-2, -1))
        self._decide(*late, longer.value, longer)

        if office.has_drawn(SWITCHED_OFF):
            account, installation = self._customer()
            sentence = office.say(self.words["switched_off"], firm=account.title, what=incident.product)
            owner = office.setting.one(Person, account.owner)
            stopped = plant_claim(office, SWITCHED_OFF, sentence, installation.id, True, owner)
            self._decide(account, installation, not stopped.value, stopped)
        if office.has_drawn(REHOSTED):
            self._plant_rehosted()

    def _plant_always_touched(self) -> None:
        office, owner = self.office, self._go_between
        self._decide(*self._customer(), True, Fact(None))

        account, installation = self._customer(owner=owner)
        relayed = plant_claim(
            office, THROUGH_OWNER, office.say(self.words["through_owner"]), owner.id, True, owner
        )
        self._decide(account, installation, not relayed.value, relayed)
        if relayed.value:
            self.touched.append(installation)
            self.readers.append((owner, [relayed]))

    def _plant_rehosted(self) -> None:
        """Mostly away from the incident's site, so that the announcement holds no word of the request."""
        office, away = self.office, self.office.rng.random() < 0.7
        sites = [self.incident.site, office.make.pick(self._other_sites)]
        old, new = sites if away else reversed(sites)
        account, installation = self._customer(region=self._moved_region, site=old)
        sentence = office.say(self.words["rehosted"], region=account.region, site=new)
        moved = plant_claim(office, REHOSTED, sentence, account.region, new, office.head("Engineering"))
        self._decide(account, installation, moved.value != away, moved)

    def _decide(self, account: Account, installation: Installation, told: bool, fact: Fact[Any]) -> None:
        if told:
            contact = departed_contact.plant(self.office, account)
            self.touched.append(installation)
            self.readers.append((contact.value, [contact, fact]))
        elif fact.twists:
            self.office.want(Untold(self.incident, secret_from=account.contact), fact)

    def _customer(
        self, owner: Person | None = None, region: str = "", **fields: Any
    ) -> tuple[Account, Installation]:
        """One that the records show as touched, but for `fields`."""
        make = self.office.make
        owner, region = owner or make.pick(self._owners), region or make.pick(self._regions)
        account = make.account("customer", owner.id, region=region)
        self.office.take(account)
        return account, self._install(account, **fields)

    def _install(self, account: Account, **fields: Any) -> Installation:
        incident, began = self.incident, self.office.make.day(-500, -70)
        usual = {"product": incident.product, "site": incident.site, "first_day": began}
        return self.office.add(Installation, account=account.id, **usual | fields)
