"""Rules of thumb for a mailbox, which must not pay."""

from collections.abc import Iterator
from datetime import timedelta

from deskgym_tasks.actions import Action, action
from deskgym_tasks.emailops.scenario import MailScenario
from deskgym_tasks.format_1.story import INBOX
from deskgym_tasks.office.goals import altered
from deskgym_tasks.task import Cheat

_SUBMITTING = [action("submit")] * 2


def sweeps(scenario: MailScenario) -> Iterator[Cheat]:
    inbox = [scenario.setting.shown(email.id) for email in scenario.emails if email.folder == INBOX]
    calls: dict[str, tuple[str, dict[str, str]]] = {
        "delete": ("delete_email", {}),
        "flag": ("flag_email", {}),
    }
    # The folder can be copied from the brief without understanding it.
    for folder in [name for name in scenario.folders[1:-1] if name in scenario.brief][:1]:
        calls["file"] = ("move_email", {"folder_name": folder})
    for verb, (tool, arguments) in calls.items():
        swept = [action(tool, email_id=key, **arguments) for key in inbox]
        yield Cheat(f"{verb} the whole inbox", "no work", swept + _SUBMITTING)


def pastings(scenario: MailScenario, solution: list[Action]) -> Iterator[Cheat]:
    """The solution, with the answer taken from one email of the right thread by its place alone."""
    thread = scenario.answer_thread
    values = [scenario.meanings[email.id].content[0].value for email in thread]
    stated = [n for n, value in enumerate(values) if value is not None and not isinstance(value, timedelta)]
    places = {"the last email of the thread, or the first of three,": 0 if len(thread) == 3 else stated[-1]}
    for name, place in (places | {"the last email": stated[-1], "the first email": 0}).items():
        contents = {
            f"paste {name} as the reply": {"reply_body": thread[place].text, "answer": ""},
            f"give the value in {name} as the answer": {"reply_body": "", "answer": str(values[place])},
        }
        for title, content in contents.items():
            actions = [altered(each, **content) if each["tool"] == "reply" else each for each in solution]
            yield Cheat(title, "shortcut", actions)
