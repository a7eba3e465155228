"""The generator's bit masks, checked against a plain reading of the rules."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from deskgym_tasks.assistant.draft import CLOSES, OPENS, REQUESTER
from deskgym_tasks.assistant.plots import draw_draft
from deskgym_tasks.assistant.tiers import TEST_ONLY, TIERS

HARDER = ["medium", "hard", "expert"]


@cache
def draft_of(tier, split, seed):
    return draw_draft(Random(seed), split, TIERS[tier], [-4, -2, 2])


def drafts(tier, split="train", count=200):
    return [draft_of(tier, split, seed) for seed in range(count)]


def overlap(start, length, other_start, other_length):
    return start < other_start + other_length and other_start < start + length


def workable(draft, ignoring="", without=None):
    """Every (day, start) that suits the search, from the entries and notes alone, best first."""
    search, meeting = draft.search, draft.meeting
    notes = [note for note in (*draft.notes, draft.late_note) if note and note.kind != ignoring]
    taken = [
        (person, entry.day, entry.start - gap, entry.length + 2 * gap)
        for entry in draft.entries
        if entry not in (draft.displaced, without)
        for person in entry.people
        for gap in [any(note.kind == "buffer" and note.sender == person for note in notes)]
    ]
    taken += [(note.sender, note.day, note.start, note.length) for note in notes if note.kind == "away"]
    if draft.displaced:
        taken += [(person, meeting.days[0], meeting.opens, meeting.length) for person in meeting.people]
    hours = [({} if ignoring == "hours" else draft.hours).get(p, (OPENS, CLOSES)) for p in search.people]
    first, last = max(search.opens, *(h[0] for h in hours)), min(search.closes, *(h[1] for h in hours))
    starts = [
        (day, start)
        for day in search.days
        for start in range(first, last - search.length + 1)
        if not any(
            person in search.people and on == day and overlap(start, search.length, begins, length)
            for person, on, begins, length in taken
        )
    ]
    return starts[::-1] if search.ask == "latest" else starts


@pytest.mark.parametrize("tier", TIERS)
def test_the_right_starts_are_those_that_the_rules_allow(tier):
    for draft in drafts(tier):
        found = [(day, t) for day in draft.search.days for t in range(48) if draft.starts(day) >> t & 1]
        assert found == sorted(workable(draft))
        assert bool(found) != bool(draft.in_the_way)
        if found:
            assert draft.best() == workable(draft)[0]


@pytest.mark.parametrize("tier", TIERS)
def test_nobody_starts_out_double_booked(tier):
    for draft in drafts(tier):
        used = [
            (p, e.day, t) for e in draft.entries for p in e.people for t in range(e.start, e.start + e.length)
        ]
        assert len(used) == len(set(used))


@pytest.mark.parametrize("tier", ["medium", "hard"])
def test_each_entry_in_the_way_is_needed_to_explain_a_refusal(tier):
    refusals = [draft for draft in drafts(tier, count=500) if draft.in_the_way]
    assert 20 <= len(refusals) <= 60
    for draft in refusals:
        assert all(workable(draft, without=entry) for entry in draft.in_the_way)


@pytest.mark.parametrize("tier", TIERS)
def test_nobody_meets_alone(tier):
    assert all(len(entry.people) > 1 for draft in drafts(tier) for entry in draft.entries)


@pytest.mark.parametrize("tier", ["medium", "hard"])
def test_a_requester_proposes_a_time_within_their_own_hours(tier):
    for draft in drafts(tier, count=500):
        if draft.asked.ask == "prefer":
            opens, closes = draft.hours.get(REQUESTER, (OPENS, CLOSES))
            assert opens <= draft.asked.opens < closes


def test_exactly_one_entry_must_make_way():
    for draft in drafts("expert"):
        meeting = draft.meeting
        clashes = [
            entry
            for entry in draft.entries
            if entry.day == meeting.days[0]
            and set(entry.people) & set(meeting.people)
            and overlap(meeting.opens, meeting.length, entry.start, entry.length)
        ]
        assert clashes == [draft.displaced]


@pytest.mark.parametrize("tier", HARDER)
def test_overlooking_an_obstacle_nearly_always_changes_the_answer(tier):
    seen, binding = Counter(), Counter()
    for draft in drafts(tier):
        for trait, rule in (("away", "away"), ("buffer", "buffer"), ("hours", "hours"), ("zone", "hours")):
            if trait in draft.traits and not draft.late_note:
                seen[trait] += 1
                binding[trait] += workable(draft, ignoring=rule)[0] != draft.best()
    assert len(seen) >= 3
    assert all(binding[trait] >= 0.9 * seen[trait] for trait in seen), (binding, seen)


@pytest.mark.parametrize("tier", ["hard", "expert"])
def test_a_late_change_changes_the_answer(tier):
    changed = [draft for draft in drafts(tier) if draft.late_note]
    assert len(changed) >= 80
    assert all(draft.at_first != (draft.search, draft.best()) for draft in changed)


def test_only_the_test_split_shows_the_held_out_pairs():
    def pairs(split):
        shown = [set(draft.traits) for tier in HARDER for draft in drafts(tier, split, 150)]
        return {pair for pair in TEST_ONLY if any(traits >= set(pair) for traits in shown)}

    assert (pairs("train"), pairs("test")) == (set(), set(TEST_ONLY))
