"""The stock OpenEnv server around the same tasks and the same engine, as shipped and as tuned."""

import gc
from functools import lru_cache
from typing import Any

from openenv.core.env_server import Action, Environment, Observation, State, create_app
from pydantic import ConfigDict

from deskgym import StepResult
from deskgym_tasks.catalog import Catalog
from deskgym_workers.engine import Game

_CATALOG = Catalog.installed()
_MAX_SESSIONS = 10_000


class ToolAction(Action):
    tool: str
    arguments: dict[str, Any]


class OfficeObservation(Observation):
    model_config = ConfigDict(extra="allow")


def _new_game(task_id: str, seed: int) -> Game:
    task = _CATALOG.pick(task_id, seed)
    return Game(task, task.scenario("train", seed))


class Shipped(Environment):
    """Written as OpenEnv's template has it: plain methods, which the server runs on a thread."""

    SUPPORTS_CONCURRENT_SESSIONS = True
    make_game = staticmethod(_new_game)

    def reset(self, seed: int = 0, episode_id: str | None = None, task: str = "") -> OfficeObservation:
        self._game = self.make_game(task, seed)
        self._position, opening = self._game.start()
        return _observation(opening)

    def step(self, action: ToolAction) -> OfficeObservation:
        self._position, result = self._game.step(
            self._position, {"tool": action.tool, "arguments": action.arguments}
        )
        return _observation(result)

    @property
    def state(self) -> State:
        return State(step_count=self._position.steps)


class Tuned(Shipped):
    """No thread hop, and the scenario cache that deskgym's workers have."""

    make_game = staticmethod(lru_cache(4096)(_new_game))

    async def reset_async(
        self, seed: int = 0, episode_id: str | None = None, task: str = ""
    ) -> OfficeObservation:
        return self.reset(seed, episode_id, task)

    async def step_async(self, action: ToolAction) -> OfficeObservation:
        return self.step(action)


def _observation(result: StepResult) -> OfficeObservation:
    metadata = {"score": result.score} if result.done else {}
    return OfficeObservation(**result.observation, reward=result.reward, done=result.done, metadata=metadata)


def shipped() -> object:
    return create_app(Shipped, ToolAction, OfficeObservation, max_concurrent_envs=_MAX_SESSIONS)


def tuned() -> object:
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)  # As deskgym's processes have it.
    return create_app(Tuned, ToolAction, OfficeObservation, max_concurrent_envs=_MAX_SESSIONS)
