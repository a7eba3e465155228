from datetime import date

import pytest

from deskgym_tasks.facts import parse_day, parse_minutes, parse_time

TODAY = date(2026, 7, 13)


@pytest.mark.parametrize(
    ("minutes", "spellings"),
    [
        (840, "14:00|2pm|2:00 PM| 2 p.m. |14|1400|14.00|14h|14:00:00|2:00|two o'clock|2026-07-15T14:00:00"),
        (570, "9:30|09:30|0930|930|9.30am|half past nine|9h30"),
        (720, "noon|12pm|12:00"),
        (0, "midnight|12am|00:00"),
        (120, "02:00|2am"),
    ],
)
def test_times_are_read_in_any_spelling(minutes, spellings):
    assert {text: parse_time(text) for text in spellings.split("|")} == dict.fromkeys(
        spellings.split("|"), minutes
    )


@pytest.mark.parametrize(
    "text", ["", "soon", "25:00", "14:60", "2pm or 3pm", "2pm ET", "14am", "-2", "9" * 500]
)
def test_an_unreadable_time_is_refused_with_a_valid_spelling(text):
    with pytest.raises(ValueError, match="not one time of day; write it as 14:00"):
        parse_time(text)


@pytest.mark.parametrize(
    "text",
    [
        "2026-07-15",
        "2026/7/15",
        "15 July",
        "July 15th, 2026",
        "Wed 15 Jul",
        "Wednesday",
        "15/07/2026",
        "7/15/26",
        "the 15th",
        "15-Jul-2026",
        "day after tomorrow",
        "2026-07-15T14:00",
    ],
)
def test_days_are_read_in_any_spelling(text):
    assert parse_day(text, TODAY) == date(2026, 7, 15)


def test_a_full_date_needs_no_today():
    assert parse_day("Wednesday, 15 July 2026", None) == date(2026, 7, 15)


@pytest.mark.parametrize(
    ("text", "today", "cause"),
    [
        ("03/04/2026", TODAY, "day or its month first"),
        ("2026-02-30", TODAY, "not on the calendar"),
        ("Thursday 15 July", TODAY, "does not name one day"),
        ("15 July", None, "needs a day, a month and a year"),
        ("tomorrow", None, "needs a day, a month and a year"),
        ("someday", TODAY, "not a date"),
    ],
)
def test_a_bad_day_is_refused_with_its_cause(text, today, cause):
    with pytest.raises(ValueError, match=f"{cause}; write it as 2026-07-15"):
        parse_day(text, today)


@pytest.mark.parametrize(
    "text",
    [
        "90",
        "90.0",
        "90m",
        "90 min",
        "1h30",
        "1h 30m",
        "1:30",
        "1.5 hours",
        "an hour and a half",
        "1 hour 30 minutes",
        "PT1H30M",
    ],
)
def test_lengths_are_read_in_any_spelling(text):
    assert parse_minutes(text) == 90


@pytest.mark.parametrize("text", ["", "0", "-30", "1.5", "long", "2pm", "30 or 60"])
def test_an_unreadable_length_is_refused_with_a_valid_spelling(text):
    with pytest.raises(ValueError, match="write it in minutes, as 30"):
        parse_minutes(text)


ZONES = [
    "Z",
    "z",
    "\uff3a",
    "+02:00",
    "+0530",
    "+00:00",
    "-05:00",
    "\u221205:00",
    "-0500",
    "+02",
    "UTC",
    "GMT+1",
    "ET",
]


@pytest.mark.parametrize("clock", ["14:00", "14:00:00", "14:00:00.000", "2:00pm", "1400", "14h"])
def test_a_zone_is_never_dropped(clock):
    for zoned in (f"{clock}{gap}{zone}" for zone in ZONES for gap in ("", " ")):
        for text in (zoned, f"2026-07-15T{zoned}", f"15 July 2026 at {zoned}"):
            with pytest.raises(ValueError, match=r"has a time zone|is not one time"):
                parse_time(text)
            with pytest.raises(ValueError, match=r"has a time zone|is not a date"):
                parse_day(text, TODAY)


def test_refusal_of_an_offset_says_what_to_write():
    with pytest.raises(ValueError, match="has a time zone; give the office's own time"):
        parse_time("14:00:00Z")
