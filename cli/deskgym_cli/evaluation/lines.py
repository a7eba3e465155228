"""An episode as [START], [STEP] and [END] lines, for harnesses that read a log."""

import json

from deskgym import Trajectory
from deskgym_cli.terminal import printable


def log_block(trajectory: Trajectory, model: str) -> str:
    """An outage has `score=null`, so that no reader can average it in as a zero."""
    lines = [f"[START] task={trajectory.task} env=deskgym model={model}"]
    for number, step in enumerate(trajectory.steps, 1):
        action = step.action
        if isinstance(action, dict):
            action = {key: value for key, value in action.items() if key != "metadata"}
        done = number == len(trajectory.steps) and trajectory.status == "finished"
        error = printable(" ".join(step.observation["text"].split())) if step.observation["error"] else "null"
        lines.append(
            f"[STEP] step={number} action={_one_word(action)} reward={step.reward:z.2f}"
            f" done={json.dumps(done)} error={error}"
        )
    score = "null" if trajectory.score is None else f"{trajectory.score:.2f}"
    rewards = ",".join(f"{step.reward:z.2f}" for step in trajectory.steps)
    success = json.dumps(bool(trajectory.success))
    lines.append(f"[END] success={success} steps={len(trajectory.steps)} score={score} rewards={rewards}")
    return "\n".join(lines)


def _one_word(action: object) -> str:
    """JSON with no raw space in it, so that nothing a model writes can pass for one of the line's fields."""
    return json.dumps(action, separators=(",", ":")).replace(" ", "\\u0020")
