"""The decisions, and the ways to look something up."""

from functools import cache
from inspect import signature
from typing import Annotated, Any

from pydantic import AfterValidator, Field, WithJsonSchema

from deskgym_tasks.apps.mail import forward_mail, reply_mail
from deskgym_tasks.office.views import show_email
from deskgym_tasks.tools import Tool, Toolbox, tool
from deskgym_tasks.triage import inbox
from deskgym_tasks.triage.inbox import PRIORITIES, QueuedMail, Verb, inbox_of
from deskgym_tasks.world.arguments import MAX_LINE, EmailId, People, Text
from deskgym_tasks.world.lookup import find_name, find_people
from deskgym_tasks.world.records import Value
from deskgym_tasks.world.world import World

_SYNONYMS = {"medium": "normal", "urgent": "high"}
_DESCRIPTIONS = {
    "read": "Decide to keep the email in the inbox, marked read. This is final; it does not open the email.",
    "archive": "Decide to archive the email. This is final.",
    "delete": "Decide to delete the email. This is final.",
    "flag": "Decide to flag the email for follow-up. This is final.",
    "mark_important": "Decide to mark the email as important. This is final.",
    "mark_spam": "Decide to report the email as spam. This is final.",
    "reply": "Decide to reply to the sender, and send it. This is final. Only `answer` gives them the fact.",
    "forward": "Decide to forward the email, and send it. This is final.",
}


def _priority(text: str) -> str:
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
Body = Annotated[Text, Field(description="Any words to go with the answer. They earn nothing.")]
Attach = Annotated[Value, Field(description="The ids of emails to attach, if any.")]
Answer = Annotated[Value, Field(description="The one value asked for: a number, a date or a name.")]


@tool
def view_policy(world: World) -> str:
    """Show the policy again. This decides nothing."""
    return inbox_of(world.setting).policy


@tool
def view_email(world: World, email_id: EmailId) -> str:
    """Show an email again, or ahead of its turn. This decides nothing."""
    return inbox.present(world, inbox.queued(world, email_id).id)


@tool
def view_thread(world: World, email_id: EmailId) -> str:
    """Show the earlier messages of an email's thread, oldest first. This decides nothing."""
    mail = inbox.queued(world, email_id)
    messages = [show_email(world, message) for message in inbox.earlier(world.setting, mail)]
    return "\n\n---\n".join(messages) or f"{world.setting.shown(mail.id)} has no earlier messages."


def _result(world: World, mail: QueuedMail, sent: str = "") -> str:
    outcome = f"Decided {inbox.describe(world, mail)}. {sent}".strip()
    return f"{outcome}\n\n{inbox.present(world, inbox.waiting(world))}"


@cache
def _decision(verb: Verb, labelled: bool) -> Tool:
    def file(
        world: World, email_id: EmailId, priority: PriorityName = "", category: CategoryName = ""
    ) -> str:
        return _result(world, inbox.decide(world, email_id, verb, priority, category))

    def reply(
        world: World,
        email_id: EmailId,
        body: Body = "",
        attach: Attach = "",
        answer: Answer = "",
        priority: PriorityName = "",
        category: CategoryName = "",
    ) -> str:
        mail = inbox.decide(world, email_id, verb, priority, category)
        return _result(world, mail, reply_mail.function(world, mail.id, body, attach, answer))

    def forward(
        world: World, email_id: EmailId, to: People, priority: PriorityName = "", category: CategoryName = ""
    ) -> str:
        known = inbox_of(world.setting).addressees
        readers = [find_people(known, name, only_one=True)[0].id for name in to]
        mail = inbox.decide(world, email_id, verb, priority, category)
        forward_mail.function(world, mail.id, ",".join(readers))
        return _result(world, mail)

    function: Any = {"reply": reply, "forward": forward}.get(verb, file)
    function.__name__, function.__doc__ = verb, _DESCRIPTIONS[verb]
    if not labelled:
        whole = signature(function)
        kept = [each for name, each in whole.parameters.items() if name not in ("priority", "category")]
        function.__signature__ = whole.replace(parameters=kept)
    return tool(function)


def toolbox(verbs: tuple[Verb, ...], *, labelled: bool, threads: bool) -> Toolbox:
    """A tool for each decision. If `labelled`, each also takes a priority and a category."""
    lookups = [view_policy, view_email, view_thread] if threads else [view_policy, view_email]
    return Toolbox(*(_decision(verb, labelled) for verb in verbs), *lookups)
