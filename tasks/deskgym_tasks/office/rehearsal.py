"""An episode played without the engine, which keeps what each step did so that it can be varied."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from msgspec import msgpack

from deskgym_tasks.actions import Action, BadMove, action
from deskgym_tasks.office.clerk import Result
from deskgym_tasks.office.goals import Goal
from deskgym_tasks.office.scenario import Scenario
from deskgym_tasks.office.state import State
from deskgym_tasks.world.columns import items
from deskgym_tasks.world.rows import Message, Row
from deskgym_tasks.world.world import World

if TYPE_CHECKING:
    from deskgym_tasks.office.task import OfficeTask


class Step(NamedTuple):
    action: Action
    kind: Literal["look", "change", "message", "done"]
    written: dict[str, tuple[Row | None, Row | None]] = {}  # noqa: RUF012
    """Each row before and after."""
    met: tuple[Goal, ...] = ()
    """The goals that it brought to full credit."""
    eventful: bool = False
    """A message came, or the tool timed out."""
    final: bool = False
    """It ended the episode."""

    @property
    def created(self) -> list[str]:
        return [row_id for row_id, (before, after) in self.written.items() if after and not before]


def leaving(task: "OfficeTask[Any, Any]") -> list[Action]:
    """The first is refused if a message is still on its way."""
    return [action(task.finish.name)] * 2 if task.finish else []


class Rehearsal:
    def __init__(self, task: "OfficeTask[Any, Any]", scenario: Scenario) -> None:
        self.task, self.scenario = task, scenario
        self.steps: list[Step] = []
        self._state: State = task.start(scenario)
        self._before: list[bytes] = []

    @property
    def actions(self) -> list[Action]:
        return [step.action for step in self.steps]

    def play(self, action: Action) -> Result:
        self._before.append(msgpack.encode(self._state))
        step, result = self._take(self._state, len(self.steps), self.task.in_own_words(action))
        self.steps.append(step)
        return result._replace(view=self.task.view(self.scenario, self._state))

    def world_before(self, place: int) -> World:
        return World(self.scenario.setting, self._state_before(place), place + 1)

    def attempt(self, place: int, action: Action) -> Step | None:
        """What `action` would have done in place of a step. None if it would have been refused."""
        try:
            return self._take(self._state_before(place), place, self.task.in_own_words(action))[0]
        except BadMove:
            return None

    def finishing(self, actions: Iterable[Action]) -> list[Action]:
        """These actions, and whatever then ends the episode."""
        return [*map(self.task.in_own_words, actions), *leaving(self.task)]

    def renumbered(self, plan: Sequence[Step]) -> list[Action]:
        """These steps' actions. New records are numbered as they are made, so after steps have been moved or
        left out, each action is made to name the records that it meant, and to attach only those made.

        A `done` that only brought on a message is left out if the message has come by then."""
        state, actions, shown = self.task.start(self.scenario), list[Action](), self.scenario.setting.shown
        made = [row_id for step in (*self.steps, *plan) for row_id in step.created]
        ids = {spelling: "" for row_id in made for spelling in (row_id, shown(row_id))}
        # A company's many reads change nothing, so they need playing only to pass the time.
        reads_matter = self.scenario.setting.shown_ids or any(s.kind == "done" and s.eventful for s in plan)
        for step in plan:
            actions.append(_with_ids(self.task.in_own_words(step.action), ids))
            if step.kind != "look" or step.eventful or reads_matter:
                with suppress(BadMove):
                    now = self._take(state, len(actions) - 1, actions[-1])[0].created
                    for old, new in zip(step.created, now, strict=False):
                        ids[old] = ids[shown(old)] = shown(new)
            if step.kind == "done" and step.eventful and state.finished:
                state.finished = False
                actions.pop()
        return actions

    def _state_before(self, place: int) -> State:
        state: State = msgpack.decode(self._before[place], type=self.task.state_type)
        return state

    def _take(self, state: State, place: int, action: Action) -> tuple[Step, Result]:
        task, world = self.task, World(self.scenario.setting, state, place + 1)
        credits, events = dict(state.credits), (len(state.arrived), len(state.glitched))
        call = task.tools.bind(action, place + 1)
        text, finished = task.respond(self.scenario, state, world, call), task.finished(self.scenario, state)
        written = {row_id: (before, world.get(row_id)) for row_id, before in world.written.items()}
        met = (n for n, credit in state.credits.items() if credit == 1 != credits.get(n))
        step = Step(
            action,
            "done" if call.tool is task.finish else _kind(written),
            written,
            tuple(self.scenario.wants[n].goal for n in met),
            events != (len(state.arrived), len(state.glitched)),
            finished,
        )
        return step, Result(text, world.shown, written, finished)


def _kind(written: dict[str, tuple[Row | None, Row | None]]) -> Literal["look", "change", "message"]:
    if any(isinstance(after, Message) and not before for before, after in written.values()):
        return "message"
    return "change" if written else "look"


def _with_ids(call: Action, ids: dict[str, str]) -> Action:
    """`ids` has each of the agent's own rows, with the id that it now has: blank until it is made."""
    arguments = dict(call["arguments"])
    for name, value in arguments.items():
        if name == "attach":
            arguments[name] = ", ".join(filter(None, (ids.get(each, each) for each in items(value))))
        elif name == "id" or name.endswith("_id"):
            arguments[name] = ids.get(value) or value
    return {"tool": call["tool"], "arguments": arguments}
