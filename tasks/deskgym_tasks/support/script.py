"""How each role plays when it plays well."""

from deskgym_tasks.actions import Action, action
from deskgym_tasks.support import ledger
from deskgym_tasks.support.desk import Desk
from deskgym_tasks.support.moves import as_action, move_for, worded
from deskgym_tasks.support.scenario import AGENT, FIELDS, SUPERVISOR, phrases
from deskgym_tasks.support.state import Move


def best_action(desk: Desk) -> Action:
    """What the role whose turn it is should do. It acts on a drift only once the notice has come."""
    if desk.state.role == AGENT:
        step = agent_step(desk)
        return as_action(step) if isinstance(step, Move) else step
    return _supervise(desk) if desk.state.role == SUPERVISOR else _manage(desk)


def agent_step(desk: Desk, verify: bool = True) -> Move | Action:
    """A look-up, or a move for review."""
    scenario, state, rules = desk.scenario, desk.state, desk.rules
    remaining = ledger.outstanding(rules, state)
    needs = [fact for remedy in remaining for fact in remedy.needs]
    for fact in (scenario.account_id, *[rules.identity] * verify, "reference", *needs):
        if fact not in state.known:
            return question(fact) if fact in FIELDS else gather(fact)
    if not remaining:
        return Move("close", text=closing_message(desk))
    return Move("escalate", remaining[0].record) if remaining[0].senior else move_for(remaining[0])


def question(field: str) -> Move:
    return Move("request_info", value=field, text=phrases("desk")["questions"][field])


def gather(fact: str) -> Action:
    """The action that gets a field from the customer, or opens an account or a record."""
    if fact in FIELDS:
        return as_action(question(fact))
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
