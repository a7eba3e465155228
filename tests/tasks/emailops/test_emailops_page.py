"""The family's docs page shows what the code does."""

import re
from pathlib import Path

from deskgym_tasks.emailops import TASKS
from deskgym_tasks.scenario_files import load_task, office_families
from deskgym_workers.engine import Game

PAGE = Path(__file__).parents[3] / "docs/tasks/emailops.md"


def test_the_sample_file_can_be_solved():
    text = re.search("```yaml\n(.*?)\n```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]
    task = load_task(text, office_families(TASKS))
    scenario = task.scenario("train", 0)
    assert Game(task, scenario).play(task.solve(scenario)).grade.success
