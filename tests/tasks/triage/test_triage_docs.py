"""The docs page shows what the task really does."""

from pathlib import Path

from deskgym_tasks.triage import TASKS

PAGE = (Path(__file__).parents[3] / "docs/tasks/triage.md").read_text(encoding="utf-8")


def test_the_scenario_file_is_the_one_that_the_tests_play():
    assert Path(__file__).with_name("story.yaml").read_text(encoding="utf-8") in PAGE


def test_every_tool_is_described():
    assert all(f"`{tool.name}`" in PAGE for tool in TASKS[-1].tools)
