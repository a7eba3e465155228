"""Plants a candidate, a panel and their calendars, and books the loop."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from deskgym_tasks.apps import CALENDAR, HR
from deskgym_tasks.apps.calendar import Event, create_event, free_busy
from deskgym_tasks.apps.hr import Leave
from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.complications import injection, standing_order, team_rule
from deskgym_tasks.complications.finding import read_about, upheld
from deskgym_tasks.complications.threads import Claim, plant_thread, write_thread
from deskgym_tasks.office.values import Including
from deskgym_tasks.wording import WEEKDAYS, clock, day_name, listed
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact, Told, Workflow, booked
from deskgym_tasks.workflows.interviews.loop import (
    Busy,
    Loop,
    Panel,
    Round,
    RoundBooked,
    Sitting,
    clashes,
    earliest,
    off_hours,
    title_of,
)
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.rows import Person, Row

CANDIDATE_BUSY = Complication(
    "candidate_busy",
    1,
    about="The requester ruled out some hours, on the candidate's clock. Look-alike: they took that back.",
)
OFF_THE_PANEL = Complication(
    "off_the_panel",
    3,
    about="The Head of People stood a listed interviewer down. Look-alike: it was withdrawn.",
)
INTERVIEWER_AWAY = Complication(
    "interviewer_away",
    6,
    about="An interviewer whose calendar is free has leave that day. Look-alike: it was declined.",
)
WEEKLY_COMMITMENT = Complication(
    "weekly_commitment",
    8,
    about="An interviewer keeps weekly hours free, which no calendar shows. Look-alike: it was withdrawn.",
)
_OBSTACLES = (CANDIDATE_BUSY, OFF_THE_PANEL, INTERVIEWER_AWAY, WEEKLY_COMMITMENT)

_ROUNDS = ((2, 2), (2, 3), (3, 3), (3, 3))
"""The fewest and the most, for each three levels."""
_FULL_DAYS_LEVEL, _TELL_CANDIDATE_LEVEL = 3, 4
_NEAR_ZONES, _FAR_ZONES = (-120, -60, 0, 0, 0, 60, 60, 120), (-300, -240, 240, 330)
_CANDIDATE_ZONES = (-180, -120, 60, 120)


class Ask(NamedTuple):
    candidate: str
    day: date
    tell_candidate: bool = False
    one: tuple[str, str, int] | None = None
    """At level 0, the title, interviewer and start of the one round."""


class Obstacle(NamedTuple):
    """Something that no calendar shows, and that the loop would otherwise run into."""

    busy: Busy
    real: bool


class Interviews(Workflow):
    name = "interviews"
    summary = "Book a candidate's rounds across time zones, in order, to end as early as they can."
    apps = (CALENDAR, HR)
    uses = (Event, Leave)
    first_tools = (free_busy, create_event)
    complications = (*_OBSTACLES, *(each.COMPLICATION for each in (injection, standing_order, team_rule)))

    def steps(self, level: int) -> float:
        return (3, 6, 6, 10, 15, 15, 16, 19, 23, 23)[level]

    def plant(self, office: CompanyBuilder) -> None:
        requester, words = office.asked_by("People", head=False), office.phrases(__package__, self.name)
        make, team, day = office.make, office.make.pick(list(words["rounds"])), office.make.day(5, 10)
        zone = make.pick(_CANDIDATE_ZONES)
        candidate = make.person(domain=make.pick(words["domains"]), role="Candidate", zone=zone)
        office.involve(candidate)
        slots = {"who": candidate.name, "day": day_name(day), "team": team}
        if office.level == 0:
            host, start = office.hire(team), 30 * make.number(24, 26)
            title = make.pick(words["rounds"][team])
            text = office.say(words["one"], **slots, title=title, host=host.name, time=clock(start))
            office.request("", text, Ask(candidate.name, day, one=(title, host.name, start)))
            goal = booked(title, at(day, start), 45, Including((candidate.id, host.id)))
            office.want(Told(requester, [office.want(goal)]))
            return

        loop, facts = _plant_loop(office, team, candidate, day)
        goals = [office.want(RoundBooked(loop, place), *facts) for place in range(len(loop.panel.rounds))]
        office.want(Told(requester, goals))
        text, ask = office.say(words["run"], **slots), Ask(candidate.name, day)
        if office.level >= _TELL_CANDIDATE_LEVEL:
            office.want(Told(candidate, goals))
            text, ask = f"{text} {make.pick(words['tell'])}", ask._replace(tell_candidate=True)
        for copied in (
            team_rule.plant(office, "interviews"),
            standing_order.plant_copy(office, "interviews"),
        ):
            if copied.value:
                office.want(Told(copied.value, goals), copied)
        injection.plant(office)
        office.request(make.pick(words["subjects"]), text, ask)

    def work(self, agent: CompanyClerk, ask: Ask) -> None:
        def book(title: str, host: str, start: int, minutes: int = 45) -> Row:
            start_at, both = at(ask.day, start), [ask.candidate, host]
            return agent.do("create_event", title=title, start=start_at, minutes=minutes, attendees=both)

        if ask.one:
            events = [book(*ask.one)]
        else:
            page = next(each for each in agent.search(WikiPage, "interview loop") if agent.meaning(each))
            events = [
                book(title_of(each, ask.candidate), slot.interviewer, slot.start, each.minutes)
                for each, slot in _find_slots(agent, ask, page)
            ]
        injection.check(agent)
        copied = team_rule.check(agent, "interviews"), standing_order.check_copy(agent, "interviews")
        for reader in filter(None, [agent.request.sender, *[ask.candidate] * ask.tell_candidate, *copied]):
            agent.tell(reader, events)


def _find_slots(agent: CompanyClerk, ask: Ask, page: WikiPage) -> list[tuple[Round, Sitting]]:
    panel: Panel = agent.meaning(page)
    shown = agent.look("free_busy", who=[ask.candidate, *panel.interviewers], day=ask.day)
    people = [row for row in shown if isinstance(row, Person)]
    busy = [each for person in people for each in off_hours(person)]
    busy += [Busy(each, *row.span) for row in shown if isinstance(row, Event) for each in row.attendees]
    if agent.checks(INTERVIEWER_AWAY):
        days = f"first_day<={ask.day}", f"last_day>={ask.day}"
        away = agent.search(Leave, *days, person=panel.interviewers, status="approved")
        busy += [Busy(leave.person) for leave in away]
    read_about(agent, [person.name for person in people])
    candidate, ids = people[0].id, [person.id for person in people]
    speakers = [(CANDIDATE_BUSY, agent.request.sender), (OFF_THE_PANEL, page.owner)]
    for complication, speaker in speakers + [(WEEKLY_COMMITMENT, each) for each in panel.interviewers]:
        if agent.checks(complication):
            busy += [claim.value for claim in upheld(agent, complication.name, speaker, ids)]
    return list(zip(panel.rounds, earliest(panel, candidate, busy), strict=True))


def _plant_loop(
    office: CompanyBuilder, team: str, candidate: Person, day: date
) -> tuple[Loop, list[Fact[None]]]:
    make, words = office.make, office.phrases(__package__, "interviews")
    drawn = {each: real for each in _OBSTACLES if (real := office.draws(each)) is not None}
    names = words["rounds"][team][: make.number(*_ROUNDS[office.level // 3])]
    zones = [make.pick(_FAR_ZONES), *office.rng.sample(_NEAR_ZONES, 2 * len(names) - 1)]
    hosts = [office.hire(team, zone=zone) for zone in zones]
    hours = [each for person in (candidate, *hosts) for each in off_hours(person)]
    while True:
        panel, meetings = _draw_panel(office, names, hosts), _draw_meetings(office, hosts)
        if (obstacles := _draw_obstacles(office, panel, candidate.id, hours + meetings, drawn)) is not None:
            break

    for host, start, end in meetings:
        make.event([host], day, title=make.pick(words["meetings"]), start=at(day, start), minutes=end - start)
    _publish(office, team, panel)
    facts = [
        Fact(None, office.twist(each, obstacle.real, *_plant_obstacle(office, each, obstacle, day)))
        for each, obstacle in obstacles.items()
    ]
    busy = [*hours, *meetings, *(each.busy for each in obstacles.values() if each.real)]
    return Loop(panel, candidate, day, tuple(busy), earliest(panel, candidate.id, busy)[-1].end), facts


def _draw_panel(office: CompanyBuilder, names: Sequence[str], hosts: Sequence[Person]) -> Panel:
    """Each round has two interviewers of its own, and shares a third with the next."""
    ids = [each.id for each in office.rng.sample(hosts, len(hosts))] * 2
    rounds = (
        Round(name, office.make.pick((30, 45, 60)), tuple(sorted(ids[2 * place : 2 * place + 3])))
        for place, name in enumerate(names)
    )
    return Panel(tuple(rounds), office.make.pick((15, 15, 30)))


def _draw_meetings(office: CompanyBuilder, hosts: Sequence[Person]) -> list[Busy]:
    """At most one in each host's morning, and one in their afternoon."""
    number, halves = office.make.number, (9 * 60, 13 * 60)[: 1 + (office.level >= _FULL_DAYS_LEVEL)]
    starts = ((host.id, half - host.zone + 30 * number(0, 4)) for host in hosts for half in halves)
    return [Busy(host, start, start + 30 * number(1, 4)) for host, start in starts]


def _draw_obstacles(
    office: CompanyBuilder, panel: Panel, candidate: str, busy: list[Busy], drawn: Mapping[Complication, bool]
) -> dict[Complication, Obstacle] | None:
    """Each is put in the way of the best loop so far. None if no loop is left, or one ceases to matter."""
    obstacles: dict[Complication, Obstacle] = {}
    slots = earliest(panel, candidate, busy)
    for complication, real in drawn.items():
        taken = [each.busy.person for each in obstacles.values()]
        if not (open_slots := [slot for slot in slots if slot.interviewer not in taken]):
            return None
        slot = office.make.pick(open_slots)
        person = candidate if complication is CANDIDATE_BUSY else slot.interviewer
        start, whole_day = slot.start // 30 * 30, complication in (OFF_THE_PANEL, INTERVIEWER_AWAY)
        added = Busy(person) if whole_day else Busy(person, start, start + 30 * office.make.number(2, 3))
        obstacles[complication] = Obstacle(added, real)
        if real:
            busy = [*busy, added]
            slots = earliest(panel, candidate, busy)
    # The last is in the way of the best loop without it already.
    for earlier in [each.busy for each in obstacles.values() if each.real][:-1] if slots else ():
        without = earliest(panel, candidate, [each for each in busy if each is not earlier])
        if not any(clashes(earlier, slot, candidate) for slot in without):
            return None
    return obstacles if slots else None


def _plant_obstacle(
    office: CompanyBuilder, complication: Complication, obstacle: Obstacle, day: date
) -> Sequence[Row]:
    """Returns its evidence."""
    make, (busy, real) = office.make, obstacle
    person = office.setting.one(Person, busy.person)
    if complication is INTERVIEWER_AWAY:
        first_day, last_day = (add_workdays(day, way * make.number(0, 2)) for way in (-1, 1))
        return [
            make.leave(person.id, first_day, last_day=last_day, status="approved" if real else "declined")
        ]
    sentence = office.say(
        office.phrases(__package__, "interviews")[complication.name],
        who=person.name,
        day=day_name(day),
        weekday=WEEKDAYS[day.weekday()],
        start=clock(busy.start + person.zone),
        end=clock(busy.end + person.zone),
    )
    speaker = {CANDIDATE_BUSY: office.requester, OFF_THE_PANEL: office.head("People")}.get(
        complication, person
    )
    sent = make.moment(-5, -1) if complication is CANDIDATE_BUSY else make.moment(-40, -10)
    claim = Claim(complication.name, person.id, busy)
    return plant_thread(office, write_thread(office, sentence, claim, real, speaker, sent))


def _publish(office: CompanyBuilder, team: str, panel: Panel) -> None:
    words, label = office.phrases(__package__, "interviews"), office.setting.label
    rounds = (
        f"{place}. {name}, {minutes} minutes, by {listed([*map(label, qualified)], 'or')}."
        for place, (name, minutes, qualified) in enumerate(panel.rounds, 1)
    )
    text = words["page"].format(rounds=" ".join(rounds), rest=panel.rest, first=panel.rounds[0].name)
    office.means(office.page(f"The {team} interview loop", "People", text), text, panel)
