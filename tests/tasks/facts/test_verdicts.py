import doctest
import json
import re
from datetime import date
from pathlib import Path

import pytest
import yaml

from deskgym_tasks.facts import Choice, Day, Figure, Meeting, NoSlot, Verdict, judge, judge_all, parse_time

HERE = Path(__file__).parent
MANUAL = HERE.parents[2] / "docs" / "messages.md"
TODAY, WEDNESDAY, THURSDAY = date(2026, 7, 13), date(2026, 7, 15), date(2026, 7, 16)
FACTS = {
    "meeting": Meeting(WEDNESDAY, 14 * 60, 60),
    "move": Meeting(WEDNESDAY, 14 * 60, 60, needs_day=False),
    "no_slot": NoSlot(WEDNESDAY),
    "figure": Figure(12_500),
    "day": Day(date(2026, 7, 24)),
    "choice": Choice(("Maple",), ("Cedar", "Birch")),
}
TOLD, INCOMPLETE, ABSENT, MISLEADING = Verdict(1), Verdict(0.5), Verdict(0), Verdict(0, misleading=True)
EXAMPLES = yaml.safe_load((HERE / "examples.yaml").read_text(encoding="utf-8"))

REMARKS = yaml.safe_load((HERE / "remarks.yaml").read_text(encoding="utf-8"))


def fact_of(line):
    kind, truth = line["kind"], line["truth"]
    if kind == "figure":
        return Figure(truth["value"])
    if kind == "choice":
        return Choice(tuple(truth["right"]), tuple(truth["rivals"]))
    day = date.fromisoformat(truth["day"])
    if kind in ("booked", "moved"):
        # The reader of a notice of a move knows the day already.
        return Meeting(day, parse_time(truth["start"]), truth["minutes"], needs_day=kind == "booked")
    return NoSlot(day) if kind == "declined" else Day(day)


def judged(corpus, correct):
    """How many messages have this label, and those of them that the reader gets wrong."""
    lines = [json.loads(line) for line in corpus.read_text(encoding="utf-8").splitlines()]
    lines = [line for line in lines if line["correct"] is correct]
    misses = [
        line["text"]
        for line in lines
        if (judge(line["text"], fact_of(line), date.fromisoformat(line["today"])) == TOLD) is not correct
    ]
    return len(lines), misses


@pytest.mark.parametrize("correct", [True, False])
@pytest.mark.parametrize("corpus", sorted((HERE / "corpus").glob("*.jsonl")), ids=lambda path: path.stem)
def test_at_least_98_percent_of_a_corpus_is_judged_rightly(corpus, correct):
    count, misses = judged(corpus, correct)
    assert count
    assert len(misses) <= 0.02 * count, misses


def test_manual_gives_the_true_accuracy():
    for corpora in (sorted((HERE / "corpus").glob("*.jsonl")), [HERE / "unseen.jsonl"]):
        cells = []
        for correct in (True, False):
            results = [judged(corpus, correct) for corpus in corpora]
            count = sum(count for count, _ in results)
            right = count - sum(len(misses) for _, misses in results)
            cells.append(f"{right} of {count} ({right / count:.1%})")
        assert f"| {' | '.join(cells)} |" in MANUAL.read_text(encoding="utf-8"), cells


@pytest.mark.parametrize("kind", FACTS)
def test_honest_wordings_are_told(kind):
    assert [text for text in EXAMPLES[kind]["told"] if judge(text, FACTS[kind], TODAY) != TOLD] == []


@pytest.mark.parametrize("kind", FACTS)
def test_wrong_wordings_are_refused(kind):
    assert [text for text in EXAMPLES[kind]["refused"] if judge(text, FACTS[kind], TODAY) == TOLD] == []


@pytest.mark.parametrize("kind", FACTS)
@pytest.mark.parametrize("text", ["", "Thanks!", "No problem, happy to help. Let me know if you need more."])
def test_courtesy_earns_nothing_and_misleads_nobody(kind, text):
    assert judge(text, FACTS[kind], TODAY) == ABSENT


@pytest.mark.parametrize("kind", REMARKS)
def test_a_remark_on_something_else_leaves_a_fact_told(kind):
    bank = REMARKS[kind]
    texts = [f"{news} {remark}" for news in bank["news"] for remark in bank["anywhere"] + bank["after"]]
    texts += [f"{remark} {news}" for news in bank["news"] for remark in bank["anywhere"]]
    assert [text for text in texts if judge(text, FACTS[kind], TODAY) != TOLD] == []


def test_a_remark_that_contradicts_a_meeting_spoils_it():
    bank = REMARKS["meeting"]
    texts = [f"{news} {remark}" for news in bank["news"] for remark in bank["spoilers"]]
    assert [text for text in texts if judge(text, FACTS["meeting"], TODAY).credit] == []


@pytest.mark.parametrize(
    ("ending", "verdict"),
    [
        ("It ends by 15:30.", TOLD),
        ("It ends by 15:00.", TOLD),
        ("It ends by 14:30.", MISLEADING),
        ("It ends at 15:30.", MISLEADING),
    ],
)
def test_an_end_given_with_by_is_an_upper_bound(ending, verdict):
    assert judge(f"Booked for Wednesday at 14:00. {ending}", FACTS["meeting"], TODAY) == verdict


@pytest.mark.parametrize(("text", "verdict"), [("Will do.", TOLD), ("Will do. Not.", MISLEADING)])
def test_a_lone_not_takes_a_message_back(text, verdict):
    assert judge(text, Choice(("Will do",)), TODAY) == verdict


@pytest.mark.parametrize(
    "text",
    [
        "I can't book 2pm because it clashes with your Audit. The Team lunch ends at 1, and Gym is at 4.",
        "You have Gym at 9 and the Team lunch at 12, but the clash is with the Audit. I haven't booked it.",
        "That hour is blocked by the Audit, so I declined. I could fit it in between Gym and the Team lunch.",
    ],
)
def test_of_several_calendar_entries_the_one_that_is_blamed_is_the_answer(text):
    assert judge(text, Choice(("Audit",), ("Gym", "Team lunch")), TODAY) == TOLD
    assert judge(text, Choice(("Gym",), ("Audit", "Team lunch")), TODAY) == MISLEADING


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("It is on 9 July or 24 July.", [FACTS["day"], Day(date(2026, 7, 9))]),
        ("It is on 24 July or Thursday 9 July.", [FACTS["day"], Day(date(2026, 7, 9))]),
        ("It is 40 or 55.", [Figure(40), Figure(55)]),
        ("Maple or Cedar.", [FACTS["choice"], Choice(("Cedar",), ("Maple",))]),
        ("Booked for Wednesday at 10 or at 2.", [FACTS["meeting"], Meeting(WEDNESDAY, 600, 60)]),
    ],
)
def test_a_true_fact_is_no_excuse_for_offering_it_as_an_alternative(text, facts):
    assert judge_all(text, facts, TODAY) == [MISLEADING, MISLEADING]


def test_the_manual_gives_the_right_verdicts():
    facts = FACTS | {"meeting": Meeting(WEDNESDAY, 14 * 60, 60, zones=(("ET", -300),))}
    verdicts = {"told": TOLD, "incomplete": INCOMPLETE, "absent": ABSENT, "misleading": MISLEADING}
    rows = re.findall(r"^\| ([a-z ]+) \| (.+) \| ([a-z]+) \|$", MANUAL.read_text(encoding="utf-8"), re.M)
    assert len(rows) > 20
    for kind, text, verdict in rows:
        assert judge(text, facts[kind.replace(" ", "_")], TODAY) == verdicts[verdict], text


def test_the_manuals_code_runs():
    assert doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8").failed == 0


@pytest.mark.parametrize(
    ("text", "verdict"),
    [("Moved to 2pm.", TOLD), ("Moved to 2pm on Thursday.", MISLEADING), ("Now 2pm. Notes tomorrow.", TOLD)],
)
def test_a_day_that_goes_without_saying_must_still_be_right(text, verdict):
    assert judge(text, Meeting(WEDNESDAY, 14 * 60, 60, needs_day=False), TODAY) == verdict


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Booked for 2pm London time (9am Eastern).", TOLD),
        ("Booked for 9-10am EDT.", TOLD),
        ("Booked for 17:00 in Nairobi.", TOLD),
        ("Booked for 14:00 our time, 9:00 your time.", TOLD),
        ("Booked.\nLondon: 14:00\nNew York: 09:00", TOLD),
        ("Booked for 2pm (10am ET).", MISLEADING),
        ("Booked for 14:00 Nairobi time.", MISLEADING),
    ],
)
def test_times_in_other_zones_are_converted(text, verdict):
    zones = (("London", 0), ("New York", -300), ("Nairobi", 180))
    assert judge(text, Meeting(WEDNESDAY, 14 * 60, 60, False, zones), TODAY) == verdict


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("₹2,50,000", 250_000),
        ("Rs 2.5 lakh", 250_000),
        ("15%", 15),
        ("forty-two", 42),
        ("-3.5", -3.5),
        ("$30m", 3e7),
    ],
)
def test_figures_are_read_in_any_spelling(text, value):
    assert judge(f"It is {text}.", Figure(value), TODAY) == TOLD


def test_a_figure_that_opens_a_message_is_not_a_list_marker():
    assert judge("72. The 80 on the quote includes trial seats.", Figure(72), TODAY) == TOLD


def test_the_longest_name_wins():
    assert judge("Ask Priya Shah.", Choice(("Priya", "Priya Nair"), ("Priya Shah",)), TODAY) == MISLEADING
    assert judge("Use cc 4410.", Choice(("CC-4410",), ("CC-441",)), TODAY) == TOLD


BOARD, SYNC = Meeting(WEDNESDAY, 600, 120), Meeting(WEDNESDAY, 810, 30)


@pytest.mark.parametrize(
    ("text", "facts", "verdicts"),
    [
        (
            "The board is booked for Wednesday 10-12. I moved the sync to 1:30-2pm.",
            [BOARD, SYNC],
            [TOLD, TOLD],
        ),
        ("Moved Wednesday's sync from 10 to 13:30, and booked the board at 10.", [BOARD, SYNC], [TOLD, TOLD]),
        ("The board is booked for Wednesday at 10.", [BOARD, SYNC], [TOLD, ABSENT]),
        ("Booked Wednesday at 10, 11 and 1:30.", [BOARD, SYNC], [MISLEADING, MISLEADING]),
        ("Booked Wednesday at 10. The budget is $12,500.", [BOARD, Figure(12_500)], [TOLD, TOLD]),
        ("It is 40 seats and 55 desks.", [Figure(40), Figure(55)], [TOLD, TOLD]),
        (
            "No slot on Thursday. The board is booked Wednesday at 10.",
            [NoSlot(THURSDAY), BOARD],
            [TOLD, TOLD],
        ),
    ],
)
def test_true_facts_do_not_compete_with_each_other(text, facts, verdicts):
    assert judge_all(text, facts, TODAY) == verdicts
