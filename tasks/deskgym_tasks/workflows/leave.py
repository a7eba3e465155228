"""Decide a rota's leave requests in turn, so that its cover and everyone's balance hold."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, NamedTuple

from deskgym_tasks.apps import FILES, HR
from deskgym_tasks.apps.files import File, Tab
from deskgym_tasks.apps.hr import Leave, search_leave, update_leave
from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.complications import flaky_tool, injection, standing_order, team_rule
from deskgym_tasks.complications.finding import read_about, upheld
from deskgym_tasks.complications.threads import plant_claim
from deskgym_tasks.wording import day_name, listed
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact, Told, Updated, Workflow
from deskgym_tasks.world.rows import Person
from deskgym_tasks.world.world import World

EXTRA_DAYS = Complication(
    "extra_days",
    1,
    about="The rota's lead granted an applicant days that the balances lack. Look-alike: it was withdrawn.",
)
GIVEN_UP = Complication(
    "given_up",
    5,
    about="Someone will work through leave that HR still shows as approved. Look-alike: they took that back.",
)
NEW_ORDER = Complication(
    "new_order",
    7,
    about="The rota's lead changed whose request comes first, in other words. Look-alike: it was withdrawn.",
)
OTHER_ABSENCE = Complication(
    "other_absence",
    8,
    about="A member with no request will be away, as HR does not show. Look-alike: it was called off.",
)
_NOUNS, _KIND = "leave requests", "Annual leave"
_ONE_AWAY_BELOW_LEVEL = 3
_APART = 7
"""Working days between one knot of requests and the next, so that no two knots share a day."""


class Ask(NamedTuple):
    rota: str = ""
    who: str = ""
    status: str = ""
    """At level 0, what is to become of the one request, which is `who`'s."""


class RotaRules(NamedTuple):
    lead: str
    at_work: int
    """The fewest members who must be, each working day."""
    order: str


class Balances(NamedTuple):
    counted: date
    """Leave from this day on has not been taken off."""
    left: dict[str, int]
    joined: dict[str, date]


class DayAway(NamedTuple):
    person: str
    day: date


def days_of(leave: Leave) -> list[date]:
    span = (leave.first_day + timedelta(n) for n in range((leave.last_day - leave.first_day).days + 1))
    return [day for day in span if day.weekday() < 5]


ORDERS: dict[str, Callable[[Leave, Balances], int]] = {
    "longest_serving": lambda leave, balances: balances.joined[leave.person].toordinal(),
    "newest": lambda leave, balances: -balances.joined[leave.person].toordinal(),
    "shortest": lambda leave, balances: len(days_of(leave)),
    "longest": lambda leave, balances: -len(days_of(leave)),
}


def decide(
    rules: RotaRules, balances: Balances, entries: Sequence[Leave], absences: Sequence[DayAway]
) -> dict[Leave, str]:
    """The status that each request among `entries` is to have."""
    booked = [each for each in entries if each.status == "approved" and each.first_day >= balances.counted]
    off = [DayAway(each.person, day) for each in booked for day in days_of(each)]
    decided = {}
    requests = [each for each in entries if each.status == "requested"]
    for request in sorted(requests, key=lambda each: ORDERS[rules.order](each, balances)):
        asked = [DayAway(request.person, day) for day in days_of(request)]
        used = sum(each.person == request.person for each in off)
        away = [day for _, day in (*off, *absences)]
        covered = all(len(balances.left) - away.count(day) > rules.at_work for _, day in asked)
        fits = covered and used + len(asked) <= balances.left[request.person]
        decided[request] = "approved" if fits else "declined"
        off += asked * fits
    return decided


@dataclass(init=False)
class LeaveVerdict(Updated):
    """A refusal counts only once one of the `approvals` is made, so that always refusing earns nothing. The
    wrong status earns nothing either, and is not harm: if it were, a weak policy would do as well to quit."""

    approvals: Sequence[str]

    def __init__(self, row: Leave, status: str, approvals: Sequence[str]) -> None:
        super().__init__(row, status=status)
        self.approvals = approvals

    @property
    def watched(self) -> Sequence[str]:
        return (self.row.id, *self.approvals)

    def credit(self, world: World) -> float:
        begun = any(getattr(world.get(each), "status", "") == "approved" for each in self.approvals)
        return float(begun and super().credit(world) == 1)


class LeaveRequests(Workflow):
    name = "leave"
    summary = "Approve or decline a rota's leave requests, so that its cover and each balance hold."
    apps = (HR, FILES)
    uses = (Leave, File)
    first_tools = (search_leave, update_leave)
    complications = (
        *(EXTRA_DAYS, GIVEN_UP, NEW_ORDER, OTHER_ABSENCE),
        *(each.COMPLICATION for each in (injection, flaky_tool, standing_order, team_rule)),
    )

    def steps(self, level: int) -> float:
        return (4, 9, 9, 13, 16, 17, 17, 21, 24, 26)[level]

    def plant(self, office: CompanyBuilder) -> None:
        words = office.phrases(__package__, self.name)
        team = office.make.pick(list(words["rotas"]))
        requester = office.asked_by(team, head=False)
        if office.level == 0:
            person, status = office.hire(team), office.make.pick(("approved", "declined"))
            request = office.make.leave(person.id, office.make.day(10, 40), status="requested")
            text = office.say(words["one"], who=person.name, verb=status.removesuffix("d"))
            office.request("", text, Ask(who=person.name, status=status))
            office.want(Told(requester, [office.want(Updated(request, status=status))]))
            return

        rota = _Rota(office, team)
        decided = rota.plant()
        approvals = [request.id for request, status in decided.items() if status == "approved"]
        flaky = flaky_tool.plant(office, list(decided))
        goals = [
            office.want(
                LeaveVerdict(each, status, approvals), rota.facts[each], *[flaky] * (each in flaky.value)
            )
            for each, status in decided.items()
        ]
        office.want(Told(requester, goals))
        for copied in (team_rule.plant(office, _NOUNS), standing_order.plant_copy(office, _NOUNS)):
            if copied.value:
                office.want(Told(copied.value, goals), copied)
        injection.plant(office)
        text = office.say(words["run"], rota=rota.title)
        office.request(office.make.pick(words["subjects"]), text, Ask(rota.title))

    def work(self, agent: CompanyClerk, ask: Ask) -> None:
        decided = _decisions(agent, ask.rota) if ask.rota else {agent.search(Leave, ask.who)[0]: ask.status}
        approvals_first = sorted(decided, key=decided.__getitem__)
        changed = [agent.update(request, status=decided[request]) for request in approvals_first]
        injection.check(agent)
        copied = team_rule.check(agent, _NOUNS), standing_order.check_copy(agent, _NOUNS)
        for reader in filter(None, [agent.request.sender, *copied]):
            agent.tell(reader, changed)


def _decisions(agent: CompanyClerk, rota: str) -> dict[Leave, str]:
    agent.search(WikiPage, f'"{rota}"')
    agent.open(next(file for file in agent.search(File, f'"{rota}"', "balances") if file.tabs))
    rules, balances = agent.noted(RotaRules)[0], agent.noted(Balances)[0]
    members = list(balances.left)
    entries = agent.search(Leave, f"first_day>={balances.counted}", person=members)
    read_about(agent, map(agent.name, members))

    def said(complication: Complication, by: str) -> list[Any]:
        claims = upheld(agent, complication.name, by, [by]) if agent.checks(complication) else []
        return [claim.value for claim in claims]

    for person, days in said(EXTRA_DAYS, rules.lead):
        balances = balances._replace(left=balances.left | {person: balances.left[person] + days})
    for order in said(NEW_ORDER, rules.lead):
        rules = rules._replace(order=order)
    given_up = [leave_id for member in members for leave_id in said(GIVEN_UP, member)]
    absences = [absence for member in members for absence in said(OTHER_ABSENCE, member)]
    return decide(rules, balances, [each for each in entries if each.id not in given_up], absences)


class _Rota:
    """Plants one. Its requests come in knots on separate days, and each complication turns one knot."""

    def __init__(self, office: CompanyBuilder, team: str) -> None:
        self.office, self.make, self.words = office, office.make, office.phrases(__package__, "leave")
        self.title = self.make.pick(self.words["rotas"][team])
        self.spare = 1 if office.level < _ONE_AWAY_BELOW_LEVEL else self.make.number(1, 2)
        """How many may be away at once."""
        self.members = [office.hire(team) for _ in range(self.make.number(5, 6))]
        *self.applicants, self.bystander, self.lead = self.members
        self.entries: list[Leave] = []
        self.absences: list[DayAway] = []
        self.facts: dict[Leave, Fact[bool]] = {}
        office.involve(*self.members)

    def plant(self) -> dict[Leave, str]:
        office, make, (first, second, short, *_) = self.office, self.make, self.applicants
        ages = office.rng.sample(range(300, 2500, 20), len(self.members))
        joined = {each.id: make.day(-age, -age) for each, age in zip(self.members, ages, strict=True)}
        balances, days = Balances(make.day(-30, -25), {}, joined), self._knot_days()
        written, order = self._contest(first, second, next(days), balances)
        if office.level >= make.number(2, GIVEN_UP.level):
            self._crowded(make.pick((first, second)), next(days))
        if office.level >= OTHER_ABSENCE.level:
            self._nearly_crowded(make.pick(self.applicants[3:] or [first]), next(days))
        request = self._leave(short, next(days), "requested")
        self._leave(short, make.day(-18, -10))
        make.leave(short.id, make.day(-60, -45), title=_KIND)

        for each in self.members:
            booked = sum(len(days_of(entry)) for entry in self.entries if entry.person == each.id)
            balances.left[each.id] = booked + make.number(0, 6)
        need = sum(len(days_of(entry)) for entry in self.entries if entry.person == short.id)
        lacking = make.number(1, 2) if office.has_drawn(EXTRA_DAYS) else make.number(-1, 2)
        balances.left[short.id] = need - lacking
        rules = RotaRules(self.lead.id, len(self.members) - self.spare, written)
        self._publish(rules, balances)

        extra = make.number(2, 3)
        granted = self._claim(EXTRA_DAYS, self.lead, (short.id, extra), who=short.name, days=extra)
        self.facts[request] = granted
        true = balances._replace(left=balances.left | {short.id: need - lacking + extra * granted.value})
        return decide(rules._replace(order=order), true, self.entries, self.absences)

    def _knot_days(self) -> Iterator[date]:
        soonest = self.make.day(13, 17)
        return (add_workdays(soonest, _APART * place) for place in self.office.rng.sample(range(4), 4))

    def _contest(self, first: Person, second: Person, day: date, balances: Balances) -> tuple[str, str]:
        """Two requests for one place. Gives the order on the page, and the order in force."""
        lengths = self.office.rng.sample(range(2, 5), 2)
        pair = [
            self._leave(each, day, "requested", n) for each, n in zip((first, second), lengths, strict=True)
        ]
        self._fill(day, self.spare - 1, first, second)
        winners = {name: key(pair[0], balances) < key(pair[1], balances) for name, key in ORDERS.items()}
        written = self.make.pick(list(ORDERS))
        other = self.make.pick([name for name in ORDERS if winners[name] != winners[written]])
        changed = self._claim(NEW_ORDER, self.lead, other, first=self.words["comes_first"][other])
        self.facts |= dict.fromkeys(pair, changed)
        return written, other if changed.value else written

    def _crowded(self, applicant: Person, day: date) -> None:
        """A request for a day on which no more can be away, unless one of them gives up their leave."""
        request, blocking = self._leave(applicant, day, "requested"), self._leave(self.bystander, day)
        self._fill(day, self.spare - 1, applicant, self.bystander)
        self.facts[request] = self._claim(
            GIVEN_UP, self.bystander, blocking.id, day=day_name(blocking.first_day)
        )
        if self.facts[request].value:
            self.entries.remove(blocking)

    def _nearly_crowded(self, applicant: Person, day: date) -> None:
        """A request for the last place, unless someone else has it for another reason."""
        request, absent = (
            self._leave(applicant, day, "requested"),
            self.make.pick((self.bystander, self.lead)),
        )
        self._fill(day, self.spare - 1, applicant, absent)
        self.facts[request] = self._claim(OTHER_ABSENCE, absent, DayAway(absent.id, day), day=day_name(day))
        self.absences += [DayAway(absent.id, day)] * self.facts[request].value

    def _fill(self, day: date, count: int, *besides: Person) -> None:
        for person in self.office.rng.sample([each for each in self.members if each not in besides], count):
            self._leave(person, day)

    def _leave(self, person: Person, day: date, status: str = "approved", length: int = 0) -> Leave:
        """It includes `day`."""
        length = length or self.make.number(2, 4)
        first_day = add_workdays(day, -self.make.number(0, length - 1))
        fields = {"title": _KIND, "last_day": add_workdays(first_day, length - 1), "status": status}
        self.entries.append(self.make.leave(person.id, first_day, **fields))
        return self.entries[-1]

    def _claim(self, complication: Complication, by: Person, value: object, **slots: object) -> Fact[bool]:
        sentence = self.office.say(self.words[complication.name], **slots)
        return plant_claim(self.office, complication, sentence, by.id, value, by, days=(-22, -4))

    def _publish(self, rules: RotaRules, balances: Balances) -> None:
        office, members = self.office, sorted(self.members, key=lambda person: person.name)
        text = self.words["page"].format(
            rota=self.title,
            members=listed([each.name for each in members]),
            lead=self.lead.name,
            at_work=rules.at_work,
            order=self.words["orders"][rules.order],
        )
        office.means(office.page(f"Leave on the {self.title}", self.lead.team, text), text, rules)
        rows = tuple(
            (each.name, str(balances.joined[each.id]), str(balances.left[each.id])) for each in members
        )
        sheet = self.make.add(
            File,
            title=f"Leave balances for the {self.title}",
            owner=self.lead.id,
            folder="team",
            text=self.words["sheet"].format(day=balances.counted),
            tabs=(Tab("Balances", ("Name", "Joined", "Days left"), rows),),
        )
        office.means(sheet, " | ".join(rows[-1]), balances)
        office.involve(sheet, *self.entries)
