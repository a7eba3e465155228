"""A move as an action that a tool would take, and as words."""

import msgspec

from deskgym_tasks.actions import Action, action
from deskgym_tasks.support.scenario import Remedy, phrases, rupees
from deskgym_tasks.support.state import Move

_VALUE_ARGUMENTS = {
    "request_info": "field",
    "retry_payment": "gateway",
    "reissue_invoice": "gstin",
    "decline_request": "reason",
}


def move_for(remedy: Remedy) -> Move:
    return Move(remedy.tool, remedy.record, remedy.amount, remedy.value)


def as_action(move: Move) -> Action:
    if move.tool == "escalate":
        return action("escalate", reason=move.text or f"{move.record} needs a manager under the policy.")
    arguments: dict[str, object] = {"record_id": move.record} if move.record else {}
    if move.amount:
        arguments["amount"] = move.amount
    if move.value:
        arguments[_VALUE_ARGUMENTS[move.tool]] = move.value
    if not move.record:
        arguments["message"] = move.text
    return action(move.tool, **arguments)


def describe(move: Move) -> str:
    return shown(as_action(move))


def shown(taken: Action) -> str:
    return f"{taken['tool']} {msgspec.json.encode(taken['arguments']).decode()}"


def worded(voice: str, move: Move) -> str:
    """An entry as one of the desk's `receipts`, or as one of the `outcomes` that a customer is told."""
    words = phrases("desk")
    template: str = words[voice][move.tool]
    reason = words["reasons"].get(move.value)
    return template.format(record=move.record, amount=rupees(move.amount), value=move.value, reason=reason)
