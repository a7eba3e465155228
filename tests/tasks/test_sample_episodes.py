"""The episode on each family's page is the one that the solver really plays."""

import json
import re
from pathlib import Path

import pytest

from deskgym_tasks.catalog import Catalog
from deskgym_workers.engine import Game

PAGES = Path(__file__).parents[2] / "docs" / "tasks"
SAMPLE = re.compile(r"`([\w/]+)`, `(train|test)`, seed (\d+):\n\n```text\n(.*?)\n```", re.DOTALL)


def transcript(task_id, split, seed):
    task = Catalog.installed().pick(task_id, seed)
    game = Game(task, task.scenario(split, seed))
    solution = task.solve(game.scenario)
    played = game.play(solution)
    parts = [played.opening.observation["text"]]
    for step, result in zip(solution, played.results, strict=True):
        arguments = [f"{k}={json.dumps(v, ensure_ascii=False)}" for k, v in step["arguments"].items()]
        numbers = f"reward {result.reward:+.2f}, score {result.score:.2f}"
        parts.append(f"> {step['tool']}({', '.join(arguments)})  # {numbers}\n{result.observation['text']}")
    return "\n\n".join(parts)


@pytest.mark.parametrize("family", ["arena", "assistant", "emailops", "triage"])
def test_the_sample_episode_is_real(family):
    task_id, split, seed, shown = SAMPLE.search((PAGES / f"{family}.md").read_text(encoding="utf-8")).groups()
    assert task_id.startswith(family)
    assert shown == transcript(task_id, split, int(seed))
