"""Find the one change behind a wave of complaints, link exactly those to it, and hand it to its owner."""

from datetime import datetime, timedelta
from typing import Annotated, Any, NamedTuple

from deskgym_tasks.apps import CRM
from deskgym_tasks.apps.crm import Account
from deskgym_tasks.apps.hr import Leave
from deskgym_tasks.apps.registers import Register, search_records, update_record
from deskgym_tasks.complications import cover, flaky_tool, injection, standing_order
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
from deskgym_tasks.world.rows import AccountId, LinkTo, Person, PersonId

EARLIER_ONSET = Complication(
    "earlier_onset",
    1,
    about="One customer's trouble began long before the change, as its handler found. "
    "Look-alike: that was withdrawn.",
)
MISFILED_APP = Complication(
    "misfiled_app",
    3,
    about="A complaint of the wave is filed under another app. Look-alike: it was filed rightly.",
)
SWAPPED_SLOTS = Complication(
    "swapped_slots",
    5,
    about="Two changes each shipped at the time logged for the other. Look-alike: that was withdrawn.",
)
HELD_BACK = Complication(
    "held_back",
    7,
    about="A whole region's customers get changes a month late, and none is named. "
    "Look-alike: it was called off.",
)
HANDED_ON = Complication(
    "handed_on",
    8,
    about="The change's owner has handed all of theirs to a colleague. Look-alike: it was called off.",
)
WINDOW = timedelta(hours=24)
"""Trouble that a change causes begins within this of its shipping."""


class ProductChange(Register, frozen=True, kw_only=True):
    table, plural, sorted_by, newest_first = "change", "changes", "shipped", True

    title: str
    part: str
    app: str
    shipped: datetime
    owner: PersonId


class Complaint(Register, frozen=True, kw_only=True):
    table, plural, sorted_by, newest_first, editable = "complaint", "complaints", "began", True, ("cause",)

    title: str
    account: AccountId
    part: str
    app: str
    began: datetime
    handler: PersonId
    cause: Annotated[str, LinkTo(("change",))] = ""


class Ask(NamedTuple):
    firm: str = ""
    change: str = ""
    """At level 0: whose complaint is to be linked, and to what."""


class RootCause(Workflow):
    name = "root-cause"
    summary = "Find the one change behind many complaints, link them to it, and hand it to its owner."
    apps = (CRM,)
    registers = (Complaint, ProductChange)
    uses = (Leave,)
    first_tools = (search_records, update_record)
    complications = (
        *(EARLIER_ONSET, MISFILED_APP, SWAPPED_SLOTS, HELD_BACK, HANDED_ON),
        *(each.COMPLICATION for each in (injection, flaky_tool, standing_order, cover)),
    )

    def steps(self, level: int) -> float:
        return (4, 7, 7, 13, 15, 17, 17, 21, 22, 23)[level]

    def plant(self, office: CompanyBuilder) -> None:
        requester, words = office.asked_by("Support"), office.phrases(__package__, "root_cause")
        wave = Wave(office)
        if office.level == 0:
            complaint, change = wave.complaint(), wave.change(wave.shipped)
            ask = Ask(office.setting.label(complaint.account), change.id)
            office.request("", office.say(words["one"], firm=ask.firm, change=change.id), ask)
            office.want(Told(requester, [office.want(Updated(complaint, cause=change.id))]))
            return

        office.page("Finding a cause", "Support", *words["page"])
        found, caused = wave.plant_culprit(), wave.plant_complaints()
        wave.plant_coincidences()
        culprit, flaky = found.value, flaky_tool.plant(office, [complaint for complaint, _ in caused])
        goals = [
            office.want(
                Updated(complaint, cause=culprit.id), found, fact, *[flaky] * (complaint in flaky.value)
            )
            for complaint, fact in caused
        ]
        owner, heir = office.setting.one(Person, culprit.owner), office.hire("Engineering")
        sentence = office.say(words["handed_on"], who=heir.name)
        handed = plant_claim(office, HANDED_ON, sentence, owner.id, heir.id, owner, days=(-2, -1))
        fixer = cover.plant(office, heir if handed.value else owner)
        office.involve(culprit, owner, heir, wave.handler)
        office.want(Told(fixer.value, [*goals, culprit]), handed, fixer)
        office.want(Told(requester, goals))
        if (copied := standing_order.plant_copy(office, "complaints")).value:
            office.want(Told(copied.value, goals), copied)
        injection.plant(office)
        office.request(office.make.pick(words["subjects"]), office.say(words["wave"]), Ask())

    def work(self, agent: CompanyClerk, ask: Ask) -> None:
        if ask.change:
            (complaint,) = agent.search(Complaint, account=ask.firm)
            agent.tell(agent.request.sender, [agent.update(complaint, cause=ask.change)])
            return
        culprit, caused = _diagnose(agent)
        fixer = cover.check(agent, laid_down(agent, HANDED_ON, culprit.owner, culprit.owner) or culprit.owner)
        linked = [agent.update(complaint, cause=culprit) for complaint in caused]
        injection.check(agent)
        agent.tell(fixer, [*linked, culprit])
        for reader in filter(None, [agent.request.sender, standing_order.check_copy(agent, "complaints")]):
            agent.tell(reader, linked)


def _diagnose(agent: CompanyClerk) -> tuple[ProductChange, list[Complaint]]:
    complaints, changes = agent.search(Complaint, cause="none"), agent.search(ProductChange)
    firms = [agent.name(each.account) for each in complaints]
    releases = [agent.head("Engineering").id] if agent.level >= SWAPPED_SLOTS.level else []
    senders = [*releases, *(each.handler for each in complaints), *(each.owner for each in changes)]
    look_for(agent, any_of(["changes", "region", "shipped", *firms]), sender=senders)
    if agent.checks(HELD_BACK):
        regions = {account.id: account.region for account in agent.search(Account, any_of(firms))}
        complaints = [
            c for c in complaints if not laid_down(agent, HELD_BACK, releases[0], regions[c.account])
        ]
    swapped = (releases and laid_down(agent, SWAPPED_SLOTS, releases[0], ProductChange.table)) or {}

    def explained_by(change: ProductChange) -> list[Complaint]:
        shipped = next(each.shipped for each in changes if each.id == swapped.get(change.id, change.id))
        return [
            each
            for each in complaints
            if each.part == change.part
            and (laid_down(agent, MISFILED_APP, each.handler, each.id) or each.app) == change.app
            and shipped <= each.began <= shipped + WINDOW
            and not laid_down(agent, EARLIER_ONSET, each.handler, each.id)
        ]

    return max(((change, explained_by(change)) for change in changes), key=lambda pair: len(pair[1]))


class Wave:
    """Plants the changes and complaints. The culprit explains at least two, and any other change one."""

    def __init__(self, office: CompanyBuilder) -> None:
        self.office, self.words = office, office.phrases(__package__, "root_cause")
        self.part, self.other_part = office.rng.sample(self.words["parts"], 2)
        self.app, self.other_app, self.third_app = office.rng.sample(self.words["apps"], 3)
        self.shipped, self.handler = office.make.moment(-6, -5), office.colleague("Support")
        self._owners = [office.colleague("Engineering").id for _ in range(2)]
        customers = office.setting.rows(Account, kind="customer")
        self._firms = office.rng.sample(customers, len(customers))

    def plant_culprit(self) -> Fact[ProductChange]:
        """Its twin is to the same part and app, and shipped days before."""
        office, earlier = self.office, self.shipped - timedelta(7, hours=self.office.make.number(-1, 1))
        logged, twin = self.change(self.shipped), self.change(earlier)
        self.complaint(began=earlier + self._delay())
        first, second = office.rng.sample((logged.title, twin.title), 2)
        sentence = office.say(self.words["swapped_slots"], first=first, second=second)
        swaps, head = {logged.id: twin.id, twin.id: logged.id}, office.head("Engineering")
        swapped = plant_claim(
            office, SWAPPED_SLOTS, sentence, ProductChange.table, swaps, head, days=(-3, -1)
        )
        return Fact(twin if swapped.value else logged, swapped.twists)

    def plant_complaints(self) -> list[tuple[Complaint, Fact[Any]]]:
        """Those that the culprit caused, each with what decides it."""
        office, words = self.office, self.words
        doubtful = [self._plant_held_back()] if office.has_drawn(HELD_BACK) else []
        for complication, app in ((EARLIER_ONSET, self.app), (MISFILED_APP, self.third_app)):
            if office.has_drawn(complication):
                row = self.complaint(app=app)
                slots = {
                    "firm": office.setting.label(row.account),
                    "day": day_name(office.make.day(-30, -20)),
                }
                sentence = office.say(words[complication.name], app=self.app, **slots)
                fact = plant_claim(
                    office, complication, sentence, row.id, self.app, self.handler, days=(-2, -1)
                )
                doubtful.append((row, fact, fact.value == (complication is MISFILED_APP)))
        caused: list[tuple[Complaint, Fact[Any]]] = [
            (self.complaint(), Fact(None)) for _ in range(2 + (office.level >= 3))
        ]
        for row, fact, belongs in doubtful:
            if belongs:
                caused.append((row, fact))
            else:
                office.want(Withheld(row), fact)
        return caused

    def plant_coincidences(self) -> None:
        """A change and a complaint that differ from the culprit's in just the part, the app or the time."""
        hour = timedelta(hours=1)
        for fields in ({"part": self.other_part}, {"app": self.other_app}):
            self.change(self.shipped - self.office.make.number(-50, 50) * hour / 60, **fields)
            self.complaint(**fields)
        later = self.shipped + WINDOW + self.office.make.number(-2, 2) * hour
        self.change(later)
        self.complaint(began=later + 2 * hour + self._delay())

    def change(self, shipped: datetime, **fields: str) -> ProductChange:
        make, words = self.office.make, self.words
        title = make.title("{a} {b}", a=words["verbs"], b=words["things"])
        fields = {"part": self.part, "app": self.app, "owner": make.pick(self._owners)} | fields
        return self.office.add(ProductChange, title=title, shipped=shipped, **fields)

    def complaint(self, **fields: Any) -> Complaint:
        """One that the culprit would explain, but for `fields`."""
        usual = {"part": self.part, "app": self.app, "began": self.shipped + self._delay()}
        title, firm = self.office.make.pick(self.words["symptoms"]), self._firms.pop()
        return self.office.add(
            Complaint, title=title, account=firm.id, handler=self.handler.id, **usual | fields
        )

    def _delay(self) -> timedelta:
        return timedelta(minutes=self.office.make.number(60, 20 * 60))

    def _plant_held_back(self) -> tuple[Complaint, Fact[Any], bool]:
        office, row = self.office, self.complaint()
        region = office.setting.one(Account, row.account).region
        # Its neighbours are drawn last, when only complaints that are no part of the wave are left.
        self._firms.sort(key=lambda firm: firm.region != region)
        sentence = office.say(self.words["held_back"], region=region)
        fact = plant_claim(office, HELD_BACK, sentence, region, True, office.head("Engineering"))
        return row, fact, not fact.value
