"""Prints docs/tasks/company-workflows.md. The token counts need the `tokenizers` package, and a download."""

import json
from collections.abc import Callable
from statistics import fmean

from deskgym_tasks.company import TASKS
from deskgym_tasks.company.day import HELD_OUT
from deskgym_tasks.work import WorkflowTask
from deskgym_workers.engine import Game
from deskgym_workers.games import describe

TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"
LEVELS = (0, 3, 6, 9)
SEEDS = range(8)


def workflows_and_skills() -> str:
    alone = [task for task in TASKS if len(task.workflows) == 1]
    skills = sorted({each for task in TASKS for each in task.complications}, key=lambda c: (c.level, c.name))
    lines = [
        "# The company's workflows",
        "",
        "`make generated` writes this page. The days and weeks of `train` leave out those marked",
        "*held out*, so that `test` measures transfer to new kinds of work.",
        "To keep it so, do not train on their own tasks.",
        "",
        "| Task | The job | Skills |",
        "|---|---|---|",
    ]
    for task in alone:
        held_out = " *held out*" * (task.workflows[0].name in HELD_OUT)
        names = ", ".join(sorted(each.name for each in task.complications))
        lines.append(f"| `{task.id}`{held_out} | {task.summary} | {names} |")
    lines += [
        "",
        "## Skills",
        "",
        "| Skill | From level | What is true, and its look-alike |",
        "|---|--:|---|",
    ]
    return "\n".join([*lines, *(f"| `{each.name}` | {each.level} | {each.about} |" for each in skills)])


def tokens(count: Callable[[str], int]) -> str:
    lines = [
        "## Tokens",
        "",
        "The solver's steps, and the tokens of its whole episode with the tools, as means over",
        f"{len(SEEDS)} `train` seeds by SmolLM2's tokenizer.",
        "Allow a model about half as much again, and its reasoning on top.",
        "",
        f"| Task | {' | '.join(f'Level {level}' for level in LEVELS)} |",
        f"|---|{'--:|' * len(LEVELS)}",
    ]
    for task in TASKS:
        cells = (_cost(task.configured({"level": level}), count) for level in LEVELS)
        lines.append(f"| `{task.id}` | {' | '.join(cells)} |")
    most = max(_tool_tokens(task.configured({"level": LEVELS[-1]}), count) for task in TASKS)
    return "\n".join([*lines, "", f"All the tools together take {most:,} tokens, as OpenAI-style JSON."])


def _cost(task: WorkflowTask, count: Callable[[str], int]) -> str:
    steps, sizes = [], []
    for seed in SEEDS:
        game = Game(task, task.scenario("train", seed))
        played = game.play(actions := task.solve(game.scenario))
        texts = [each.observation["text"] for each in (played.opening, *played.results)]
        steps.append(len(actions))
        sizes.append(sum(map(count, [*texts, *map(json.dumps, actions)])))
    return f"{fmean(steps):.0f} steps, {round(fmean(sizes) + _tool_tokens(task, count), -1):,.0f}"


def _tool_tokens(task: WorkflowTask, count: Callable[[str], int]) -> int:
    return count(json.dumps([{"type": "function", "function": each} for each in describe(task).tools]))


if __name__ == "__main__":
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_pretrained(TOKENIZER)
    print(workflows_and_skills(), tokens(lambda text: len(tokenizer.encode(text).ids)), sep="\n\n")
