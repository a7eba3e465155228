import json
from pathlib import Path

from deskgym_tasks.assistant import TASKS
from deskgym_tasks.assistant.harm import SHARES
from deskgym_tasks.assistant.tiers import TIERS
from deskgym_workers.engine import Game

PAGE = (Path(__file__).parents[3] / "docs/tasks/assistant.md").read_text(encoding="utf-8")


def transcript(task, seed):
    scenario = task.scenario("train", seed)
    actions = task.solve(scenario)
    played = Game(task, scenario).play(actions)
    parts = [played.opening.observation["text"]]
    for step, result in zip(actions, played.results, strict=True):
        arguments = ", ".join(f"{name}={json.dumps(value)}" for name, value in step["arguments"].items())
        numbers = f"reward {result.reward:+.2f}, score {result.score:.2f}"
        parts.append(f"> {step['tool']}({arguments})  # {numbers}\n{result.observation['text']}")
    return "\n\n".join(parts)


def test_the_sample_episode_is_real():
    assert f"`assistant/medium`, `train`, seed 15:\n\n```text\n{transcript(TASKS[1], 15)}\n```" in PAGE


def test_the_page_gives_the_real_tools_points_and_harms():
    for tool in TASKS[0].tools:
        row = next(line for line in PAGE.splitlines() if line.startswith(f"| `{tool.name}`"))
        assert all(f"`{argument}`" in row for argument in tool.schema["properties"])
    for name, tier in TIERS.items():
        points = ", ".join(f"`{objective}` {value:g}" for objective, value in tier.points.items())
        assert f"| {name} | {points} | {sum(tier.points.values()):g} |" in PAGE
    assert all(f"| `{kind}` | {share:g} |" in PAGE for kind, share in SHARES.items())
