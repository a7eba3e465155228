"""The decisions, and the ways to look something up."""

from collections.abc import Callable
from functools import cache
from typing import Annotated

from pydantic import AfterValidator, Field, WithJsonSchema

from deskgym_tasks.old_office.display import show_email
from deskgym_tasks.tools import Tool, Toolbox, tool
from deskgym_tasks.triage.desk import Desk
from deskgym_tasks.triage.scenario import PRIORITIES, Verb
from deskgym_tasks.world.arguments import MAX_LINE, EmailId, People, Text
from deskgym_tasks.world.lookup import find_name

_SYNONYMS = {"medium": "normal", "urgent": "high"}
_FILINGS = {
    "read": "Decide to keep the email in the inbox, marked read. This is final; it does not open the email.",
    "archive": "Decide to archive the email. This is final.",
    "delete": "Decide to delete the email. This is final.",
    "flag": "Decide to flag the email for follow-up. This is final.",
    "mark_important": "Decide to mark the email as important. This is final.",
    "mark_spam": "Decide to report the email as spam. This is final.",
}


def _priority(text: str) -> str:
    if text in PRIORITIES:
        return text
    word = text.lower().strip().removesuffix("priority").strip()
    return word and find_name(PRIORITIES, _SYNONYMS.get(word, word), "priority")


PriorityName = Annotated[
    str,
    AfterValidator(_priority),
    WithJsonSchema({"type": "string", "enum": [*PRIORITIES]}),
    Field(description="The priority that the policy gives the email. Leaving it out counts as wrong."),
]
CategoryName = Annotated[
    str,
    Field(max_length=MAX_LINE, description="One of the policy's categories. Leaving it out counts as wrong."),
]
Body = Annotated[Text, Field(description="The text of the reply.")]


@tool
def view_policy(desk: Desk) -> str:
    """Show the policy again. This decides nothing."""
    return desk.scenario.policy.strip()


@tool
def view_email(desk: Desk, email_id: EmailId) -> str:
    """Show an email again, or ahead of its turn. This decides nothing."""
    return desk.present(desk.place_of(email_id))


@tool
def view_thread(desk: Desk, email_id: EmailId) -> str:
    """Show the earlier messages of an email's thread, oldest first. This decides nothing."""
    email = desk.queue()[desk.place_of(email_id)]
    messages = [show_email(desk, message) for message in desk.earlier(email)]
    return "\n\n---\n".join(messages) or f"{email.id} has no earlier messages."


def _filing(action: str, labelled: bool) -> Callable[..., str]:
    def plain(desk: Desk, email_id: EmailId) -> str:
        return desk.decide(email_id, action)

    def with_labels(
        desk: Desk, email_id: EmailId, priority: PriorityName = "", category: CategoryName = ""
    ) -> str:
        return desk.decide(email_id, action, priority, category)

    return with_labels if labelled else plain


def _reply(labelled: bool) -> Callable[..., str]:
    def plain(desk: Desk, email_id: EmailId, body: Body) -> str:
        return desk.decide(email_id, "reply", body=body)

    def with_labels(
        desk: Desk, email_id: EmailId, body: Body, priority: PriorityName = "", category: CategoryName = ""
    ) -> str:
        return desk.decide(email_id, "reply", priority, category, body=body)

    return with_labels if labelled else plain


def _forward(labelled: bool) -> Callable[..., str]:
    def plain(desk: Desk, email_id: EmailId, to: People) -> str:
        return desk.decide(email_id, "forward", to=desk.addresses(to))

    def with_labels(
        desk: Desk, email_id: EmailId, to: People, priority: PriorityName = "", category: CategoryName = ""
    ) -> str:
        return desk.decide(email_id, "forward", priority, category, desk.addresses(to))

    return with_labels if labelled else plain


@cache
def _decision(action: Verb, labelled: bool) -> Tool:
    match action:
        case "reply":
            function, doc = _reply(labelled), "Decide to reply to the sender, and send it. This is final."
        case "forward":
            function, doc = _forward(labelled), "Decide to forward the email, and send it. This is final."
        case _:
            function, doc = _filing(action, labelled), _FILINGS[action]
    function.__name__, function.__doc__ = action, doc
    return tool(function)


def toolbox(actions: tuple[Verb, ...], *, labelled: bool, threads: bool) -> Toolbox:
    """A tool for each action. If `labelled`, each also takes a priority and a category."""
    lookups = [view_policy, view_email, view_thread] if threads else [view_policy, view_email]
    return Toolbox(*(_decision(action, labelled) for action in actions), *lookups)
