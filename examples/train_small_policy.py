"""Teach a small NumPy network to triage mail, with group-relative policy gradients, in minutes on a CPU.

With `deskgym serve` running:

    python examples/train_small_policy.py --out runs/small

The network sees only the words of the observations, and learns only from the rewards of its own moves. It
attends to the line of the inbox policy that fits an email, and chooses the action that the line asks for.
Which line fits which mail, and which words ask for which action, are both learned.
"""

import asyncio
import json
import os
import re
import sys
from functools import lru_cache
from pathlib import Path
from typing import Annotated, NamedTuple
from zlib import crc32

import typer

import deskgym
from deskgym.errors import DeskgymError
from deskgym.reports import Run, compare

try:
    import numpy as np
    from matplotlib import rc_context
    from matplotlib.figure import Figure
except ModuleNotFoundError as error:
    sys.exit(f"{error}; run `pip install numpy matplotlib`")

TASK, ACTIONS = "triage/easy", ("read", "archive", "delete")
BUCKETS, WIDTH = 2048, 16
SEEDS_PER_UPDATE, GROUP_SIZE, LEARNING_RATE = 64, 4, 0.05
HELD_OUT = 10**9  # The first of the seeds that training never reaches.
_WORD = re.compile(r"[A-Z][a-z]+|[a-z]{4,}")
_RULE = re.compile(r"^\d+\. (.*)$", re.MULTILINE)
_EMAIL = re.compile(r"^Email \d+ of \d+:$", re.MULTILINE)


class Inputs(NamedTuple):
    """Bags of words: [seed, rule, bucket] and [seed, bucket]. A group's episodes see the same mail."""

    rules: np.ndarray
    email: np.ndarray


@lru_cache(1024)
def bag(text: str) -> np.ndarray:
    """Which words are present, by their first five letters. Short ones count only if they are capitalised."""
    present = np.zeros(BUCKETS, np.float32)
    present[[crc32(word[:5].lower().encode()) % BUCKETS for word in _WORD.findall(text)]] = 1
    return present


def read(episodes) -> Inputs:
    rules = [[bag(line) for line in _RULE.findall(e.first_observation["text"])] for e in episodes]
    return Inputs(np.array(rules), np.array([bag(_EMAIL.split(e.observation["text"])[-1]) for e in episodes]))


def softmax(logits: np.ndarray) -> np.ndarray:
    exponentials = np.exp(logits - logits.max(-1, keepdims=True))
    return exponentials / exponentials.sum(-1, keepdims=True)


class Network:
    """P(action) is the sum over rules of P(rule | email) * P(action | rule)."""

    def __init__(self, rng: np.random.Generator) -> None:
        widths = {"query": WIDTH, "key": WIDTH, "verb": len(ACTIONS)}
        self.weights = {
            name: rng.normal(0, 0.02, (BUCKETS, n)).astype(np.float32) for name, n in widths.items()
        }
        # A word that a rule shares with the email draws attention to it, which gives learning a foothold.
        self.weights["shared"] = np.ones(BUCKETS, np.float32)
        self._moments = {name: np.zeros((2, *w.shape), np.float32) for name, w in self.weights.items()}
        self._updates = 0

    def chances(self, seen: Inputs) -> np.ndarray:
        _, _, attention, verbs = self._forward(seen)
        return np.einsum("sr,sra->sa", attention, verbs)

    def gradient(self, seen: Inputs, credit: np.ndarray) -> dict[str, np.ndarray]:
        """Of the sum of credit[seed, action] * log P(action)."""
        query, keys, attention, verbs = self._forward(seen)
        joint = attention[..., None] * verbs
        shares = joint / (joint.sum(1, keepdims=True) + 1e-9) * credit[:, None]
        by_rule = shares.sum(2)
        to_attention = by_rule - attention * by_rule.sum(1, keepdims=True)
        return {
            "shared": (np.einsum("sr,srb->sb", to_attention, seen.rules) * seen.email).sum(0),
            "query": seen.email.T @ np.einsum("sr,srw->sw", to_attention, keys) / WIDTH,
            "key": np.tensordot(
                seen.rules, to_attention[..., None] * query[:, None] / WIDTH, ([0, 1], [0, 1])
            ),
            "verb": np.tensordot(seen.rules, shares - verbs * by_rule[..., None], ([0, 1], [0, 1])),
        }

    def ascend(self, gradients: list[dict[str, np.ndarray]]) -> None:
        """One step of Adam."""
        self._updates += 1
        for name, (mean, square) in self._moments.items():
            gradient = sum(each[name] for each in gradients)
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            spread = np.sqrt(square / (1 - 0.99**self._updates)) + 1e-6
            self.weights[name] += LEARNING_RATE * mean / (1 - 0.9**self._updates) / spread

    def _forward(self, seen: Inputs):
        query, keys = seen.email @ self.weights["query"], seen.rules @ self.weights["key"]
        shared = np.einsum("srb,sb->sr", seen.rules, seen.email * self.weights["shared"])
        attention = softmax(shared + np.einsum("sw,srw->sr", query, keys) / WIDTH)
        return query, keys, attention, softmax(seen.rules @ self.weights["verb"])


async def play(gym, network, seeds, group_size=1, split="train", rng=None):
    """Trajectories, and what was seen and chosen at each turn. With no `rng`, nothing is sampled."""
    turns = []
    async with await gym.reset_batch(TASK, seeds, group_size=group_size, split=split) as batch:
        while not batch.done:
            seen = read(batch.episodes[::group_size])
            logits = np.log(network.chances(seen) + 1e-9).repeat(group_size, 0)
            chosen = (logits + rng.gumbel(size=logits.shape) if rng else logits).argmax(1)
            turns.append((seen, chosen))
            ids = [observation["email_id"] for observation in batch.observations]
            await batch.step(
                [{"tool": ACTIONS[a], "arguments": {"email_id": i}} for a, i in zip(chosen, ids, strict=True)]
            )
        return await batch.trajectories(), turns


async def update(gym, network, number, rng) -> None:
    seeds = range(number * SEEDS_PER_UPDATE, (number + 1) * SEEDS_PER_UPDATE)
    trajectories, turns = await play(gym, network, seeds, GROUP_SIZE, rng=rng)
    rewards = np.array(
        [[step.reward for step in trajectory.steps] for trajectory in trajectories], np.float32
    )
    gradients = [
        network.gradient(seen, credit(chosen, paid))
        for (seen, chosen), paid in zip(turns, rewards.T, strict=True)
    ]
    network.ascend(gradients)


def credit(chosen: np.ndarray, rewards: np.ndarray) -> np.ndarray:
    """[seed, action]: how much better the action paid than the rest of its group did on the same email."""
    groups = rewards.reshape(-1, GROUP_SIZE)
    advantages = (groups - groups.mean(1, keepdims=True)) / (groups.std(1, keepdims=True) + 1e-3)
    one_hot = np.eye(len(ACTIONS), dtype=np.float32)[chosen.reshape(groups.shape)]
    return (one_hot * advantages[..., None]).sum(1)


async def train(url: str, updates: int, held_out: int, seed: int) -> dict[str, dict[int, Run]]:
    """For each split: the run on held-out seeds, by the number of episodes trained on so far."""
    rng = np.random.default_rng(seed)
    network, runs = Network(rng), {"train": {}, "test": {}}
    async with deskgym.connect(url, token=os.environ.get("DESKGYM_TOKEN")) as gym:
        for number in range(updates + 1):
            if number % max(1, updates // 10) == 0 or number == updates:
                episodes = number * SEEDS_PER_UPDATE * GROUP_SIZE
                for split, curve in runs.items():
                    played, _ = await play(gym, network, range(HELD_OUT, HELD_OUT + held_out), split=split)
                    curve[episodes] = Run(played)
                    score = curve[episodes].report()["overall"]["score"]
                    print(f"{episodes:7,} episodes, {split:5} {score:.3f}")
            if number < updates:
                await update(gym, network, number, rng)
    return runs


def plot(runs: dict[str, dict[int, Run]], file: Path) -> None:
    labels = {"train": "unseen seeds, train split", "test": "test split: new wording and names"}
    figure = Figure(figsize=(7, 3.8), layout="constrained")
    axes = figure.subplots()
    for split, curve in runs.items():
        points = [run.report()["overall"] for run in curve.values()]
        axes.plot(list(curve), [point["score"] for point in points], marker=".", label=labels[split])
        axes.fill_between(
            list(curve), *np.transpose([point["score_interval"] for point in points]), alpha=0.2
        )
    axes.set(title=f"A small network learns {TASK}", xlabel="Episodes trained on", ylim=(0, 1))
    axes.set_ylabel("Score, with 95% interval")
    axes.legend(loc="upper left", frameon=False)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": TASK}):
        figure.savefig(file, metadata={"Date": None})


def main(
    url: Annotated[str, typer.Option(envvar=["DESKGYM_URL", "ENV_BASE_URL"])] = "ws://127.0.0.1:8000",
    updates: Annotated[int, typer.Option(help="Each plays 64 seeds, 4 times.", min=1)] = 150,
    held_out: Annotated[int, typer.Option(help="Seeds of each split to score on.", min=1)] = 300,
    seed: Annotated[int, typer.Option(help="For the weights and the sampling.")] = 0,
    out: Path = Path("runs/small"),
) -> None:
    """Write the learning curve and the paired change to --out."""
    out.mkdir(parents=True, exist_ok=True)
    runs = asyncio.run(train(url, updates, held_out, seed))
    changes = {split: compare(curve[0], curve[max(curve)])["overall"] for split, curve in runs.items()}
    (out / "change.json").write_text(json.dumps(changes, indent=2), encoding="utf-8")
    plot(runs, out / "learning-curve.svg")
    print(json.dumps({split: change["score"] for split, change in changes.items()}, indent=2))


if __name__ == "__main__":
    try:
        typer.run(main)
    except DeskgymError as error:
        sys.exit(f"{error}; this script plays on the `deskgym serve` at --url [{error.code}]")
