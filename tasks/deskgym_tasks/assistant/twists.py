"""The ways in which a request is harder than it looks.

A *correction* changes what is wanted. An *obstacle* rules out whichever start is best so far, so a worker
who overlooks it books the wrong time.
"""

from collections.abc import Callable

from deskgym_tasks.assistant.puzzle import (
    CLOSES,
    EXTRA,
    LEAD,
    MIDNIGHT,
    ONLOOKER,
    OPENS,
    REQUESTER,
    DeadEnd,
    DiaryEntry,
    Memo,
    Puzzle,
    stretch,
)

Twister = Callable[[Puzzle], object]

_SHORTEST_DAY = 10
_MOST_IN_THE_WAY = 3


def new_day(puzzle: Puzzle) -> None:
    meeting = puzzle.meeting
    # Not the day before either, or the mistaken request could name the very slot that an entry moves to.
    meeting.days = [puzzle.rng.choice([day for day in range(1, 8) if meeting.days[0] - day not in (0, 1)])]
    puzzle.memos.append(Memo("new_day", REQUESTER, day=meeting.days[0]))


def new_time(puzzle: Puzzle) -> None:
    meeting = puzzle.meeting
    start = puzzle.rng.choice([t for t in range(OPENS, CLOSES - meeting.length + 1) if t != meeting.opens])
    meeting.opens, meeting.closes = start, start + meeting.length
    puzzle.memos.append(Memo("new_time", REQUESTER, start=start))


def longer(puzzle: Puzzle) -> None:
    meeting = puzzle.meeting
    meeting.length += 1
    meeting.closes += meeting.timing == "exact"
    puzzle.memos.append(Memo("longer", REQUESTER, length=meeting.length))


def swap(puzzle: Puzzle) -> None:
    people, stand_in = puzzle.meeting.people, puzzle.recruit()
    namesake = puzzle.size - 1 if "namesake" in puzzle.traits else None
    leavers = [person for person in people if person not in (REQUESTER, namesake)]
    if not leavers:
        raise DeadEnd
    leaver = puzzle.rng.choice(leavers)
    people[people.index(leaver)] = stand_in
    puzzle.memos.append(Memo("swap", REQUESTER, people=(stand_in, leaver)))


def newcomer(puzzle: Puzzle) -> None:
    puzzle.meeting.people.append(puzzle.recruit())
    puzzle.memos.append(Memo("newcomer", LEAD, people=(puzzle.meeting.people[-1],)))


def their_clock(puzzle: Puzzle) -> None:
    """The requester works elsewhere, and gives times on that clock."""
    relocate(puzzle, REQUESTER, puzzle.rng.choice(puzzle.offsets))


def zone(puzzle: Puzzle) -> None:
    best, length = puzzle.hold_best(), puzzle.search.length
    offsets = [o for o in puzzle.offsets if best.time < OPENS - o or best.time + length > CLOSES - o]
    if not offsets:
        raise DeadEnd
    relocate(puzzle, _keeper_of_odd_hours(puzzle, "zone"), puzzle.rng.choice(offsets))


def hours(puzzle: Puzzle) -> None:
    best, shift = puzzle.hold_best(), puzzle.rng.randint(1, 3)
    if puzzle.search.timing == "latest":
        closes = best.time + puzzle.search.length - shift
        opens = min(OPENS, closes - _SHORTEST_DAY)
    else:
        opens = best.time + shift
        closes = max(CLOSES, opens + _SHORTEST_DAY)
    if opens < OPENS - 3 or closes > CLOSES + 3:
        raise DeadEnd
    puzzle.hours[_keeper_of_odd_hours(puzzle, "hours")] = (opens, closes)


def clash(puzzle: Puzzle, person: int | None = None) -> DiaryEntry:
    person = victim(puzzle) if person is None else person
    return occupy(puzzle, person, *_over_best(puzzle, person))


def away(puzzle: Puzzle) -> None:
    """An absence that is in a message and not on the calendar."""
    person = victim(puzzle, but=puzzle.buffered)
    day, start, length = _over_best(puzzle, person)
    puzzle.away[day][person] |= stretch(start, length)
    puzzle.obstacles.append(Memo("away", person, day, start, length))


def buffer(puzzle: Puzzle) -> None:
    # A margin around an earlier obstacle of theirs could cover the start that makes another one matter.
    person = victim(puzzle, but=[REQUESTER, *(entry.people[0] for entry in puzzle.entries)])
    clash(puzzle, person)
    puzzle.hold_best()
    puzzle.buffered.append(person)
    puzzle.obstacles.append(Memo("buffer", person))


def no_slot(puzzle: Puzzle) -> None:
    """Fill the window with entries, each of which leaves gaps too short to use and is needed to fill it."""
    meeting, rng = puzzle.meeting, puzzle.rng
    if len(meeting.days) > 1:
        raise DeadEnd
    day, time = puzzle.best()
    for person in meeting.people:
        puzzle.held[day][person] |= stretch(meeting.opens, meeting.closes - meeting.opens)
    # Attaching every entry of the day must attach a wrong one.
    puzzle.add(DiaryEntry(day, time, 2, (puzzle.recruit(), puzzle.recruit())))
    while starts := puzzle.starts(day):
        time = (starts & -starts).bit_length() - 1
        length = min(max(meeting.length, rng.randint(2, 5)), CLOSES - time)
        person = meeting.people[-1 - len(puzzle.in_the_way) % len(meeting.people)]
        gap = rng.randrange(meeting.length) if time + length + meeting.length <= CLOSES else 0
        puzzle.in_the_way.append(occupy(puzzle, person, day, time + gap, length))
    if len(puzzle.in_the_way) > _MOST_IN_THE_WAY:
        raise DeadEnd


def late_clash(puzzle: Puzzle) -> None:
    entry = puzzle.late_entry = clash(puzzle)
    puzzle.late_memo = Memo("urgent_clash", entry.people[0], entry.day, entry.start, entry.length)


def late_away(puzzle: Puzzle) -> None:
    away(puzzle)
    puzzle.late_memo = puzzle.obstacles.pop()


def late_longer(puzzle: Puzzle) -> None:
    longer(puzzle)
    puzzle.late_memo = puzzle.memos.pop()


def late_newcomer(puzzle: Puzzle) -> None:
    newcomer(puzzle)
    puzzle.late_memo = puzzle.memos.pop()
    clash(puzzle, puzzle.meeting.people[-1])


def occupy(
    puzzle: Puzzle, person: int, day: int, start: int, length: int, *, fixed: bool = False
) -> DiaryEntry:
    """An entry of `person`'s, in the company of others so that it looks like any other."""
    mask, rng = stretch(start, length), puzzle.rng
    free = [p for p in (LEAD, ONLOOKER, EXTRA) if puzzle.has_room(p, day, mask)]
    if not free:
        raise DeadEnd
    company = rng.sample(free, min(len(free), 1 + (rng.random() < 0.5)))
    return puzzle.add(DiaryEntry(day, start, length, (person, *company), fixed or rng.random() < 0.2))


def relocate(puzzle: Puzzle, person: int, offset: int) -> None:
    puzzle.ahead[person] = offset
    puzzle.hours[person] = (OPENS - offset, CLOSES - offset)


def victim(puzzle: Puzzle, but: list[int] | None = None) -> int:
    """Someone whose time can be taken without touching a meeting that is already settled."""
    settled = puzzle.meeting.people if puzzle.displaced else []
    people = [
        person for person in puzzle.search.people if person not in settled and person not in (but or ())
    ]
    if not people:
        raise DeadEnd
    return puzzle.rng.choice(people)


def _keeper_of_odd_hours(puzzle: Puzzle, twist: str) -> int:
    """Not a requester who names a time, which would then be outside that person's own hours."""
    search = puzzle.search
    names_a_time = search.closes != MIDNIGHT if search.timing == "latest" else search.opens != 0
    puzzle.odd_hours[twist] = victim(puzzle, but=[*puzzle.hours, *[REQUESTER] * names_a_time])
    return puzzle.odd_hours[twist]


def _over_best(puzzle: Puzzle, person: int) -> tuple[int, int, int]:
    """The day, start and length of some free time of `person`'s that overlaps the best start.

    It keeps off the starts that earlier obstacles ruled out, which would otherwise cease to matter.
    """
    search, old = puzzle.search, puzzle.displaced
    ruled_out = {day: puzzle.held[day][person] for day in search.days}
    day, time = puzzle.hold_best()
    length, latest = puzzle.rng.randint(1, 3), search.timing == "latest"
    far_end = time if latest else time + search.length - 1
    for start in (
        puzzle.rng.randrange(time - length + 1, time + search.length),
        far_end - (length - 1) * latest,
    ):
        mask = stretch(start, length)
        if not mask & ruled_out[day] and puzzle.has_room(person, day, mask):
            return day, start, length
    if old and old.day == day and old.start <= far_end < old.start + old.length:
        raise DeadEnd
    return day, far_end, 1


# In the order in which they apply.
CORRECTIONS: dict[str, Twister] = {
    twist.__name__: twist for twist in (new_day, new_time, longer, swap, newcomer, their_clock)
} | {"office_clock": their_clock}  # Its look-alike: the same, but that times are given on the office's clock.
WORKING_DAYS: dict[str, Twister] = {"zone": zone, "hours": hours}
OBSTACLES: dict[str, Twister] = {"buffer": buffer, "away": away}
LATE: dict[str, Twister] = {
    each.__name__: each for each in (late_clash, late_away, late_newcomer, late_longer)
}
