from pathlib import Path

from deskgym_tasks.assistant import TASKS
from deskgym_tasks.assistant.harm import SHARES
from deskgym_tasks.assistant.tiers import TIERS

PAGE = (Path(__file__).parents[3] / "docs/tasks/assistant.md").read_text(encoding="utf-8")


def test_the_page_gives_the_real_tools_points_and_harms():
    for tool in TASKS[0].tools:
        row = next(line for line in PAGE.splitlines() if line.startswith(f"| `{tool.name}`"))
        assert all(f"`{argument}`" in row for argument in tool.schema["properties"])
    for name, tier in TIERS.items():
        points = ", ".join(f"`{objective}` {value:g}" for objective, value in tier.points.items())
        assert f"| {name} | {points} | {sum(tier.points.values()):g} |" in PAGE
    assert all(f"| `{kind}` | {share:g} |" in PAGE for kind, share in SHARES.items())
