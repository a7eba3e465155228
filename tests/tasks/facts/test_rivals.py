"""However a message is put together, it tells at most one of a set of rival facts."""

import json
import sys
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deskgym_tasks.facts import Choice, Day, Figure, Meeting, NoSlot, judge, judge_all
from deskgym_tasks.facts.vocabulary import ROLES

TODAY = date(2026, 7, 13)
DAYS = [TODAY + timedelta(ahead) for ahead in (1, 2, 3, 9)]
STARTS = [120, 600, 660, 840, 900]
NAMES = ["Maple", "Cedar", "Maple Annex"]
ZONES = (("ET", -240),)
TIMES = "10|11|2|at 2|at 3|2pm|2am|14:00|10:00|11am|3pm|2-3pm|10-11|10am ET|2pm PT|3pm your time|an hour"
DATES = "Wednesday|next Wednesday|15 July|22 July|the 16th|tomorrow|Thursday|7/15|the 22nd"
# The values to write with, the rivals, and the credit that at most one of them may pass.
CONTESTS = {
    "starts": (TIMES, [Meeting(DAYS[1], s, 60, False, ZONES) for s in STARTS] + [NoSlot(DAYS[1])], 0),
    "days": (f"2pm|2pm|2pm|{DATES}", [Meeting(day, 840, 60) for day in DAYS], 0.5),
    "dates": (DATES, [Day(day) for day in DAYS], 0.5),
    "figures": ("400|$400|450|450%|$2,026|2026|2k|7", [Figure(v) for v in (400, 450, 2026, 2000)], 0),
    "names": ("|".join(NAMES), [Choice((n,), tuple(o for o in NAMES if o != n)) for n in NAMES], 0),
}
MARKS = [",", ".", ".", "?", ":", "\n-", "(", ")", "Bob", "payroll", "is", "to", "booked", "it"]


def salad(rng, values):
    roles = list(ROLES.values())
    pools = [
        rng.choice([values, values, MARKS, MARKS, *rng.sample(roles, 3)]) for _ in range(rng.randint(2, 14))
    ]
    return " ".join(rng.choice(pool) for pool in pools)


@pytest.mark.parametrize("rounds", [1500, pytest.param(15_000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("contest", CONTESTS)
def test_no_message_tells_two_rival_facts(contest, rounds):
    values, rivals, bar = CONTESTS[contest]
    rng, winners = Random(contest), set()
    for _ in range(rounds):
        text = salad(rng, values.split("|"))
        told = [fact for fact in rivals if judge(text, fact, TODAY).credit > bar]
        assert len(told) <= 1, (text, told)
        winners.update(told)
    assert winners == set(rivals)


def test_no_splice_of_real_messages_tells_two_starts():
    paths = sorted((Path(__file__).parent / "corpus").glob("*.jsonl"))
    texts = [json.loads(line)["text"] for path in paths for line in path.read_text("utf-8").splitlines()]
    rivals = [Meeting(DAYS[1], start, 60, False) for start in range(480, 1080, 30)] + [NoSlot(DAYS[1])]
    rng = Random("splices")
    for _ in range(600):
        text = " ".join(rng.sample(texts, 2))
        assert sum(judge(text, fact, TODAY).credit > 0 for fact in rivals) <= 1, text


EVERY_KIND = [rivals[0] for _, rivals, _ in CONTESTS.values()] + [NoSlot(TODAY)]
DIGITS = st.lists(st.sampled_from([*"0123456789:-/., $€h", "00", "pm", "th", " july ", " at ", "٣"])).map(
    "".join
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text() | DIGITS)
def test_any_text_gets_a_verdict(text):
    for verdict in judge_all(text, EVERY_KIND, TODAY):
        assert verdict.credit in (0, 0.5, 1)
        assert not (verdict.misleading and verdict.credit)


def lines_run(text):
    count = 0

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        judge_all(text, EVERY_KIND, TODAY)
    finally:
        sys.settrace(before)
    return count


@pytest.mark.parametrize(
    "piece",
    [
        "2am ",
        "booked 2am for an hour Bob ",
        "moved to 2am, ",
        "not 400 Maple. ",
        "it is 2am instead; ",
        "Tuesday 400 x ",
    ],
)
def test_work_grows_no_faster_than_the_text(piece):
    assert lines_run(piece * 200) < 4.4 * lines_run(piece * 50)


def test_many_denials_of_one_long_clause_cost_no_more_than_their_length():
    short, long = ("2am Maple " * count + ", that is wrong" * count for count in (50, 200))
    assert lines_run(long) < 4.4 * lines_run(short)
