"""The shared world, through a family as small as one can be."""

from datetime import date
from typing import Annotated, Literal

import pytest
from pydantic import Field, ValidationError

from deskgym_tasks import BadMove, Toolbox, action, tool
from deskgym_tasks.format_1.loading import adapter, load_story
from deskgym_tasks.format_1.story import DISTINCT_OBJECTIVES
from deskgym_tasks.old_office import Harm, Message, Office, OfficeTask, Scenario, State, record
from deskgym_tasks.old_office.checks import Read
from deskgym_tasks.old_office.display import show_email
from deskgym_tasks.world.arguments import EmailId, Length, People, Text, TimeOfDay
from deskgym_workers.engine import Game

STORY = """
format: 1
family: reader
brief: Read your mail.
today: 2025-07-14
people:
  - {name: Ana Silva, address: Ana@x.example, hours: 8:30-4pm, city: Pune, ahead: +5:30}
  - {name: Bo Chen, address: bo.chen@x.example}
  - {name: Bo Novak, address: bo.novak@x.example}
me: Ana
folders: [Inbox, Finance]
emails:
  - {id: email_1, sender: Bo Chen, subject: no, body: "Hello", time: 14:00, unread: no}
events:
  - {id: mtg_1, title: Sync, day: 2025-07-15, start: 10:00, minutes: 30, attendees: [Ana]}
channels:
  - name: team
arrivals:
  - after: emails_read
    emails:
      - {id: email_2, sender: stranger@y.example, subject: Later, body: More}
objectives:
  - {check: read, name: first, emails: [email_1]}
  - {check: read, name: second, points: 3, emails: [EMAIL_2]}
"""


@record
class ReaderScenario(Scenario):
    family: Literal["reader"] = "reader"
    objectives: Annotated[tuple[Read, ...], DISTINCT_OBJECTIVES, Field(min_length=1)]


@tool
def read(office: Office, email_id: EmailId) -> str:
    """Read an email."""
    email = office.email(email_id)
    office.mark_read(email.id)
    return show_email(office, email)


@tool
def write(office: Office, to: People, body: Text, at: TimeOfDay = 0, minutes: Length = 30) -> str:
    """Send an email."""
    office.state.sent.append(Message(office.addresses(to), body))
    return f"{office.state.sent[-1].to} {at} {minutes}"


class Reader(OfficeTask):
    family, version, tools = "reader", 1, Toolbox(read, write)
    scenario_type, state_type, office_type = ReaderScenario, State, Office
    generate = solve = random_action = None

    def harms(self, office):
        return [Harm("noise", 0.5) for _ in office.state.sent]


def load(text=STORY):
    return load_story(text, ReaderScenario)


def play(*actions):
    return Game(Reader.fixed("story", load()), load()).play(actions)


def test_scalars_are_read_by_their_fields():
    scenario = load()
    ana, email = scenario.people[0], scenario.emails[0]
    assert (ana.address, ana.hours, ana.ahead) == ("ana@x.example", (510, 960), 330)
    assert (email.subject, email.unread, email.time, email.sender) == ("no", False, 840, "bo.chen@x.example")
    assert (scenario.today, scenario.me) == (date(2025, 7, 14), "ana@x.example")


def test_a_scenario_survives_being_written_out():
    assert load(adapter(ReaderScenario).dump_json(load(), exclude_none=True).decode()) == load()


@pytest.mark.parametrize(
    ("old", "new", "where", "cause"),
    [
        ("sender: Bo Chen", "sender: Bo", ("emails", 0, "sender"), "could be Bo Chen"),
        ("name: team", "name: #team", ("channels", 0, "name"), "as a comment"),
        ("[email_1]", "[email_9]", ("objectives", 0, "emails", 0), "no email"),
        ("id: email_2", "id: Email_1", ("arrivals", 0, "emails"), "more than one email"),
        ("name: second", "name: first", ("objectives",), "more than one objective"),
        ("8:30-4pm", "16:00-9:00", ("people", 0, "hours"), "ends before"),
        ("today: 2025-07-14", "today: 14/7", ("today",), "not a date"),
        ("format: 1", "mood: fine", ("mood",), "Unexpected"),
    ],
)
def test_a_mistake_in_a_file_is_located(old, new, where, cause):
    with pytest.raises(ValidationError) as caught:
        load(STORY.replace(old, new))
    first = caught.value.errors()[0]
    assert first["loc"] == where
    assert cause in first["msg"]


def test_the_schema_documents_fields():
    schema = adapter(ReaderScenario).json_schema()
    assert schema["$defs"]["Event"]["properties"]["fixed"]["description"] == "True if it must not be moved."
    assert schema["$defs"]["Event"]["properties"]["start"]["type"] == "string"
    assert schema["additionalProperties"] is False


@pytest.mark.parametrize(
    "text", ["ana", " Ana  SILVA ", "@ana", "ANA@x.example", "Ana <ana@x.example>", "Silva"]
)
def test_a_person_is_found_by_any_name(text):
    assert Office(load(), State()).person(text).name == "Ana Silva"


def test_a_failed_look_up_lists_the_choices():
    office = Office(load(), State())
    with pytest.raises(BadMove, match=r"Bo Chen <bo\.chen@x\.example> or Bo Novak"):
        office.person("bo")
    with pytest.raises(BadMove, match="The choices are: #team"):
        office.channel("teem")
    assert office.channel("#Team") == "team"
    assert office.event("MTG_1") == office.event("1") == office.event("sync")


def test_undoing_a_change_leaves_no_trace():
    office = Office(load(), State())
    office.file(office.email("email_1"), "Finance")
    office.move("mtg_1", date(2025, 7, 16), 60)
    assert (office.folder_of(office.email("email_1")), office.event("mtg_1").start) == ("Finance", 60)
    office.file(office.email("email_1"), "Inbox")
    office.move("mtg_1", date(2025, 7, 15), 600)
    assert office.state == State()


def test_progress_sets_off_an_arrival_once():
    early, first, again, second = play(*(action("read", email_id=f"email_{n}") for n in (2, 1, 1, 2))).results
    assert early.observation["error"]
    assert first.observation["text"].endswith('New email from stranger@y.example: "Later" [email_2]')
    assert "New email" not in again.observation["text"]
    assert (first.score, second.score) == (0.25, 1.0)


def test_harm_costs_points_and_success():
    reads = [action("read", email_id=f"email_{n}") for n in (1, 2)]
    played = play(*reads, action("write", to="Ana", body=""))
    assert (played.grade.score, played.grade.success, played.grade.harm) == (0.875, False, ["noise"])
    assert played.results[-1].reward == -0.5


@pytest.mark.parametrize(
    "to", ["Ana, Bo Chen", ["ana", "Bo Chen", "Ana"], "Ana and Chen", '["Ana", "Bo Chen"]']
)
def test_arguments_forgive_form(to):
    (result,) = play(action("write", to=to, body="x", at="2:00pm", minutes="45")).results
    assert result.observation["text"] == "('ana@x.example', 'bo.chen@x.example') 840 45"


@pytest.mark.parametrize(
    "bad", [{"to": []}, {"to": [{}]}, {"body": "x" * 4001}, {"at": []}, {"minutes": "soon"}]
)
def test_bad_arguments_are_bad_moves(bad):
    (result,) = play(action("write", **{"to": "Ana", "body": "x"} | bad)).results
    assert result.observation["text"].startswith(f"Error: {next(iter(bad))}")


def test_tool_schemas_are_flat():
    types = {name: part["type"] for name, part in write.schema["properties"].items()}
    assert types == {"to": "string", "body": "string", "at": "string", "minutes": "integer"}
