"""Sending and showing messages, for mail and chat alike."""

from collections.abc import Sequence, Sized
from typing import Any

from deskgym_tasks.actions import BadMove
from deskgym_tasks.world.columns import columns, ids_in, items
from deskgym_tasks.world.display import details, indented, line, show
from deskgym_tasks.world.figures import check_figures
from deskgym_tasks.world.rows import ME, Attachment, Message, Row, is_new
from deskgym_tasks.world.search import with_key
from deskgym_tasks.world.world import World

MAX_ATTACHMENTS = 20
MAX_READERS = 20


def readers(world: World, text: str) -> tuple[str, ...]:
    found: tuple[str, ...] = columns(Message)["to"].read(world.setting, text)
    if not 1 <= len(found) <= MAX_READERS:
        raise BadMove(f"to must name from 1 to {MAX_READERS} people or channels.")
    return found


def send(
    world: World, kind: type[Message], to: tuple[str, ...], text: str, attach: str, answer: str, **fields: Any
) -> str:
    # An id of a family's own may hold a space.
    ids = [each for each in items(attach) if each != "none"] if world.setting.shown_ids else ids_in(attach)
    _check_count(ids)
    attached = list({row.id: row for row in (world.find(Row, row_id) for row_id in ids)}.values())
    if not (text.strip() or attached or answer):
        raise BadMove("The message is empty: give text, attach or answer.")
    check_figures(world, text, attached, answer)
    copies = _copies(world, attached)
    _check_count(copies)
    fields |= {"sender": ME, "to": to, "date": world.now, "text": text, "answer": answer}
    message = world.put(kind(id=world.new_id(kind), attachments=copies, **fields))
    world.shown.append(message)
    sent = f"Sent [{world.setting.shown(message.id)}] to {', '.join(map(world.setting.label, to))}."
    return f"{sent} {carried(world, message)}"


def _check_count(attachments: Sized) -> None:
    if len(attachments) > MAX_ATTACHMENTS:
        raise BadMove(f"A message takes at most {MAX_ATTACHMENTS} attachments.")


def _copies(world: World, attached: Sequence[Row]) -> tuple[Attachment, ...]:
    """A message that is passed on brings the records that it carried, as they now stand."""
    inside = (world.get(each.id) for row in attached if isinstance(row, Message) for each in row.attachments)
    rows = [*attached, *(row for row in inside if row and not _is_own_message(row))]
    return tuple({row.id: Attachment(row.id, copy_of(world, row)) for row in rows}.values())


def _is_own_message(row: Row) -> bool:
    return isinstance(row, Message) and is_new(row.id)


def carried(world: World, message: Message) -> str:
    """For a send's result, which must make plain what the reader has been told."""
    ids = ", ".join(world.setting.shown(each.id) for each in message.attachments)
    parts = [ids and f"Attached, as they now stand: {ids}.", message.answer and f"Answer: {message.answer}"]
    return " ".join(filter(None, parts)) or "It carries no attachment and no answer."


def copy_of(world: World, row: Row) -> bytes:
    """The agent's own messages are kept by id alone, or a chain of forwards would hold every earlier one."""
    return b"" if _is_own_message(row) else world.version(row.id)


def heading(message: Message, world: World, to: str) -> str:
    when = columns(Message)["date"].show(world.setting, message.date)
    replies = (
        f" ({message.replies} {'reply' if message.replies == 1 else 'replies'})" if message.replies else ""
    )
    place = f" (in thread {message.thread})" if message.thread else replies
    return f"[{world.setting.shown(message.id)}] {when} {world.setting.label(message.sender)} to {to}{place}"


def in_full(message: Message, world: World) -> str:
    parts = [show(world, message), indented(message.text)]
    copies = (world.as_of(each.id, each.version) or world.get(each.id) for each in message.attachments)
    parts += [f"  Attached: {line(row, world)}" for row in copies if row]
    return "\n".join(filter(None, [*parts, message.answer and f"  Answer: {message.answer}"]))


@details.register
def _thread(message: Message, world: World) -> str:
    first = world.find(type(message), message.thread or message.id)
    found = with_key(world, type(message), first.id)
    replies = [reply for reply in reversed(found) if reply.thread == first.id]
    return "\n".join(in_full(each, world) for each in (first, *replies))
