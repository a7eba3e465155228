"""The ways in which a request is harder than it looks.

A *correction* changes what is wanted. An *obstacle* rules out whichever start is best so far, so a worker
who overlooks it books the wrong time.
"""

from collections.abc import Callable

from deskgym_tasks.assistant.draft import (
    CLOSES,
    DECOY,
    LEAD,
    MIDNIGHT,
    ONLOOKER,
    OPENS,
    REQUESTER,
    DeadEnd,
    Draft,
    Entry,
    Note,
    stretch,
)

Twist = Callable[[Draft], object]

_SHORTEST_DAY = 10
_MOST_IN_THE_WAY = 3


def new_day(draft: Draft) -> None:
    meeting = draft.meeting
    # Not the day before either, or the mistaken request could name the very slot that an entry moves to.
    meeting.days = [draft.rng.choice([day for day in range(1, 8) if meeting.days[0] - day not in (0, 1)])]
    draft.notes.append(Note("new_day", REQUESTER, day=meeting.days[0]))


def new_time(draft: Draft) -> None:
    meeting = draft.meeting
    start = draft.rng.choice([t for t in range(OPENS, CLOSES - meeting.length + 1) if t != meeting.opens])
    meeting.opens, meeting.closes = start, start + meeting.length
    draft.notes.append(Note("new_time", REQUESTER, start=start))


def longer(draft: Draft) -> None:
    meeting = draft.meeting
    meeting.length += 1
    meeting.closes += meeting.ask == "exact"
    draft.notes.append(Note("longer", REQUESTER, length=meeting.length))


def swap(draft: Draft) -> None:
    people, stand_in = draft.meeting.people, draft.recruit()
    namesake = draft.size - 1 if "namesake" in draft.traits else None
    leavers = [person for person in people if person not in (REQUESTER, namesake)]
    if not leavers:
        raise DeadEnd
    leaver = draft.rng.choice(leavers)
    people[people.index(leaver)] = stand_in
    draft.notes.append(Note("swap", REQUESTER, people=(stand_in, leaver)))


def newcomer(draft: Draft) -> None:
    draft.meeting.people.append(draft.recruit())
    draft.notes.append(Note("newcomer", LEAD, people=(draft.meeting.people[-1],)))


def their_clock(draft: Draft) -> None:
    """The requester works elsewhere, and gives times on that clock."""
    _relocate(draft, REQUESTER, draft.rng.choice(draft.offsets))


def zone(draft: Draft) -> None:
    best, length = draft.hold_best(), draft.search.length
    offsets = [o for o in draft.offsets if best.time < OPENS - o or best.time + length > CLOSES - o]
    if not offsets:
        raise DeadEnd
    _relocate(draft, _free_to_keep_other_hours(draft), draft.rng.choice(offsets))


def hours(draft: Draft) -> None:
    best, shift = draft.hold_best(), draft.rng.randint(1, 3)
    if draft.search.ask == "latest":
        closes = best.time + draft.search.length - shift
        opens = min(OPENS, closes - _SHORTEST_DAY)
    else:
        opens = best.time + shift
        closes = max(CLOSES, opens + _SHORTEST_DAY)
    if opens < OPENS - 3 or closes > CLOSES + 3:
        raise DeadEnd
    draft.hours[_free_to_keep_other_hours(draft)] = (opens, closes)


def clash(draft: Draft, person: int | None = None) -> Entry:
    person = _victim(draft) if person is None else person
    return occupy(draft, person, *_over_best(draft, person))


def away(draft: Draft) -> None:
    """An absence that is in a message and not on the calendar."""
    person = _victim(draft, but=draft.buffered)
    day, start, length = _over_best(draft, person)
    draft.away[day][person] |= stretch(start, length)
    draft.notes.append(Note("away", person, day, start, length))


def buffer(draft: Draft) -> None:
    # A margin around an earlier obstacle of theirs could cover the start that makes another one matter.
    person = _victim(draft, but=[entry.people[0] for entry in draft.entries])
    clash(draft, person)
    back_to_back = draft.hold_best()
    draft.buffered.append(person)
    if draft.best() == back_to_back:
        raise DeadEnd
    draft.notes.append(Note("buffer", person))


def no_slot(draft: Draft) -> None:
    """Fill the window with entries, each of which leaves gaps too short to use and is needed to fill it."""
    meeting, rng = draft.meeting, draft.rng
    if len(meeting.days) > 1:
        raise DeadEnd
    day, time = draft.best()
    for person in meeting.people:
        draft.held[day][person] |= stretch(meeting.opens, meeting.closes - meeting.opens)
    # Naming every entry of the day must name a wrong one.
    draft.add(Entry(day, time, 2, (draft.recruit(), draft.recruit())))
    while starts := draft.starts(day):
        time = (starts & -starts).bit_length() - 1
        length = min(max(meeting.length, rng.randint(2, 5)), CLOSES - time)
        person = meeting.people[-1 - len(draft.in_the_way) % len(meeting.people)]
        gap = rng.randrange(meeting.length) if time + length + meeting.length <= CLOSES else 0
        draft.in_the_way.append(occupy(draft, person, day, time + gap, length))
    if len(draft.in_the_way) > _MOST_IN_THE_WAY:
        raise DeadEnd


def late_clash(draft: Draft) -> None:
    entry = draft.late_entry = clash(draft)
    draft.notes.append(Note("clash", entry.people[0], entry.day, entry.start, entry.length))


def late_newcomer(draft: Draft) -> None:
    newcomer(draft)
    clash(draft, draft.meeting.people[-1])


def occupy(draft: Draft, person: int, day: int, start: int, length: int, *, fixed: bool = False) -> Entry:
    """An entry of `person`'s, in the company of others so that it looks like any other."""
    mask, rng = stretch(start, length), draft.rng
    free = [p for p in (LEAD, ONLOOKER, DECOY) if draft.has_room(p, day, mask)]
    if not free:
        raise DeadEnd
    company = rng.sample(free, min(len(free), 1 + (rng.random() < 0.5)))
    return draft.add(Entry(day, start, length, (person, *company), fixed or rng.random() < 0.2))


def _relocate(draft: Draft, person: int, offset: int) -> None:
    draft.ahead[person] = offset
    draft.hours[person] = (OPENS - offset, CLOSES - offset)


def _victim(draft: Draft, but: list[int] | None = None) -> int:
    """Someone whose time can be taken without touching a meeting that is already settled."""
    settled = draft.meeting.people if draft.displaced else []
    people = [person for person in draft.search.people if person not in settled and person not in (but or ())]
    if not people:
        raise DeadEnd
    return draft.rng.choice(people)


def _free_to_keep_other_hours(draft: Draft) -> int:
    """Not a requester who names a time, which would then be outside that person's own hours."""
    search = draft.search
    names_a_time = search.closes != MIDNIGHT if search.ask == "latest" else search.opens != 0
    return _victim(draft, but=[*draft.hours, *[REQUESTER] * names_a_time])


def _over_best(draft: Draft, person: int) -> tuple[int, int, int]:
    """The day, start and length of some free time of `person`'s that overlaps the best start.

    It keeps off the starts that earlier obstacles ruled out, which would otherwise cease to matter.
    """
    search, old = draft.search, draft.displaced
    ruled_out = {day: draft.held[day][person] for day in search.days}
    day, time = draft.hold_best()
    length, latest = draft.rng.randint(1, 3), search.ask == "latest"
    far_end = time if latest else time + search.length - 1
    for start in (
        draft.rng.randrange(time - length + 1, time + search.length),
        far_end - (length - 1) * latest,
    ):
        mask = stretch(start, length)
        if not mask & ruled_out[day] and draft.has_room(person, day, mask):
            return day, start, length
    if old and old.day == day and old.start <= far_end < old.start + old.length:
        raise DeadEnd
    return day, far_end, 1


# In the order in which they apply.
CORRECTIONS: dict[str, Twist] = {
    twist.__name__: twist for twist in (new_day, new_time, longer, swap, newcomer, their_clock)
}
WORKING_DAYS: dict[str, Twist] = {"zone": zone, "hours": hours}
OBSTACLES: dict[str, Twist] = {"buffer": buffer, "away": away}
LATE: dict[str, Twist] = {
    "late_clash": late_clash,
    "late_away": away,
    "late_newcomer": late_newcomer,
    "late_longer": longer,
}
