"""The tools of the three roles."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from deskgym_tasks.actions import BadMove, normalise
from deskgym_tasks.support.desk import Desk
from deskgym_tasks.support.policy import FIELDS
from deskgym_tasks.support.records import AccountRecord, phrases
from deskgym_tasks.support.scenario import AGENT, MANAGER, SUPERVISOR, Proposal, codes_in
from deskgym_tasks.tools import Toolbox, quoted, tool
from deskgym_tasks.world.arguments import MAX_LINE, Line
from deskgym_tasks.world.columns import ids_in
from deskgym_tasks.world.figures import read_figure
from deskgym_tasks.world.records import Text, Value

REASONS = ("too_late", "too_early", "already_settled", "not_eligible", "identity_mismatch")
_LARGEST = 10**8


def _key(text: object) -> str:
    return "".join(filter(str.isalnum, str(text)[:MAX_LINE])).lower()


def _choose(text: object, choices: Sequence[str]) -> str:
    if isinstance(text, str) and text in choices:
        return text
    key = _key(text)
    key = phrases("desk")["aliases"].get(key, key)
    for choice in choices:
        if _key(choice) == key:
            return choice
    raise ValueError(f"{quoted(text)} is not one of {', '.join(choices)}")


def _rupees(value: object) -> int:
    text = str(value)[:MAX_LINE].removesuffix("/-")
    with suppress(ValueError):
        if 0 < (amount := read_figure(text)) == int(amount) < _LARGEST and not {"-", "%"} & {*text}:
            return int(amount)
    raise ValueError(f"{quoted(value)} is not a whole number of rupees above 0; write it as 1500")


def _with_words(text: str) -> str:
    if not any(map(str.isalpha, text)):
        raise ValueError("it has no words; say why")
    return text


def _one_of(choices: tuple[str, ...]) -> WithJsonSchema:
    return WithJsonSchema({"type": "string", "enum": list(choices)})


RecordId = Annotated[Line, Field(description="The id of the order, payment or case.")]
Rupees = Annotated[int, BeforeValidator(_rupees), Field(description="In rupees.")]
FieldName = Annotated[str, BeforeValidator(lambda text: _choose(text, FIELDS)), _one_of(FIELDS)]
Reason = Annotated[str, BeforeValidator(lambda text: _choose(text, REASONS)), _one_of(REASONS)]
Gateway = Annotated[str, BeforeValidator(lambda text: _choose(text, phrases("desk")["gateways"]))]
Remark = Annotated[Text, AfterValidator(_with_words)]


@tool
def lookup_account(desk: Desk, account_id: Line = "") -> str:
    """Show the ticket's account: its membership, the details on file, and its orders, payments and cases."""
    own, holder = desk.scenario.ask.account_id, desk.scenario.caller.person
    if _key(account_id) not in ("", _key(own), own[4:], _key(holder.name)):
        raise BadMove(f"There is no account {quoted(account_id)} on this ticket. Its account is {own}.")
    desk.show(holder)
    return desk.scenario.account


@tool
def lookup_record(desk: Desk, record_id: RecordId) -> str:
    """Open an order, a payment or a case."""
    return desk.open(desk.world.find(AccountRecord, record_id))


def _write(desk: Desk, tool_name: str, message: str, attach: str, answer: str, field: str = "") -> str:
    shown = desk.world.setting.shown
    attached = tuple(dict.fromkeys(shown(row.id) for row in desk.attached(ids_in(attach))))
    return desk.submit(Proposal(tool_name, value=field, text=message.strip(), attach=attached, answer=answer))


@tool
def respond(desk: Desk, message: Text = "", attach: Value = "", answer: Value = "") -> str:
    """Write to the customer. They are told of a ledger entry only by its REF number in `attach`: words earn
    nothing. `answer` is one value that they asked for. To get a detail from them, use request_info."""
    return _write(desk, "respond", message, attach, answer)


@tool
def request_info(
    desk: Desk, field: FieldName, message: Text = "", attach: Value = "", answer: Value = ""
) -> str:
    """Ask the customer for one detail. `reference` is which records the ticket is about, and `preference`
    is whether they want a replacement or a refund. `attach` and `answer` are as in respond."""
    asking = message.strip() or f"What is your {field.replace('_', ' ')}?"
    return _write(desk, "request_info", asking, attach, answer, field)


@tool
def close(desk: Desk, message: Text = "", attach: Value = "", answer: Value = "") -> str:
    """Send the customer any last message and close the ticket, which ends the episode. In `attach`, list
    the REF number of every entry that they have not yet been sent: words earn nothing."""
    return _write(desk, "close", message, attach, answer)


@tool
def escalate(desk: Desk, reason: Remark) -> str:
    """Ask for a manager's decision. Give the record's id in the reason."""
    scenario = desk.scenario
    named = [code for code in codes_in(reason) if code in scenario.file.records]
    if not named:
        raise BadMove("The reason must give the id of the order, payment or case that needs a manager.")
    if all(code in scenario.raised for code in named):  # The ticket's other records may be background.
        meant = (due.record for due in scenario.owed if due.senior or due.tool == "escalate")
        named = [code for code in meant if code in named] or named
    return desk.submit(Proposal("escalate", named[0], text=reason))


def _enter(desk: Desk, tool_name: str, record_id: str, amount: int = 0, value: str = "") -> str:
    return desk.submit(Proposal(tool_name, desk.world.find(AccountRecord, record_id).code, amount, value))


@tool
def refund(desk: Desk, record_id: RecordId, amount: Rupees) -> str:
    """Send money back to the customer's bank or card. No entry in the ledger can be undone."""
    return _enter(desk, "refund", record_id, amount)


@tool
def issue_credit(desk: Desk, record_id: RecordId, amount: Rupees) -> str:
    """Add credit to the customer's wallet."""
    return _enter(desk, "issue_credit", record_id, amount)


@tool
def send_replacement(desk: Desk, record_id: RecordId) -> str:
    """Ship an order again, free of charge."""
    return _enter(desk, "send_replacement", record_id)


@tool
def retry_payment(desk: Desk, record_id: RecordId, gateway: Gateway) -> str:
    """Put a payment through again, on the named gateway."""
    return _enter(desk, "retry_payment", record_id, value=gateway)


@tool
def cancel_mandate(desk: Desk, record_id: RecordId) -> str:
    """Stop the autopay mandate behind a payment."""
    return _enter(desk, "cancel_mandate", record_id)


@tool
def freeze_account(desk: Desk, record_id: RecordId) -> str:
    """Block outgoing transfers from the account, because of this payment."""
    return _enter(desk, "freeze_account", record_id)


@tool
def unlock_account(desk: Desk, record_id: RecordId) -> str:
    """Lift the sign-in lock that this case records."""
    return _enter(desk, "unlock_account", record_id)


@tool
def reopen_kyc(desk: Desk, record_id: RecordId) -> str:
    """Let the customer submit a rejected KYC case again."""
    return _enter(desk, "reopen_kyc", record_id)


@tool
def reissue_invoice(desk: Desk, record_id: RecordId, gstin: Line) -> str:
    """Issue an order's invoice again, with a GSTIN."""
    if not _key(gstin):
        raise BadMove("A GSTIN is 15 letters and digits.")
    return _enter(desk, "reissue_invoice", record_id, value=_key(gstin).upper())


@tool
def schedule_callback(desk: Desk, record_id: RecordId) -> str:
    """Have the customer called back about a record, where a notice says to."""
    return _enter(desk, "schedule_callback", record_id)


@tool
def decline_request(desk: Desk, record_id: RecordId, reason: Reason) -> str:
    """Enter in the ledger that what the customer asks on a record is refused."""
    return _enter(desk, "decline_request", record_id, value=reason)


@tool
def supervisor_approve(desk: Desk) -> str:
    """Supervisor: release the held action. An approved escalation goes to the manager."""
    return desk.approve()


@tool
def supervisor_reject(desk: Desk, feedback_to_agent: Remark) -> str:
    """Supervisor: discard the held action as wrong, and say why."""
    return desk.send_back(feedback_to_agent)


@tool
def supervisor_feedback(desk: Desk, feedback_to_agent: Remark) -> str:
    """Supervisor: return the held action for the agent to revise."""
    return desk.send_back(feedback_to_agent)


@tool
def supervisor_escalate(desk: Desk, reason: Remark) -> str:
    """Supervisor: pass the held action up to the manager."""
    return desk.pass_up(reason)


@tool
def manager_override(
    desk: Desk, tool: Line, arguments: Annotated[Any, WithJsonSchema({"type": "object"})]
) -> str:
    """Manager: carry out one of the agent's tools in place of the held action, free of the desk's limit.
    The turn then returns to the agent."""
    return _OVERRIDES.bind(normalise({"tool": tool, "arguments": arguments})).run(desk)


@tool
def manager_resolve(desk: Desk, message: Text = "", attach: Value = "", answer: Value = "") -> str:
    """Manager: discard the held action, send the customer a last message and close the ticket. In `attach`,
    list the REF number of every entry that they have not yet been sent: words earn nothing."""
    return _write(desk, "close", message, attach, answer)


@tool
def manager_send_back(desk: Desk, feedback_to_agent: Remark) -> str:
    """Manager: discard the held action, and tell the agent what to do."""
    return desk.send_back(feedback_to_agent)


_OVERRIDES = Toolbox(
    *(respond, request_info, close, refund, issue_credit, send_replacement, retry_payment, cancel_mandate),
    *(freeze_account, unlock_account, reopen_kyc, reissue_invoice, schedule_callback, decline_request),
)
LOOKUPS = (lookup_account, lookup_record)
OWN_TOOLS = {
    AGENT: (*_OVERRIDES, escalate),
    SUPERVISOR: (supervisor_approve, supervisor_reject, supervisor_feedback, supervisor_escalate),
    MANAGER: (manager_override, manager_resolve, manager_send_back),
}
EVERY_TOOL = Toolbox(*LOOKUPS, *(each for tools in OWN_TOOLS.values() for each in tools))
