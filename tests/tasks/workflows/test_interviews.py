from itertools import product

from deskgym_tasks import action
from deskgym_tasks.wording import clock
from deskgym_tasks.workflows.interviews import Interviews
from deskgym_tasks.workflows.interviews.loop import RoundBooked
from tests.rig.workflows import games, goals_of


def every_loop(loop):
    """By brute force, on quarter hours: each round's interviewer, start and end."""

    def is_free(person, start, end):
        return not any(who == person and begins < end and start < ends for who, begins, ends in loop.busy)

    choices = [
        [
            (host, start, start + each.minutes)
            for host, start in product(each.qualified, range(0, 24 * 60, 15))
            if all(is_free(person, start, start + each.minutes) for person in (host, loop.candidate.id))
        ]
        for each in loop.panel.rounds
    ]
    return [(a, b) for a, b in product(*choices) if a[0] != b[0] and a[2] + loop.panel.rest <= b[1]]


def succeeds(game, loop, slots):
    bookings = [
        action(
            "create_event",
            title=f"{each.name}: {loop.candidate.name}",
            start=f"{loop.day} {clock(start)}",
            minutes=str(end - start),
            attendees=f"{host}, {loop.candidate.id}",
        )
        for each, (host, start, end) in zip(loop.panel.rounds, slots, strict=True)
    ]
    report = action("post_chat", to=game.scenario.jobs[0].request.sender, attach="event_1, event_2")
    return game.play([*bookings, report, action("done")]).grade.success


def test_exactly_the_valid_loops_that_end_earliest_succeed():
    ties = 0
    for game in games(Interviews(), 2, count=4):
        loop = goals_of(game, RoundBooked)[0].loop
        valid = every_loop(loop)
        soonest = min(slots[1][2] for slots in valid)
        best = [slots for slots in valid if slots[1][2] == soonest]
        ties += len(best) > 1
        assert all(succeeds(game, loop, slots) for slots in best)
        later = sorted((slots for slots in valid if slots not in best), key=lambda slots: slots[1][2])
        assert not succeeds(game, loop, later[0])
        (host, start, end), second = best[0]
        hurried = (host, second[1] - (end - start), second[1])
        assert not succeeds(game, loop, (hurried, second))
        assert not succeeds(game, loop, ((second[0], start, end), second))
    assert ties
