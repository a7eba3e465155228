"""A user's file becomes a task, or an error that names the line and the cause."""

import json
from contextlib import suppress
from datetime import date
from importlib.resources import files
from pathlib import Path
from random import Random

import pytest

from deskgym_tasks import ScenarioError
from deskgym_tasks.catalog import Catalog
from deskgym_tasks.format_1.loading import validate_story
from deskgym_tasks.scenario_files import json_schema, office_families
from deskgym_tasks.strict_yaml import Document
from deskgym_workers.engine import Game

ROOT = Path(__file__).parents[2]
EXAMPLE = (ROOT / "examples/contract-review.yaml").read_text(encoding="utf-8")
CATALOG = Catalog.installed()
FAMILIES = office_families(CATALOG)
STORIES = [
    path
    for path in sorted(Path(str(files("deskgym_tasks"))).rglob("*.yaml"))
    if "\nfamily: " in path.read_text(encoding="utf-8")
]


def story_of(text):
    return validate_story(Document(text).data, FAMILIES["assistant"].story_type)


def test_the_example_is_a_fixed_task_of_its_family():
    task, story = CATALOG.load(EXAMPLE), story_of(EXAMPLE)
    assert (task.id, task.generated, task.max_steps) == ("assistant/custom", False, 15)
    assert (story.today, story.events[0].start, story.emails[0].time) == (date(2026, 3, 9), 810, 520)
    assert story.emails[0].body.endswith("post it in #buying.\n")
    scenario = task.scenario("train", 0)
    assert Game(task, scenario).play(task.solve(scenario)).grade.success


def test_no_is_text_or_false_as_its_field_needs():
    email = story_of(EXAMPLE.replace("subject: Packaging contract", "subject: no\n    unread: no")).emails[0]
    assert (email.subject, email.unread) == ("no", False)


def test_a_file_saved_on_windows_is_the_same_scenario():
    saved, plain = map(CATALOG.load, ("\ufeff" + EXAMPLE.replace("\n", "\r\n"), EXAMPLE))
    assert saved.scenario("train", 0) == plain.scenario("train", 0)


@pytest.mark.parametrize(
    ("old", "new", "on_line_of", "cause"),
    [
        ("format: 1\n", "", "# yaml-language", 'format is missing; add the line "format: 1"'),
        ("format: 1", "format: 2", None, 'format: this installation reads 1, not "2"'),
        ("family: assistant", "family: support", None, "family: this installation reads "),
        ("family: assistant", "family: [assistant]", None, "family: this installation reads "),
        ("today: 2026-03-09\n", "", "# yaml-language", "today is missing"),
        ("today: 2026-03-09", "today: 03/09/2026", None, 'today: "03/09/2026" '),
        ("max_steps: 15", "max_steps: 0", None, "max_steps: this must be greater than or equal to 1"),
        ("sender: Tomas", "sender: Tom", None, 'emails[0].sender: There is no one called "Tom"'),
        ("subject:", "subjcet:", None, "emails[0].subjcet: there is no such field; did you mean subject?"),
        ("subject: Packaging contract", "subject: [URGENT]", None, "emails[0].subject: this must be text"),
        ("time: 08:40", "unread: maybe", None, 'emails[0].unread: this must be true or false, not "maybe"'),
        ("    minutes: 90\n", "", "id: evt_1", "events[0]: minutes is missing"),
        ("start: 13:30", "start: 25:00", None, 'events[0].start: "25:00" is not one time'),
        ("attendees: [Ingrid]", "attendees: Ingrid", None, "events[0].attendees: this must be a list"),
        (
            "- name: buying\n    members: [Noor, Tomas, Ingrid]",
            "- buying",
            None,
            "channels[0]: this must be a set",
        ),
        ("- name: buying", "- name: #buying", None, 'YAML would drop "#buying" as a comment'),
        (
            "check: booked",
            "check: bookd",
            None,
            'objectives[1]: there is no check "bookd"; did you mean booked?',
        ),
        ("check: read\n    ", "", "name: read_request", "objectives[0]: check is missing"),
        (
            "start: 15:00}",
            "start: 15:00, zone: CET}",
            None,
            "objectives[1].slots[0].zone: there is no such field; the choices are: day, start",
        ),
        ("channels: [buying]", "channels: [selling]", None, "objectives[3].channels[0]: There is no channel"),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, on_line_of, cause):
    text = EXAMPLE.replace(old, new)
    line = text[: text.index(on_line_of or new)].count("\n") + 1
    with pytest.raises(ScenarioError) as caught:
        CATALOG.load(text)
    assert str(caught.value).startswith(f"line {line}: {cause}")


@pytest.mark.parametrize("path", STORIES, ids=lambda path: "/".join(path.parts[-3:]))
def test_a_classic_story_is_a_valid_file_and_no_edit_of_it_crashes(path):
    lines, rng = path.read_text(encoding="utf-8").splitlines(), Random(path.name)
    CATALOG.load("\n".join(lines))
    for _ in range(60):
        edited, at = list(lines), rng.randrange(len(lines))
        value = rng.choice(["[]", "{}", '""', "0", "-1", "x", "null", "[x]", "{a: b}", "9" * 30])
        edited[at] = rng.choice(["", rng.choice(lines), f"{lines[at].partition(':')[0]}: {value}"])
        with suppress(ScenarioError):
            task = CATALOG.load("\n".join(edited))
            Game(task, task.scenario("train", 0)).start()


@pytest.mark.parametrize("family", FAMILIES)
def test_the_published_schema_is_current(family):
    path = f"docs/schemas/{family}.json"
    published = json.loads((ROOT / path).read_text(encoding="utf-8"))
    assert published == json_schema(FAMILIES[family]), f"run: deskgym check --schema {family} > {path}"
    assert published["required"][:2] == ["format", "family"]


@pytest.mark.parametrize("zone", ["Z", ":00Z", ":00.000Z", "+02:00", ":00-05:00"])
def test_a_format_1_time_with_a_zone_after_it_is_still_the_offices(zone):
    assert story_of(EXAMPLE.replace("start: 13:30", f"start: 13:30{zone}")).events[0].start == 810
