"""Exact scores and errors, on the classic stories."""

import pytest
from pydantic import ValidationError

from deskgym_tasks import action
from deskgym_tasks.assistant import TASKS, Assistant
from deskgym_tasks.assistant.scenario import AssistantScenario
from deskgym_tasks.banks import packaged
from deskgym_tasks.format_1.loading import load_story
from deskgym_workers.engine import Game

LOOK = [action("read_emails"), action("read_messages"), action("check_calendar")]
DONE = action("done")


def play(tier, *actions):
    task = next(task for task in TASKS if task.tier == f"classic-{tier}")
    return Game(task, task.scenario("train", 0)).play([*LOOK, *actions])


def book(day="2025-07-15", time="14:00", minutes=30, who="Alice, Bob"):
    when = {"event_date": day, "event_time": time, "event_duration_minutes": minutes}
    return action("create_event", event_title="Meeting", **when, attendees=who)


def reply(body="Booked for 15 July at 2pm."):
    return action("reply_email", email_id="email_1", body=body)


def mail(to, body):
    return action("send_email", to=to, subject="Meeting", body=body)


def move(event_id, **changes):
    return action("reschedule_event", event_id=event_id, **changes)


def post(channel, message):
    return action("send_message", channel=channel, message=message)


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
        [reply("On it."), book(), reply(), reply("You're welcome!")],
        [reply(), book()],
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
    assert play("easy", *actions, DONE).grade.success


@pytest.mark.parametrize(
    ("booking", "credit"),
    [
        (book(minutes=60), 0.7 * 0.7),
        (book(who="Bob"), 0.7 / 2),
        (book(who="Alice, Bob, Carol"), 0.7 * 2 / 3),
        (book(time="14:30"), 0.7 * 0.55),
        (book(time="16:00"), 0.7 * 0.4),
        (book(day="2025-07-16"), 0.7 * 0.3),
        (book(day="2025-07-16", time="09:00", minutes=60, who="Bob"), 0.7 * 0.3 * 0.3 * 0.7 / 2),
    ],
)
def test_a_booking_earns_partial_credit(booking, credit):
    assert play("easy", booking).grade.breakdown["meeting"] == pytest.approx(credit)


@pytest.mark.parametrize(
    ("actions", "score", "harm"),
    [
        ([reply()], 0.04, []),
        ([book()], 0.68, []),
        ([book(), reply("")], 0.68, []),
        ([book(minutes=60), reply()], 0.04 + 0.96 * 0.49, []),
        ([book(), reply("Booked for 15 July at 3pm.")], 0.58, ["misinformed_reader"]),
        ([book(), reply(), reply("We are not meeting at 14:00.")], 0.58, ["misinformed_reader"]),
        ([book(), reply(), mail("Bob", "It is on 15 July at 9am.")], 0.9, ["misinformed_reader"]),
        ([book(), reply(), mail("Carol", "Hello."), mail("Carol", "Again.")], 0.9, ["unrelated_reader"]),
        ([book(), reply(), post("general", "Hello.")], 0.9, ["unrelated_reader"]),
        ([book(), reply(), book(time="16:00")], 0.75, ["stray_event"]),
        ([book(), reply(), move("mtg_1", event_time="11:00")], 0.75, ["moved_unrelated_event"]),
        ([book(time="10:00")], 0.04 + 0.64 * 0.21 - 0.1, ["double_booking"]),
        (
            [book(), reply(), move("new_1", event_time="14:30")],
            0.04 + 0.64 * 0.385 - 0.1,
            ["misinformed_reader"],
        ),
    ],
)
def test_poor_work_scores_what_it_leaves_behind(actions, score, harm):
    grade = play("easy", *actions, DONE).grade
    assert (grade.score, grade.harm, grade.success) == (pytest.approx(score), harm, False)


def test_a_clash_may_be_explained():
    booking = book("2025-07-16", "11:00", 60, "Dave, Carol, Eve")
    assert play(
        "medium", booking, post("scheduling", "10:00 is taken, so I booked 11:00-12:00")
    ).grade.success


def test_a_reader_who_does_not_know_the_day_must_be_told_it():
    grade = play(
        "hard", book("2025-07-17", "3pm", 60, "Frank, Bob, Eve"), post("#team", "Demo at 3pm.")
    ).grade
    assert grade.breakdown["tell_others"] == 0.5


MOVED = "Product Sync has moved from 10:00 to 13:30 on Friday 18 July."


@pytest.mark.parametrize(
    ("notices", "credit"),
    [
        ([mail("Alice, Bob, Carol", MOVED)], 1),
        ([post("team", MOVED)], 1),
        ([mail("Alice", MOVED), post("Bob", MOVED), mail("Carol", MOVED), reply(MOVED)], 1),
        ([mail("Alice, Bob", MOVED)], 2 / 3),
    ],
)
def test_a_moved_meetings_attendees_may_be_told_in_any_way(notices, credit):
    board = [book("2025-07-18", "10:00", 120, "Alice, Bob, Grace"), move("Product Sync", event_time="1:30pm")]
    grade = play("expert", *board, reply("The board meets on 18 July at 10:00."), *notices).grade
    assert (grade.breakdown["tell_attendees"], grade.success) == (pytest.approx(credit), credit == 1)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (book(who="Alice, Zed"), 'no one called "Zed". The choices are: Assistant, Alice Johnson'),
        (book(day="2025-07-13"), "has passed"),
        (book(day="someday"), "event_date: "),
        (book(day="2026-02-30"), "event_date: "),
        (book(time="23:45"), "end by midnight"),
        (move("mtg_3", event_time="9:00"), "Client lunch is fixed"),
        (move("mtg_1"), "Say what to change"),
        (move("mtg_1", attendees="Bob"), "not your event"),
        (move("mtg_9", event_time="9:00"), "The choices are: mtg_1, mtg_2, mtg_3, mtg_4."),
        (post("#teem", "x"), "The choices are: #team."),
        (post("Zed", "x"), "There is no one called"),
        (action("reply_email", email_id="email_7", body="x"), "The choices are: email_1."),
    ],
)
def test_a_bad_move_says_why(bad, cause):
    result = play("expert", bad).results[-1]
    assert cause in result.observation["text"]
    assert result.reward == -0.05


NO_SLOT = """
family: assistant
brief: Deal with the request.
today: 2025-07-14
people:
  - {name: Ana Silva, address: ana@x.example}
  - {name: Bo Chen, address: bo@x.example}
  - {name: Cy Novak, address: cy@x.example}
me: Ana
emails:
  - {id: email_1, sender: Bo, subject: Demo, body: Book me an hour tomorrow at 10:00.}
events:
  - {id: mtg_1, title: Vendor call, day: 2025-07-15, start: 10:00, minutes: 60, attendees: [Bo]}
  - {id: mtg_2, title: Bug triage, day: 2025-07-15, start: 10:00, minutes: 60, attendees: [Cy]}
objectives:
  - {check: declined, name: meeting, title: demo, day: 2025-07-15, attendees: [Bo], in_the_way: [mtg_1]}
  - {check: told, name: tell, about: meeting, people: [Bo]}
"""
REFUSAL = "I couldn't book it: you have Vendor call then."


@pytest.mark.parametrize(
    ("actions", "score"),
    [
        ([reply(REFUSAL)], 1.0),
        ([reply(f"{REFUSAL} Would 11:00 work?")], 1.0),
        ([reply("No time works on Tuesday 15 July. In the way:\n- vendor call (Bo, 10:00-11:00)")], 1.0),
        ([reply("Not booked, sorry: you aren't free during the Vendor call.")], 1.0),
        ([], 0.0),
        ([reply("Vendor call")], 0.0),
        ([reply("Sorry, there is no free slot.")], 0.25),
        ([reply("I couldn't book it: it clashes with Vendor call and Bug triage.")], 0.15),
        ([reply("Booked for 10:00.")], 0.0),
        ([book(time="11:00", who="Bo"), reply(REFUSAL)], 0.0),
    ],
)
def test_a_refusal_must_be_sent_and_explained(actions, score):
    scenario = load_story(NO_SLOT, AssistantScenario)
    assert Game(Assistant.fixed("file", scenario), scenario).play(actions).grade.score == score


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("about: meeting", "about: lunch", "not the name of a booked, moved or declined objective"),
        (", people: [Bo]}", "}", "needs people or channels"),
        ("  - {check: told, name: tell, about: meeting, people: [Bo]}", "", "needs a told objective"),
    ],
)
def test_objectives_that_do_not_fit_together_are_refused(old, new, cause):
    with pytest.raises(ValidationError, match=cause):
        load_story(NO_SLOT.replace(old, new), AssistantScenario)


def test_a_full_name_that_two_people_share_is_refused():
    text = NO_SLOT.replace("Cy Novak", "Bo Chen").replace("[Cy]", "[cy@x.example]")
    text = text.replace("Bo,", "bo@x.example,").replace("[Bo]", "[bo@x.example]")
    scenario = load_story(text, AssistantScenario)
    played = Game(Assistant.fixed("file", scenario), scenario).play([mail("Bo Chen", "Hello.")])
    assert (
        "could be Bo Chen <bo@x.example> or Bo Chen <cy@x.example>" in played.results[0].observation["text"]
    )


def test_a_time_may_be_given_on_the_readers_clock():
    story = packaged("deskgym_tasks.assistant", "data/classic-easy.yaml")
    scenario = load_story(
        story.replace("role: Product Manager", "city: Denver, ahead: -1"), AssistantScenario
    )
    game = Game(Assistant.fixed("file", scenario), scenario)
    assert (
        "Alice Johnson: 09:00-17:00 Denver time, which is 1 h behind" in game.start()[1].observation["text"]
    )
    for when, right in (("1pm your time", True), ("13:00 Denver time", True), ("2pm Denver time", False)):
        assert game.play([*LOOK, book(), reply(f"Booked for 15 July at {when}.")]).grade.success == right
