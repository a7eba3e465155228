"""What the office does while the agent works: messages arrive, colleagues reply, and tools time out."""

from collections.abc import Sequence
from dataclasses import dataclass

from deskgym_tasks.apps.people import Question
from deskgym_tasks.office.scenario import Complication, Scenario
from deskgym_tasks.office.state import State
from deskgym_tasks.office.values import Answer, is_answer
from deskgym_tasks.world.rows import Message, Row
from deskgym_tasks.world.setting import Arrival
from deskgym_tasks.world.world import World

FLAKY_TOOL = Complication(
    "flaky_tool", 3, about="A change times out, and was not made. Look-alike: it was made."
)
TIMED_OUT = "The request timed out before the server replied."


@dataclass(frozen=True)
class Changing:
    """An arrival's trigger: the first change to any of these rows."""

    ids: frozenset[str]

    def __call__(self, world: World) -> bool:
        return not self.ids.isdisjoint(world.written)


@dataclass(frozen=True)
class Sending:
    """An arrival's trigger: a message to this reader, with any record or answer that is given here."""

    reader: str
    attached: str = ""
    answer: Answer | None = None

    def __call__(self, world: World) -> bool:
        sent = (world.get(row_id) for row_id, before in world.written.items() if before is None)
        return any(isinstance(each, Message) and self._is_met_by(world, each) for each in sent)

    def _is_met_by(self, world: World, message: Message) -> bool:
        has_record = self.attached in ("", *(each.id for each in message.attachments))
        has_answer = self.answer is None or is_answer(world, message.answer, self.answer)
        return self.reader in message.to and has_record and has_answer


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


def deliveries(state: State, world: World, hurry: bool) -> list[tuple[Arrival, Sequence[Row]]]:
    """Deliver what is due, or with `hurry` all that is on its way."""
    delivered, day = [], world.day
    for index, arrival in enumerate(world.setting.arrivals):
        if index in state.arrived or arrival.day > day:
            continue
        if arrival.after_asking:
            due = world.step if arrival.after_asking in _asked(world) else None
        elif arrival.after:
            if index not in state.due and arrival.after(world):
                state.due[index] = world.step + arrival.steps
            due = state.due.get(index)
        else:
            due = world.morning + arrival.steps if arrival.day == day else 0
        if due is not None and (hurry or due <= world.step):
            delivered.append((arrival, world.deliver(index)))
    return delivered


def _asked(world: World) -> list[str]:
    """Whom this step asked something: by the tool for it, or in a message that is not just a report."""
    asked: list[str] = []
    for row in (world.get(row_id) for row_id, before in world.written.items() if before is None):
        if isinstance(row, Question):
            asked.append(row.to)
        elif isinstance(row, Message) and ("?" in row.text or not (row.attachments or row.answer)):
            asked += row.to
    return asked
