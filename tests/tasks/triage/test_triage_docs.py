"""The docs page shows what the task really does."""

import json
from pathlib import Path

from deskgym_tasks.triage import TASKS
from deskgym_workers.engine import Game

PAGE = (Path(__file__).parents[3] / "docs/tasks/triage.md").read_text(encoding="utf-8")


def test_the_sample_episode_is_real():
    task = TASKS[0]
    scenario = task.scenario("train", 4)
    solution = task.solve(scenario)
    played = Game(task, scenario).play(solution)
    parts = [played.opening.observation["text"]]
    for step, result in zip(solution, played.results, strict=True):
        parts.append(f"> {json.dumps(step)}\n> reward {result.reward:+.1f}, score {result.score:.2f}")
        parts.append(result.observation["text"])
    assert PAGE.endswith("```text\n" + "\n\n".join(parts) + "\n```\n")


def test_the_scenario_file_is_the_one_that_the_tests_play():
    assert Path(__file__).with_name("story.yaml").read_text(encoding="utf-8") in PAGE


def test_every_tool_is_described():
    assert all(f"`{tool.name}`" in PAGE for tool in TASKS[-1].tools)
