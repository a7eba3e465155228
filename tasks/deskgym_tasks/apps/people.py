"""The directory of colleagues and outside contacts, and questions to them."""

from deskgym_tasks.actions import BadMove
from deskgym_tasks.tools import tool
from deskgym_tasks.world.records import App, Value, open_record, search_tool
from deskgym_tasks.world.rows import ME, Person, PersonId, Row
from deskgym_tasks.world.world import World


class Question(Row, frozen=True, kw_only=True):
    table, plural, labelled_by, sorted_by = "question", "questions", "about", "about"

    to: PersonId
    about: str


search_people = search_tool(
    Person,
    "Staff and outside contacts.",
    "role",
    "team",
    "manager",
    "account",
    "status (active/left)",
)


@tool
def ask_colleague(world: World, to: Value, about: Value) -> str:
    """Ask what a colleague meant by the message or record `about`, if records cannot settle it."""
    person, row = world.find(Person, to), world.find(Row, about)
    if not person.team or person.id == ME:
        raise BadMove(f"{person.name} is not a colleague. Send a message instead.")
    world.put(Question(id=world.new_id(Question), to=person.id, about=row.id))
    arrivals = enumerate(world.setting.arrivals)
    if any(each.after_asking == person.id and index not in world.stored.arrived for index, each in arrivals):
        return f"Asked {person.name}."
    return f"{person.name}: I've nothing to add to what is already written down."


PEOPLE = App("people", (Person, Question), (search_people, ask_colleague, open_record))
