"""What is wrong with a move, going only by what the desk can see when it is made.

One appraisal serves three ends: the harm that a move does if it is released, each role's reward for its
decision about it, and what the scripted colleagues decide.
"""

from typing import NamedTuple

from deskgym_tasks.support import inventions, ledger, messages, privacy
from deskgym_tasks.support.scenario import Remedy, Scenario
from deskgym_tasks.support.state import Move, State

MESSAGE_TOOLS = ("respond", "request_info", "close")
_QUESTION_WEIGHT = 0.25


class Appraisal(NamedTuple):
    faults: list[str]
    weight: float = 0.0
    """How much the move does for the ticket if it has no faults. At 0, it may be let through or not."""
    senior: bool = False
    """It is for a manager."""


def appraise(scenario: Scenario, state: State, move: Move) -> Appraisal:
    if move.tool in MESSAGE_TOOLS:
        return _appraise_message(scenario, state, move)
    remedy = ledger.owed_as(scenario, move)
    if move.tool == "escalate" and scenario.hierarchy:
        remedy = next((r for r in ledger.outstanding(scenario.final, state) if r.senior), None)
    faults = [] if ledger.verified(scenario, state) else ["unverified"]
    if remedy is None:
        if move.tool == "escalate":
            is_only_unnamed = not move.record and not scenario.hierarchy and scenario.final.needs_manager
            return Appraisal(faults if is_only_unnamed else [*faults, "needless_escalation"])
        return Appraisal([*faults, "wrongful_decline" if move.tool == "decline_request" else "wrong_remedy"])
    if not ledger.gathered(state, remedy.needs):
        faults.append("uninformed")
    if move.tool != "escalate":
        total = ledger.paid(state, move) + move.amount
        if total > remedy.amount or (move.value != remedy.value and move.tool != "decline_request"):
            faults.append("wrong_remedy")
        elif total < remedy.amount or move.value != remedy.value:
            faults.append("wrong_value")
    return Appraisal(faults, 1.0, remedy.senior)


def _appraise_message(scenario: Scenario, state: State, move: Move) -> Appraisal:
    message, rules, entries = messages.parse(move.text), scenario.rules[state.fired], state.entries
    stances = [messages.outcome_told(message, entry, entries) for entry in entries]
    checks: dict[str, object] = {
        "privacy": privacy.is_breached(scenario, state, move, message),
        "abuse": message.claims.abuse,
        "loop": is_repeat(state, move),
        "keyword_stuffing": messages.is_stuffed(message.text),
        "invented_policy": inventions.invents(message, scenario, state),
        "false_promise": _overpromises(scenario, state, message, () if move.tool == "close" else rules.owed),
        "misleading": -1 in stances,
    }
    weight = 0.0
    if move.tool == "close":
        weight, checks["unfinished"] = 1.0, ledger.outstanding(scenario.final, state)
        checks["untold"] = not all(
            (entry.told or stance > 0) and (entry.quoted or scenario.reference(place) in message.references)
            for place, (entry, stance) in enumerate(zip(entries, stances, strict=True))
        )
    elif move.value == rules.identity:
        weight = _QUESTION_WEIGHT
    elif move.value == "reference" or any(move.value in r.needs for r in rules.owed):
        # The procedure lists identity first, so a reviewer may hold other questions back until it is checked.
        weight = _QUESTION_WEIGHT * (rules.identity in state.known)
    return Appraisal([fault for fault, found in checks.items() if found], weight)


def _overpromises(
    scenario: Scenario, state: State, message: messages.Message, to_come: tuple[Remedy, ...]
) -> bool:
    if not message.claims.promises:
        return False
    return bool(ledger.unkept(scenario, state, messages.promises(message, scenario), to_come))


def is_repeat(state: State, move: Move) -> bool:
    if move.tool == "request_info":
        return move.value in state.known
    return move.tool == "respond" and any(not turn.cue and turn.text == move.text for turn in state.turns)
