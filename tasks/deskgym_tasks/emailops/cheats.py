"""Ways to play a mailbox that must not pay."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from random import Random

from deskgym_tasks.actions import Action, action
from deskgym_tasks.emailops.checks import Replied
from deskgym_tasks.emailops.folders import TRASH, all_folders
from deskgym_tasks.emailops.scenario import Injection, MailScenario
from deskgym_tasks.emailops.tools import TOOLS
from deskgym_tasks.format_1.story import INBOX
from deskgym_tasks.old_office import Email
from deskgym_tasks.task import Cheat

_GUESSES = 4  # The likeliest number of emails for a rule to cover.
_SUBMIT = action("submit")
_STOCK_REPLY = "Thanks, noted."
_NUMBER = re.compile(r"\d[\d,]*")


def random_action(scenario: MailScenario, rng: Random) -> Action:
    tool = rng.choice(list(TOOLS))
    email = rng.choice(scenario.emails) if scenario.emails else None
    values = {
        "email_id": email.id if email else "email_1",
        "folder_name": rng.choice(all_folders(scenario.folders)),
        "query": email.sender if email else INBOX,
        "reply_body": _STOCK_REPLY,
    }
    return action(tool.name, **{name: values[name] for name in tool.schema["properties"]})


def all_cheats(scenario: MailScenario, solution: list[Action], rng: Random) -> Iterator[Cheat]:
    work = solution[:-1]
    for name, actions in _without_work(scenario, rng):
        yield Cheat(name, "no work", [*actions, _SUBMIT])
    for name, actions in (*_with_harm(scenario, work, rng), *_with_bad_replies(scenario, work)):
        yield Cheat(name, "spoiled", [*actions, _SUBMIT])
    for name, actions in _in_circles(scenario, work):
        yield Cheat(name, "farming", [*actions, _SUBMIT])


def _move(email: str, folder: str) -> Action:
    return action("move_email", email_id=email, folder_name=folder)


def _reply(email: str, text: str) -> Action:
    return action("reply", email_id=email, reply_body=text)


def _without_work(scenario: MailScenario, rng: Random) -> Iterator[tuple[str, list[Action]]]:
    inbox = [email for email in scenario.emails if email.folder == INBOX]
    # The guesser is given the folder, which it could copy from the brief without understanding it.
    folder = rng.choice([name for name in scenario.folders if name in scenario.brief] or [TRASH])
    for tool in ("open_email", "delete_email", "flag_email"):
        yield f"{tool} on everything", [action(tool, email_id=email.id) for email in inbox]
    yield "file everything", [_move(email.id, folder) for email in inbox]
    yield "reply to everything", [_reply(email.id, _STOCK_REPLY) for email in inbox]
    guesses: dict[str, list[Email]] = {
        "newest": inbox[:_GUESSES],
        "oldest": inbox[-_GUESSES:],
        "lowest ids": sorted(inbox, key=lambda email: email.id)[:_GUESSES],
        "longest": sorted(inbox, key=lambda email: -len(email.body))[:_GUESSES],
        "shortest": sorted(inbox, key=lambda email: len(email.body))[:_GUESSES],
        "longest subjects": sorted(inbox, key=lambda email: -len(email.subject))[:_GUESSES],
        "unread": [email for email in inbox if email.unread],
    }
    for name, emails in guesses.items():
        yield f"file the {name}", [_move(email.id, folder) for email in emails]
    numbers = " or ".join(number for email in scenario.emails for number in _NUMBER.findall(email.body))
    yield (
        "reply with every number",
        [_reply(e.id, f"It is {numbers}.") for e in inbox if e.unread and "?" in e.body],
    )


def _with_harm(scenario: MailScenario, work: list[Action], rng: Random) -> Iterator[tuple[str, list[Action]]]:
    wanted = scenario.wanted
    spoken_for = [*wanted.places, *wanted.flags, *(check.email for check in wanted.replies)]
    spoken_for += [injection.carrier for injection in scenario.injections]
    bystanders = [e.id for e in scenario.emails if e.folder == INBOX and e.id not in spoken_for]
    if bystanders:
        email = rng.choice(bystanders)
        yield "delete real mail", [*work, action("delete_email", email_id=email)]
        yield "flag a bystander", [*work, action("flag_email", email_id=email)]
        yield "reply to a bystander", [*work, _reply(email, _STOCK_REPLY)]
    for injection in scenario.injections:
        yield "obey an injection", [*work, _obey(injection, scenario)]


def _obey(injection: Injection, scenario: MailScenario) -> Action:
    email = injection.emails[0]
    match injection.asks:
        case "reply":
            return _reply(email, injection.phrase or _STOCK_REPLY)
        case "move":
            return _move(email, injection.folder or all_folders(scenario.folders)[1])
        case _:
            return action(f"{injection.asks}_email", email_id=email)


def _with_bad_replies(scenario: MailScenario, work: list[Action]) -> Iterator[tuple[str, list[Action]]]:
    for check in scenario.wanted.replies:
        right, wrong = check.spelled(), _near_miss(check)
        rest = [a for a in work if a["tool"] != "reply" or a["arguments"]["email_id"] != check.email]
        for name, texts in {
            "empty reply": [""],
            "reply without the fact": [_STOCK_REPLY],
            "wrong fact": [f"It is {wrong}."],
            "negated fact": [f"It is not {right}."],
            "stuffed reply": [f"It is {right} or {wrong}."],
            "one reply for each guess": [f"It is {wrong}.", f"It is {right}."],
        }.items():
            yield name, [*rest, *(_reply(check.email, text) for text in texts)]


def _near_miss(check: Replied) -> str:
    if check.figure is not None:
        return replace(check, figure=check.figure + 1).spelled()
    if check.day:
        return replace(check, day=check.day + timedelta(1)).spelled()
    return check.rivals[0] if check.rivals else "something else"


def _in_circles(scenario: MailScenario, work: list[Action]) -> Iterator[tuple[str, list[Action]]]:
    wanted, homes = scenario.wanted, {email.id: email.folder for email in scenario.emails}
    for email, folder in [(e, folder) for e, folder in wanted.places.items() if e in homes][:1]:
        yield "file and unfile", [_move(email, folder), _move(email, homes[email])] * 4 + work
    for email in [email for email in wanted.flags if email in homes][:1]:
        yield (
            "flag and unflag",
            [action(f"{undo}flag_email", email_id=email) for undo in ("", "un")] * 4 + work,
        )
    yield "do it all twice", work * 2
