"""Each check and field of a scenario file keeps its meaning."""

import pytest

from deskgym_tasks import ScenarioError, action
from deskgym_tasks.catalog import Catalog
from deskgym_workers.engine import Game

CATALOG = Catalog.installed()
OFFICE = """
format: 1
family: assistant
brief: Deal with the request.
today: 2025-07-14
people:
  - {name: Ana Silva, address: ana@x.example}
  - {name: Bo Chen, address: bo@x.example}
  - {name: Cy Novak, address: cy@x.example}
me: Ana
channels: [{name: team}, {name: social}]
emails:
  - {id: email_1, sender: Bo, subject: Demo, body: Book me an hour tomorrow at 10:00.}
events:
  - {id: mtg_1, title: Vendor call, day: 2025-07-15, start: 10:00, minutes: 30, attendees: [Bo]}
  - {id: mtg_2, title: Bug triage, day: 2025-07-15, start: 10:00, minutes: 60, attendees: [Cy]}
  - {id: mtg_3, title: Stand-up, day: 2025-07-15, start: 10:30, minutes: 30, attendees: [Bo]}
  - {id: mtg_4, title: Lunch, day: 2025-07-15, start: 12:00, minutes: 30, attendees: [Bo]}
objectives:
"""
DECLINED = f"""{OFFICE}
  - {{check: declined, name: meeting, title: demo, day: 2025-07-15,
     attendees: [Bo], in_the_way: [mtg_1, mtg_3]}}
  - {{check: told, name: tell, about: meeting, people: [Bo]}}
"""
BOOKED = f"""{OFFICE}
  - check: booked
    name: meeting
    points: 3
    title: demo
    attendees: [Bo]
    minutes: 60
    slots: [{{day: 2025-07-15, start: 14:00, latest: 15:00}}, {{day: 2025-07-16, start: 09:00}}]
  - {{check: told, name: tell, about: meeting, people: [Bo]}}
"""
NO = {"answer": "no time fits"}


def game_of(text):
    task = CATALOG.load(text)
    return Game(task, task.scenario("train", 0))


def solved(text):
    game = game_of(text)
    return game.play(game.task.solve(game.scenario))


def book(time="14:00", day="2025-07-15", who="Bo"):
    when = {"event_date": day, "event_time": time, "event_duration_minutes": 60}
    return action("create_event", event_title="Demo", **when, attendees=who)


def reply(**content):
    return action("reply_email", email_id="email_1", **content)


def post(channel, **content):
    return action("send_message", channel=channel, **content)


@pytest.mark.parametrize(
    ("actions", "credit"),
    [
        ([reply(attach="mtg_1, mtg_3", **NO)], 1),
        ([reply(attach="mtg_1, mtg_3", answer="No time fits.", body="Would 11:00 on 16 July work?")], 1),
        ([reply(attach="mtg_1, mtg_3, mtg_4", **NO)], 1),
        ([reply(**NO), post("Bo", attach="mtg_3"), reply(attach="mtg_1")], 1),
        ([reply(attach="mtg_1, mtg_2", **NO), reply(attach="mtg_1, mtg_3")], 1),
        ([reply(attach="mtg_1", **NO)], 0.625),
        ([reply(**NO)], 0.25),
        ([reply(attach="mtg_1, mtg_2, mtg_3", **NO), reply(attach="mtg_4")], 0.25),
        ([reply(attach="mtg_1, mtg_3")], 0),
        ([reply(body="No time fits: you have Vendor call and Stand-up.")], 0),
        ([reply(attach="mtg_1, mtg_3", **NO), reply(answer="11:00")], 0),
        ([reply(attach="mtg_1, mtg_3", **NO), book("11:00")], 0),
    ],
)
def test_a_refusal_must_be_answered_and_explained(actions, credit):
    grade = game_of(DECLINED).play(actions).grade
    assert (grade.breakdown["meeting"], grade.breakdown["tell"]) == (credit, credit)
    assert grade.success == (credit == 1)


def test_a_refusal_may_go_to_a_channel_or_an_outsider_and_need_no_reason():
    assert solved(DECLINED.replace(", in_the_way: [mtg_1, mtg_3]", "")).grade.success
    assert solved(DECLINED.replace("people: [Bo]", "channels: [team]")).grade.success
    outsider = DECLINED.replace("sender: Bo", "sender: di@y.example").replace(
        "people: [Bo]", "people: [di@y.example]"
    )
    assert game_of(outsider).play([reply(attach="mtg_1, mtg_3", **NO)]).grade.success
    either = game_of(DECLINED.replace("people: [Bo]", "people: [Bo], or_in: [team]"))
    assert either.play([post("team", attach="mtg_1, mtg_3", **NO)]).grade.success


@pytest.mark.parametrize(
    ("booking", "right"),
    [(book(), True), (book("14:45"), True), (book("09:00", "2025-07-16"), True), (book("15:15"), False)],
)
def test_every_slot_is_right_up_to_its_latest(booking, right):
    assert game_of(BOOKED).play([booking, reply(attach="new_1")]).grade.success == right


def test_points_weigh():
    played = game_of(BOOKED).play([book()])
    assert (played.results[0].reward, played.grade.score) == (2.98, pytest.approx(0.4 * 0.75**0.5))


def test_an_optional_attendee_may_come_though_busy():
    early = BOOKED.replace("start: 14:00", "start: 10:00").replace("attendees: [Bo]}", "attendees: [Ana]}")
    actions = [book("10:00", who="Bo, Cy"), reply(attach="new_1")]
    assert game_of(early).play(actions).grade.harm == ["double_booking"]
    assert (
        game_of(early.replace("title: demo", "title: demo\n    optional: [Cy]")).play(actions).grade.success
    )


@pytest.mark.parametrize(
    ("field", "reader"), [("may_write_to: [Cy]", "Cy"), ("may_post_in: [social]", "social")]
)
def test_a_file_may_allow_other_readers(field, reader):
    actions = [book(), reply(attach="new_1"), post(reader, message="Hello.")]
    assert game_of(BOOKED).play(actions).grade.harm == ["stray_message"]
    assert game_of(f"{BOOKED}{field}").play(actions).grade.success


def test_two_meetings_and_a_refusal_do_not_disturb_each_other():
    second = "title: b, attendees: [Bo, Cy], minutes: 30, slots: [{day: 2025-07-17, start: 09:00}]"
    refusal = (
        DECLINED.removeprefix(OFFICE).replace("meeting", "other").replace("name: tell", "name: tell_too")
    )
    assert solved(f"{BOOKED}  - {{check: booked, name: second, {second}}}{refusal}").grade.success


@pytest.mark.parametrize("after", ["calendar_changes", "messages_sent", "emails_read", "emails_handled"])
def test_an_arrival_comes_and_may_be_an_objectives_subject(after):
    text = BOOKED.replace(
        "points: 3", "at_first: {slot: {day: 2025-07-15, start: 11:00}, minutes: 30, attendees: [Bo]}"
    )
    played = solved(
        f"""{text}
  - {{check: read, name: read, emails: [email_1, late], channels: [team]}}
  - {{check: moved, name: move, event: mtg_4, slots: [{{day: 2025-07-18, start: 12:00}}]}}
arrivals:
  - after: {after}
    emails: [{{id: late, sender: Cy, subject: Change, body: Make it the afternoon.}}]
    posts: [{{channel: team, sender: Cy, text: See my mail.}}]
    events: [{{id: urgent, title: Outage, day: 2025-07-15, start: 11:00, minutes: 60, attendees: [Bo]}}]
"""
    )
    texts = "\n".join(result.observation["text"] for result in played.results)
    assert 'New email from Cy Novak: "Change" [late]\nNew message in #team.\nNew on the calendar' in texts
    assert "[new_1] 11:00-11:30" in texts
    assert played.grade.success


@pytest.mark.parametrize(
    ("look", "credit"), [({}, 1), ({"event_date": "16 July"}, 1), ({"event_date": "17 July"}, 0)]
)
def test_one_of_the_days_must_be_viewed(look, credit):
    game = game_of(f"{BOOKED}  - {{check: checked, name: looked, days: [2025-07-15, 2025-07-16]}}")
    assert game.play([action("check_calendar", **look)]).grade.breakdown["looked"] == credit


def test_reading_nothing_is_met():
    assert solved(f"{BOOKED}  - {{check: read, name: read}}").grade.success


def test_a_sender_who_signs_another_name_is_told_under_either():
    game = game_of(BOOKED.replace("sender: Bo,", "sender: Bo, sender_name: Bo in Sales,"))
    assert "Bo in Sales" not in game.start()[1].observation["text"]
    for notice in (reply(attach="new_1"), post("Bo", attach="new_1"), post("bo@x.example", attach="new_1")):
        assert game.play([book(), notice]).grade.success


def test_a_files_own_new_1_does_not_hide_the_agents():
    played = solved(BOOKED.replace("mtg_4", "new_1"))
    assert played.grade.success
    assert "[new_own_1] 14:00-15:00" in played.results[3].observation["text"]


def test_the_brief_gives_cities_and_says_how_to_report():
    text = BOOKED.replace("bo@x.example", "bo@x.example, city: Denver, ahead: -1") + "city: Chicago"
    brief = game_of(text).start()[1].observation["text"]
    assert "- Bo Chen: 09:00-17:00 Denver time, which is 1 h behind" in brief
    for words in ("on Chicago time", "(fixed) cannot be moved", "Attendees need not be told", "`attach`"):
        assert words in brief
    assert '"no time fits" in `answer`' in brief


def test_a_full_name_that_two_people_share_is_refused():
    text = BOOKED.replace("Cy Novak", "Bo Chen").replace("[Cy]", "[cy@x.example]")
    text = text.replace("Bo,", "bo@x.example,").replace("[Bo]", "[bo@x.example]")
    played = game_of(text).play([action("send_email", to="Bo Chen", body="Hello.")])
    assert "could be bo@x.example or cy@x.example" in played.results[0].observation["text"]
    assert solved(text).grade.success


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("about: meeting", "about: lunch", "not the name of a booked, moved or declined objective"),
        (", people: [Bo]}", "}", "needs people or channels"),
        ("  - {check: told, name: tell, about: meeting, people: [Bo]}", "", "needs a told objective"),
    ],
)
def test_objectives_that_do_not_fit_together_are_refused(old, new, cause):
    with pytest.raises(ScenarioError, match=cause):
        CATALOG.load(DECLINED.replace(old, new))
