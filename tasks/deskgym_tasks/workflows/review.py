"""Check the overtime that a colleague keyed in against its sources, and mend only the lines that are wrong.

The lines are drawn first, and their sources after them, so nothing in a line shows whether it is right.
"""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from deskgym_tasks.apps.chat import Post
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.apps.registers import Register, search_records, update_record
from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.backdrop.threads import Line, conversation
from deskgym_tasks.complications import flaky_tool, injection, standing_order
from deskgym_tasks.complications.finding import any_of, look_for, look_in_minutes, upheld
from deskgym_tasks.complications.threads import Claim, Minute, plant_claim
from deskgym_tasks.wording import day_name, listed
from deskgym_tasks.work import (
    CompanyBuilder,
    CompanyClerk,
    Complication,
    Created,
    Fact,
    Goal,
    Told,
    Updated,
    Withheld,
    Workflow,
)
from deskgym_tasks.world.columns import dollars
from deskgym_tasks.world.rows import Money, Person, PersonId, Row

AMENDED_SOURCE = Complication(
    "amended_source",
    1,
    about="A colleague gave other hours later, in another thread. Look-alike: they took that back.",
)
OMITTED_LINE = Complication(
    "omitted_line", 4, about="Someone's hours were never keyed in. Look-alike: they withdrew the claim."
)
ROLE_RATE = Complication(
    "role_rate",
    7,
    about="Everyone in a role has a new rate, announced without their names. Look-alike: it was called off.",
)
CAPPED_HOURS = Complication(
    "capped_hours",
    8,
    about="A head of team capped the hours paid to everyone in a role. Look-alike: it was called off.",
)
_OF_ONE_LINE = (AMENDED_SOURCE, ROLE_RATE, CAPPED_HOURS)
_RATES_LEVEL, _KEYER_LEVEL = 2, 4
_HOURS, _RATES = range(6, 19), range(30_00, 45_00, 50)


class Overtime(Register, frozen=True, kw_only=True):
    table, plural, sorted_by, newest_first = "overtime", "overtime", "week", True
    removed_by = "delete_record"
    editable, creatable = ("hours", "rate"), ("person", "week", "hours", "rate", "title")

    title: str = "Overtime line"
    person: PersonId
    week: date
    """Its Monday."""
    hours: int
    rate: Money


class Ask(NamedTuple):
    week: date = date.min
    keyer: str = ""
    """Who keyed it in, if they are to be told."""
    rate: int = 0
    """At level 0, what both lines should have."""


class Worked(NamedTuple):
    """What a colleague wrote in."""

    week: date
    hours: int


class Rates(NamedTuple):
    """What the wiki says."""

    by_team: Mapping[str, int]
    setter: str


class Review(Workflow):
    name = "review"
    summary = "Check a colleague's overtime sheet against its sources, and mend only what is wrong."
    apps, registers = (), (Overtime,)
    first_tools = (search_records, update_record)
    complications = (
        *_OF_ONE_LINE,
        OMITTED_LINE,
        *(each.COMPLICATION for each in (injection, flaky_tool, standing_order)),
    )

    def steps(self, level: int) -> float:
        return (4, 7, 9, 10, 15, 16, 16, 20, 22, 24)[level]

    def plant(self, office: CompanyBuilder) -> None:
        requester, keyer = office.asked_by("People"), office.colleague("Finance")
        words, make = office.phrases(__package__, self.name), office.make
        week = office.today - timedelta(21 + office.today.weekday())
        rates = {team: make.pick(_RATES) for team in make.words["teams"]}
        if office.level == 0:
            right, wrong = office.rng.sample(range(20_00, 60_00, 25), 2)
            _, line = (_line(office, office.colleague(), week, rate) for rate in (right, wrong))
            office.request("", office.say(words["one"], who=keyer.name, rate=dollars(right)), Ask(rate=right))
            office.want(Told(requester, [office.want(Updated(line, rate=right))]))
            return

        teams = office.rng.sample(list(rates), 4 + office.level // 3)
        absent, *people = map(office.colleague, teams)
        goals = _plant_lines(office, people, week, rates) + _plant_omitted(office, absent, week, rates)
        listing = listed([f"{dollars(rate)} in {team}" for team, rate in rates.items()])
        text = words["page"].format(rates=listing, head=office.head("Finance").name)
        office.means(office.page("Overtime", "Finance", text), text, Rates(rates, office.head("Finance").id))
        ask = Ask(week, keyer.id if office.level >= _KEYER_LEVEL else "")
        office.involve(keyer, *people, absent)
        for reader in (requester, keyer) if ask.keyer else (requester,):
            office.want(Told(reader, goals))
        if (copied := standing_order.plant_copy(office, "overtime entries")).value:
            office.want(Told(copied.value, goals), copied)
        injection.plant(office)
        text = office.say(words["sheet"], who=keyer.name, week=day_name(week))
        text += f" {office.say(words['keyer'], who=keyer.name)}" if ask.keyer else ""
        office.request(office.rng.choice(words["subjects"]), text, ask)

    def work(self, agent: CompanyClerk, ask: Ask) -> None:
        if ask.rate:
            (wrong,) = (each for each in agent.search(Overtime) if each.rate != ask.rate)
            agent.tell(agent.request.sender, [agent.update(wrong, rate=dollars(ask.rate))])
            return
        lines = {each.person: each for each in agent.search(Overtime, week=ask.week)}
        hours = _hours(agent, ask.week)
        owed = {person: (count, lines[person].rate) for person, count in hours.items() if person in lines}
        if agent.level >= _RATES_LEVEL:
            owed = _under_the_rules(agent, hours)
        copied = standing_order.check_copy(agent, "overtime entries")
        mended: list[Row] = []
        for person, (count, rate) in owed.items():
            if not (line := lines.get(person)):
                mended.append(
                    agent.create(Overtime, person=person, week=ask.week, hours=count, rate=dollars(rate))
                )
            elif count != line.hours:
                mended.append(agent.update(line, hours=count))
            elif rate != line.rate:
                mended.append(agent.update(line, rate=dollars(rate)))
        injection.check(agent)
        for reader in filter(None, [agent.request.sender, ask.keyer, copied]):
            agent.tell(reader, mended)


def _hours(agent: CompanyClerk, week: date) -> dict[str, int]:
    """What each person last said that they worked."""
    for kind in (Post, Mail):
        agent.search(kind, "overtime", f"date>={week + timedelta(7)}")
    look_in_minutes(agent, "overtime")
    hours = {message.sender: said.hours for message, said in agent.known(Worked) if said.week == week}
    for twist in filter(agent.checks, (AMENDED_SOURCE, OMITTED_LINE)):
        claims = [claim for _, claim in agent.known(Claim)] + [each.claim for each in agent.noted(Minute)]
        for person in [claim.about for claim in claims if claim.topic == twist.name]:
            hours |= {claim.about: claim.value for claim in upheld(agent, twist.name, person, [person])}
    return hours


def _under_the_rules(agent: CompanyClerk, hours: Mapping[str, int]) -> dict[str, tuple[int, int]]:
    """Each person's hours and rate."""
    agent.search(WikiPage, "overtime")
    ((rates, setter),) = agent.noted(Rates)
    people = [each for each in agent.search(Person, any_of(map(agent.name, hours))) if each.id in hours]
    deciders = [setter] * agent.checks(ROLE_RATE) + [p.manager for p in people if agent.checks(CAPPED_HOURS)]
    if deciders:
        look_for(agent, any_of(person.role for person in people), "hour", sender=deciders)
    owed = {}
    for person in people:
        caps = upheld(agent, CAPPED_HOURS.name, person.manager, [person.role] * agent.checks(CAPPED_HOURS))
        new = upheld(agent, ROLE_RATE.name, setter, [person.role] * agent.checks(ROLE_RATE))
        owed[person.id] = (
            min([hours[person.id], *(cap.value for cap in caps)]),
            new[0].value if new else rates[person.team],
        )
    return owed


def _plant_lines(
    office: CompanyBuilder, people: Sequence[Person], week: date, rates: dict[str, int]
) -> list[Goal]:
    """Each person is of another team, whose rate this sets. At least one line is plainly wrong."""
    lines = [_line(office, person, week, rates[person.team]) for person in people]
    twists = [each for each in _OF_ONE_LINE if office.has_drawn(each)]
    slips = ["hours", "rate"][: 1 + (office.level >= _RATES_LEVEL)]
    fates = [*twists, *office.rng.choices(slips, k=office.make.number(1, 1 if twists[1:] else 2))]
    truths: dict[Overtime, Fact[dict[str, int]]] = {}
    for person, line, fate in zip(people, lines, [*fates, *[""] * len(people)], strict=False):
        if isinstance(fate, Complication):
            truths[line] = _plant_twist(office, fate, person, line, rates)
            continue
        hours = _other(office, _HOURS, line.hours) if fate == "hours" else line.hours
        rates[person.team] = _other(office, _RATES, line.rate) if fate == "rate" else line.rate
        _report(office, person, week, hours)
        truths[line] = Fact({"hours": hours, "rate": rates[person.team]})
    for person in office.rng.sample(people, office.level // 3):
        _line(office, person, week - timedelta(7), rates[person.team])

    faults = {
        line: {f: v for f, v in truth.value.items() if getattr(line, f) != v}
        for line, truth in truths.items()
    }
    wrong = [line for line in lines if faults[line]]
    office.among("the wrong lines", lines, *wrong)
    flaky = flaky_tool.plant(office, wrong)
    for line in (each for each in lines if each not in wrong):
        office.want(Withheld(line), truths[line])
    return [
        office.want(Updated(line, **faults[line]), truths[line], *[flaky] * (line in flaky.value))
        for line in wrong
    ]


def _plant_twist(
    office: CompanyBuilder, twist: Complication, person: Person, line: Overtime, rates: dict[str, int]
) -> Fact[dict[str, int]]:
    """A value has a first source and a later one, and the line is as likely to follow either."""
    wordings, roles = office.phrases(__package__, "review")[twist.name], f"{person.role.lower()}s"
    field, choices = ("rate", _RATES) if twist is ROLE_RATE else ("hours", _HOURS)
    first, later = office.rng.sample([keyed := getattr(line, field), _other(office, choices, keyed)], 2)
    if twist is ROLE_RATE:
        rates[person.team], sentence = first, office.say(wordings, roles=roles, rate=dollars(later))
        fact = plant_claim(office, twist, sentence, person.role, later, office.head("Finance"))
    elif twist is CAPPED_HOURS:
        later, first = sorted((first, later))
        sentence = office.say(wordings, roles=roles, hours=later)
        fact = plant_claim(office, twist, sentence, person.role, later, office.head(person.team))
    else:
        fact = _plant_own_word(office, twist, wordings, person, line.week, later)
    _report(office, person, line.week, line.hours if twist is ROLE_RATE else first)
    return Fact({field: later if fact.value else first}, fact.twists)


def _plant_omitted(
    office: CompanyBuilder, person: Person, week: date, rates: Mapping[str, int]
) -> list[Goal]:
    if not office.has_drawn(OMITTED_LINE):
        return []
    wordings, hours = office.phrases(__package__, "review")[OMITTED_LINE.name], office.make.pick(_HOURS)
    claimed = _plant_own_word(office, OMITTED_LINE, wordings, person, week, hours)
    goal = Created(
        Overtime, {"person": person.id}, {"week": week, "hours": hours, "rate": rates[person.team]}
    )
    return [office.want(goal, claimed)] if claimed.value else []


def _plant_own_word(
    office: CompanyBuilder,
    twist: Complication,
    wordings: Sequence[str],
    person: Person,
    week: date,
    hours: int,
) -> Fact[bool]:
    sentence = office.say(wordings, week=day_name(week), hours=hours)
    return plant_claim(office, twist, sentence, person.id, hours, person, days=(-6, -3))


def _line(office: CompanyBuilder, person: Person, week: date, rate: int) -> Overtime:
    return office.add(Overtime, person=person.id, week=week, hours=office.make.pick(_HOURS), rate=rate)


def _report(office: CompanyBuilder, person: Person, week: date, hours: int) -> None:
    """The person writes in, by mail or chat."""
    words, make = office.phrases(__package__, "review"), office.make
    sentence = office.say(words["worked"], week=day_name(week), hours=hours)
    subject = make.pick(words["report_subjects"]) if office.rng.random() < 0.5 else ""
    said, sent = Line(person, sentence, asides=1), make.moment(-10, -7)
    (message,) = conversation(make, [said], make.channel("Finance"), sent, subject)
    office.means(office.setting.plant(message), sentence, Worked(week, hours))
    office.involve(message)


def _other(office: CompanyBuilder, choices: Sequence[int], than: int) -> int:
    return office.make.pick([each for each in choices if each != than])
