"""Plays any mailbox scenario as a careful worker would: look, read, and only then act."""

from collections.abc import Callable, Iterator

from deskgym_tasks.actions import Action, action
from deskgym_tasks.emailops.folders import TRASH
from deskgym_tasks.emailops.mailbox import Mailbox
from deskgym_tasks.emailops.scenario import MailScenario, Wanted
from deskgym_tasks.format_1.story import INBOX
from deskgym_tasks.old_office.checks import Read


def solve(mailbox: Mailbox, play: Callable[[Action], object]) -> list[Action]:
    """`play` applies an action to `mailbox`, so that the solver meets late mail when an agent would."""
    chores, listed = _chores(mailbox.scenario), [INBOX]
    actions: list[Action] = []
    while True:
        here = {email.id: email for email in mailbox.emails()}
        chore = next((chore for chore in chores if chore["arguments"]["email_id"] in here), None)
        if chore is None:
            return [*actions, action("submit")]
        folder = here[chore["arguments"]["email_id"]].folder
        if folder in listed:
            chores.remove(chore)
        else:
            listed.append(folder)
            chore = action("open_folder", folder_name=folder)
        actions.append(chore)
        play(chore)


def _chores(scenario: MailScenario) -> list[Action]:
    wanted = scenario.wanted
    reading = [
        *scenario.sources,
        *(email for check in scenario.objectives if isinstance(check, Read) for email in check.emails),
        *(check.email for check in wanted.replies),
    ]
    return [*(action("open_email", email_id=email) for email in dict.fromkeys(reading)), *_changes(wanted)]


def _changes(wanted: Wanted) -> Iterator[Action]:
    for check in wanted.replies:
        yield action("reply", email_id=check.email, reply_body=check.example or f"{check.spelled()}.")
    places = wanted.places.items()
    yield from (action("delete_email", email_id=email) for email, folder in places if folder == TRASH)
    yield from (action("flag_email", email_id=email) for email in wanted.flags)
    # Filing comes last, by when any late change of folder has arrived and been read.
    for email, folder in places:
        if folder != TRASH:
            yield action("move_email", email_id=email, folder_name=folder)
