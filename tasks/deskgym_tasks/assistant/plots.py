"""Draws a tier's twists, and plays them out into a draft."""

from math import floor
from random import Random

from deskgym_tasks import Split
from deskgym_tasks.assistant import twists
from deskgym_tasks.assistant.draft import (
    CLOSES,
    DECOY,
    MIDNIGHT,
    OPENS,
    REQUESTER,
    Ask,
    DeadEnd,
    Draft,
    Entry,
    Note,
    Search,
    stretch,
)
from deskgym_tasks.assistant.tiers import LATE_SHARE, TEST_ONLY, Tier

_ATTEMPTS = 6
_NOON = 24
_ODD_HOURS = ((16, 32), (17, 30), (20, 36), (21, 34), (18, 28))


def draw_draft(rng: Random, split: Split, tier: Tier, offsets: list[int]) -> Draft:
    refused = rng.random() < tier.no_slot_share
    while True:
        ask = rng.choice(tier.asks)
        traits = _draw_traits(rng, split, tier, ask, refused)
        # The same twists get several tries, or those that need the most room would seldom be seen.
        for _ in range(_ATTEMPTS):
            try:
                draft = _open(rng, tier, ask, traits, offsets)
                _play_out(draft, tier)
            except DeadEnd:
                continue
            _add_everyday(draft, tier)
            return draft


def _draw_traits(rng: Random, split: Split, tier: Tier, ask: Ask, refused: bool) -> list[str]:
    pool = tier.exact_twists if ask == "exact" else tier.search_twists
    while True:
        traits = rng.sample(pool, rng.randint(*tier.twists))
        if split == "test" or not any(one in traits and other in traits for one, other in TEST_ONLY):
            break
    if refused:
        # Only calendar entries stand in the way, so that there is one right account of why.
        return [trait for trait in traits if trait not in (*twists.WORKING_DAYS, *twists.OBSTACLES)] + [
            "no_slot"
        ]
    return [*traits, rng.choice(tier.late)] if tier.late and rng.random() < LATE_SHARE else traits


def _open(rng: Random, tier: Tier, ask: Ask, traits: list[str], offsets: list[int]) -> Draft:
    """The request as it is first made."""
    spare = list(range(DECOY + 1, tier.people))
    people = [spare.pop() for _ in range(rng.randint(*tier.guests))]
    if "namesake" in traits:
        if len(people) > 1:
            people[1] = spare.pop()
        else:
            spare.pop()
    if len(people) == 1 or "their_clock" in traits or rng.random() < 0.7:
        people.append(REQUESTER)
    meeting = Search(ask, people, rng.choice((1, 2, 2, 3)), [rng.randint(1, 6)])
    if ask == "exact":
        meeting.opens = rng.randint(OPENS, CLOSES - meeting.length)
        meeting.closes = meeting.opens + meeting.length
    elif ask == "prefer":
        meeting.opens = rng.randint(OPENS, _NOON + 4)
    else:
        meeting.opens, meeting.closes = _draw_window(rng)
        if "new_day" not in traits and rng.random() < 0.3:
            meeting.days.append(meeting.days[0] + 1)
    return Draft(rng, tier.people, offsets, meeting, meeting.copy(), meeting, spare, traits)


def _draw_window(rng: Random) -> tuple[int, int]:
    opens, closes = rng.randint(OPENS + 1, _NOON + 2), rng.randint(_NOON + 1, CLOSES - 1)
    return rng.choice(((0, MIDNIGHT), (opens, MIDNIGHT), (0, closes), (opens, min(opens + 9, CLOSES - 1))))


def _play_out(draft: Draft, tier: Tier) -> None:
    _apply(draft, twists.CORRECTIONS)
    if "no_slot" in draft.traits:
        twists.no_slot(draft)
        return
    if "move" in tier.points:
        _displace(draft)
    _apply(draft, twists.WORKING_DAYS)
    if draft.search.ask != "exact":
        if "newcomer" in draft.traits and not draft.displaced:
            twists.clash(draft, draft.meeting.people[-1])
        else:
            twists.clash(draft)
        if draft.rng.random() < 0.5:
            twists.clash(draft)
    _apply(draft, twists.OBSTACLES)
    if any(trait in twists.LATE for trait in draft.traits):
        draft.at_first = (draft.search.copy(), draft.hold_best())
        _apply(draft, twists.LATE)
        draft.late_note = draft.notes.pop()
    draft.hold_best()


def _apply(draft: Draft, group: dict[str, twists.Twist]) -> None:
    for name, twist in group.items():
        if name in draft.traits:
            twist(draft)


def _displace(draft: Draft) -> None:
    """Settle the meeting's time and put a movable entry in its way. The search is then for that entry."""
    rng, meeting = draft.rng, draft.meeting
    day, start = draft.hold_best()
    shared = [person for person in meeting.people if person != REQUESTER][-1]
    if "second_choice" in draft.traits:
        _offer_two_times(draft, shared)
    length = rng.randint(1, 2)
    begins = rng.randrange(start - length + 1, start + meeting.length)
    if not draft.has_room(shared, day, stretch(begins, length)):
        raise DeadEnd
    people = [shared, draft.recruit(), draft.recruit()]
    draft.displaced = Entry(day, begins, length, tuple(people))
    draft.entries.append(draft.displaced)  # Not through `add`: the time that it leaves will be free.
    for person in people:
        draft.held[day][person] |= stretch(begins, length)
    draft.away[day][shared] |= stretch(start, meeting.length)
    ask: Ask = rng.choice(("earliest", "earliest", "latest"))
    draft.search = Search(ask, people, length, [day + (rng.random() < 0.4)], *_draw_window(rng))


def _offer_two_times(draft: Draft, person: int) -> None:
    """The second choice is for use only if the first meets something fixed, which it sometimes does."""
    meeting, day = draft.meeting, draft.meeting.days[0]
    times = [t for t in range(OPENS, CLOSES - meeting.length + 1) if abs(t - meeting.opens) > meeting.length]
    other = draft.rng.choice(times)
    if not all(draft.has_room(attendee, day, stretch(other, meeting.length)) for attendee in meeting.people):
        raise DeadEnd
    draft.choices = (meeting.opens, other)
    if draft.rng.random() < 0.6:
        draft.choices = (other, meeting.opens)
        twists.occupy(draft, person, day, other, meeting.length, fixed=True)


def _add_everyday(draft: Draft, tier: Tier) -> None:
    """Entries, hours and absences that look like the ones that matter, and change nothing."""
    rng, random, size = draft.rng, draft.rng.random, draft.size
    cast = {
        *draft.meeting.people,
        *draft.search.people,
        *[p for entry in draft.entries for p in entry.people],
    }
    bystanders = [person for person in range(DECOY + 1, size) if person not in cast]
    if tier.twists[1] and bystanders:
        person = rng.choice(bystanders)
        if random() < 0.5:
            draft.hours[person] = rng.choice(_ODD_HOURS)
        if random() < 0.4:
            start, length = rng.randint(OPENS + 3, _NOON), rng.randint(1, 3)
            draft.away[draft.search.days[0]][person] |= stretch(start, length)
            draft.idle_notes.append(Note("away", person, draft.search.days[0], start, length))
    days = {*draft.asked.days, *draft.meeting.days, *draft.search.days}
    if len(days) == 1:  # Or the calendar alone would give the day away.
        days.add(rng.choice([day for day in range(1, 8) if day not in days]))
    for day in sorted(days):
        _fill_day(draft, day, tier.entries)


def _fill_day(draft: Draft, day: int, tries: int) -> None:
    random, size = draft.rng.random, draft.size
    busy, away, held = draft.busy[day], draft.away[day], draft.held[day]
    closed = [~draft.working(person) | away[person] | held[person] for person in range(size)]
    for _ in range(tries):
        length = 1 + floor(random() * random() * 5)
        start = OPENS + floor(random() * (CLOSES - OPENS - length + 1))
        mask, first, step = stretch(start, length), floor(random() * size), 1 + floor(random() * 3)
        people = []
        for seat in range(2 + (random() < 0.6)):
            person = (first + seat * step) % size
            if not (closed[person] | busy[person]) & mask:
                people.append(person)
        if len(people) > 1:
            draft.add(Entry(day, start, length, tuple(people), random() < 0.2))
