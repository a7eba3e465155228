"""The folders of a mailbox, and how a scenario file refers to them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from deskgym_tasks.format_1.story import INBOX
from deskgym_tasks.old_office import Email
from deskgym_tasks.world.lookup import find_name

TRASH = "Trash"


def all_folders(own: Iterable[str]) -> list[str]:
    """Every mailbox has an Inbox and a Trash, whether or not its scenario lists them."""
    return [INBOX, *(name for name in own if name.lower() not in ("inbox", "trash")), TRASH]


def _known(name: str, info: ValidationInfo) -> str:
    return find_name(all_folders((info.context or {}).get("folder", {}).values()), name, "folder")


def in_known_folders(emails: Iterable[Email], info: ValidationInfo) -> tuple[Email, ...]:
    return tuple(replace(email, folder=_known(email.folder, info)) for email in emails)


FolderRef = Annotated[str, AfterValidator(_known)]
