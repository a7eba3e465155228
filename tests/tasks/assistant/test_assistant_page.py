from pathlib import Path

from deskgym_tasks.assistant import TASKS
from deskgym_tasks.assistant.complications import COMPLICATIONS
from deskgym_tasks.assistant.tiers import TIERS

PAGE = (Path(__file__).parents[3] / "docs/tasks/assistant.md").read_text(encoding="utf-8")


def test_the_page_gives_the_real_tools_points_and_complications():
    for tool in TASKS[0].tools:
        row = next(line for line in PAGE.splitlines() if line.startswith(f"| `{tool.name}`"))
        assert all(f"`{argument}`" in row for argument in tool.schema["properties"])
    for name, tier in TIERS.items():
        points = ", ".join(f"`{objective}` {value:g}" for objective, value in tier.points.items())
        assert f"| {name} | {points} | {sum(tier.points.values()):g} |" in PAGE
        assert f"| `assistant/{name}` | {tier.level} | {tier.max_steps} |" in PAGE
    assert all(f"`{name}`" in PAGE for name in COMPLICATIONS)
