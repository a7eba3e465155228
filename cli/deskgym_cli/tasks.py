"""`deskgym tasks`"""

import msgspec

from deskgym import TaskInfo
from deskgym_cli import options, runtime, terminal


def tasks(url: options.Url = None, token: options.Token = None, as_json: options.Json = False) -> None:
    """List the tasks. With --json, their options and tools too."""

    async def fetch() -> list[TaskInfo]:
        async with runtime.client(url, token) as gym:
            return await gym.tasks()

    found = runtime.run(fetch())
    if as_json:
        print(msgspec.json.format(msgspec.json.encode(found)).decode())
        return
    table = terminal.table("task", "job", "steps", "version", text_columns=2)
    for task in found:
        summary = task.summary if task.generated else f"{task.summary} (A fixed story: memorisable.)"
        table.add_row(task.id, summary, str(task.max_steps), str(task.version))
    terminal.out.print(table)
