"""Which parts go together. Each list of deeds is one thing that can be asked, in all of its variants."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from deskgym_tasks.apps.crm import Account
from deskgym_tasks.apps.projects import ProjectTask
from deskgym_tasks.apps.tickets import Ticket
from deskgym_tasks.workflows.errands.actions import Action, Delete, Forward, Pay, later, to_day, to_list
from deskgym_tasks.workflows.errands.bookings import Book, SkipDay
from deskgym_tasks.workflows.errands.deed import Deed
from deskgym_tasks.workflows.errands.names import DIRECT, Style
from deskgym_tasks.workflows.errands.on_one import AddLine, Create, EditOne, SetCell, WhoIs
from deskgym_tasks.workflows.errands.on_rows import ForEach, Question, largest, total
from deskgym_tasks.workflows.errands.selections import Selection, Source
from deskgym_tasks.workflows.errands.sources import (
    BILLS,
    DEALS,
    DONE_TASKS,
    FILES,
    LEAVE,
    MAIL,
    MEETINGS,
    TASKS,
    TICKETS,
    VISITS,
    among,
    days,
)
from deskgym_tasks.world.rows import Person, Row

_ANYONE: tuple[Style, ...] = (*DIRECT, "manager", "owner")
_LIVE = ("open", "waiting")
_PRIORITIES = ("low", "normal", "high")
_QUESTIONS: dict[str, dict[str, Callable[[Sequence[Any]], object]]] = {
    "id": {"count": len},
    "amount": {"total": total, "largest": largest},
}
"""By field. Any other is a date."""


def _selections(source: Source, states: Sequence[str] = ()) -> list[Selection]:
    return [Selection(source, style, state) for style in source.scopes for state in states or source.states]


def _styled(action: Action) -> list[Action]:
    return [replace(action, style=style) for style in _ANYONE] if action.style else [action]


def _each(source: Source, action: Action, *states: str) -> list[Deed]:
    return [ForEach(selection, each) for selection in _selections(source, states) for each in _styled(action)]


def _one(kind: type[Row], action: Action, by_id: bool = False) -> list[Deed]:
    return [EditOne(kind, each, by_id) for each in _styled(action)]


def _set(name: str, field: str, *values: str, tool: str = "") -> Action:
    return Action(name, field, among(*values), tool=tool)


def _about(source: Source, field: str) -> list[Deed]:
    """Questions on one field of the rows."""
    ways = _QUESTIONS.get(field, {"earliest": min, "latest": max})
    return [Question(each, name, field, way) for each in _selections(source) for name, way in ways.items()]


_ASSIGN = Action("assign", "assignee", style="name", gives_work=True)
_HAND_OVER = Action("hand_over", "owner", style="name", gives_work=True)
_PRIORITISE = Action("prioritise", "priority", among(*_PRIORITIES), was=_PRIORITIES)
_FINISH, _CLOSE = _set("mark", "status", "done"), _set("close", "status", "closed")
_REDATE = Action("redate", "due", days(31, 45))
_POSTPONE = Action("postpone", "due", among("7", "14", "21"), combine=later)
_DELETE = Delete("delete", tool="delete_record")

FIRST_DEEDS: list[Sequence[Deed]] = [
    *(
        [EditOne(ProjectTask, action, by_id) for by_id in (True, True, False)]
        for action in (_ASSIGN, _PRIORITISE, _FINISH, _set("mark", "status", "blocked"))
    ),
    *([EditOne(Ticket, action, by_id=True)] for action in (_ASSIGN, _PRIORITISE, _CLOSE)),
]
"""Level 0's."""

DEEDS: list[Sequence[Deed]] = [
    *(_each(TASKS, action) for action in (_ASSIGN, _PRIORITISE, _FINISH, _REDATE, _POSTPONE)),
    _each(DONE_TASKS, _DELETE),
    *(_each(TICKETS, action, *_LIVE) for action in (_ASSIGN, _PRIORITISE, _CLOSE)),
    _each(TICKETS, _DELETE, "closed"),
    _each(DEALS, _HAND_OVER),
    _each(DEALS, _set("stage", "stage", "won", "lost")),
    _each(DEALS, Action("reclose", "closes", days(51, 70))),
    *[_each(BILLS, Pay("pay", tool="pay_bill"), "approved")] * 2,
    _each(BILLS, _set("mark", "status", "approved", "rejected"), "received"),
    _each(BILLS, _REDATE) + _each(BILLS, _POSTPONE),
    _each(FILES, replace(_HAND_OVER, gives_work=False)),
    _each(FILES, Action("share", "shared_with", style="name", combine=to_list)),
    _each(FILES, _set("file", "folder", "archive")) + _each(FILES, _DELETE, "drafts"),
    _each(LEAVE, _set("mark", "status", "approved", "declined"), "requested")
    + _each(LEAVE, Action("cover", "cover", style="name"), "requested"),
    _each(MAIL, _set("file", "folder", "archive", "receipts", "customers")),
    _each(MAIL, _set("delete", "folder", "trash", tool="delete_mail")),
    _each(MAIL, Forward("forward", style="name")),
    _each(MEETINGS, _set("cancel", "status", "cancelled", tool="cancel_event")),
    _each(MEETINGS, Action("move", "start", days(21, 25), combine=to_day)),
    _each(MEETINGS, Action("invite", "attendees", style="name", combine=to_list)),
    *(
        [Book(when, style) for style in (*DIRECT, "owner")]
        for when in ("first_free", "first_free", "first_free_in_room")
    ),
    [Book("their_time", style) for style in _ANYONE],
    [SkipDay()],
    *([Create(kind, style) for style in _ANYONE] for kind in (ProjectTask, Ticket)),
    _one(Account, _HAND_OVER) + _one(Account, Action("tier", "tier", among("gold"), was=("standard",))),
    [EditOne(Person, Action("manage", "manager", style=style)) for style in DIRECT],
    [SetCell()],
    [AddLine()],
    [WhoIs("manager"), WhoIs("contact")],
    _about(TASKS, "id") + _about(DONE_TASKS, "id") + _about(TASKS, "due"),
    _about(TICKETS, "id") + _about(TICKETS, "last_reply"),
    _about(DEALS, "amount") + _about(DEALS, "closes"),
    _about(BILLS, "amount") + _about(BILLS, "due"),
    _about(FILES, "id") + _about(MEETINGS, "id") + _about(LEAVE, "first_day"),
]

CONDITIONS = [
    _selections(source) for source in (TASKS, TICKETS, DEALS, BILLS, FILES, LEAVE, MEETINGS, VISITS)
]
"""The deed is to be done only if the selection is empty. Otherwise its rows are the witnesses."""
