from datetime import date

import pytest

from deskgym_tasks import action
from deskgym_tasks.workflows.trip import Trip
from deskgym_tasks.workflows.trip.travel import Journey, Rebooked, TripNeeds, cheapest
from deskgym_tasks.world.columns import at
from tests.rig.workflows import games, goals_of, having, solved

NEEDS = TripNeeds("A", "B", earliest=600, latest=900, change=30)


def journey(title, route, departs, arrives, fare, mode="rail", **fields):
    times = {"departs": at(date(2026, 3, 2), departs), "arrives": at(date(2026, 3, 2), arrives)}
    ends = {"origin": route[0], "destination": route[1]}
    return Journey(id=title, title=title, mode=mode, fare=fare, **times, **ends, **fields)


TIMETABLE = [
    journey("Wren early", "AB", 595, 700, 10),
    journey("Wren late", "AB", 800, 905, 10),
    journey("Wren full", "AB", 700, 800, 10, status="full"),
    journey("Wren first", "AB", 700, 800, 10, seat="first"),
    journey("Wren out", "AH", 600, 650, 40),
    journey("Wren rushed", "HB", 675, 750, 10),
    journey("Wren on", "HB", 680, 750, 60),
    journey("Lark direct", "AB", 700, 900, 100, mode="air"),
    journey("Kite dear", "AB", 700, 800, 130),
]


@pytest.mark.parametrize(
    ("barred", "credits", "best"),
    [
        ((), {}, [["Lark direct"], ["Wren out", "Wren on"]]),
        (("H",), {}, [["Lark direct"]]),
        (("air", "Wren"), {}, [["Kite dear"]]),
        ((), {"Kite": 31}, [["Kite dear"]]),
    ],
)
def test_the_cheapest_itineraries_meet_every_need(barred, credits, best):
    found = cheapest(TIMETABLE, NEEDS._replace(barred=barred), credits)
    assert [[leg.title for leg in legs] for legs in found] == best


@pytest.fixture(scope="module")
def tied():
    found = (game for game in games(Trip(), 3, 24) if goals_of(game, Rebooked)[0].choices[1:])
    return next(game for game in found if {*map(len, goals_of(game, Rebooked)[0].choices)} == {1, 2})


def reserving(game, legs):
    """The solver's episode, with these journeys in place of its own."""
    traveller, actions = goals_of(game, Rebooked)[0].traveller, game.task.solve(game.scenario)
    old = next(each["arguments"]["id"] for each in actions if each["tool"] == "update_record")
    fields = [f'traveller:"{traveller.name}" journey:{leg.id}' for leg in legs]
    attach = ", ".join([old, *(f"reservation_{n + 1}" for n in range(len(legs)))])
    return game.play(
        [
            *(action("create_record", table="reservations", fields=each) for each in fields),
            *(each for each in actions if each["tool"] == "update_record"),
            action("post_chat", to=game.scenario.jobs[0].request.sender, attach=attach),
            action("done"),
        ]
    ).grade


def test_every_cheapest_itinerary_scores_in_full_in_any_order(tied):
    for legs in goals_of(tied, Rebooked)[0].choices:
        assert reserving(tied, legs).signed_score == reserving(tied, legs[::-1]).signed_score == 1


def test_half_an_itinerary_or_two_at_once_is_no_success(tied):
    direct, changing = goals_of(tied, Rebooked)[0].choices
    for legs in (changing[:1], changing[1:], direct + changing[:1], direct + changing, direct * 2):
        assert not reserving(tied, legs).success


def test_each_rule_that_was_missed_leads_to_another_itinerary():
    hard = games(Trip(), 9, 8)
    for skill in ("barred_carrier", "earlier_meeting", "travel_credit"):
        assert solved(having(hard, skill)[0], skill).skills[skill] is False
