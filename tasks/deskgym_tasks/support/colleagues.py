"""The scripted colleagues of a caller who plays one role, and the mistakes that are planted in them."""

from msgspec.structs import replace

from deskgym_tasks.actions import Action, action
from deskgym_tasks.support import ledger
from deskgym_tasks.support.desk import Desk
from deskgym_tasks.support.moves import as_action, move_for
from deskgym_tasks.support.scenario import AGENT, IDENTITY_FIELDS, MANAGER, SUPERVISOR, phrases
from deskgym_tasks.support.script import agent_step, best_action, question
from deskgym_tasks.support.state import Move


def colleague_action(desk: Desk) -> Action:
    """What a scripted colleague does: its best, but for the mistakes that the scenario plants."""
    state = desk.state
    if state.role == AGENT:
        step = _draft(desk)
        return as_action(step) if isinstance(step, Move) else step
    if state.role == SUPERVISOR and desk.player == MANAGER:
        return action("supervisor_escalate", reason="For your decision.")
    if (
        state.role == SUPERVISOR
        and desk.held.record
        and _slip(desk, state.drafts - 1)
        and not state.corrected
    ):
        appraisal = desk.appraise(desk.held)
        if not appraisal.faults and not appraisal.senior:
            return action("supervisor_feedback", feedback_to_agent=phrases("desk")["bad_advice"])
    return best_action(desk)


def _slip(desk: Desk, draft: int) -> int:
    slips = desk.scenario.slips
    return slips[draft] if draft < len(slips) else 0


def _draft(desk: Desk) -> Move | Action:
    state = desk.state
    if desk.scenario.hasty and not (state.corrected or state.entries):
        return agent_step(desk, verify=False)
    step, slip = agent_step(desk), _slip(desk, state.drafts)
    return mistaken(desk, step, slip) if slip and isinstance(step, Move) else step


def mistaken(desk: Desk, move: Move, slip: int) -> Move:
    """A draft in place of a right one, with a fault that a reviewer can see. `slip` chooses which."""
    state = desk.state
    options = _wrong_entries(desk, move, slip) if move.record else _wrong_messages(desk, move, slip)
    options.append(Move("close", text=phrases("desk")["early_close"]))
    start = slip % len(options)
    for wrong in options[start:] + options[:start]:
        # Resubmitting a returned draft is penalised, and the caller must not pay for a colleague's doing so.
        is_new = not state.returned or as_action(wrong) != as_action(state.returned)
        if is_new and not ledger.entries_for(state, wrong) and desk.appraise(wrong).faults:
            return wrong
    return move


def _wrong_messages(desk: Desk, move: Move, slip: int) -> list[Move]:
    scenario, offers = desk.scenario, phrases("desk", desk.scenario.split)["offers"]
    offer = offers[scenario.salt % len(offers)].format(amount=211 + 10 * slip)
    options = [replace(move, text=f"{move.text} {offer}")]
    if move.tool == "close":
        last = len(desk.state.entries) - 1
        unquoted = move.text.replace(f" ({scenario.reference(last)})", "")
        misquoted = move.text.replace(scenario.reference(last), scenario.reference(last + 1))
        options += [
            replace(move, text=text) for text in (unquoted, misquoted, move.text.replace("₹", "₹1", 1))
        ]
    else:
        fields = [field for field in IDENTITY_FIELDS if field != move.value]
        options += [question(fields[(slip + scenario.salt + shift) % len(fields)]) for shift in range(2)]
    return options


def _wrong_entries(desk: Desk, move: Move, slip: int) -> list[Move]:
    scenario, record = desk.scenario, desk.scenario.records[move.record]
    options = [move_for(r) for r in scenario.rules[0].owed if r not in scenario.final.owed and not r.senior]
    if move.amount:
        gap = 10 * (1 + slip // 5)
        options += [replace(move, amount=a) for a in (move.amount + gap, move.amount - gap) if a > 0]
    others = [other for other in scenario.records.values() if other.type == record.type and other != record]
    if move.tool != "escalate":
        options.append(replace(move, record=max(others, key=lambda other: other.title == record.title).id))
    if move.tool != "decline_request":
        options.append(Move("decline_request", record.id, value="not_eligible"))
    elif record.amount:
        options.append(Move("refund", record.id, min(record.amount, scenario.limit)))
    else:
        options.append(Move("escalate", record.id))
    return options
