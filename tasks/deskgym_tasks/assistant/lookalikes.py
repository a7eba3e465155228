"""Hours, absences, late news and calendar entries that look like the ones that matter, and change nothing."""

from deskgym_tasks.assistant import twists
from deskgym_tasks.assistant.puzzle import (
    CLOSES,
    EXTRA,
    LEAD,
    OPENS,
    REQUESTER,
    DiaryEntry,
    Memo,
    Puzzle,
    stretch,
)
from deskgym_tasks.assistant.tiers import Tier

_ODD_HOURS = ((16, 32), (17, 30), (20, 36), (21, 34), (18, 28))
_SHARE = 0.3
_LATE_SHARE = 0.7
"""Of the episodes that have no real late change."""


def add_idle_obstacles(puzzle: Puzzle, tier: Tier) -> None:
    rng = puzzle.rng
    cast = {*puzzle.asked.people, *puzzle.meeting.people, *puzzle.search.people}
    cast.update(*(entry.people for entry in puzzle.entries))
    bystanders = [person for person in range(EXTRA + 1, puzzle.size) if person not in cast]
    rng.shuffle(bystanders)
    if bystanders and rng.random() < _SHARE:
        puzzle.hours[bystanders[0]] = rng.choice(_ODD_HOURS)
    if bystanders[1:] and rng.random() < _SHARE:
        twists.relocate(puzzle, bystanders[1], rng.choice(puzzle.offsets))
    if bystanders and "buffer" in tier.exact_twists + tier.search_twists and rng.random() < _SHARE:
        puzzle.idle_memos.append(Memo("buffer", rng.choice(bystanders)))
    if rng.random() < _SHARE:
        puzzle.idle_memos.append(_absence(puzzle, "away", bystanders))
    if tier.late and not (puzzle.late_memo or puzzle.in_the_way) and rng.random() < _LATE_SHARE:
        puzzle.late_memo = _late_news(puzzle, rng.choice(tier.late))


def fill_calendar(puzzle: Puzzle, decoy: Puzzle | None, tries: int) -> None:
    days = puzzle.days | (decoy.days if decoy else set())
    if decoy:  # It could be booked, as a careless reader will find.
        for day in decoy.meeting.days:
            puzzle.held[day] = decoy.held[day]
    if len(days) == 1:  # Or the calendar alone would give the day away.
        days.add(_another_day(puzzle))
    for day in sorted(days):
        for _ in range(tries):
            _try_an_entry(puzzle, day)


def _late_news(puzzle: Puzzle, like: str) -> Memo:
    if like in ("late_longer", "late_newcomer"):
        return Memo("still_on", REQUESTER if like == "late_longer" else LEAD)
    memo = _absence(puzzle, "away" if like == "late_away" else "urgent_clash", [])
    if like == "late_clash":
        puzzle.late_entry = twists.occupy(puzzle, memo.sender, memo.day, memo.start, memo.length)
    return memo


def _absence(puzzle: Puzzle, kind: str, bystanders: list[int]) -> Memo:
    """An attendee's on another day, or on the day itself that of someone who is not needed."""
    rng, person, day = puzzle.rng, twists.victim(puzzle), _another_day(puzzle)
    if person != REQUESTER and bystanders and rng.random() < 0.5:
        person, day = rng.choice(bystanders), puzzle.search.days[0]
    length = rng.randint(1, 3)
    starts = [
        t for t in range(OPENS, CLOSES - length + 1) if puzzle.has_room(person, day, stretch(t, length))
    ]
    start = rng.choice(starts)
    puzzle.away[day][person] |= stretch(start, length)
    return Memo(kind, person, day, start, length)


def _another_day(puzzle: Puzzle) -> int:
    return puzzle.rng.choice([day for day in range(1, 8) if day not in puzzle.days])


def _try_an_entry(puzzle: Puzzle, day: int) -> None:
    rng = puzzle.rng
    length = rng.choice((1, 1, 1, 2, 2, 3, 4))
    start = rng.randint(OPENS, CLOSES - length)
    mask, invited = stretch(start, length), rng.sample(range(puzzle.size), rng.randint(2, 3))
    people = tuple(p for p in invited if puzzle.has_room(p, day, mask) and not puzzle.held[day][p] & mask)
    if len(people) > 1:
        puzzle.add(DiaryEntry(day, start, length, people, rng.random() < 0.2))
