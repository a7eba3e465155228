"""Turn order: one action by the caller, then the scripted colleagues' until it is the caller's turn again."""

from deskgym_tasks.actions import BadMove
from deskgym_tasks.support.colleagues import colleague_action
from deskgym_tasks.support.desk import Desk
from deskgym_tasks.support.moves import shown
from deskgym_tasks.support.scenario import AGENT
from deskgym_tasks.support.tools import EVERY_TOOL, LOOKUPS, OWN_TOOLS
from deskgym_tasks.tools import Call

_MOST_TURNS = 32


def take_turn(desk: Desk, call: Call, logged: bool) -> str:
    """Run one call as the active role. A judge needs the actions `logged`."""
    role = desk.state.role
    if call.tool not in OWN_TOOLS[role] and call.tool not in LOOKUPS:
        allowed = ", ".join(each.name for each in (*OWN_TOOLS[role], *LOOKUPS))
        raise BadMove(f"It is the {role}'s turn, so {call.tool.name} can't be used. Use one of: {allowed}.")
    text = call.run(desk)
    if logged:
        desk.state.log.append(f"{role}: {shown({'tool': call.tool.name, 'arguments': call.arguments})}")
    return text + desk.count_action() if role == AGENT else text


def let_colleagues_act(desk: Desk, logged: bool) -> str:
    state, told = desk.state, ""
    for _ in range(_MOST_TURNS):
        if desk.player in ("all", state.role) or state.closed:
            return told
        role, taken = state.role, colleague_action(desk)
        told += f"\n\n{role}, {taken['tool']}:\n{take_turn(desk, EVERY_TOOL.bind(taken), logged)}"
    raise RuntimeError(f"the scripted colleagues kept the turn for {_MOST_TURNS} actions")
