"""The handbook and the teams' pages."""

from datetime import date

from msgspec.structs import replace

from deskgym_tasks.actions import BadMove
from deskgym_tasks.tools import tool
from deskgym_tasks.world.display import show
from deskgym_tasks.world.records import App, Value, open_record, search_tool
from deskgym_tasks.world.rows import PersonId, Prose, Row
from deskgym_tasks.world.world import World


class WikiPage(Row, frozen=True, kw_only=True):
    table, plural = "page", "wiki"

    title: str
    owner: PersonId
    written: date
    text: Prose


search_wiki = search_tool(WikiPage, "", "owner")


@tool
def append_to_page(world: World, id: Value, text: Value) -> str:
    """Add a line to a wiki page."""
    page = world.find(WikiPage, id)
    if not text:
        raise BadMove("text is blank.")
    added = replace(page, text=f"{page.text}\n\n{text}")
    return f"Added to {show(world, world.put(added))}"


WIKI = App("wiki", (WikiPage,), (search_wiki, open_record, append_to_page))
