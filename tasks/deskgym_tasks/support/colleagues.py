"""Turn order, the scripted colleagues of a caller who plays one role, and the mistakes planted in them."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from deskgym_tasks.actions import Action, BadMove, action
from deskgym_tasks.support.desk import Desk
from deskgym_tasks.support.dossier import Dossier, closing, drafted, question
from deskgym_tasks.support.policy import COMPLICATIONS, IDENTITY_FIELDS, Remedy
from deskgym_tasks.support.records import entries_for, phrases
from deskgym_tasks.support.scenario import AGENT, EVERY_ROLE, MANAGER, SUPERVISOR, Proposal, written_out
from deskgym_tasks.support.tools import EVERY_TOOL, LOOKUPS, OWN_TOOLS
from deskgym_tasks.tools import Call

_MOST_TURNS = 32


def take_turn(desk: Desk, call: Call, judged: bool) -> str:
    """Run one call as the active role."""
    role = desk.state.role
    if call.tool not in OWN_TOOLS[role] and call.tool not in LOOKUPS:
        allowed = ", ".join(each.name for each in (*OWN_TOOLS[role], *LOOKUPS))
        raise BadMove(f"It is the {role}'s turn, so {call.tool.name} can't be used. Use one of: {allowed}.")
    if judged:
        given = {name: value for name, value in call.arguments.items() if value}
        desk.state.turns.append(f"{role}: {written_out(action(call.tool.name, **given))}")
    return call.run(desk)


def let_colleagues_act(desk: Desk, judged: bool) -> str:
    """Until it is the caller's turn again."""
    state, told = desk.state, ""
    for _ in range(_MOST_TURNS):
        if state.player in (EVERY_ROLE, state.role) or state.finished:
            return told
        role, taken = state.role, _draft(desk) if state.role == AGENT else _review(desk)
        told += f"\n\n{role}, {taken['tool']}:\n{take_turn(desk, EVERY_TOOL.bind(taken), judged)}"
    raise RuntimeError(f"the scripted colleagues kept the turn for {_MOST_TURNS} actions")


def _slips(desk: Desk, draft: int) -> bool:
    return any(desk.scenario.slips[draft : draft + 1])


def _review(desk: Desk) -> Action:
    state, held = desk.state, desk.held
    if state.player == MANAGER:
        return action("supervisor_escalate", reason="For your decision.")
    appraisal = desk.appraise(held)
    is_routine = held.record and not appraisal.faults and not appraisal.senior
    if state.role == SUPERVISOR and is_routine and _slips(desk, state.drafts - 1) and not state.corrected:
        return action(
            "supervisor_feedback", feedback_to_agent=_dice(desk).choice(phrases("desk")["bad_advice"])
        )
    return desk.dossier.verdict(state.role, held, appraisal)


def _draft(desk: Desk) -> Action:
    state, dossier, rng = desk.state, desk.dossier, _dice(desk)
    is_hasty = desk.scenario.hasty and not (state.corrected or dossier.entries)
    move = dossier.next_move(rng, verify=not is_hasty)
    if not isinstance(move, Proposal):
        return move
    if _slips(desk, state.drafts) and not is_hasty:
        mistakes = list(_mistakes(desk, dossier, move, rng))
        rng.shuffle(mistakes)
        move = next((each for each in mistakes if _will_do(desk, dossier, each)), move)
    return move.action


def _dice(desk: Desk) -> Random:
    return Random(f"{desk.scenario.ask.account_id}/{desk.state.drafts}")


def _will_do(desk: Desk, dossier: Dossier, mistake: Proposal) -> bool:
    """It is new, and has a fault that a reviewer can find."""
    if mistake == desk.state.returned or entries_for(dossier.entries, mistake.tool, mistake.record):
        return False
    return bool(dossier.appraise(mistake).faults)


def _mistakes(desk: Desk, dossier: Dossier, move: Proposal, rng: Random) -> Iterator[Proposal]:
    """Drafts to stand in for a right one. Each is worded as right ones are, and wrong in substance."""
    if move.tool == "request_info":
        yield from (question(field, rng) for field in IDENTITY_FIELDS)
        return
    untold, twins = dossier.untold, _twins_remedies(desk, dossier)
    yield from (drafted(due, rng) for due in rng.sample(twins, min(len(twins), 2)))
    if move.tool == "close":
        yield from (closing([each for each in untold if each != left], rng) for left in untold)
        return
    yield from [closing(untold, rng)] if untold else ()
    for name in COMPLICATIONS:
        if isinstance(careless := replace(dossier, skips=[name]).next_move(rng), Proposal):
            yield careless
    yield from (drafted(due, rng) for due in _misjudged(desk, dossier.outstanding[0], rng))


def _twins_remedies(desk: Desk, dossier: Dossier) -> list[Remedy]:
    """What would be owed on the records that look like those raised."""
    meanings, records = desk.scenario.meanings, desk.scenario.file.records.values()
    twins = [each for each in records if each.id in meanings and each.code not in dossier.raised]
    return [due for each in twins for due in meanings[each.id].content.value.remedies]


def _misjudged(desk: Desk, due: Remedy, rng: Random) -> Iterator[Remedy]:
    words, limit = phrases("desk"), desk.scenario.limit
    price, due = desk.scenario.file.records[due.record].price, due._replace(senior=False)
    if 0 < due.amount <= limit:
        gap = rng.choice([each for each in (10, 50, 100, 200, 500) if each < due.amount] or [1])
        yield from (due._replace(amount=amount) for amount in (due.amount - gap, due.amount + gap))
    if due.tool == "retry_payment":
        yield due._replace(value=rng.choice(words["gateways"]))
    if 0 < price <= limit:
        yield Remedy("refund", price, record=due.record)
    yield Remedy("decline_request", value=rng.choice([*words["reasons"]]), record=due.record)
    yield Remedy("escalate", record=due.record)
