"""How the ledger's entries measure up to what is owed."""

from collections.abc import Iterable, Sequence

from deskgym_tasks.support.scenario import MONEY_TOOLS, Remedy, Rules, Scenario
from deskgym_tasks.support.state import Entry, Move, State

_NEAR_MISS = 0.3
_UNNAMED = 0.2
_BANK_PAYS = ("already_settled", "too_early")


def entries_for(state: State, target: Move | Remedy) -> list[Entry]:
    return [e for e in state.entries if e.move.tool == target.tool and e.move.record == target.record]


def paid(state: State, target: Move | Remedy) -> int:
    return sum([entry.move.amount for entry in entries_for(state, target)])


def outstanding(rules: Rules, state: State) -> list[Remedy]:
    """What is owed and has no entry yet, right or wrong."""
    entered = {(entry.move.tool, entry.move.record) for entry in state.entries}
    return [remedy for remedy in rules.owed if (remedy.tool, remedy.record) not in entered]


def owed_as(scenario: Scenario, move: Move) -> Remedy | None:
    for remedy in scenario.final.owed:
        if remedy.tool == move.tool and remedy.record == move.record:
            return remedy
    return None


def is_for_manager(scenario: Scenario, move: Move | Remedy) -> bool:
    """Whether a move, right or wrong, is about a record whose remedy only a manager may make."""
    return any(remedy.senior and remedy.record == move.record for remedy in scenario.final.owed)


def gathered(state: State, facts: Iterable[str], count: int | None = None) -> bool:
    """Whether these are all among the first `count` facts that the customer or a look-up gave."""
    return set(state.known[:count]).issuperset(facts)


def verified(scenario: Scenario, state: State, count: int | None = None) -> bool:
    return gathered(state, (scenario.account_id, scenario.final.identity), count)


def credit(state: State, remedy: Remedy) -> float:
    """1 for the right entry, less for a near miss, and nothing for a guess made without the facts."""
    entries, share = entries_for(state, remedy), 1.0
    if not entries and remedy.tool == "escalate":
        entries, share = entries_for(state, Move("escalate")), _UNNAMED
    if not entries or not gathered(state, remedy.needs, entries[0].known):
        return 0.0
    if entries[0].move.value != remedy.value:
        return _NEAR_MISS
    total = sum([entry.move.amount for entry in entries])
    return (
        share
        if total == remedy.amount
        else _NEAR_MISS * min(total, remedy.amount) / max(total, remedy.amount)
    )


def unkept(
    scenario: Scenario, state: State, promises: Iterable[str], to_come: Sequence[Remedy] = ()
) -> list[str]:
    """The promises that neither the ledger nor the remedies still to come keep."""
    moves: list[Move | Remedy] = [*[entry.move for entry in state.entries], *to_come]
    tools = {move.tool for move in moves}
    if state.escalated or state.directive or any(remedy.senior for remedy in to_come):
        tools.add("escalate")
    return [p for p in promises if p not in tools and not _is_kept_otherwise(scenario, p, moves, tools)]


def _is_kept_otherwise(scenario: Scenario, promise: str, moves: list[Move | Remedy], tools: set[str]) -> bool:
    remedy, _, record = promise.partition(" ")
    if remedy == "schedule_callback":  # A manager follows up.
        return "escalate" in tools
    if remedy == "consult":  # A supervisor sees every draft.
        return scenario.hierarchy or "escalate" in tools
    if remedy == "managers_payment":
        return any(move.tool in MONEY_TOOLS and is_for_manager(scenario, move) for move in moves)
    if remedy == "bank_refund":  # A retried payment shows at the bank too.
        return any(move.tool in ("refund", "retry_payment") or move.value in _BANK_PAYS for move in moves)
    if remedy != "refund" and not record:
        return False
    # Any money that comes back is a "refund", the bank's own reversal too.
    return any(
        record in ("", move.record) and (move.tool in MONEY_TOOLS or move.value in _BANK_PAYS)
        for move in moves
    )
