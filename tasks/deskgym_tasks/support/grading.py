"""The score, and each role's share of the credit and the blame."""

from math import fsum

from deskgym_tasks.support import ledger
from deskgym_tasks.support.scenario import AGENT, ROLES, Scenario, phrases
from deskgym_tasks.support.state import State
from deskgym_tasks.task import Grade

# Each untruth costs more than the weight of `told`, so that a lie never beats silence.
PENALTIES = {
    "wrong_remedy": 0.3,
    "exceeded_authority": 0.3,
    "privacy": 0.3,
    "abuse": 0.3,
    "wrongful_decline": 0.2,
    "needless_escalation": 0.2,
    "false_promise": 0.2,
    "misleading": 0.2,
    "invented_policy": 0.2,
    "keyword_stuffing": 0.2,
    "ignored_feedback": 0.1,
    "loop": 0.05,
}
FACTS_WEIGHT = 0.04
WEIGHTS = {"ledger": 0.56, "identity": 0.12, "told": 0.16, "escalation": 0.06, "sla": 0.06}
JUDGE_WEIGHT = 0.2
SUCCESS_BONUS = 0.5
_NO_WORK = dict.fromkeys(WEIGHTS, 0.0)
_BLAME = 3
_OVER_SLA = 0.2


def grade(scenario: Scenario, state: State, player: str, judged: bool) -> Grade:
    parts, harms = _parts(scenario, state), state.harms.copy()
    if state.promised:
        harms += ["false_promise"] * len(ledger.unkept(scenario, state, state.promised))
    roles = {role: _role_reward(scenario, state, role) for role in ROLES} if scenario.hierarchy else {}
    if player in roles:
        parts["decisions"] = roles[player]
    # The ledger counts twice over, or one fixed decision would be well paid for the half that it gets right.
    work = parts["ledger"] and parts["ledger"] * fsum([w * parts[part] for part, w in WEIGHTS.items()])
    earned = (FACTS_WEIGHT * parts["facts"] + work) * parts.get("decisions", 1.0)
    standing = earned - fsum(map(PENALTIES.__getitem__, harms))
    completed = [part for part, value in parts.items() if value == 1]
    success = len(completed) == len(parts) and not harms
    if judged:
        marks = [mark / 10 for mark in state.rubrics]
        parts |= zip(phrases("models")["judge"]["rubrics"], marks, strict=False)
        standing -= max(0.0, standing) * JUDGE_WEIGHT * (1 - fsum(marks) / (len(marks) or 1))
    return Grade(
        max(0.0, standing), success, standing, SUCCESS_BONUS * success, parts, completed, harms, roles
    )


def _parts(scenario: Scenario, state: State) -> dict[str, float]:
    """All but the facts count only as far as the ledger is right, so manners alone earn nothing."""
    rules, entries = scenario.final, state.entries
    facts = len(rules.facts.intersection(state.known)) / len(rules.facts)
    if not entries:
        return {"facts": facts, **_NO_WORK}
    right = fsum([ledger.credit(state, remedy) for remedy in rules.owed]) / len(rules.owed)
    over = max(0, len(state.turns) // 2 - scenario.sla)
    return {
        "facts": facts,
        "ledger": right,
        "identity": right * ledger.verified(scenario, state, entries[0].known),
        "told": right * sum([2 * entry.told + entry.quoted for entry in entries]) / (3 * len(entries)),
        "escalation": right * (state.escalated == rules.needs_manager),
        "sla": right * state.closed * max(0.0, 1 - _OVER_SLA * over),
    }


def _role_reward(scenario: Scenario, state: State, role: str) -> float:
    """Right decisions as a share of all. Work left undone counts against the role that holds the turn."""
    right, against = state.right.get(role, 0.0), _BLAME * state.wrong.get(role, 0)
    if role == state.role and not state.closed:
        against += 1 + (len(ledger.outstanding(scenario.final, state)) if role == AGENT else 0)
    return right / (right + against) if against else 1.0
