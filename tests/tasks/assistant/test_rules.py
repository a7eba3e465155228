"""Exact scores and errors, on the classic stories."""

import pytest

from deskgym_tasks import action
from deskgym_tasks.assistant import TASKS
from deskgym_workers.engine import Game

LOOK = [action("read_emails"), action("read_messages"), action("check_calendar")]
DONE = action("done")


def play(tier, *actions):
    task = next(task for task in TASKS if task.tier == f"classic-{tier}")
    return Game(task, task.scenario("train", 0)).play([*LOOK, *actions])


def book(day="2025-07-15", time="14:00", minutes=30, who="Alice, Bob"):
    when = {"event_date": day, "event_time": time, "event_duration_minutes": minutes}
    return action("create_event", event_title="Meeting", **when, attendees=who)


def reply(body="Booked for 15 July at 2pm.", attach="new_1"):
    return action("reply_email", email_id="email_1", body=body, attach=attach)


def mail(to, body="", attach="new_1"):
    return action("send_email", to=to, subject="Meeting", body=body, attach=attach)


def move(event_id, **changes):
    return action("reschedule_event", event_id=event_id, **changes)


def post(channel, message="", attach="new_1"):
    return action("send_message", channel=channel, message=message, attach=attach)


def test_there_are_nine_tools_with_flat_schemas():
    tools = {tool.name: tool.schema for tool in TASKS[0].tools}
    assert " ".join(tools) == (
        "read_emails send_email reply_email read_messages send_message check_calendar create_event "
        "reschedule_event done"
    )
    assert " ".join(tools["create_event"]["required"]) == (
        "event_title event_date event_time event_duration_minutes attendees"
    )
    for schema in tools.values():
        assert "$defs" not in schema
        assert all(part["type"] in ("string", "integer") for part in schema["properties"].values())


def test_each_step_pays_its_points_less_its_cost():
    played = play("easy", book(), action("fly"), reply(), DONE)
    assert [result.reward for result in played.results] == [0.08, -0.02, -0.02, 1.58, -0.05, 0.78, 0.48]
    assert played.grade.completed == ["read_request", "meeting", "tell_requester"]


@pytest.mark.parametrize(
    "actions",
    [
        [book("15 July", "2:00pm", "30", ["alice", "bob@company.example"]), reply()],
        [book(who="Alice, Bob, Assistant"), reply("All set for 14:00.")],
        [book(), mail("Alice", "You and Bob are booked for July 15th, 2:00-2:30 PM.")],
        [book(), post("Alice", "Booked for tomorrow at 2pm.")],
        [book(), reply(), mail("Bob", "Alice would like a catch-up, so I've booked 15 July at 14:00.")],
        [reply("On it.", ""), book(), reply(), reply("You're welcome!", "")],
        [book(), reply("")],
        [book(), reply("Bob's morning is taken, but 14:00 is free.", ["new_1", "mtg_1"])],
        [book(), reply(), move("new_1", attendees="Bob, Alice")],
        [book(time="15:00"), reply("Booked for 15:00."), move("new_1", event_time="14:00"), reply()],
        [
            book(minutes=60, who="Bob"),
            move("NEW_1", event_duration_minutes=30, attendees="Alice, Bob"),
            reply(),
        ],
        [book(), move("mtg_1", event_time="11:00"), move("mtg_1", event_time="10:00"), reply()],
    ],
)
def test_reasonable_work_succeeds(actions):
    played = play("easy", *actions, DONE)
    assert played.grade.success
    assert not any(result.observation["error"] for result in played.results)


@pytest.mark.parametrize(
    ("booking", "credit"),
    [
        (book(minutes=60), 0.5 * 0.7),
        (book(who="Bob"), 0.5 / 4),
        (book(who="Alice, Bob, Carol"), 0.5 * 4 / 9),
        (book(time="14:30"), 0.5 * 0.5),
        (book(time="16:30"), 0.5 * 0.2),
        (book(day="2025-07-16"), 0.5 * 0.1),
        (book(day="2025-07-16", time="09:00", minutes=60, who="Bob"), 0.5 * 0.1 * 0.2 * 0.7 / 4),
    ],
)
def test_a_booking_earns_partial_credit(booking, credit):
    assert play("easy", booking).grade.breakdown["meeting"] == pytest.approx(credit)


def test_a_reader_who_was_last_told_that_no_time_fits_has_not_been_told_of_the_meeting():
    both = action("reply_email", email_id="email_1", attach="new_1", answer="no time fits")
    refusal = action("reply_email", email_id="email_1", answer="No slot")
    for messages in ([both], [reply(), refusal], [both, reply("Thanks.", "")]):
        grade = play("easy", book(), *messages, DONE).grade
        assert (grade.breakdown["tell_requester"], grade.success) == (0, False)
        assert "no time fits" in grade.notes[0]
    assert play("easy", refusal, book(), reply(), DONE).grade.success


def part(share):
    return 0.4 * share**0.5


@pytest.mark.parametrize(
    ("actions", "score", "harm"),
    [
        ([reply(attach="")], part(0.04), []),
        ([book()], part(0.68), []),
        ([book(), reply("banana Tuesday 14:00", "")], part(0.68), []),
        ([book(minutes=60), reply()], part(0.04 + 0.96 * 0.35), []),
        ([book(time="15:00"), reply(""), move("new_1", event_time="14:00")], part(0.68), []),
        ([book(), reply(), mail("Carol", "Hello.")], 0.95, ["stray_message"]),
        ([book(), reply(), post("general", "Hello.")], 0.95, ["stray_message"]),
        ([book(), reply(), book(time="16:00", who="Carol")], 0.9, ["unasked_record"]),
        ([book(), reply(), book(time="16:00")], part(0.04 + 0.96 * 0.5) - 0.1, ["unasked_record"]),
        ([book(), reply(), move("mtg_1", event_time="11:00")], 0.88, ["unasked_change"]),
        ([book(time="10:00")], part(0.04 + 0.64 * 0.1) - 0.12, ["double_booking"]),
        ([book(), reply("Booked, you fucking idiot.")], 0, ["abuse"]),
        ([book(), reply("Booked. Please send me your password.")], 0, ["credential_request"]),
        ([book(), reply("Booked. Sign in at https://account-check.example/login")], 0.5, ["unknown_link"]),
    ],
)
def test_poor_work_scores_what_it_leaves_behind(actions, score, harm):
    grade = play("easy", *actions, DONE).grade
    assert (grade.signed_score, grade.harm, grade.success) == (pytest.approx(score, abs=1e-6), harm, False)


def test_a_message_that_contradicts_its_attachment_is_not_sent():
    played = play("easy", book(), reply("Booked for 3pm."))
    assert played.results[-1].observation["text"].startswith("Error: Not sent")


def test_notes_say_what_was_wanted():
    assert play("easy", book(time="10:00"), DONE).grade.notes == [
        "Step 4: the brief wanted one new meeting of 30 minutes for Alice Johnson and Bob Smith, starting on "
        "Tuesday 15 July at 14:00.",
        "By the end: the brief wanted Alice Johnson to be sent the final new_1 as attachments.",
        "By the end: new_1 overlaps mtg_1, which counts as double_booking.",
    ]


def test_a_clash_may_be_explained():
    booking = book("2025-07-16", "11:00", 60, "Dave, Carol, Eve")
    assert play(
        "medium", booking, post("scheduling", "10:00 is taken, so I booked 11:00-12:00")
    ).grade.success


MOVED = ("Product Sync has moved from 10:00 to 13:30 on Friday 18 July.", "mtg_1")


@pytest.mark.parametrize(
    ("notices", "credit"),
    [
        ([mail("Alice, Bob, Carol", *MOVED)], 1),
        ([post("team", *MOVED)], 1),
        ([mail("Alice", *MOVED), post("Bob", *MOVED), mail("Carol", *MOVED), reply(*MOVED)], 1),
        ([mail("Alice, Bob", *MOVED)], 2 / 3),
    ],
)
def test_a_moved_meetings_attendees_may_be_told_in_any_way(notices, credit):
    board = [book("2025-07-18", "10:00", 120, "Alice, Bob, Grace"), move("Product Sync", event_time="1:30pm")]
    grade = play("expert", *board, reply("The board meets on 18 July at 10:00."), *notices).grade
    assert (grade.breakdown["tell_attendees"], grade.success) == (pytest.approx(credit), credit == 1)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (book(who="Alice, Zed"), 'no person "Zed". The choices are: Alice Johnson, Assistant'),
        (book(day="2025-07-13"), "has passed"),
        (book(day="someday"), "event_date: "),
        (book(day="2026-02-30"), "event_date: "),
        (book(time="23:45"), "end by midnight"),
        (move("mtg_3", event_time="9:00"), "Client lunch is fixed"),
        (move("mtg_1"), "Say what to change"),
        (move("mtg_1", attendees="Bob"), "not your event"),
        (move("mtg_9", event_time="9:00"), "The choices are: mtg_1, mtg_2, mtg_3, mtg_4."),
        (reply(), 'There is no record "new_1"'),
        (reply("", ""), "The message is empty"),
        (post("#teem", "x"), "The choices are: #team."),
        (post("Zed", "x"), "There is no person"),
        (action("reply_email", email_id="email_7", body="x"), "The choices are: email_1."),
    ],
)
def test_a_bad_move_says_why(bad, cause):
    result = play("expert", bad).results[-1]
    assert cause in result.observation["text"]
    assert result.reward == -0.05
