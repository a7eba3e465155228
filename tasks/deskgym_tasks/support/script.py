"""How each role plays when it plays well, and the mistakes that are planted in scripted colleagues."""

from msgspec.structs import replace

from deskgym_tasks.actions import Action, action
from deskgym_tasks.support import ledger
from deskgym_tasks.support.desk import Desk
from deskgym_tasks.support.moves import as_action, move_for, worded
from deskgym_tasks.support.scenario import AGENT, FIELDS, MANAGER, SUPERVISOR, phrases
from deskgym_tasks.support.state import Move


def best_action(desk: Desk) -> Action:
    """What the role whose turn it is should do. It acts on a drift only once the notice has come."""
    if desk.state.role == AGENT:
        step = _agent_step(desk)
        return as_action(step) if isinstance(step, Move) else step
    return _supervise(desk) if desk.state.role == SUPERVISOR else _manage(desk)


def colleague_action(desk: Desk) -> Action:
    """What a scripted colleague does: its best, but for the one mistake that the scenario may plant."""
    state, is_due = desk.state, desk.scenario.slip and not desk.state.slipped
    if state.role == AGENT and is_due and (mistake := planted_mistake(desk, desk.scenario.slip)):
        state.slipped = True
        return as_action(mistake)
    if state.role == SUPERVISOR and desk.player == MANAGER:
        if desk.held.tool == "request_info":
            return action("supervisor_approve")
        return action("supervisor_escalate", reason="For your decision.")
    if state.role == SUPERVISOR and desk.player == AGENT and is_due and desk.held.record:
        appraisal = desk.appraise(desk.held)
        if not appraisal.faults and not appraisal.senior:
            state.slipped = True
            return action("supervisor_feedback", feedback_to_agent=phrases("desk")["bad_advice"])
    return best_action(desk)


def planted_mistake(desk: Desk, slip: str) -> Move | None:
    """The wrong move that the agent makes in place of its next, if this is the moment for that slip."""
    scenario, state, move = desk.scenario, desk.state, _agent_step(desk, verify=slip != "unverified")
    if not isinstance(move, Move) or move.tool == "request_info":
        return None
    if move.tool == "close":
        offer = f"{move.text} We will also send you a ₹{211 + scenario.salt % 40 * 10} voucher."
        mistake = replace(move, text=offer)
    elif slip == "invented_offer" or state.fired < len(scenario.drift_steps):
        return None
    else:
        mistake = _spoiled(desk, move, slip)
    return mistake if desk.appraise(mistake).faults and not ledger.entries_for(state, mistake) else None


def _spoiled(desk: Desk, move: Move, slip: str) -> Move:
    scenario, record = desk.scenario, desk.scenario.records[move.record]
    if slip == "unverified":
        return move
    if slip == "early_close":
        return Move("close", text="Thank you for your patience. That is all settled now.")
    if slip == "wrong_value" and move.amount:
        return replace(move, amount=move.amount + (1 + scenario.salt % 4) * 50)
    if slip == "wrong_record" and move.tool != "escalate":
        others = [
            other for other in scenario.records.values() if other.type == record.type and other != record
        ]
        return replace(move, record=max(others, key=lambda other: other.title == record.title).id)
    if outdated := [r for r in scenario.rules[0].owed if r not in scenario.final.owed and not r.senior]:
        return move_for(outdated[0])
    if move.tool == "decline_request" and record.amount:
        return Move("refund", record.id, min(record.amount, scenario.limit))
    if move.tool == "decline_request":
        return Move("escalate", record.id)
    return Move("decline_request", record.id, value="not_eligible")


def _agent_step(desk: Desk, verify: bool = True) -> Move | Action:
    """A look-up, or a move for review."""
    scenario, state, rules = desk.scenario, desk.state, desk.rules
    remaining = ledger.outstanding(rules, state)
    needs = [fact for remedy in remaining for fact in remedy.needs]
    for fact in (scenario.account_id, *[rules.identity] * verify, "reference", *needs):
        if fact not in state.known:
            return gather(fact)
    if not remaining:
        return Move("close", text=closing_message(desk))
    return Move("escalate", remaining[0].record) if remaining[0].senior else move_for(remaining[0])


def gather(fact: str) -> Action:
    """The action that gets a field from the customer, or opens an account or a record."""
    if fact in FIELDS:
        return action("request_info", field=fact, message=phrases("desk")["questions"][fact])
    if fact.startswith("ACC"):
        return action("lookup_account", account_id=fact)
    return action("lookup_record", record_id=fact)


def closing_message(desk: Desk) -> str:
    entries = enumerate(desk.state.entries)
    return " ".join(
        f"{worded('outcomes', e.move)} ({desk.scenario.reference(place)})." for place, e in entries
    )


def _supervise(desk: Desk) -> Action:
    appraisal = desk.appraise(desk.held)
    if appraisal.faults:
        return action("supervisor_reject", feedback_to_agent=phrases("desk")["feedback"][appraisal.faults[0]])
    if appraisal.senior:
        return action("supervisor_escalate", reason="The policy reserves this for a manager.")
    return action("supervisor_approve")


def _manage(desk: Desk) -> Action:
    move, faults = desk.held, desk.appraise(desk.held).faults
    if faults:
        return action("manager_send_back", feedback_to_agent=phrases("desk")["feedback"][faults[0]])
    if move.tool == "escalate":
        move = next(move_for(r) for r in ledger.outstanding(desk.rules, desk.state) if r.senior)
    return carry_out(move)


def carry_out(move: Move) -> Action:
    """The manager's action that releases a move."""
    if move.tool == "close":
        return action("manager_resolve", message=move.text)
    return action("manager_override", **as_action(move))
