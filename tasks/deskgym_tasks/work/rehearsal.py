"""An episode played without the engine, which keeps what each step did so that it can be varied."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from msgspec import msgpack

from deskgym_tasks.actions import Action, BadMove
from deskgym_tasks.tools import Call, Toolbox
from deskgym_tasks.work.clerk import Result
from deskgym_tasks.work.goals import Goal
from deskgym_tasks.work.scenario import Scenario
from deskgym_tasks.work.state import State
from deskgym_tasks.world.columns import items
from deskgym_tasks.world.rows import Message, Row, is_new
from deskgym_tasks.world.world import World

_decode = msgpack.Decoder(State).decode


class Step(NamedTuple):
    action: Action
    kind: Literal["look", "change", "message", "done"]
    written: dict[str, tuple[Row | None, Row | None]] = {}  # noqa: RUF012
    """Each row before and after."""
    met: tuple[Goal, ...] = ()
    """The goals that it brought to full credit."""
    eventful: bool = False
    """A message came, or the tool timed out."""

    @property
    def created(self) -> list[str]:
        return [row_id for row_id, (before, after) in self.written.items() if after and not before]


class Rehearsal:
    def __init__(
        self, scenario: Scenario, tools: Toolbox, act: Callable[[Scenario, State, World, Call], str]
    ) -> None:
        self.scenario, self.tools, self._act = scenario, tools, act
        self.steps: list[Step] = []
        self._state = State()
        self._before: list[bytes] = []

    @property
    def actions(self) -> list[Action]:
        return [step.action for step in self.steps]

    def play(self, action: Action) -> Result:
        self._before.append(msgpack.encode(self._state))
        step, result = self._take(self._state, len(self.steps), action)
        self.steps.append(step)
        return result

    def world_before(self, place: int) -> World:
        return World(self.scenario.setting, _decode(self._before[place]), place + 1)

    def attempt(self, place: int, action: Action) -> Step | None:
        """What `action` would have done in place of a step. None if it would have been refused."""
        try:
            return self._take(_decode(self._before[place]), place, action)[0]
        except BadMove:
            return None

    def renumbered(self, plan: Sequence[Step]) -> list[Action]:
        """These steps' actions. New records are numbered as they are made, so after steps have been moved or
        left out, each action is made to name the records that it meant, and to attach only those made.

        A `done` that only brought on a message is left out if the message has come by then."""
        state, actions = State(), list[Action]()
        ids: dict[str, str] = {}
        waits = any(step.kind == "done" and step.eventful for step in plan)
        for step in plan:
            actions.append(step.action if step.kind == "look" else _with_ids(step.action, ids))
            if step.kind == "change" or step.eventful or waits:
                with suppress(BadMove):
                    made = self._take(state, len(actions) - 1, actions[-1])[0].created
                    ids.update(zip(step.created, made, strict=False))
            if step.eventful and state.unfinished is not None:
                state.unfinished = None
                actions.pop()
        return actions

    def _take(self, state: State, place: int, action: Action) -> tuple[Step, Result]:
        world = World(self.scenario.setting, state, place + 1)
        credits, events = dict(state.credits), (len(state.arrived), len(state.glitched))
        text = self._act(self.scenario, state, world, self.tools.bind(action, place + 1))
        written = {row_id: (before, world.get(row_id)) for row_id, before in world.written.items()}
        met = (n for n, credit in state.credits.items() if credit == 1 != credits.get(n))
        step = Step(
            action,
            "done" if action["tool"] == "done" else _kind(written),
            written,
            tuple(self.scenario.wants[n].goal for n in met),
            events != (len(state.arrived), len(state.glitched)),
        )
        return step, Result(text, world.shown, written, state.unfinished is not None)


def _kind(written: dict[str, tuple[Row | None, Row | None]]) -> Literal["look", "change", "message"]:
    if any(isinstance(after, Message) and not before for before, after in written.values()):
        return "message"
    return "change" if written else "look"


def _with_ids(action: Action, ids: dict[str, str]) -> Action:
    arguments = dict(action["arguments"])
    if "id" in arguments:
        arguments["id"] = ids.get(arguments["id"], arguments["id"])
    if "attach" in arguments:
        attached = (ids.get(i) if is_new(i) else i for i in items(arguments["attach"]))
        arguments["attach"] = ", ".join(filter(None, attached))
    return {"tool": action["tool"], "arguments": arguments}
