"""Rebook a cancelled journey at the least cost that keeps the traveller's meetings and the travel policy."""

from typing import Any, NamedTuple

from deskgym_tasks.apps import CALENDAR
from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.registers import create_record, search_records
from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.complications import flaky_tool, injection, standing_order
from deskgym_tasks.complications.finding import any_of, laid_down, look_for
from deskgym_tasks.complications.threads import plant_claim
from deskgym_tasks.wording import clock, day_name
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact, Told, Updated, Workflow
from deskgym_tasks.workflows.trip.timetable import EARLIER_BY, Timetable
from deskgym_tasks.workflows.trip.travel import (
    Itinerary,
    Journey,
    Rebooked,
    Reservation,
    TripNeeds,
    cheapest,
    itineraries,
)
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.rows import Person

REFUSED_MODE = Complication(
    "refused_mode", 1, about="The traveller has ruled out a way of travelling. Look-alike: they took it back."
)
CLOSED_HUB = Complication(
    "closed_hub", 3, about="Nobody may change at a certain town. Look-alike: that was withdrawn."
)
TRAVEL_CREDIT = Complication(
    "travel_credit",
    5,
    about="Credit from an old, cancelled reservation makes a dearer fare the cheapest. "
    "Look-alike: it has expired.",
)
BARRED_CARRIER = Complication(
    "barred_carrier", 7, about="A carrier was barred, months ago. Look-alike: that was withdrawn."
)
EARLIER_MEETING = Complication(
    "earlier_meeting",
    7,
    about="The host has brought the traveller's meeting forward, and left the calendar alone. "
    "Look-alike: it was called off.",
)


class Ask(NamedTuple):
    traveller: str
    origin: str = ""
    destination: str = ""
    """At level 0, where there is no reservation to tell."""


class TravelPolicy(NamedTuple):
    """What the wiki says. Times are in minutes."""

    head: str
    margin: int
    change: int


class Trip(Workflow):
    name = "trip"
    summary = "Rebook a cancelled journey at the least cost that meets the calendar and the travel policy."
    apps, registers, uses = (CALENDAR,), (Journey, Reservation), (Event,)
    first_tools = (search_records, create_record)
    complications = (
        *(REFUSED_MODE, CLOSED_HUB, TRAVEL_CREDIT, BARRED_CARRIER, EARLIER_MEETING),
        *(each.COMPLICATION for each in (injection, flaky_tool, standing_order)),
    )

    def steps(self, level: int) -> float:
        return (4, 8, 8, 13, 16, 16, 16, 18, 19, 21)[level]

    def plant(self, office: CompanyBuilder) -> None:
        requester, words = office.asked_by(), office.phrases("deskgym_tasks.workflows", self.name)
        # A new hire has no meetings but those of the trip.
        traveller = office.hire(requester.team)
        timetable = Timetable(office, words)
        if office.level == 0:
            ask = Ask(traveller.name, timetable.origin, timetable.destination)
            office.request("", office.say(words["one"], **ask._asdict()), ask)
            choices = cheapest(timetable.plant_direct(), timetable.needs, {})
            office.want(Told(requester, [office.want(Rebooked(traveller, choices, 0))]))
            return

        choices, facts = _plant_trip(office, words, traveller, timetable)
        ends = [office.want(Rebooked(traveller, choices, end), *facts) for end in (0, -1)]
        old = office.add(Reservation, traveller=traveller.id, journey=timetable.plant_cancelled().id)
        cancelled = office.want(Updated(old, status="cancelled"), flaky_tool.plant(office, [old]))
        office.want(Told(requester, [*ends, cancelled]))
        if (copied := standing_order.plant_copy(office, "reservations")).value:
            office.want(Told(copied.value, [*ends, cancelled]), copied)
        office.involve(*office.setting.rows(Journey), *office.setting.rows(Reservation))
        injection.plant(office)
        text = office.say(words["rebook"], traveller=traveller.name, destination=timetable.destination)
        office.request(office.rng.choice(words["subjects"]), text, Ask(traveller.name))

    def work(self, agent: CompanyClerk, ask: Ask) -> None:
        journeys, old = agent.search(Journey), []
        if ask.origin:
            legs = cheapest(journeys, TripNeeds(ask.origin, ask.destination), {})[0]
        else:
            reservations = agent.search(Reservation, traveller=ask.traveller)
            old = [each for each in reservations if each.status == "booked"]
            legs = _work_out(agent, old[0], reservations, {each.id: each for each in journeys})
        copied = standing_order.check_copy(agent, "reservations")
        changed = [agent.create(Reservation, traveller=ask.traveller, journey=leg) for leg in legs]
        changed += [agent.update(each, status="cancelled") for each in old]
        injection.check(agent)
        for reader in filter(None, [agent.request.sender, copied]):
            agent.tell(reader, changed)


def _work_out(
    agent: CompanyClerk, old: Reservation, reservations: list[Reservation], journeys: dict[str, Journey]
) -> Itinerary:
    agent.search(WikiPage, "journeys")
    head, margin, change = agent.noted(TravelPolicy)[0]
    lost, day = journeys[old.journey], journeys[old.journey].departs.date()
    after, before = agent.search(Event, f"start>={day}", f"start<={day}", attendees=old.traveller)
    needs = TripNeeds(lost.origin, lost.destination, before.span[1] + margin, after.span[0] - margin, change)
    that_day = [each for each in journeys.values() if each.departs.date() == day]

    legs = [leg for each in itineraries(that_day, needs) for leg in each]
    modes, carriers = [leg.mode for leg in legs], [leg.carrier for leg in legs]
    hubs = [leg.origin for leg in legs if leg.origin != lost.origin]
    speakers = [head, old.traveller, after.organizer]
    look_for(agent, any_of([*modes, *carriers, *hubs, after.title]), sender=speakers)
    barred = (
        *(mode for mode in modes if laid_down(agent, REFUSED_MODE, old.traveller, mode)),
        *(carrier for carrier in carriers if laid_down(agent, BARRED_CARRIER, head, carrier)),
        *(hub for hub in hubs if laid_down(agent, CLOSED_HUB, head, hub)),
    )
    start = laid_down(agent, EARLIER_MEETING, after.organizer, after.id) or after.span[0]
    credits = {
        journeys[each.journey].carrier: each.credit
        for each in (reservations if agent.checks(TRAVEL_CREDIT) else ())
        if each.credit_until and each.credit_until >= day
    }
    return cheapest(that_day, needs._replace(latest=start - margin, barred=barred), credits)[0]


def _plant_trip(
    office: CompanyBuilder, words: Any, traveller: Person, timetable: Timetable
) -> tuple[list[Itinerary], list[Fact[bool]]]:
    """The cheapest itineraries, and the facts that decide them."""
    make, head, host = office.make, office.head("Operations"), office.hire()
    policy = TravelPolicy(head.id, make.pick((30, 45, 60)), make.pick((20, 30, 40)))
    rules = [rule.format_map(policy._asdict()) for rule in words["rules"]]
    office.means(office.page("Travel policy", "Operations", "\n".join(rules)), rules[1], policy)
    before, after = (
        make.event([each.id, traveller.id], timetable.day, start=at(timetable.day, start), **fields)
        for each, start, fields in (
            (office.hire(), 9 * 60, {"minutes": make.pick((30, 45, 60)), "note": f"In {timetable.origin}"}),
            (host, 30 * make.number(33, 34), {"minutes": 30, "note": f"In {timetable.destination}"}),
        )
    )
    office.take(before, after)
    office.involve(head, host, before, after)
    needs = timetable.fit(before.span[1] + policy.margin, after.span[0] - policy.margin, policy.change)

    facts, start = [], after.span[0] - EARLIER_BY
    slots = {"day": day_name(timetable.day), "start": clock(start), "title": after.title}
    for complication, trait, speaker in (
        (REFUSED_MODE, "mode", traveller),
        (CLOSED_HUB, "hub", head),
        (BARRED_CARRIER, "carrier", head),
    ):
        if office.has_drawn(complication):
            what = timetable.reserved[trait]
            sentence = office.say(words[complication.name], what=what)
            facts.append(plant_claim(office, complication, sentence, what, True, speaker))
            timetable.offer(not facts[-1].value, trait)
            needs = needs._replace(barred=(*needs.barred, *[what] * facts[-1].value))
    if office.has_drawn(EARLIER_MEETING):
        sentence = office.say(words[EARLIER_MEETING.name], **slots)
        facts.append(plant_claim(office, EARLIER_MEETING, sentence, after.id, start, host, days=(-10, -2)))
        timetable.offer(not facts[-1].value, "tight")
        needs = needs._replace(latest=needs.latest - EARLIER_BY * facts[-1].value)

    journeys, credits = timetable.plant(), {}
    if (real := office.draws(TRAVEL_CREDIT)) is not None:
        earlier, dear, credit = timetable.plant_for_credit()
        until = make.day(10, 40) if real else make.day(-40, -10)
        fields = {"journey": earlier.id, "status": "cancelled", "credit": credit, "credit_until": until}
        unused = office.add(Reservation, traveller=traveller.id, **fields)
        facts.append(Fact(real, office.twist(TRAVEL_CREDIT, real, unused)))
        journeys, credits = [*journeys, dear], {dear.carrier: credit * real}
    for _ in range(office.level // 3):
        office.add(Reservation, traveller=office.bystander().id, journey=make.pick(journeys).id)
    return cheapest(journeys, needs, credits), facts
