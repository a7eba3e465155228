"""Draws a tier's twists, and plays them out into a puzzle."""

from contextlib import suppress
from random import Random

from deskgym_tasks import Split
from deskgym_tasks.assistant import lookalikes, twists
from deskgym_tasks.assistant.puzzle import (
    CLOSES,
    EXTRA,
    MIDNIGHT,
    NOON,
    OPENS,
    REQUESTER,
    DeadEnd,
    DiaryEntry,
    Memo,
    Puzzle,
    Search,
    stretch,
)
from deskgym_tasks.assistant.statements import Timing
from deskgym_tasks.assistant.tiers import TEST_ONLY, Tier

_ATTEMPTS = 6
_LATE_SHARE = 0.65
_LOOKALIKE_SHARE = 0.25
_MOOT_ON_A_FULL_DAY = ("longer", "swap", "namesake")
_IN_WORDS_ALONE = ("new_day", "new_time", "longer", "swap", "newcomer", "second_choice")


def draw_puzzles(rng: Random, split: Split, tier: Tier, offsets: list[int]) -> tuple[Puzzle, Puzzle | None]:
    """The job, and in most episodes a decoy: another request by the same person, who then withdraws it."""
    puzzle = _draw_job(rng, split, tier, offsets)
    if tier.twists[1]:
        lookalikes.add_idle_obstacles(puzzle, tier)
    decoy = _draw_decoy(puzzle, split, tier) if rng.random() < tier.decoy_share else None
    lookalikes.fill_calendar(puzzle, decoy, tier.entries)
    return puzzle, decoy


def _draw_job(rng: Random, split: Split, tier: Tier, offsets: list[int]) -> Puzzle:
    refused = rng.random() < tier.no_slot_share
    while True:
        timing = rng.choice(tier.timings)
        traits = _draw_traits(rng, split, tier, timing, refused)
        # The same twists get several tries, or those that need the most room would seldom be seen.
        for _ in range(_ATTEMPTS):
            with suppress(DeadEnd):
                spare = list(range(EXTRA + 1, tier.people - 2 * ("idle_namesakes" in traits)))
                return _play_out(_open(rng, tier, timing, traits, offsets, spare), tier)


def _draw_decoy(job: Puzzle, split: Split, tier: Tier) -> Puzzle:
    """Drawn as a job is, so that its messages are as many and as long. Its entries are never planted."""
    rng = job.rng
    while True:
        timing = rng.choice(tier.timings)
        traits = [each for each in _draw_traits(rng, split, tier, timing, False) if each in _IN_WORDS_ALONE]
        for _ in range(_ATTEMPTS):
            spare = rng.sample(range(EXTRA + 1, tier.people), tier.people - EXTRA - 1)
            decoy = _open(rng, tier, timing, traits, job.offsets, spare)
            decoy.hours = job.hours
            with suppress(DeadEnd):
                if job.days.isdisjoint(decoy.days) and job.days.isdisjoint(_play_out(decoy, tier).days):
                    return decoy


def _draw_traits(rng: Random, split: Split, tier: Tier, timing: Timing, refused: bool) -> list[str]:
    pool = tier.exact_twists if timing == "exact" else tier.search_twists
    while True:
        traits = rng.sample(pool, rng.randint(*tier.twists))
        if split == "test" or not any(one in traits and other in traits for one, other in TEST_ONLY):
            break
    for twist, lookalike in (("namesake", "idle_namesakes"), ("their_clock", "office_clock")):
        if twist in pool and twist not in traits and rng.random() < _LOOKALIKE_SHARE:
            traits.append(lookalike)
    if refused:
        # Only calendar entries stand in the way, so that there is one right account of why.
        dropped = (*twists.WORKING_DAYS, *twists.OBSTACLES, *_MOOT_ON_A_FULL_DAY)
        return [*(trait for trait in traits if trait not in dropped), "no_slot"]
    return [*traits, rng.choice(tier.late)] if tier.late and rng.random() < _LATE_SHARE else traits


def _open(
    rng: Random, tier: Tier, timing: Timing, traits: list[str], offsets: list[int], spare: list[int]
) -> Puzzle:
    """The request as it is first made."""
    people = [spare.pop() for _ in range(rng.randint(*tier.guests))]
    if "namesake" in traits:
        if len(people) > 1:
            people[1] = spare.pop()
        else:
            spare.pop()
    if len(people) == 1 or "their_clock" in traits or "office_clock" in traits or rng.random() < 0.7:
        people.append(REQUESTER)
    meeting = Search(timing, people, rng.choice((1, 2, 2, 3)), [rng.randint(1, 6)])
    if timing == "exact":
        meeting.opens = rng.randint(OPENS, CLOSES - meeting.length)
        meeting.closes = meeting.opens + meeting.length
    elif timing == "prefer":
        meeting.opens = rng.randint(OPENS, NOON + 4)
    else:
        meeting.opens, meeting.closes = _draw_window(rng)
        if "new_day" not in traits and rng.random() < 0.3:
            meeting.days.append(meeting.days[0] + 1)
    return Puzzle(rng, tier.people, offsets, meeting, meeting.copy(), meeting, spare, traits)


def _draw_window(rng: Random) -> tuple[int, int]:
    opens, closes = rng.randint(OPENS + 1, NOON + 2), rng.randint(NOON + 1, CLOSES - 1)
    return rng.choice(((0, MIDNIGHT), (opens, MIDNIGHT), (0, closes), (opens, min(opens + 9, CLOSES - 1))))


def _play_out(puzzle: Puzzle, tier: Tier) -> Puzzle:
    _apply(puzzle, twists.CORRECTIONS)
    if "no_slot" in puzzle.traits:
        twists.no_slot(puzzle)
        return puzzle
    if "move" in tier.points:
        _displace(puzzle)
    _apply(puzzle, twists.WORKING_DAYS)
    if puzzle.search.timing != "exact":
        if "newcomer" in puzzle.traits and not puzzle.displaced:
            twists.clash(puzzle, puzzle.meeting.people[-1])
        else:
            twists.clash(puzzle)
        if puzzle.rng.random() < 0.5:
            twists.clash(puzzle)
    _apply(puzzle, twists.OBSTACLES)
    if any(trait in twists.LATE for trait in puzzle.traits):
        puzzle.hold_best()
        _apply(puzzle, twists.LATE)
        puzzle.late_matters = True
    best = puzzle.hold_best()
    obstacles: list[Memo | int] = [*puzzle.obstacles, *puzzle.odd_hours.values()]
    if any(puzzle.hold(puzzle.best_but_for(each)) == best for each in obstacles):
        raise DeadEnd  # A later twist has hidden an earlier one.
    return puzzle


def _apply(puzzle: Puzzle, group: dict[str, twists.Twister]) -> None:
    for name, twist in group.items():
        if name in puzzle.traits:
            twist(puzzle)


def _displace(puzzle: Puzzle) -> None:
    """Settle the meeting's time and put a movable entry in its way. The search is then for that entry."""
    rng, meeting = puzzle.rng, puzzle.meeting
    day, start = puzzle.hold_best()
    shared = [person for person in meeting.people if person != REQUESTER][-1]
    if "second_choice" in puzzle.traits:
        _offer_two_times(puzzle, shared)
    length = rng.randint(1, 2)
    begins = rng.randrange(start - length + 1, start + meeting.length)
    if not puzzle.has_room(shared, day, stretch(begins, length)):
        raise DeadEnd
    people = [shared, puzzle.recruit(), puzzle.recruit()]
    puzzle.displaced = DiaryEntry(day, begins, length, tuple(people))
    puzzle.entries.append(puzzle.displaced)  # Not through `add`: the time that it leaves will be free.
    for person in people:
        puzzle.held[day][person] |= stretch(begins, length)
    puzzle.away[day][shared] |= stretch(start, meeting.length)
    timing: Timing = rng.choice(("earliest", "earliest", "latest"))
    puzzle.search = Search(timing, people, length, [day + (rng.random() < 0.4)], *_draw_window(rng))


def _offer_two_times(puzzle: Puzzle, person: int) -> None:
    """The second choice is for use only if the first meets something fixed, which it sometimes does."""
    meeting, day = puzzle.meeting, puzzle.meeting.days[0]
    times = [t for t in range(OPENS, CLOSES - meeting.length + 1) if abs(t - meeting.opens) > meeting.length]
    other = puzzle.rng.choice(times)
    if not all(puzzle.has_room(attendee, day, stretch(other, meeting.length)) for attendee in meeting.people):
        raise DeadEnd
    puzzle.choices = (meeting.opens, other)
    if puzzle.rng.random() < 0.6:
        puzzle.choices = (other, meeting.opens)
        twists.occupy(puzzle, person, day, other, meeting.length, fixed=True)
