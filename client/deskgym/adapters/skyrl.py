"""An episode as a SkyRL-gym text environment. Importing this module registers it as `deskgym`."""

from collections.abc import Mapping
from typing import Any

from deskgym.adapters.extras import needs_extra
from deskgym.adapters.service import Service
from deskgym.conversation import Conversation
from deskgym.replies import Message

with needs_extra("skyrl"):
    from skyrl_gym import register  # type: ignore[import-not-found]
    from skyrl_gym.envs.base_text_env import BaseTextEnv  # type: ignore[import-not-found]


class DeskgymEnv(BaseTextEnv):  # type: ignore[misc]
    """`env_config` may give `url`, `token` and `patience`. `extras` is the dataset's row: `task`, `seed`,
    and optionally `split` and `options`. Step rewards sum to the score, and an outage raises."""

    def __init__(self, env_config: Mapping[str, Any] | None, extras: Mapping[str, Any]) -> None:
        super().__init__()
        self._service = Service(**(env_config or {}))
        # Arrow fills in None for the options that only other rows have.
        options = {name: value for name, value in (extras.get("options") or {}).items() if value is not None}
        split = extras.get("split") or "train"
        self._reset = {
            "task": extras["task"],
            "seed": extras["seed"],
            "split": split,
            "reward": "score",
            **options,
        }
        self._episode: Any = None

    def init(self, prompt: list[Message]) -> tuple[list[Message], dict[str, Any]]:
        """The episode supplies the prompt. Of the row's own, only a system message is used."""
        self.close()
        self._episode = episode = self._service.gym.reset(**self._reset)
        system = next((message["content"] for message in prompt if message["role"] == "system"), None)
        self._conversation = Conversation(
            episode.info, episode.observation, "text", system, separate_roles=False
        )
        self.turns, self.max_turns = 0, episode.info.max_steps
        self._grade = episode.grade()
        return list(self._conversation.view.messages), {}

    def step(self, action: str) -> dict[str, Any]:
        self._conversation.say({"content": action})
        result = self._episode.step(self._conversation.pending)
        self._conversation.hear(result.observation)
        self.turns, self._grade = self.turns + 1, self._episode.grade()
        observations = [] if result.done else self._conversation.view.messages[-1:]
        metadata = {"score": result.score, "truncated": result.truncated}
        return {
            "observations": observations,
            "reward": result.reward,
            "done": result.done,
            "metadata": metadata,
        }

    def get_metrics(self) -> dict[str, float]:
        grade = self._grade
        roles = {f"{role}_reward": reward for role, reward in grade.role_rewards.items()}
        return {"score": grade.score, "success": float(grade.success), **grade.breakdown, **roles}

    def close(self) -> None:
        if self._episode is not None:
            self._episode.abandon()


register("deskgym", entry_point=DeskgymEnv)
