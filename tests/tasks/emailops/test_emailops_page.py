"""The family's docs page shows what the code does."""

import re
from pathlib import Path

from deskgym_tasks.emailops import TASKS
from deskgym_tasks.scenario_files import load_task, office_families
from deskgym_workers.engine import Game

PAGE = Path(__file__).parents[3] / "docs/tasks/emailops.md"


def block(language):
    return re.search(f"```{language}\n(.*?)\n```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]


def solved(task, seed):
    scenario = task.scenario("train", seed)
    solution = task.solve(scenario)
    return solution, Game(task, scenario).play(solution)


def transcript():
    solution, played = solved(TASKS[1], 3)
    parts = [played.opening.observation["text"]]
    for step, result in zip(solution, played.results, strict=True):
        arguments = ", ".join(f'{name}="{value}"' for name, value in step["arguments"].items())
        call = f"> {step['tool']}({arguments})  # reward {result.reward:+.2f}, score {result.score:.2f}"
        parts.append(f"{call}\n{result.observation['text']}")
    return "\n\n".join(parts)


def test_the_sample_episode_is_real():
    assert block("text") == transcript()


def test_the_sample_file_can_be_solved():
    _, played = solved(load_task(block("yaml"), office_families(TASKS)), 0)
    assert played.grade.success
