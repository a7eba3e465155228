"""Channels and direct messages, with threads."""

from deskgym_tasks.actions import BadMove
from deskgym_tasks.tools import tool
from deskgym_tasks.world.display import line
from deskgym_tasks.world.messages import heading, readers, send
from deskgym_tasks.world.records import App, Text, Value, open_record, search_tool
from deskgym_tasks.world.rows import ME, Channel, Message, Person, table_of
from deskgym_tasks.world.world import World


class Post(Message, frozen=True, kw_only=True):
    table, plural, labelled_by = "post", "chat", "id"


@line.register
def _line(post: Post, world: World) -> str:
    label = world.setting.label
    return heading(
        post, world, ", ".join(f"#{label(i)}" if table_of(i) == "channel" else label(i) for i in post.to)
    )


search_chat = search_tool(Post, "Newest first.", "from", "channel", "date")


@tool
def post_chat(world: World, to: Value, text: Text = "", attach: Value = "", answer: Value = "") -> str:
    """Write to a colleague, a #channel, or a post's thread by its id. `attach` takes record ids, and
    `answer` one value."""
    if table_of(to.lower().strip("[]")) == Post.table:
        post = world.find(Post, to)
        thread, reader_ids = post.thread or post.id, tuple(i for i in (post.sender, *post.to) if i != ME)
    else:
        thread, reader_ids = "", readers(world, to)
    for reader in map(world.get, reader_ids):
        if isinstance(reader, Person) and not reader.team:
            raise BadMove(f"{reader.name} is outside the company, and not on chat. Send mail instead.")
    return send(world, Post, reader_ids or (ME,), text, attach, answer, thread=thread)


CHAT = App("chat", (Channel, Post), (search_chat, open_record, post_chat))
