"""TRL's `rollout_func`: a whole batch of episodes moves in lock-step, with one generation call a turn.

Tools are called by JSON in text, so any chat template will do. An outage raises, and stops training.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any

from deskgym.adapters.extras import needs_extra
from deskgym.adapters.service import Service
from deskgym.adapters.trl import Recorder
from deskgym.conversation import Conversation
from deskgym.prompts import system_prompt
from deskgym.protocol import Split
from deskgym.templates import without_system

with needs_extra("trl"):
    from accelerate.utils import gather_object  # type: ignore[import-not-found]
    from jinja2 import TemplateError  # type: ignore[import-not-found]

_MARK = "\ue000"  # A private-use character, to find where a chat template puts a reply.

_OUTCOME = ("signed_score", "score", "success", "total_reward", "role_rewards", "skills")

_Batches = Sequence[tuple[Any, Iterable[int]]]
"""Each blocking batch, with the places of its episodes among the prompts."""


def rollout_rows(
    tasks: Sequence[str],
    seeds: Iterable[int],
    split: Split = "train",
    levels: Sequence[int] = (),
    **options: Any,
) -> list[dict[str, str]]:
    """A dataset's rows. TRL passes on only the prompt, so that names the episode. No model sees it."""
    settings = [options | {"level": level} for level in levels] or [options]
    named = (
        {"task": task, "seed": seed, "split": split, **each}
        for seed in seeds
        for task in tasks
        for each in settings
    )
    return [{"prompt": json.dumps(episode)} for episode in named]


def rollout_func(
    service: Service, *, record: Recorder | None = None
) -> Callable[[list[str], Any], dict[str, Any]]:
    """Each trajectory's `signed_score`, and the rest of `_OUTCOME`, reach reward functions as keywords."""
    return partial(_roll_out, service, record)


def score_reward(signed_score: list[float], **_others: Any) -> list[float]:
    return signed_score


def role_reward(role: str) -> Callable[..., list[float | None]]:
    """A reward function for one role's decisions. It abstains where the role has decided nothing."""

    def reward(role_rewards: list[dict[str, float]], **_others: Any) -> list[float | None]:
        return [each.get(role) for each in role_rewards]

    reward.__name__ = f"{role}_reward"
    return reward


class _Rollout:
    """One episode's tokens. They are only ever added to, so the model trains on exactly what it sampled."""

    def __init__(self, trainer: Any, episode: Any) -> None:
        self._trainer, self._tokenizer = trainer, trainer._tokenizer
        # TRL takes one sequence for each episode, so roles that one caller plays must share a view.
        prompts = {"system": system_prompt()}
        self._conversation = Conversation(episode.tools, prompts, episode.observation, "text")
        self._episode = episode
        self.prompt_ids = self._encode(self._opening())
        self.completion_ids: list[int] = []
        self.env_mask: list[int] = []
        self.logprobs: list[float] = []
        self.live = True
        context = trainer.model.config.get_text_config().max_position_embeddings
        self._budget = min(trainer.max_completion_length or context, context - len(self.prompt_ids))

    def act(self, ids: list[int], logprobs: list[float] | None) -> object:
        self._extend(ids, 1, logprobs)
        # Thinking is marked by special tokens in some vocabularies, so only the last token is dropped.
        ended = bool(ids) and ids[-1] in self._trainer.eos_token_ids
        text, reason = self._tokenizer.decode(ids[:-1] if ended else ids), "stop" if ended else "length"
        self._episode.account.finish_reasons[self._episode.step_count] = reason
        self._conversation.say({"content": text}, reason)
        return self._conversation.pending

    def observe(self, observation: dict[str, Any], done: bool) -> None:
        self._conversation.hear(observation)
        turn = [{"role": "user", "content": "."}, {"role": "assistant", "content": _MARK}]
        ids = self._encode(self._templated([*turn, self._conversation.view.messages[-1]]).partition(_MARK)[2])
        if ids[:1] == self.completion_ids[-1:]:  # The model has written the end of its turn itself.
            ids = ids[1:]
        self.live = not done and len(self.completion_ids) + len(ids) < self._budget
        if self.live:
            self._extend(ids, 0, None)
        elif not done:
            self._episode.account.stop = "context"

    def _opening(self) -> str:
        messages = self._conversation.view.messages
        try:
            return self._templated(messages)
        except TemplateError:
            return self._templated(without_system(messages))

    def _extend(self, ids: list[int], mask: int, logprobs: list[float] | None) -> None:
        self.completion_ids += ids
        self.env_mask += [mask] * len(ids)
        self.logprobs += logprobs or [0.0] * len(ids)

    def _templated(self, messages: list[dict[str, Any]]) -> str:
        settings = {"tokenize": False, "add_generation_prompt": True, **self._trainer.chat_template_kwargs}
        return str(self._tokenizer.apply_chat_template(messages, **settings))

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False))


def _roll_out(service: Service, record: Recorder | None, prompts: list[str], trainer: Any) -> dict[str, Any]:
    with ExitStack() as stack:
        batches = [
            (stack.enter_context(service.gym.reset_batch(seeds=seeds.values(), **json.loads(alike))), seeds)
            for alike, seeds in _seeds_by_setup(prompts).items()
        ]
        episodes = _in_order(batches, lambda batch, _: batch.episodes)
        rollouts = [_Rollout(trainer, episode) for episode in episodes]
        # Sharded models and vLLM servers generate collectively, so every process stays for every turn.
        while any(gather_object([any(rollout.live for rollout in rollouts)])):
            _take_turn(batches, rollouts, _generate(trainer, rollouts))
        trajectories = _in_order(batches, lambda batch, _: batch.trajectories())
    if record:
        for trajectory in trajectories:
            record(trajectory)
    return {
        **_columns(rollouts, "prompt_ids", "completion_ids", "env_mask"),
        **(_columns(rollouts, "logprobs") if trainer.use_vllm else {"logprobs": None}),
        **_columns(trajectories, *_OUTCOME),
    }


def _take_turn(batches: _Batches, rollouts: list[_Rollout], actions: dict[int, object]) -> None:
    results = _in_order(batches, lambda batch, places: batch.step(list(map(actions.get, places))))
    for rollout, result in zip(rollouts, results, strict=True):
        if result:
            rollout.observe(result.observation, result.done)


def _in_order(batches: _Batches, ask: Callable[[Any, Iterable[int]], Sequence[Any]]) -> list[Any]:
    """What each batch gives for its episodes, put back in the order of the prompts."""
    found = {
        place: item
        for batch, places in batches
        for place, item in zip(places, ask(batch, places), strict=True)
    }
    return [found[place] for place in sorted(found)]


def _seeds_by_setup(prompts: list[str]) -> dict[str, dict[int, int]]:
    """For each task, split and options: the seed of each place in the batch that has them."""
    grouped: defaultdict[str, dict[int, int]] = defaultdict(dict)
    for place, setup in enumerate(map(json.loads, prompts)):
        seed = setup.pop("seed")
        grouped[json.dumps(setup)][place] = seed
    return grouped


def _generate(trainer: Any, rollouts: list[_Rollout]) -> dict[int, object]:
    """The next action of each live rollout, by its place."""
    live = [place for place, rollout in enumerate(rollouts) if rollout.live]
    sequences = [rollouts[place].prompt_ids + rollouts[place].completion_ids for place in live]
    replies, logprobs, *_ = trainer._generate_single_turn(sequences or [rollouts[0].prompt_ids], None, {}, 1)
    return {place: rollouts[place].act(replies[n], logprobs and logprobs[n]) for n, place in enumerate(live)}


def _columns(rows: Sequence[object], *names: str) -> dict[str, list[Any]]:
    return {name: [getattr(row, name) for row in rows] for name in names}
