"""An episode as a SkyRL-gym text environment. Importing this module registers it as `deskgym`."""

import os
from collections.abc import Mapping
from dataclasses import is_dataclass
from typing import Any

from deskgym.adapters.extras import needs_extra
from deskgym.adapters.rows import row_options
from deskgym.adapters.service import Service
from deskgym.conversation import Conversation
from deskgym.prompts import system_prompt
from deskgym.replies import Message

with needs_extra("skyrl"):
    from skyrl_gym import register  # type: ignore[import-not-found]
    from skyrl_gym.envs.base_text_env import BaseTextEnv  # type: ignore[import-not-found]


class DeskgymEnv(BaseTextEnv):  # type: ignore[misc]
    """`extras` is the dataset's row: `task`, `seed`, and optionally `split`, `level` and `options`, to which
    the trainer adds `max_turns`. Step rewards sum to the signed score, and an outage raises.

    The trainer's configuration has no place for our service, so DESKGYM_URL, DESKGYM_TOKEN and
    DESKGYM_PATIENCE say whatever `env_config` does not. Each may start with SKYRL_, which is what makes the
    trainer pass a variable on to its Ray workers.
    """

    def __init__(self, env_config: Any, extras: Mapping[str, Any]) -> None:
        super().__init__()
        self._service = _service(env_config)
        self._reset = {"task": extras["task"], "seed": extras["seed"], "reward": "signed"}
        self._reset |= row_options({name: extras.get(name) for name in ("split", "level")})
        self._reset |= row_options(extras.get("options") or {})
        self.max_turns = extras.get("max_turns")
        self._episode: Any = None

    def init(self, prompt: list[Message]) -> tuple[list[Message], dict[str, Any]]:
        """The episode supplies the prompt. Of the row's own, only a system message is used."""
        self.close()
        self._episode = episode = self._service.gym.reset(**self._reset)
        system = next(
            (message["content"] for message in prompt if message["role"] == "system"), system_prompt()
        )
        self._conversation = Conversation(episode.tools, {"system": system}, episode.observation, "text")
        self.turns, self._grade = 0, episode.grade()
        return list(self._conversation.view.messages), {}

    def step(self, action: str) -> dict[str, Any]:
        self._conversation.say({"content": action})
        result = self._episode.step(self._conversation.pending)
        self._conversation.hear(result.observation)
        self.turns, self._grade = self.turns + 1, result.grade or self._episode.grade()
        out_of_turns = not result.done and self.turns == self.max_turns
        done = result.done or out_of_turns
        return {
            "observations": [] if done else self._conversation.view.messages[-1:],
            "reward": result.reward,
            "done": done,
            "metadata": {"score": result.score, "truncated": result.truncated or out_of_turns},
        }

    def get_metrics(self) -> dict[str, float]:
        grade = self._grade
        return {
            **grade.breakdown,
            **{f"{role}_reward": reward for role, reward in grade.role_rewards.items()},
            **{f"skill_{name}": float(handled) for name, handled in grade.skills.items()},
            "score": grade.score,
            "signed_score": grade.signed_score,
            "success": float(grade.success),
        }

    def close(self) -> None:
        if self._episode is not None:
            self._episode.abandon()


def _service(env_config: Any) -> Service:
    given = vars(env_config) if is_dataclass(env_config) else dict(env_config or {})
    settings: dict[str, Any] = {}
    for name, read in (("url", str), ("token", str), ("patience", float)):
        variable = f"DESKGYM_{name.upper()}"
        if value := given.get(name) or os.environ.get(f"SKYRL_{variable}") or os.environ.get(variable):
            settings[name] = read(value)
    return Service(**settings)


register("deskgym", entry_point=DeskgymEnv)
