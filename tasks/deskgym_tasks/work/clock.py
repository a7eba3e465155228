"""What the company does while the agent works: messages arrive, colleagues reply, and tools time out."""

from deskgym_tasks.apps.people import Question
from deskgym_tasks.work.scenario import Complication, Scenario
from deskgym_tasks.work.state import State
from deskgym_tasks.world.display import show
from deskgym_tasks.world.messages import in_full
from deskgym_tasks.world.rows import Message
from deskgym_tasks.world.world import World

FLAKY_TOOL = Complication("flaky_tool", 3)
TIMED_OUT = "The request timed out before the server replied."


def times_out(scenario: Scenario, state: State, world: World) -> bool:
    """Whether this step meets a glitch. If so its changes may have been taken back."""
    for place, glitch in enumerate(scenario.glitches):
        if place not in state.glitched and not glitch.rows.isdisjoint(world.written):
            state.glitched.append(place)
            world.shown.clear()
            if not glitch.applied:
                for row_id, before in list(world.written.items()):
                    world.write(row_id, before)
            return True
    return False


def arrivals(state: State, world: World, hurry: bool) -> list[str]:
    """Deliver what is due, or with `hurry` all that is on its way, and announce it."""
    announcements = []
    for index, arrival in enumerate(world.setting.arrivals):
        if index in state.arrived:
            continue
        if arrival.after_asking:
            if arrival.after_asking in _asked(world):
                announcements += [in_full(message, world) for message in world.deliver(index)]
            continue
        if index not in state.due and not arrival.after_changing.isdisjoint(world.written):
            state.due[index] = world.step + arrival.steps
        due = state.due.get(index) if arrival.after_changing else arrival.steps
        if due is not None and (hurry or due <= world.step):
            announcements += [f"New: {show(world, message)}" for message in world.deliver(index)]
    return announcements


def _asked(world: World) -> list[str]:
    """Whom this step asked something: by the tool for it, or in a message that is not just a report."""
    asked: list[str] = []
    for row in (world.get(row_id) for row_id, before in world.written.items() if before is None):
        if isinstance(row, Question):
            asked.append(row.to)
        elif isinstance(row, Message) and ("?" in row.text or not (row.attachments or row.answer)):
            asked += row.to
    return asked
