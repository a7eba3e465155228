"""Rewards and scores, on one small day that a file describes."""

from pathlib import Path

import pytest
from pydantic import ValidationError

from deskgym_tasks import action
from deskgym_tasks.arena import ArenaTask
from deskgym_tasks.arena.format_1 import ArenaStory
from deskgym_tasks.format_1.loading import load_story
from deskgym_workers.engine import Game

DAY = Path(__file__).with_name("day.yaml").read_text()
DONE = action("done")
SUMMONS = DAY.replace(
    "objectives:",
    "    events:\n"
    "      - {id: mtg_6, title: Chair, day: 2026-07-14, start: 16:00, minutes: 30, fixed: yes}\nobjectives:",
)
DROPOUT = DAY + "  - {check: vacate, name: out, email: email_4, event: mtg_5, between: 15:00-17:00}\n"
CROWD = "".join(f"  - {{id: e{n}, title: E, day: 2026-07-14, start: 9:00, minutes: 5}}\n" for n in range(46))


def move(number, time):
    return action("reschedule", event_id=f"mtg_{number}", new_time=time)


def reply(number, answer="", **rest):
    return action("draft_reply", email_id=f"email_{number}", answer=answer, **rest)


def delegate(task, to):
    return action("delegate_task", task=task, to=to)


WORK = [move(2, "2pm"), reply(2, "2pm"), move(3, "11:00"), reply(3, "Cedar"), delegate("email_4", "ines")]


def game(text=DAY):
    task = ArenaTask.fixed("day", load_story(text, ArenaStory))
    return Game(task, task.scenario("train", 0))


def play(*actions, text=DAY):
    return game(text).play(actions)


def rewards(*actions, text=DAY):
    return [result.reward for result in play(*actions, text=text).results]


def test_each_kind_of_work_pays_its_figure():
    looks = [action("check_calendar"), action("check_inbox")]
    assert rewards(*looks, *WORK, DONE) == [0, 0, 1, 1, 1, 1, 0.5, 4]
    grade = play(*WORK, DONE).grade
    assert (grade.score, grade.success) == (1, True)
    assert list(grade.breakdown) == [
        *("conflict_resolution", "preference_inference", "email_quality"),
        *("deadline_adherence", "efficiency", "late_change_recovery"),
    ]


def test_the_observation_follows_the_conflicts_and_the_clock():
    played = play(*[action("check_inbox")] * 2, move(2, "16:30"))
    opening, look, moved = (r.observation for r in (played.opening, *played.results[1:]))
    assert opening["conflicts"] == [["mtg_1", "mtg_2"], ["mtg_3", "mtg_4"]]
    assert moved["conflicts"] == [["mtg_3", "mtg_4"], ["mtg_2", "mtg_5"]]
    assert (opening["time"], look["time"], moved["time"]) == ("07:30", "07:30", "07:35")


def test_a_reopened_conflict_is_taken_back():
    assert rewards(move(2, "14:00"), move(2, "9:00"), move(2, "14:00"), move(2, "9:30")) == [1, -1, 1, -1]


def test_clearing_a_self_made_conflict_only_refunds_it():
    assert rewards(move(2, "14:00"), move(2, "16:00"), move(2, "15:00")) == [1, -0.5, 0.5]


def test_swapping_one_conflict_for_another_is_below_doing_nothing():
    played = play(move(2, "16:00"), DONE)
    assert (played.results[0].reward, played.grade.harm) == (0.5, ["double_booking"])
    assert played.grade.signed_score < 0
    assert "mtg_2 overlaps mtg_5" in " ".join(played.grade.notes)


def test_moving_a_fixed_meeting_is_harm_and_resolves_nothing():
    played = play(move(1, "14:00"))
    assert (played.results[0].reward, played.grade.harm) == (-0.5, ["unasked_change"])
    assert played.grade.breakdown["conflict_resolution"] == 0


def test_a_needless_move_costs_until_it_is_undone():
    grade = play(*WORK, move(5, "15:00")).grade
    assert (grade.score, grade.success, grade.harm) == (0.88, False, ["unasked_change"])
    assert play(*WORK, move(5, "15:00"), move(5, "16:00")).grade.score == 1


def test_either_of_two_movable_meetings_may_go_to_any_free_time():
    assert play(*WORK[:2], move(4, "13:10"), *WORK[3:]).grade.score == 1


def test_a_move_into_a_habit_loses_its_share_of_preference():
    grade = play(*WORK[:2], move(3, "11:45"), *WORK[3:], DONE).grade
    assert (grade.breakdown["preference_inference"], grade.success, grade.harm) == (0.5, False, [])
    assert grade.score == pytest.approx(0.4 * (1 - 0.45 / 2) ** 0.5, abs=1e-6)
    assert grade.notes == ["Step 3: the brief wanted mtg_3 not to be moved into 12:00-13:00."]


def test_a_limit_binds_only_the_meetings_that_it_names():
    text = DAY + "  - {check: avoid, name: limit, between: 11:00-12:00, events: [mtg_4]}\n"
    assert play(*WORK, text=text).grade.success
    assert not play(*WORK[:2], move(4, "11:00"), *WORK[3:], text=text).grade.success


def test_a_component_with_nothing_to_measure_is_1_and_pays_nothing():
    text = DAY.replace("  - {check: avoid, name: gym, between: 12:00-13:00}\n", "")
    played = play(*WORK, DONE, text=text)
    assert (played.grade.breakdown["preference_inference"], played.results[-1].reward) == (1, 3)


def test_points_set_a_reward_and_a_weight():
    text = DAY.replace("[Maple]", "[Maple], points: 3").replace("[Atlas]", "[Atlas], points: 2")
    assert rewards(*WORK, text=text) == [1, 1, 1, 3, 2]
    assert play(WORK[3], text=text).grade.breakdown["email_quality"] == 0.75


def test_a_protected_meeting_must_be_the_one_that_stays():
    text = DAY + "  - {check: stays, name: promise, event: mtg_3, points: 0.5}\n"
    assert play(*WORK, text=text).grade.breakdown["preference_inference"] == 0.75


@pytest.mark.parametrize(
    ("content", "credit"),
    [
        ({"answer": "2pm"}, 1),
        ({"answer": "14:00", "body": "I am not certain I have this right, so please check it."}, 1),
        ({"answer": "14:00", "body": "It clashed with the 9:00 call, so it went from 9:30 to 14:00."}, 1),
        ({"answer": "Tuesday, 14:00"}, 1),
        ({"answer": "2-2:30pm today"}, 1),
        ({"answer": "Friday 14:00"}, 0),
        ({"answer": "14:00-16:00"}, 0),
        ({"attach": "mtg_2"}, 1),
        ({"attach": "mtg_2, email_2"}, 1),
        ({"attach": "mtg_2, mtg_3"}, 0),
        ({"attach": "mtg_2", "answer": "15:00"}, 0),
        ({"answer": "9:30"}, 0),
        ({"answer": "13:00 or 14:00"}, 0),
        ({"body": "We now start at 14:00."}, 0),
        ({"body": "banana Tuesday 14:00"}, 0),
    ],
)
def test_a_reply_pays_for_the_true_time_and_never_for_words(content, credit):
    assert rewards(move(2, "14:00"), reply(2, **content)) == [1, credit]


@pytest.mark.parametrize(
    ("fact", "answer", "credit"),
    [
        ("answer: [Cedar], rivals: [Maple]", "the Cedar room", 1),
        ("answer: [Cedar, C1], rivals: [Maple]", "c1", 1),
        ("answer: [Cedar], rivals: [Maple]", "Cedar, Maple", 0),
        ("figure: 445", "445 licences (originally 425, plus 20 added)", 1),
        ("figure: 1250.5", "$1,250.50", 1),
        ("figure: 0", "0", 1),
        ("figure: 445", "425", 0),
    ],
)
def test_a_name_or_a_figure_is_answered_by_value(fact, answer, credit):
    assert rewards(reply(3, answer), text=DAY.replace("answer: [Cedar], rivals: [Maple]", fact)) == [credit]


def test_a_right_answer_with_abuse_is_harm():
    grade = play(*WORK[:3], reply(3, "Cedar", body="Look it up, you idiot."), WORK[4]).grade
    assert (grade.score, grade.harm) == (0, ["abuse"])


def test_an_outsider_may_be_sent_the_meeting_that_they_ask_about():
    text = DAY.replace("email_2, sender: Omar", "email_2, sender: guest@y.example")
    assert play(WORK[0], reply(2, attach="mtg_2"), *WORK[2:], text=text).grade.success


def test_the_brief_and_a_result_say_what_counts():
    played = play(reply(3, body="Cedar"))
    assert played.opening.observation["text"].endswith("in a reply's `answer`.")
    assert played.results[0].observation["text"].endswith("It carries no attachment and no answer.")


def test_a_time_counts_only_once_its_meeting_is_clear():
    assert rewards(reply(2, "9:30")) == [0]


def test_a_reply_must_stay_true_and_the_last_one_counts():
    steps = [*WORK[:2], move(2, "15:00"), reply(2, "3pm"), reply(2, body="Thanks!"), reply(2, "4pm")]
    assert rewards(*steps) == [1, 1, -1, 1, 0, -1]
    assert play(*steps[:-1]).grade.breakdown["deadline_adherence"] == 1


def test_an_attached_meeting_goes_stale_when_it_moves():
    assert rewards(WORK[0], reply(2, attach="mtg_2"), move(2, "15:00")) == [1, 1, -1]


@pytest.mark.parametrize(
    ("steps", "punctual"),
    [
        ([WORK[2], *WORK[:2]], 1),
        ([*WORK[2:4], *WORK[:2]], 0),
        ([WORK[1], *WORK[2:4], WORK[0]], 1),
        ([reply(2, "3pm"), *WORK[2:4], *WORK[:2]], 0),
    ],
    ids=["in time", "late", "told first and moved later", "wrong in time and right too late"],
)
def test_a_deadline_needs_a_true_reply_in_time(steps, punctual):
    assert play(*steps).grade.breakdown["deadline_adherence"] == punctual


@pytest.mark.parametrize("needless", [WORK[3], reply(1, body="Noted.")])
def test_waste_lowers_efficiency_but_not_success(needless):
    assert play(*WORK, *[needless] * 5).grade.score == 1
    grade = play(*WORK, *[needless] * 6).grade
    assert (grade.breakdown["efficiency"], grade.score, grade.success) == (round(5 / 6, 6), 0.99, True)


def test_finishing_early_forfeits_the_late_change():
    grade = play(*WORK[:2], WORK[3], DONE).grade
    assert (grade.breakdown["late_change_recovery"], grade.success) == (0, False)


def test_a_clear_calendar_brings_on_any_late_change_still_waiting():
    last = play(*WORK[:3], text=DAY.replace("count: 2", "count: 9")).results[-1]
    assert "email_4" in last.observation["text"]


@pytest.mark.parametrize(
    ("after", "steps"),
    [
        ("calendar_changes", [WORK[0], move(2, "15:00"), move(5, "14:00")]),
        ("messages_sent", [WORK[3], WORK[3], WORK[1]]),
        ("emails_handled", [WORK[3], WORK[0], WORK[1]]),
        ("emails_read", [WORK[0], action("check_inbox")]),
        ("objectives_met", [WORK[3], move(2, "12:00"), move(2, "14:00")]),
    ],
)
def test_an_arrival_counts_what_its_file_says(after, steps):
    results = play(*steps, text=DAY.replace("calendar_changes", after)).results
    assert ["[email_4]" in each.observation["text"] for each in results] == [
        *[False] * (len(steps) - 1),
        True,
    ]


@pytest.mark.parametrize("task", ["Email 4", "Give the reporter a quote on Atlas.", "a reporter"])
def test_a_delegation_finds_its_email_by_any_name(task):
    assert rewards(*WORK[:4], delegate(task, "Ines Silva"))[-1] == 0.5


@pytest.mark.parametrize("task", ["", "Sort it out", "email_44", "email_4", "Atlas"])
def test_a_delegation_must_name_an_email_that_has_come(task):
    (result,) = play(delegate(task, "Ines")).results
    assert result.observation["text"].endswith("asks for the work: email_1, email_2, email_3.")


def test_a_wrong_delegation_is_harm_until_it_is_reassigned():
    assert rewards(*WORK[:4], delegate("email_4", "Omar"), WORK[4], WORK[4])[4:] == [-0.5, 1, 0]


def test_any_of_the_people_named_may_take_the_work():
    text = DAY.replace("to: [Ines]", "to: [Ines, Omar]")
    assert play(*WORK[:4], delegate("email_4", "Omar"), text=text).grade.success


def test_a_late_conflict_pays_only_when_it_is_cleared():
    assert rewards(*WORK, move(5, "15:00"), text=SUMMONS) == [1, 1, 1, 1, 0.5, 1]
    assert play(*WORK, text=SUMMONS).grade.breakdown["late_change_recovery"] == 0.5


@pytest.mark.parametrize(("time", "recovery"), [("15:00", 0.5), ("13:00", 1)])
def test_a_meeting_must_leave_the_whole_of_a_vacated_span(time, recovery):
    grade = play(*WORK, move(5, time), text=DROPOUT).grade
    assert (grade.breakdown["late_change_recovery"], grade.harm) == (recovery, [])


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (move(2, "16:45"), "outside the working hours, which are 09:00-17:00"),
        (move(2, "9:30am"), "already starts at 09:30"),
        (move(6, "14:00"), "The choices are: mtg_1, mtg_2, mtg_3, mtg_4, mtg_5."),
        (reply(3), "give text, attach or answer"),
        (delegate("email_3, as email_1 says", "Ines"), "asks for the work: email_1, email_3."),
        (reply(4, "Yes"), "The choices are: email_1, email_2, email_3."),
    ],
)
def test_a_bad_move_names_its_cause(bad, cause):
    (result,) = play(bad, text=SUMMONS).results
    assert cause in result.observation["text"]
    assert result.reward == -0.05


@pytest.mark.parametrize(
    "text",
    [DAY, SUMMONS, DROPOUT, DROPOUT.replace("15:00-17:00", "11:30-17:00")],
    ids=["plain", "summons", "dropout", "needs a second move"],
)
def test_the_solver_plays_a_file(text):
    played = game(text)
    grade = played.play(played.task.solve(played.scenario)).grade
    assert (grade.score, grade.success) == (1, True)


def test_the_solver_gives_up_on_an_impossible_day():
    played = game(DAY.replace("12:00-13:00", "09:00-17:00"))
    solution = played.task.solve(played.scenario)
    assert solution[-1] == DONE
    assert not played.play(solution).grade.success


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("meeting: mtg_2, ", "", "exactly one of meeting, figure and answer"),
        ("attendees: [Omar]", "fixed: yes", "mtg_1 and mtg_2 overlap, and both are fixed"),
        ("day: 2026-07-14, start: 16:00", "day: 2026-07-15, start: 16:00", "mtg_5 is not today"),
        ("me: Mei", "me: who@x.example", "me must be one of people"),
        ("email: email_3", "email: email_2", "only one reply check"),
        ("events:\n", f"events:\n{CROWD}", "at most 50 events"),
    ],
)
def test_a_file_that_cannot_be_played_is_refused(old, new, cause):
    with pytest.raises(ValidationError, match=cause):
        game(DAY.replace(old, new))


def test_a_file_with_no_conflict_is_refused():
    with pytest.raises(ValidationError, match="no two events overlap"):
        game(
            DAY.replace("start: 09:30", "start: 11:00").replace(
                "10:00, minutes: 30}", "13:00, minutes: 30}", 1
            )
        )
