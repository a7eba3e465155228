"""The mail that waits for a decision, and what each decision does to it."""

from itertools import takewhile
from typing import Any, Literal, NamedTuple, get_args

from msgspec.structs import replace

from deskgym_tasks.actions import BadMove
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.office.views import show_email
from deskgym_tasks.world.lookup import find_name, match_id
from deskgym_tasks.world.rows import Person, Row
from deskgym_tasks.world.setting import Setting
from deskgym_tasks.world.world import World

Filing = Literal["read", "archive", "delete", "flag", "mark_important", "mark_spam"]
Verb = Literal[Filing, "reply", "forward"]
Priority = Literal["high", "normal", "low"]

VERBS: tuple[Verb, ...] = get_args(Verb)
PRIORITIES: tuple[Priority, ...] = get_args(Priority)
INBOX = "inbox_1000"
THREAD_HINT = "\n\n(This email has earlier messages: view_thread shows them.)"

_EFFECTS: dict[Verb, dict[str, Any]] = {
    "archive": {"folder": "archive"},
    "delete": {"folder": "trash"},
    "mark_spam": {"folder": "spam"},
    "flag": {"flagged": True},
    "mark_important": {"important": True},
}


class QueuedMail(Mail, frozen=True, kw_only=True):
    """An email to decide. Any other is the history of a thread."""

    decision: str = ""
    priority: str = ""
    category: str = ""
    important: bool = False


class Addressee(NamedTuple):
    """Someone who can be forwarded to. An impostor, who has the name of one, is not."""

    id: str
    name: str
    address: str

    @classmethod
    def of(cls, person: Person) -> "Addressee":
        return cls(person.id, person.name, person.email)


class Inbox(Row, frozen=True, kw_only=True):
    """What there is to decide, and how. A world has one."""

    table, plural, labelled_by, sorted_by = "inbox", "inboxes", "id", "id"

    policy: str
    queue: tuple[str, ...]
    verbs: tuple[Verb, ...]
    categories: tuple[str, ...]
    """If there are any, a decision also takes a priority and a category."""
    addressees: tuple[Addressee, ...]
    has_threads: bool


def inbox_of(setting: Setting) -> Inbox:
    return setting.one(Inbox, INBOX)


def queued(world: World, text: str) -> QueuedMail:
    """The email that the agent means, as it now stands."""
    ids = {world.setting.shown(row_id): row_id for row_id in inbox_of(world.setting).queue}
    return world.find(QueuedMail, ids.get(text) or ids[match_id(ids, text, "email to decide")])


def decided(world: World) -> list[QueuedMail]:
    """In the order of their decisions."""
    return [mail for mail in world.changed(Mail.table).values() if isinstance(mail, QueuedMail)]


def waiting(world: World) -> str | None:
    """The id of the first email that has no decision."""
    changed = world.stored.rows.get(Mail.table, ())
    return next((row_id for row_id in inbox_of(world.setting).queue if row_id not in changed), None)


def earlier(setting: Setting, mail: Mail) -> list[Mail]:
    before = takewhile(lambda each: each.id != mail.id, setting.rows(Mail) if mail.thread else ())
    return [each for each in before if mail.thread in (each.id, each.thread)]


def sent_for(world: World, mail: Mail) -> Mail | None:
    """The reply or the forward that decided it."""
    return next((m for m in world.created(Mail) if mail.id == (m.reply_to or m.attachments[0].id)), None)


def present(world: World, row_id: str | None) -> str:
    """An email as the agent sees it, or word that none is left."""
    queue = inbox_of(world.setting).queue
    if row_id is None:
        return f"All {len(queue)} emails are decided."
    mail = world.setting.one(Mail, row_id)
    hint = THREAD_HINT if mail.thread else ""
    return f"Email {queue.index(row_id) + 1} of {len(queue)}:\n{show_email(world, mail)}{hint}"


def decide(world: World, email_id: str, verb: Verb, priority: str, category: str) -> QueuedMail:
    """File and label an email. Sending the reply or the forward is its tool's part."""
    mail, shown = queued(world, email_id), world.setting.shown
    if mail.decision:
        upcoming = shown(waiting(world) or "")
        raise BadMove(f"{shown(mail.id)} is decided, and that is final. The next to decide is {upcoming}.")
    category = category.strip() and find_name(inbox_of(world.setting).categories, category, "category")
    if verb == "read":
        world.see(mail.id)
    effects = _EFFECTS.get(verb, {})
    return world.put(replace(mail, decision=verb, priority=priority, category=category, **effects))


def describe(world: World, mail: QueuedMail) -> str:
    """email_3: forward to ana@x.example, high, Finance"""
    setting, decision = world.setting, mail.decision
    if decision == "forward" and (sent := sent_for(world, mail)):
        decision += f" to {' and '.join(setting.one(Person, each).email for each in sent.to)}"
    return f"{setting.shown(mail.id)}: {', '.join(filter(None, [decision, mail.priority, mail.category]))}"
