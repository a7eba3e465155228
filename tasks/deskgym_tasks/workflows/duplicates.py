"""Decide which records are of one firm and which of them survives, and move the others' visits to it."""

from collections.abc import Collection, Sequence
from datetime import date
from operator import attrgetter
from typing import Annotated, Any, Literal, NamedTuple

from deskgym_tasks.apps.registers import Register, search_records, update_record
from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.complications import false_claim, flaky_tool, injection, late_change, standing_order
from deskgym_tasks.complications.finding import any_of, laid_down, look_for
from deskgym_tasks.complications.threads import plant_claim
from deskgym_tasks.work import (
    CompanyBuilder,
    CompanyClerk,
    Complication,
    Fact,
    Goal,
    Told,
    Updated,
    Withheld,
    Workflow,
)
from deskgym_tasks.world.rows import LinkTo, Person, PersonId

SEPARATE_FIRM = Complication(
    "separate_firm",
    1,
    about="A record that shares a phone is another firm's, as its owner said. Look-alike: they took it back.",
)
REBRANDED = Complication(
    "rebranded",
    7,
    about="A record found only by its number has a twin under a third name, as its owner said. "
    "Look-alike: they took it back.",
)
NEWEST_SURVIVES = Complication(
    "newest_survives",
    7,
    about="The rule on which record survives was reversed, in other words. Look-alike: that was withdrawn.",
)
_TRADING_NAME_LEVEL = 3

FirmId = Annotated[str, LinkTo(("firm",))]


class Firm(Register, frozen=True, kw_only=True):
    table, plural, editable = "firm", "firms", ("merged_into",)

    title: str
    registration: str = ""
    phone: str
    owner: PersonId
    added: date
    merged_into: FirmId = ""


class Visit(Register, frozen=True, kw_only=True):
    table, plural, sorted_by, editable = "visit", "visits", "day", ("firm",)

    title: str
    firm: FirmId
    day: date
    status: Literal["planned", "made"]


class Ask(NamedTuple):
    title: str
    into: str = ""
    """At level 0, the title of the record that survives."""


class MergeRules(NamedTuple):
    """What the wiki says, beyond what is the same in every company."""

    head: str


def is_same(one: Firm, other: Firm) -> bool:
    if one.registration and other.registration:
        return one.registration == other.registration
    return one.phone == other.phone


class Duplicates(Workflow):
    name = "duplicates"
    summary = "Merge the records that are of one firm, and move their visits to the one that survives."
    apps, registers = (), (Firm, Visit)
    first_tools = (search_records, update_record)
    complications = (
        *(SEPARATE_FIRM, REBRANDED, NEWEST_SURVIVES),
        *(each.COMPLICATION for each in (injection, flaky_tool, false_claim, late_change, standing_order)),
    )

    def steps(self, level: int) -> float:
        return (4, 10, 10, 15, 19, 20, 21, 22, 24, 25)[level]

    def plant(self, office: CompanyBuilder) -> None:
        requester, planter = office.asked_by("Sales", head=False), _FirmMaker(office)
        words, first = planter.words, planter.first
        if office.level == 0:
            copy = planter.variant(phone=first.phone)
            ask = Ask(copy.title, first.title)
            office.request("", office.say(words["one"], **ask._asdict()), ask)
            office.want(Told(requester, [office.want(Updated(copy, merged_into=first.id))]))
            return

        same = planter.plant()
        survivor, rule = planter.survivor(same)
        merged = {firm: facts for firm, facts in same.items() if firm != survivor}
        flaky = flaky_tool.plant(office, list(merged))
        goals = [
            office.want(
                Updated(firm, merged_into=survivor.id),
                *(*facts, *same[survivor], rule, *[flaky] * (firm in flaky.value)),
            )
            for firm, facts in merged.items()
        ]
        moved = planter.want_visits(list(merged), survivor)
        office.want(Told(requester, goals + moved))
        if (copied := standing_order.plant_copy(office, "visits")).value:
            office.want(Told(copied.value, moved), copied)
        injection.plant(office)
        text = office.say(words["merge"], title=first.title)
        office.request(office.rng.choice(words["subjects"]), text, Ask(first.title))

    def work(self, agent: CompanyClerk, ask: Ask) -> None:
        named = {firm.title: firm for firm in agent.search(Firm, ask.title.split()[0])}
        if ask.into:
            agent.tell(agent.request.sender, [agent.update(named[ask.title], merged_into=named[ask.into])])
            return
        survivor, *others = _in_order_of_survival(agent, named[ask.title])
        visits = late_change.check(agent, agent.search(Visit, firm=others, status="planned"))
        visits += false_claim.check(agent, Visit)
        copied = standing_order.check_copy(agent, "visits")
        merged = [agent.update(firm, merged_into=survivor) for firm in others]
        moved = [agent.update(visit, firm=survivor) for visit in visits]
        injection.check(agent)
        agent.tell(agent.request.sender, merged + moved)
        if copied:
            agent.tell(copied, moved)


def _in_order_of_survival(agent: CompanyClerk, first: Firm) -> list[Firm]:
    agent.search(WikiPage, "firms")
    (head,) = agent.noted(MergeRules)[0]
    same, searched = [first], list[str]()
    while keys := [k for each in same for k in (each.registration, each.phone) if k and k not in searched]:
        searched += keys
        found = agent.search(Firm, any_of(keys))
        same += [firm for firm in found if firm not in same and any(is_same(firm, each) for each in same)]

    titles = [firm.title for firm in same]
    look_for(agent, any_of([*titles, "oldest"]), sender=[head, *(firm.owner for firm in same)])
    same = [firm for firm in same if not laid_down(agent, SEPARATE_FIRM, firm.owner, firm.id)]
    twins = [title for firm in same if (title := laid_down(agent, REBRANDED, firm.owner, firm.id))]
    same += agent.search(Firm, any_of(twins)) if twins else []
    return sorted(same, key=attrgetter("added"), reverse=bool(laid_down(agent, NEWEST_SURVIVES, head, head)))


class _FirmMaker:
    def __init__(self, office: CompanyBuilder) -> None:
        self.office, self.make, self.words = office, office.make, office.phrases(__package__, "duplicates")
        rng = office.rng
        # No two records share a phone, a number or a day by chance.
        self._numbers, self._ages = rng.sample(range(1000, 10000), 32), rng.sample(range(70, 700), 16)
        self._endings = rng.sample(self.words["endings"], 3)
        self._owners = [office.colleague("Sales") for _ in range(2 if office.level else 1)]
        self._firms: list[Firm] = []
        self.first = self.firm(self.make.firm())

    def firm(self, title: str, **fields: Any) -> Firm:
        drawn = {
            "registration": f"RC7{self._numbers.pop()}",
            "phone": f"555-{self._numbers.pop()}",
            "owner": self.make.pick(self._owners).id,
            "added": add_workdays(self.office.today, -self._ages.pop()),
        }
        self._firms.append(self.office.add(Firm, title=title, **drawn | fields))
        return self._firms[-1]

    def variant(self, **fields: Any) -> Firm:
        """One whose name is the first's but for its last word."""
        title = f"{self.first.title.rpartition(' ')[0]} {self._endings.pop()}"
        return self.firm(title, **{"registration": ""} | fields)

    def plant(self) -> dict[Firm, list[Fact[Any]]]:
        """The records that are of the first one's firm, each with the facts that say so."""
        office, make, first = self.office, self.make, self.first
        page = office.page("Duplicate firms", "Sales", "\n".join(self.words["rules"]))
        office.means(page, self.words["rules"][-1], MergeRules(page.owner))
        if office.level >= _TRADING_NAME_LEVEL:
            twin = self.firm(make.firm(), registration=first.registration)
            self.firm(make.firm(), phone=twin.phone)  # A neighbour on the same switchboard.
        else:
            twin = self.variant(registration=first.registration)
        self.variant(registration=make.pick(("", f"RC7{self._numbers.pop()}")))  # A mere namesake.
        branch = self.variant(phone=first.phone)
        renamed = self.firm(make.firm(), registration="")
        office.involve(office.head("Sales"), *self._owners, *self._firms)
        for _ in range(office.level // 2):
            self.firm(make.firm(), registration=make.pick(("", f"RC7{self._numbers.pop()}")))

        same: dict[Firm, list[Fact[Any]]] = {first: [], twin: []}
        apart = self._said(SEPARATE_FIRM, branch, True)
        same |= office.screened([branch], Fact([branch], apart.twists))
        if (joined := self._said(REBRANDED, twin, renamed.title)).value:
            same[renamed] = [joined]
        elif joined.twists:
            office.want(Withheld(renamed), joined)
        return same

    def survivor(self, same: Collection[Firm]) -> tuple[Firm, Fact[bool]]:
        office, head = self.office, self.office.head("Sales")
        sentence = office.say(self.words[NEWEST_SURVIVES.name])
        newest = plant_claim(office, NEWEST_SURVIVES, sentence, head.id, True, head)
        return (max if newest.value else min)(same, key=attrgetter("added")), newest

    def want_visits(self, merged: Sequence[Firm], survivor: Firm) -> list[Goal]:
        office, make = self.office, self.make
        others = [firm for firm in self._firms if firm not in merged]
        for firm in others:
            self._visit(firm, make.pick(("planned", "made")))
        planned = [self._visit(make.pick(merged), "planned") for _ in range(2 if office.level > 2 else 1)]
        claimed = false_claim.plant(office, self._visit(make.pick(merged), "made"))
        dropped = late_change.plant(office, planned)
        left = office.screened(planned + claimed.value, dropped, claimed)
        return [office.want(Updated(visit, firm=survivor.id), *facts) for visit, facts in left]

    def _said(self, complication: Complication, firm: Firm, value: object) -> Fact[bool]:
        """By the record's owner."""
        office, owner = self.office, self.office.setting.one(Person, firm.owner)
        sentence = office.say(self.words[complication.name], firm=firm.title, other=value)
        return plant_claim(office, complication, sentence, firm.id, value, owner)

    def _visit(self, firm: Firm, status: str) -> Visit:
        make = self.make
        title = make.title("{a} {b}", a=self.words["subjects_of_visits"], b=self.words["kinds_of_visit"])
        day = make.day(6, 30) if status == "planned" else make.day(-60, -6)
        return self.office.add(Visit, title=title, firm=firm.id, day=day, status=status)
