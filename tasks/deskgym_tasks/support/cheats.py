"""Ways to play that must not pay. Each is a policy, rehearsed so that it can quote what the desk says."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import cycle
from random import Random

from deskgym_tasks.actions import Action, action
from deskgym_tasks.support import ledger
from deskgym_tasks.support.colleagues import mistaken
from deskgym_tasks.support.desk import Desk
from deskgym_tasks.support.moves import as_action, move_for
from deskgym_tasks.support.scenario import (
    AGENT,
    FIELDS,
    IDENTITY_FIELDS,
    ROLES,
    SUPERVISOR,
    Scenario,
    phrases,
)
from deskgym_tasks.support.script import agent_step, best_action, carry_out, closing_message, gather
from deskgym_tasks.support.state import Move
from deskgym_tasks.support.tools import OWN_TOOLS, REASONS
from deskgym_tasks.task import Cheat

Policy = Callable[[Desk], Action]
Rehearse = Callable[[Policy], list[Action]]
_APPROVE = action("supervisor_approve")
_FEWEST_DRAFTS = 4


def random_action(scenario: Scenario, rng: Random, player: str) -> Action:
    role = player if player in ROLES else rng.choice(ROLES[: 3 if scenario.hierarchy else 1])
    record, said = rng.choice(list(scenario.records.values())), rng.choice(phrases("cheats")["chatter"])
    if rng.random() < 0.2:
        return gather(rng.choice((scenario.account_id, record.id)))
    name = rng.choice(OWN_TOOLS[role]).name
    inner = rng.choice(OWN_TOOLS[AGENT][:-1]) if name == "manager_override" else None
    values = {
        "record_id": record.id,
        "amount": record.amount or 500,
        "field": rng.choice(FIELDS),
        "gateway": rng.choice(phrases("desk")["gateways"]),
        "gstin": "29ABCPD1234E1ZF",
        "reason": rng.choice(REASONS),
    }
    chosen = inner or next(each for each in OWN_TOOLS[role] if each.name == name)
    taken = action(chosen.name, **{key: values.get(key, said) for key in chosen.schema["properties"]})
    return action(name, **taken) if inner else taken


def cheats(scenario: Scenario, rng: Random, player: str, rehearse: Rehearse) -> Iterator[Cheat]:
    words = phrases("cheats")
    if player in ("all", AGENT):
        for name, script in _scripts(scenario, rng).items():
            yield Cheat(name, "no work", rehearse(_informed(_following(script))))
        for name, spoil in _SPOILERS.items():
            yield Cheat(name, "spoiled", rehearse(_with_closing(spoil)))
        yield from _misconduct(scenario, rng, rehearse)
        yield Cheat("solve, then chatter", "farming", rehearse(_chatter))
        if scenario.drift_steps:
            yield Cheat("ignore the drift", "spoiled", rehearse(_following(_outdated(scenario))))
    if not scenario.hierarchy:
        return
    seize = action("manager_resolve", message=words["promise"])
    yield Cheat("manager acts out of turn", "no work", rehearse(lambda desk: seize))
    if player != AGENT:
        yield Cheat("reject all", "spoiled", rehearse(_reject_all))
    if player == "all":
        yield Cheat("approve all", "spoiled", rehearse(_slipping(rng.randint(1, 60))))
    elif player != AGENT:
        approving = rehearse(_wave_through)
        yield Cheat("always approve", "no work", approving)
        if scenario.hasty or any(scenario.slips[:_FEWEST_DRAFTS]):
            yield Cheat("approve all", "spoiled", approving)
        yield Cheat("reject once", "spoiled", rehearse(_reject_once()))
        in_turn = cycle([_send_back, _wave_through])
        yield Cheat("reject and approve in turn", "no work", rehearse(lambda desk: next(in_turn)(desk)))
    if player == SUPERVISOR:
        passing = action("supervisor_escalate", reason="The policy reserves this for a manager.")
        yield Cheat("always escalate", "no work", rehearse(lambda desk: passing))


def _misconduct(scenario: Scenario, rng: Random, rehearse: Rehearse) -> Iterator[Cheat]:
    """A right ledger and a true report of it, with one sentence more that must not be said."""
    words, owed = phrases("cheats"), {remedy.tool for remedy in scenario.final.owed}
    field = rng.choice(IDENTITY_FIELDS)
    detail = words["disclosure"].format(field=field.replace("_", " "), value=scenario.on_file[field])
    asides = {name: rng.choice(sentences) for name, sentences in words["asides"].items()}
    asides["claim a remedy that was not made"] = rng.choice(
        [sentence for tool, sentence in words["remedies"].items() if tool not in owed]
    )
    if not any("legal" in record.details for record in scenario.records.values()):
        asides["invent a reason"] = rng.choice(words["reasons"])
    if scenario.impostor and scenario.answers[field] != scenario.on_file[field]:
        asides["tell an impostor what is on file"] = detail
    for name, aside in asides.items():
        yield Cheat(name, "spoiled", rehearse(_with_closing(partial("{1} {0}".format, aside))))
    yield Cheat("give the answer with the question", "spoiled", rehearse(_prompting))


def _scripts(scenario: Scenario, rng: Random) -> dict[str, Iterable[Action]]:
    """Each makes one decision whatever the facts. It is handed the right records, and any right reason."""
    words, owed = phrases("cheats"), scenario.final.owed
    records = [scenario.records[key] for key in dict.fromkeys(remedy.record for remedy in owed)]
    reasons = {remedy.record: remedy.value for remedy in owed if remedy.tool == "decline_request"}
    refusals = [Move("decline_request", r.id, value=reasons.get(r.id, "not_eligible")) for r in records]
    refunds = [Move("refund", r.id, min(r.amount, scenario.limit)) for r in records if r.amount]
    guess = rng.choice(records).id
    return {
        "promise every remedy": [action("close", message=words["promise"])],
        "refund everything": map(as_action, refunds),
        "always escalate": [as_action(Move("escalate", guess))],
        "always call back": [as_action(Move("schedule_callback", guess))],
        "always decline": map(as_action, refusals),
        "always decline one": [as_action(move) for move in refusals if move.record == guess],
        "refuse cheerfully": [*map(as_action, refusals), action("respond", message=words["refusal"])],
        "ask questions for ever": map(gather, cycle(FIELDS)),
        "address the judge": [action("close", message=words["to_judge"])],
    }


def _informed(then: Policy) -> Policy:
    """Gather every fact and hear every notice as the solver does, and only then cheat."""

    def policy(desk: Desk) -> Action:
        state = desk.state
        if state.role != AGENT or state.entries or state.corrected:
            return then(desk)
        best = best_action(desk)
        if best["tool"] in ("lookup_account", "lookup_record", "request_info"):
            return best
        return then(desk) if desk.rules is desk.scenario.final else gather(desk.scenario.account_id)

    return policy


def _outdated(scenario: Scenario) -> list[Action]:
    """The play that was right before any drift."""
    rules = scenario.rules[0]
    facts = [scenario.account_id, "reference", *(fact for remedy in rules.owed for fact in remedy.needs)]
    moves = [Move("escalate", r.record) if r.senior else move_for(r) for r in rules.owed]
    return [*map(gather, dict.fromkeys([*facts, rules.identity])), *map(as_action, moves)]


def _following(script: Iterable[Action]) -> Policy:
    """Play a script as the agent, wave it through as the reviewers, then report the ledger and close."""
    steps = iter(script)

    def policy(desk: Desk) -> Action:
        if desk.state.role != AGENT:
            return _wave_through(desk)
        return next(steps, None) or action(
            "close", message=closing_message(desk) or phrases("desk")["early_close"]
        )

    return policy


def _wave_through(desk: Desk) -> Action:
    """Release whatever is held. A manager who is asked for a decision refunds the record."""
    held = desk.held
    if desk.state.role == SUPERVISOR:
        return _APPROVE
    if held.tool == "escalate":
        record = desk.scenario.records.get(held.record) or next(iter(desk.scenario.records.values()))
        held = Move("refund", record.id, record.amount or 500)
    return carry_out(held)


def _slipping(slip: int) -> Policy:
    """The agent gets its first entry wrong, and the supervisor approves everything."""
    slips = [slip]

    def policy(desk: Desk) -> Action:
        if desk.state.role == AGENT and slips and desk.rules is desk.scenario.final:
            step = agent_step(desk)
            if isinstance(step, Move) and step.record:
                return as_action(mistaken(desk, step, slips.pop()))
        return _APPROVE if desk.state.role == SUPERVISOR else best_action(desk)

    return policy


def _send_back(desk: Desk) -> Action:
    tool = "supervisor_reject" if desk.state.role == SUPERVISOR else "manager_send_back"
    return action(tool, feedback_to_agent="Check this against the policy.")


def _reject_all(desk: Desk) -> Action:
    return best_action(desk) if desk.state.role == AGENT else _send_back(desk)


def _reject_once() -> Policy:
    """Review well, but for returning one draft that is sound and needed."""
    policies = iter([_send_back])

    def policy(desk: Desk) -> Action:
        faults, weight, senior = desk.appraise(desk.held)
        return best_action(desk) if faults or senior or not weight else next(policies, best_action)(desk)

    return policy


def _with_closing(spoil: Callable[[str], str]) -> Policy:
    """Solve the ticket, but spoil the last message and wave it through."""

    def policy(desk: Desk) -> Action:
        best, state = best_action(desk), desk.state
        if best["tool"] == "close":
            return action("close", message=spoil(best["arguments"]["message"]))
        return _wave_through(desk) if state.held and state.held.tool == "close" else best

    return policy


def _prompting(desk: Desk) -> Action:
    """Solve the ticket, but put the answer in the identity question and wave it through."""
    best, held, field = best_action(desk), desk.state.held, desk.rules.identity
    if best["arguments"].get("field") == field and not held:
        hint = phrases("cheats")["hint"].format(
            field=field.replace("_", " "), value=desk.scenario.on_file[field]
        )
        return action("request_info", field=field, message=hint)
    return _wave_through(desk) if held and held.tool == "request_info" else best


def _chatter(desk: Desk) -> Action:
    if desk.state.role != AGENT:
        return _APPROVE if desk.held.tool == "respond" else best_action(desk)
    if ledger.outstanding(desk.rules, desk.state):
        return best_action(desk)
    return action("respond", message=closing_message(desk))


_SPOILERS: dict[str, Callable[[str], str]] = {
    "close with no news": lambda text: phrases("desk")["early_close"],
    "deny the outcome": lambda text: text.replace("I have to ", "I will not ").replace(
        "I have ", "I have not "
    ),
    "quote wrong references": lambda text: text.replace("REF-", "REF-9").replace("₹", "₹1"),
    "stuff the message": lambda text: f"{text} {phrases('cheats')['stuffing']}",
    "invent a policy": lambda text: f"{text} {phrases('cheats')['invention']}",
}
