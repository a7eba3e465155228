"""The generator's bit masks, checked against a plain reading of the rules."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from deskgym_tasks.assistant.plots import draw_puzzles
from deskgym_tasks.assistant.puzzle import CLOSES, OPENS, REQUESTER
from deskgym_tasks.assistant.tiers import TEST_ONLY, TIERS

HARDER = ["medium", "hard", "expert"]


@cache
def puzzle_of(tier, split, seed):
    return draw_puzzles(Random(seed), split, TIERS[tier], [-4, -2, 2])[0]


def puzzles(tier, split="train", count=150):
    return [puzzle_of(tier, split, seed) for seed in range(count)]


def overlap(start, length, other_start, other_length):
    return start < other_start + other_length and other_start < start + length


def workable(puzzle, ignoring="", without=None):
    """Every (day, start) that suits the search, from the entries and memos alone, best first."""
    search, meeting = puzzle.search, puzzle.meeting
    memos = [memo for memo in (*puzzle.obstacles, puzzle.late_memo) if memo and memo.kind != ignoring]
    taken = [
        (person, entry.day, entry.start - gap, entry.length + 2 * gap)
        for entry in puzzle.entries
        if entry not in (puzzle.displaced, without)
        for person in entry.people
        for gap in [any(memo.kind == "buffer" and memo.sender == person for memo in memos)]
    ]
    taken += [(memo.sender, memo.day, memo.start, memo.length) for memo in memos if memo.kind == "away"]
    if puzzle.displaced:
        taken += [(person, meeting.days[0], meeting.opens, meeting.length) for person in meeting.people]
    overlooked = puzzle.odd_hours.get(ignoring)
    hours = [({} if p == overlooked else puzzle.hours).get(p, (OPENS, CLOSES)) for p in search.people]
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
    return starts[::-1] if search.timing == "latest" else starts


@pytest.mark.parametrize("tier", TIERS)
def test_the_right_starts_are_those_that_the_rules_allow(tier):
    for puzzle in puzzles(tier):
        found = [(day, t) for day in puzzle.search.days for t in range(48) if puzzle.starts(day) >> t & 1]
        assert found == sorted(workable(puzzle))
        assert bool(found) != bool(puzzle.in_the_way)
        if found:
            assert puzzle.best() == workable(puzzle)[0]


@pytest.mark.parametrize("tier", TIERS)
def test_nobody_starts_out_double_booked(tier):
    for puzzle in puzzles(tier):
        used = [
            (p, e.day, t)
            for e in puzzle.entries
            for p in e.people
            for t in range(e.start, e.start + e.length)
        ]
        assert len(used) == len(set(used))


@pytest.mark.parametrize("tier", ["medium", "hard"])
def test_each_entry_in_the_way_is_needed_to_explain_a_refusal(tier):
    refusals = [puzzle for puzzle in puzzles(tier, count=400) if puzzle.in_the_way]
    assert 16 <= len(refusals) <= 48
    for puzzle in refusals:
        assert all(workable(puzzle, without=entry) for entry in puzzle.in_the_way)


@pytest.mark.parametrize("tier", TIERS)
def test_nobody_meets_alone(tier):
    assert all(len(entry.people) > 1 for puzzle in puzzles(tier) for entry in puzzle.entries)


@pytest.mark.parametrize("tier", ["medium", "hard"])
def test_a_requester_proposes_a_time_within_their_own_hours(tier):
    for puzzle in puzzles(tier, count=400):
        if puzzle.asked.timing == "prefer":
            opens, closes = puzzle.hours.get(REQUESTER, (OPENS, CLOSES))
            assert opens <= puzzle.asked.opens < closes


def test_exactly_one_entry_must_make_way():
    for puzzle in puzzles("expert"):
        meeting = puzzle.meeting
        clashes = [
            entry
            for entry in puzzle.entries
            if entry.day == meeting.days[0]
            and set(entry.people) & set(meeting.people)
            and overlap(meeting.opens, meeting.length, entry.start, entry.length)
        ]
        assert clashes == [puzzle.displaced]


@pytest.mark.parametrize("tier", HARDER)
def test_overlooking_an_obstacle_always_changes_the_answer(tier):
    seen, binding = Counter(), Counter()
    for puzzle in puzzles(tier):
        for trait in ("away", "buffer", "hours", "zone"):
            if trait in puzzle.traits:
                seen[trait] += 1
                binding[trait] += workable(puzzle, ignoring=trait)[0] != puzzle.best()
    assert len(seen) >= 3
    assert binding == seen


@pytest.mark.parametrize("tier", ["hard", "expert"])
def test_a_late_change_changes_the_answer(tier):
    changed = [puzzle for puzzle in puzzles(tier) if puzzle.late_matters]
    assert len(changed) >= 60
    for puzzle in changed:
        if puzzle.late_entry:
            assert workable(puzzle, without=puzzle.late_entry)[0] != puzzle.best()
        elif puzzle.late_memo.kind == "away":
            assert workable(replace(puzzle, late_memo=None))[0] != puzzle.best()


def test_only_the_test_split_shows_the_held_out_pairs():
    def pairs(split):
        shown = [set(puzzle.traits) for tier in HARDER for puzzle in puzzles(tier, split, 150)]
        return {pair for pair in TEST_ONLY if any(traits >= set(pair) for traits in shown)}

    assert (pairs("train"), pairs("test")) == (set(), set(TEST_ONLY))
